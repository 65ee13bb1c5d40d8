// Package typed converts the lists of moves and the boards that people type to SGF.
package typed

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/phrase"
	"kifu/internal/record/spoken"
	"kifu/rules"
	"kifu/sgf/code"
)

// listedMove is a point's name, a pass or a resignation. Its colour is Empty unless it is written.
type listedMove struct {
	line  int
	color rules.Color
	word  string
}

// turn is a number and the moves that follow it: one, a pair, or a row of them. A list without numbers is one turn.
type turn struct {
	line, number int
	moves        []listedMove
}

const unnumbered = -1

// list is a score sheet, or a program's log.
type list struct {
	*game
	header map[string]string
	// sizeLine is where the header has the size.
	sizeLine int
	turns    []turn
	color    rules.Color
	spoken   spoken.Points
	// remarks holds the words beside the moves, by line.
	remarks map[int][]string
}

func listFault(line int, format string, args ...any) error {
	return builder.LineError{Line: line + 1,
		Message: fmt.Sprintf("line %d of the list ", line+1) + fmt.Sprintf(format, args...)}
}

// game adds the steps of this format to the builder.
type game struct{ *builder.Game }

// ConvertList takes decoded text.
func ConvertList(text string) (builder.Result, error) {
	built, lines := builder.New("", text)
	g := &game{built}
	l := &list{game: g, header: map[string]string{}, remarks: map[int][]string{}}
	var titles *table
	for i, line := range joinQuoted(lines) {
		if t := tableOf(line); t != nil && l.turns == nil {
			titles = t
		} else if property, value := heading(line); property != "" && l.header[property] == "" {
			l.header[property] = value
			if property == "SZ" {
				l.sizeLine = i
			}
		} else if err := l.readLine(i, line, titles); err != nil {
			return builder.Result{}, err
		}
	}
	moves, err := l.inOrder()
	if err == nil {
		err = l.play(moves)
	}
	if err != nil {
		return builder.Result{}, err
	}
	return g.Finish(), nil
}

// isTitle reports whether a line before the moves is plainly no attempt at one.
func isTitle(list []string) bool {
	const longestMove = 3 // a number, a colour and a point
	switch {
	case slices.ContainsFunc(list, isMoveWord):
		return false
	case len(list) > longestMove:
		return true
	}
	startsAsMove := list[0] == "1" || len(list[0]) == 1 && isListWord(list[0])
	return !startsAsMove && !slices.ContainsFunc(list, nearlyPoint().MatchString)
}

func (l *list) readLine(line int, text string, titles *table) error {
	moves, remarks := titles.split(text)
	list := wordsOf(moves)
	isColors := len(list) == 2 && colorWords[list[0]] != rules.Empty && colorWords[list[1]] != rules.Empty
	_, isResult := phrase.ReadResult(text)
	if isResult && l.turns != nil && l.header["RE"] == "" && isVerdict(text, list) {
		l.header["RE"] = text
		return nil
	}
	if l.turns == nil && len(list) > 0 &&
		(isColors || isTitle(list) && (len(list) > 1 || colorWords[list[0]] == rules.Empty)) {
		l.About = append(l.About, text)
		return nil
	}
	for _, word := range list {
		switch {
		case isNumeral(word):
			l.turns = append(l.turns, turn{line: line, number: builder.Number(word)})
		case colorWords[word] != rules.Empty && l.color == rules.Empty:
			l.color = colorWords[word]
		case isMoveWord(word):
			if l.turns == nil {
				l.turns = []turn{{line: line, number: unnumbered}}
			}
			last := &l.turns[len(l.turns)-1]
			last.moves = append(last.moves, listedMove{line, l.color, word})
			l.color = rules.Empty
			l.spoken.See(word)
		default:
			return listFault(line, "has %.20q, which is no move", word)
		}
	}
	l.remarks[line] = remarks
	return nil
}

// isVerdict tells a closing "B+3.5" or "Black wins" from a move.
func isVerdict(text string, list []string) bool {
	return !slices.ContainsFunc(list, isMoveWord) &&
		(strings.Contains(text, "+") || slices.ContainsFunc(list, func(word string) bool { return !isListWord(word) }))
}

// inOrder follows the numbers, since a sheet may go down one column and then the next.
// They count moves, or pairs of moves.
func (l *list) inOrder() (moves []listedMove, err error) {
	turns := l.turns
	if !slices.ContainsFunc(turns, func(t turn) bool { return t.moves != nil }) {
		return nil, listFault(0, "is followed by no move")
	}
	if turns[0].number == unnumbered && len(turns) > 1 {
		return nil, listFault(turns[1].line, "has the number %d, but the first move has none", turns[1].number)
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return a.number - b.number })
	for turns[len(turns)-1].moves == nil {
		turns = turns[:len(turns)-1] // the rest of a printed form
	}
	handicap, _ := phrase.Whole(l.header["HA"])
	if first := turns[0]; first.number > 1 && first.number != handicap+1 && (handicap < 2 || first.number != 2) {
		return nil, listFault(first.line, "has move %d, but move %d is missing", first.number, first.number-1)
	}
	inPairs := len(turns) > 1 && turns[1].number == turns[0].number+1 && len(turns[1].moves) == 2 &&
		len(turns[0].moves) <= 2
	for i, t := range turns {
		step := len(t.moves)
		if inPairs && (step == 2 || i == 0 && handicap >= 2) {
			step = 1
		}
		switch {
		case i == len(turns)-1:
		case t.moves == nil:
			return nil, listFault(t.line, "has no move after the number %d", t.number)
		case turns[i+1].number > t.number+step:
			return nil, listFault(turns[i+1].line, "has move %d, but move %d is missing", turns[i+1].number, t.number+step)
		case turns[i+1].number < t.number+step:
			return nil, listFault(turns[i+1].line, "has a second move %d", turns[i+1].number)
		case inPairs && len(t.moves) == 1 && i > 0:
			return nil, listFault(t.line, "has one move after the number %d, where the others have two", t.number)
		}
		moves = append(moves, t.moves...)
	}
	return moves, nil
}

func (l *list) size(firstLine int) (width, height int, err error) {
	text := l.header["SZ"]
	if text == "" {
		l.Warn(firstLine, code.BadValue, spoken.AssumedSize(l.spoken.Size())+`; write "Size: 19" above them if it is wrong`)
		return l.spoken.Size(), l.spoken.Size(), nil
	}
	width, height = builder.Number(text), builder.Number(text)
	if m := sizeLine().FindStringSubmatch(text); m != nil {
		width, height = builder.Number(m[1]), builder.Number(m[2])
	}
	if min(width, height) < 1 || max(width, height) > rules.MaxSize {
		return 0, 0, listFault(l.sizeLine, "has %.20q, which is no size of a board", text)
	}
	return width, height, nil
}

func (l *list) play(moves []listedMove) error {
	var placed []listedMove
	for _, word := range wordsOf(l.header["FH"]) {
		placed = append(placed, listedMove{moves[0].line, rules.Black, word})
		l.spoken.See(word)
	}
	moves = append(placed, moves...)
	width, height, err := l.size(moves[0].line)
	if err != nil {
		return err
	}
	l.Set("SZ", fmt.Sprint(width, ":", height))
	if i := slices.IndexFunc(moves, func(m listedMove) bool { return m.word[0] == 'i' }); i >= 0 {
		l.Warn(moves[i].line, code.BadValue, spoken.ColumnI)
	}
	next, line := l.placeHandicap(moves, width, height), 0
	for i, m := range moves {
		color, at := cmp.Or(m.color, next), ""
		switch p, onBoard := l.spoken.Point(m.word, width, height); {
		case slices.Contains(resignWords, m.word) && i+1 < len(moves):
			return listFault(moves[i+1].line, "has a move after the resignation")
		case slices.Contains(resignWords, m.word):
			l.header["RE"] = cmp.Or(l.header["RE"], color.Opponent().String()[:1]+"+R")
			continue
		case onBoard:
			at = builder.Point(p.X, p.Y)
		case spoken.IsName(m.word):
			return listFault(m.line, "has %s, which is not on a %dx%d board", strings.ToUpper(m.word), width, height)
		}
		line = max(line, m.line)
		l.Move(line, color, at)
		next = color.Opponent()
	}
	for _, property := range strings.Fields("KM RU RE PB PW BR WR DT EV RO PC") {
		l.Set(property, l.header[property])
	}
	l.placeRemarks()
	return nil
}

// placeRemarks gives each to the last move before it.
func (l *list) placeRemarks() {
	last := builder.RootLine
	for line, node := range l.Nodes {
		if node != "" {
			last = line
		}
		for _, remark := range l.remarks[line] {
			l.Say(last, remark)
		}
	}
}

// placeHandicap sets up the stones, unless the list starts with them. It returns whose turn the first move is.
func (l *list) placeHandicap(moves []listedMove, width, height int) rules.Color {
	text := l.header["HA"]
	stones, isNumber := phrase.Whole(strings.TrimSuffix(strings.ToLower(text), "stones"))
	stars := rules.HandicapPoints(width, height, stones)
	isStar := func(m listedMove) bool {
		p, _ := l.spoken.Point(m.word, width, height)
		return slices.Contains(stars, p) && m.color != rules.White
	}
	switch {
	case !isNumber && !strings.EqualFold(text, "none"):
		l.Set("HA", text)
	case stones < 2:
	case len(moves) >= stones && !slices.ContainsFunc(moves[:stones], func(m listedMove) bool { return !isStar(m) }):
		for i := range stones {
			moves[i].color = rules.Black
		}
		fallthrough
	case moves[0].color == rules.Black, stars == nil:
		l.SetNumber("HA", float64(stones))
	default:
		l.SetHandicap(width, height, stones)
		return rules.White
	}
	return rules.Black
}
