package typed

import (
	"slices"

	"kifu/internal/record/builder"
	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/rules"
)

// inOrder follows the numbers, since a sheet may go down one column and then the next.
// They count moves, or pairs of moves.
func (l *list) inOrder() (moves []listedMove, err error) {
	turns := l.turns
	if !slices.ContainsFunc(turns, func(t turn) bool { return t.moves != nil }) {
		return nil, l.fault(0, "is followed by no move")
	}
	if turns[0].number == unnumbered && len(turns) > 1 {
		return nil, l.fault(turns[1].line, "has the number %d, but the first move has none", turns[1].number)
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return a.number - b.number })
	for turns[len(turns)-1].moves == nil {
		turns = turns[:len(turns)-1] // the rest of a printed form
	}
	handicap, _ := phrase.Whole(l.values["HA"])
	if first := turns[0]; first.number > 1 && first.number != handicap+1 && (handicap < 2 || first.number != 2) {
		return nil, l.fault(first.line, "has move %d, but move %d is missing", first.number, first.number-1)
	}
	inPairs := len(turns) > 1 && turns[1].number == turns[0].number+1 && max(len(turns[0].moves), len(turns[1].moves)) == 2
	for i, t := range turns {
		step := len(t.moves)
		if inPairs && (step == 2 || i == 0 && handicap >= 2) {
			step = 1
		}
		if moves = append(moves, t.moves...); i == len(turns)-1 {
			break
		}
		switch {
		case t.moves == nil:
			return nil, l.fault(t.line, "has no move after the number %d", t.number)
		case turns[i+1].number > t.number+step:
			return nil, l.fault(turns[i+1].line, "has move %d, but move %d is missing", turns[i+1].number, t.number+step)
		case turns[i+1].number < t.number+step:
			return nil, l.fault(turns[i+1].line, "has a second move %d", turns[i+1].number)
		case inPairs && len(t.moves) == 1 && i > 0:
			return nil, l.fault(t.line, "has one move after the number %d, where the others have two", t.number)
		}
	}
	return moves, nil
}

// runsOf parts moves where a colour is written. It returns nil unless the first move has a colour.
func runsOf(moves []listedMove) (runs [][]listedMove) {
	start := 0
	for i := 1; i <= len(moves) && moves[0].color != rules.Empty; i++ {
		if i == len(moves) || moves[i].color != rules.Empty {
			runs, start = append(runs, moves[start:i]), i
		}
	}
	return runs
}

// byPlayer sorts out a list without numbers in which one colour stands before several moves. They are Black's handicap,
// or each player has a line, or only the first move's colour is told.
func (l *list) byPlayer(moves []listedMove) ([]listedMove, error) {
	runs, handicap := runsOf(moves), builder.Number(l.values["HA"])
	isLong := func(run []listedMove) bool { return len(run) > 1 }
	if len(runs) < 2 || !slices.ContainsFunc(runs, isLong) {
		return moves, nil
	}
	var played []listedMove
	take := func(run *[]listedMove, color rules.Color, n int) {
		for _, m := range (*run)[:min(n, len(*run))] {
			played, *run = append(played, listedMove{m.line, color, m.word}), (*run)[1:]
		}
	}
	isHandicap := len(runs[0]) == handicap || handicap == 0 && len(runs) > 2 && !slices.ContainsFunc(runs[1:], isLong)
	if runs[0][0].color == rules.Black && isHandicap {
		take(&runs[0], rules.Black, len(runs[0]))
		rest, err := l.byPlayer(moves[len(played):])
		return append(played, rest...), err
	}
	var own [3][]listedMove
	for _, run := range runs {
		own[run[0].color] = append(own[run[0].color], run...)
	}
	first := rules.Black
	if handicap > 1 {
		// Black's line starts with the stones if it is the longer by as many.
		if first = rules.White; len(own[rules.Black]) > len(own[rules.White]) {
			take(&own[rules.Black], rules.Black, handicap)
		}
	}
	if ahead := len(own[first]) - len(own[first.Opponent()]); ahead != 0 && ahead != 1 {
		return nil, l.fault(runs[1][0].line, "gives Black %s and White %d, so they cannot take turns",
			words.Plural(len(own[rules.Black]), "move"), len(own[rules.White]))
	}
	for len(own[first]) > 0 {
		take(&own[first], first, 1)
		take(&own[first.Opponent()], first.Opponent(), 1)
	}
	return played, nil
}
