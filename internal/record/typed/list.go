// Package typed converts the lists of moves and the boards that people type to SGF.
package typed

import (
	"cmp"
	"slices"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/spoken"
	"kifu/internal/record/words"
	"kifu/rules"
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
	*facts
	turns  []turn
	color  rules.Color
	spoken spoken.Points
	// left is the player whose moves the left column holds, if titles say so.
	left rules.Color
}

func newList(text string) (*list, []string) {
	built, lines := builder.New("", text)
	return &list{facts: newFacts(built, "list")}, lines
}

// ConvertList takes decoded text.
func ConvertList(text string) (builder.Result, error) {
	l, lines := newList(text)
	var titles *table
	for i, line := range joinQuoted(lines) {
		if l.turns == nil {
			l.left = cmp.Or(leftTitle(line), l.left)
		}
		if t := tableOf(line); t != nil && l.turns == nil {
			titles = t
		} else if err := l.readLine(i, plain(line), titles); err != nil {
			return builder.Result{}, err
		}
	}
	l.followColumns()
	moves, err := l.inOrder()
	if err == nil && l.turns[0].number == unnumbered {
		moves, err = l.byPlayer(moves)
	}
	if err == nil {
		err = l.play(moves)
	}
	if err != nil {
		return builder.Result{}, err
	}
	return l.Finish(), nil
}

// isProse reports whether a line is plainly no attempt at a move.
func isProse(list []string) bool {
	const longestMove = 3 // a number, a colour and a point
	switch {
	case len(list) == 0 || slices.ContainsFunc(list, isMoveWord) && isListWord(list[0]):
		return false
	case leftTitle(strings.Join(list, " ")) != rules.Empty:
		return true // the titles of two columns
	case slices.ContainsFunc(list, isMoveWord):
		return isRemarkWord(list[0]) && 2*len(slices.DeleteFunc(slices.Clone(list), isRemarkWord)) <= len(list)
	}
	return slices.ContainsFunc(list, isRemarkWord) &&
		(len(list) > longestMove || !isNumeral(list[0]) && !slices.ContainsFunc(list, nearlyPoint().MatchString))
}

func (l *list) readLine(line int, text string, titles *table) error {
	text, err := l.leading(line, text)
	if err != nil {
		return err
	}
	moves, remarks := titles.split(text)
	list := wordsOf(moves)
	isRestOfTerm := l.termLine == line && !slices.ContainsFunc(list, isMoveWord)
	if isProse(list) || len(list) == 0 && titles == nil || isRestOfTerm {
		return l.read(line, l.latestLine(), text)
	}
	prose, err := l.readMoves(line, list)
	if prose != nil {
		l.keep(line, line, strings.Join(prose, " "), true)
	}
	for _, remark := range remarks {
		if termsOnly().MatchString(remark) {
			err = cmp.Or(err, l.read(line, line, remark))
		} else {
			l.keep(line, line, remark, slices.ContainsFunc(wordsOf(remark), spoken.IsName) && remark[0] != '#')
		}
	}
	return cmp.Or(err, l.checkWhole(line))
}

// termsOnly is what bears on the count in a remark on a move, which may well speak of colours and captures.
var termsOnly = words.Pattern(`(?i)\bkomi\b|\bhandicap *[:\d]|\d stones? handicap|\bsize *[:\d]|\b\d\d?x\d\d?\b`)

// latestLine returns the line of the last move so far.
func (l *list) latestLine() int {
	for _, t := range slices.Backward(l.turns) {
		if t.moves != nil {
			return t.moves[len(t.moves)-1].line
		}
	}
	return builder.RootLine
}

// readMoves returns the words that follow a move, up to the next number, and are none.
func (l *list) readMoves(line int, list []string) (prose []string, err error) {
	inProse := false
	for i, word := range list {
		switch {
		case isNumeral(word):
			l.turns, inProse = append(l.turns, turn{line: line, number: builder.Number(word)}), false
		case inProse && !isMoveWord(word), isRemarkWord(word) && i > 0 && isMoveWord(list[i-1]):
			prose, inProse = append(prose, word), true
		case inProse:
			return nil, l.fault(line, "has %.20q after %.20q, so it may be a move or a remark; put the remark in brackets",
				word, list[i-1])
		case colorWords[word] != rules.Empty && l.color == rules.Empty:
			l.color = colorWords[word]
		case isMoveWord(word):
			if l.turns == nil {
				l.turns = []turn{{line: line, number: unnumbered}}
			}
			last := &l.turns[len(l.turns)-1]
			last.moves, l.color = append(last.moves, listedMove{line, l.color, word}), rules.Empty
		default:
			return nil, l.fault(line, "has %.20q, which is no move", word)
		}
	}
	if bearsOnCount().MatchString(strings.Join(prose, " ")) && termsOnly().MatchString(strings.Join(list, " ")) {
		return nil, l.fault(line, "has %.60q after its moves; put that on a line of its own", strings.Join(prose, " "))
	}
	return prose, nil
}
