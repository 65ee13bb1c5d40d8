package results

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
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

// otherTitles are other titles that people give the same columns.
var otherTitles = map[string]string{"black player": "black", "white player": "white", "winner": "result", "rd": "round",
	"ha": "handicap", "km": "komi"}

var knownTitles = []string{"round", "black", "white", "result", "handicap", "komi", "date"}

func (t *Table) readCSV(text string) error {
	rows := sheet.Rows(text, blackTitle+"|white")
	var titles []string
	lineOf := map[[4]string]int{}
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
			if titles, err = t.titlesOf(line, cells); err != nil {
				return err
			}
			continue
		}
		p, err := pairingOf(line, titles, cells)
		if err != nil {
			return err
		}
		for i, name := range p.Players {
			if !names.IsBye(name) {
				p.Players[i] = t.enrol(name)
			}
		}
		if slices.ContainsFunc(p.Players[:], names.IsBye) {
			continue
		}
		key := [4]string{p.Round, p.Date, min(p.Players[0], p.Players[1]), max(p.Players[0], p.Players[1])}
		if i, isTwice := lineOf[key]; !isTwice || p.Round == "" {
			lineOf[key], t.Pairings = len(t.Pairings), append(t.Pairings, p)
		} else if first := t.Pairings[i]; first.Players != p.Players || first.Result.Winner != p.Result.Winner {
			return faultIn(line, "this game is on line %d too, with another winner or other colours", first.Line)
		}
	}
}

// titlesOf returns nil for a row above the titles, such as the event's name.
func (t *Table) titlesOf(line int, cells []string) (titles []string, err error) {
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
	for i, title := range titles {
		if title != "" && !slices.Contains(knownTitles, title) {
			t.Warnings = append(t.Warnings, fmt.Sprintf("%s:%d: the column %q is not understood; kifu reads %s",
				t.Path, line, cells[i], words.List(knownTitles)))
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
	p.Date = cell("date")
	if slices.ContainsFunc(p.Players[:], names.IsBye) {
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
func (p *Pairing) takeResult(text string, isWhiteFirst bool) (isResult bool) {
	left, right := rules.Black, rules.White
	if isWhiteFirst {
		left, right = right, left
	}
	switch strings.NewReplacer(" ", "", ":", "-", "–", "-").Replace(text) {
	case "1-0":
		p.Result = winFor(left)
	case "0-1":
		p.Result = winFor(right)
	case "½-½", "1/2-1/2", "0.5-0.5", "0,5-0,5", "=":
		p.Result.Kind = sgf.Draw
	case "0-0", "1-1":
		p.Result.Kind, p.ByDefault = sgf.Void, true
	default:
		return p.takeWords(text)
	}
	return true
}

// takeWords reads a result as RE has it, or the winner's name.
func (p *Pairing) takeWords(text string) (isResult bool) {
	p.Result, isResult = sgf.ParseResult(text)
	p.ByDefault = p.Result.Kind == sgf.ByForfeit
	for i, color := range []rules.Color{rules.Black, rules.White} {
		if !isResult && names.Compare(text, p.Players[i]) == names.Same {
			p.Result, isResult = winFor(color), true
		}
	}
	return isResult
}

func winFor(winner rules.Color) sgf.Result { return sgf.Result{Kind: sgf.Won, Winner: winner} }
