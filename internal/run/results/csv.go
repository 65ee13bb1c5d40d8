package results

import (
	"cmp"
	"encoding/csv"
	"errors"
	"slices"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/internal/run/names"
	"kifu/internal/run/sheet"
	"kifu/rules"
	"kifu/sgf"
)

const blackTitle = `black(?: player)?`

var hasTitles = words.Pattern(`(?im)(?:^|[,;\t])[ "]*(?:` + blackTitle + `|white(?: player)?)[ "]*(?:[,;\t]|$)`)

// otherTitles are those that people give the same columns.
var otherTitles = map[string]string{"black player": "black", "white player": "white", "winner": "result", "rd": "round",
	"ha": "handicap"}

// nobody is what stands for the opponent of a player who has a round off.
var nobody = []string{"", "-", "bye", "(bye)", "free"}

func (t *Table) readCSV(text string) error {
	rows := sheet.Rows(text, blackTitle+"|white")
	var titles []string
	isListed, lineOf := map[string]bool{}, map[[3]string]int{}
	for {
		cells, err := rows.Read()
		if failure := new(csv.ParseError); errors.As(err, &failure) {
			return faultIn(failure.Line, "%v", failure.Err)
		}
		if err != nil {
			return nil //nolint:nilerr // It is the end of the text.
		}
		line, _ := rows.FieldPos(0)
		if titles == nil {
			if titles, err = titlesOf(line, cells); err != nil {
				return err
			}
			continue
		}
		p, err := pairingOf(line, titles, cells)
		if err != nil {
			return err
		}
		for _, name := range p.Players {
			if !isListed[name] && !isNobody(name) {
				isListed[name], t.Players = true, append(t.Players, name)
			}
		}
		if slices.ContainsFunc(p.Players[:], isNobody) {
			continue
		}
		key := [3]string{p.Round, min(p.Players[0], p.Players[1]), max(p.Players[0], p.Players[1])}
		if i, isTwice := lineOf[key]; !isTwice || p.Round == "" {
			lineOf[key], t.Pairings = len(t.Pairings), append(t.Pairings, p)
		} else if first := t.Pairings[i]; first.Players != p.Players || first.Winner != p.Winner {
			return faultIn(line, "this game is on line %d too, with another winner or other colours", first.Line)
		}
	}
}

func isNobody(name string) bool { return slices.Contains(nobody, strings.ToLower(name)) }

// titlesOf returns nil for a row above the titles, such as the event's name.
func titlesOf(line int, cells []string) (titles []string, err error) {
	for _, cell := range cells {
		title := strings.ToLower(strings.TrimSpace(cell))
		titles = append(titles, cmp.Or(otherTitles[title], title))
	}
	if !slices.Contains(titles, "black") && !slices.Contains(titles, "white") {
		return nil, nil
	}
	for _, needed := range []string{"black", "white", "result"} {
		if !slices.Contains(titles, needed) {
			return nil, faultIn(line, "there is no column %q", needed)
		}
	}
	return titles, nil
}

func pairingOf(line int, titles, cells []string) (Pairing, error) {
	cell := func(title string) string {
		if i := slices.Index(titles, title); i >= 0 && i < len(cells) {
			return strings.TrimSpace(cells[i])
		}
		return ""
	}
	p := Pairing{Line: line, Round: cell("round"), Players: [2]string{cell("black"), cell("white")}, HasColors: true}
	if slices.ContainsFunc(p.Players[:], isNobody) {
		return p, nil
	}
	if !p.takeResult(cell("result"), slices.Index(titles, "white") < slices.Index(titles, "black")) {
		return p, faultIn(line, "%q is no result such as B+, W+R, 1-0 or the winner's name", cell("result"))
	}
	for _, title := range []string{"handicap", "komi"} {
		number, isNumber := phrase.Number(cell(title))
		if cell(title) != "" && !isNumber {
			return p, faultIn(line, "the %s %q is no number", title, cell(title))
		}
		if isNumber && title == "komi" {
			p.Komi = &number
		} else if isNumber {
			p.Handicap = new(int(number))
		}
	}
	return p, nil
}

// takeResult reads a score such as 1-0 in the order of the columns.
func (p *Pairing) takeResult(text string, isWhiteFirst bool) bool {
	black, white := p.Players[0], p.Players[1]
	left, right := black, white
	if isWhiteFirst {
		left, right = white, black
	}
	winners := map[string]string{
		"1-0": left, "0-1": right, "½-½": "", "1/2-1/2": "", "0.5-0.5": "", "0,5-0,5": "", "=": "",
		"b": black, "black": black, "w": white, "white": white,
	}
	p.Winner, p.HasResult = winners[strings.NewReplacer(" ", "", ":", "-", "–", "-").Replace(strings.ToLower(text))]
	if p.HasResult {
		return true
	}
	result, isResult := sgf.ParseResult(text)
	p.Winner = [...]string{rules.Black: black, rules.White: white}[result.Winner]
	p.HasResult, p.ByDefault = p.Winner != "" || result.Kind == sgf.Draw, result.Kind == sgf.ByForfeit
	for _, name := range p.Players {
		if !isResult && names.Compare(text, name) == names.Same {
			p.Winner, p.HasResult = name, true
		}
	}
	return isResult || p.HasResult
}
