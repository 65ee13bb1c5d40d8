package typed

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/fault"
	"kifu/internal/record/spoken"
	"kifu/rules"
)

func (l *list) settleSize(firstLine int) (width, height int, err error) {
	if l.values["SZ"] == "" {
		l.Warn(firstLine, fault.BadValue, spoken.AssumedSize(l.spoken.Size())+`; write "Size: 19" above them if it is wrong`)
		return l.spoken.Size(), l.spoken.Size(), nil
	}
	if width, height = l.size(); min(width, height) < 1 || max(width, height) > rules.MaxSize {
		return 0, 0, l.fault(l.lines["SZ"], "has %dx%d, which is no size of a board", width, height)
	}
	return width, height, nil
}

// play writes the game of some moves, of which there is at least one.
func (l *list) play(moves []listedMove) error {
	var placed []listedMove
	for _, word := range l.handicapPoints {
		placed = append(placed, listedMove{moves[0].line, rules.Black, word})
	}
	moves = append(placed, moves...)
	for _, m := range moves {
		l.spoken.See(m.word)
	}
	width, height, err := l.settleSize(moves[0].line)
	if err != nil {
		return err
	}
	l.Set("SZ", fmt.Sprint(width, ":", height))
	if i := slices.IndexFunc(moves, func(m listedMove) bool { return m.word[0] == 'i' }); i >= 0 {
		l.Warn(moves[i].line, fault.BadValue, spoken.ColumnI)
	}
	next, line := l.placeHandicap(moves, width, height), 0
	for i, m := range moves {
		color, at := cmp.Or(m.color, next), ""
		if slices.Contains(resignWords, m.word) {
			if i+1 < len(moves) {
				return l.fault(moves[i+1].line, "has a move after the resignation")
			}
			l.values["RE"] = cmp.Or(l.values["RE"], color.Opponent().String()[:1]+"+R")
			break
		}
		if p, onBoard := l.spoken.Point(m.word, width, height); onBoard {
			at = builder.Point(p.X, p.Y)
		} else if spoken.IsName(m.word) {
			return l.fault(m.line, "has %s, which is not on a %dx%d board", strings.ToUpper(m.word), width, height)
		}
		line = max(line, m.line)
		l.Move(line, color, at)
		next = color.Opponent()
	}
	l.writeHeader()
	return nil
}

// placeHandicap sets up the stones, unless the list starts with them. It returns whose turn the first move is.
func (l *list) placeHandicap(moves []listedMove, width, height int) rules.Color {
	stones := builder.Number(l.values["HA"])
	if stones < 2 {
		return rules.Black
	}
	stars := rules.HandicapPoints(width, height, stones)
	// A colour, or a number that leaves room for the stones, says that the first move is White's.
	isTold := moves[0].color == rules.White || l.turns != nil && l.turns[0].number > 1
	isWhite := func(m listedMove) bool { return m.color == rules.White }
	mayBeStones := !isTold && len(moves) >= stones && !slices.ContainsFunc(moves[:stones], isWhite)
	if mayBeStones && (moves[0].color == rules.Black || stars == nil || l.playsOnStars(moves, stars, width, height)) {
		for i := range stones {
			moves[i].color = rules.Black
		}
	}
	if moves[0].color == rules.Black || stars == nil {
		l.SetNumber("HA", float64(stones))
		return rules.Black
	}
	if mayBeStones {
		l.Warn(moves[0].line, fault.Handicap,
			"the handicap stones are taken to be on the star points, and the first move to be White's; "+
				"if the list starts with them, write B before the first")
	}
	l.SetHandicap(width, height, stones)
	return rules.White
}

// playsOnStars reports whether a move would fall on a handicap stone that is still there, so that none can have been.
func (l *list) playsOnStars(moves []listedMove, stars []rules.Point, width, height int) bool {
	game, _ := rules.NewGame(width, height) // its size has been checked
	for _, p := range stars {
		game.Setup(rules.Black, p)
	}
	stars, color := slices.Clone(stars), rules.White
	for _, m := range moves {
		p, onBoard := l.spoken.Point(m.word, width, height)
		violation := rules.Japanese.Check(game.Play(rules.Move{Color: color, Point: p, Pass: !onBoard}))
		if violation == rules.Occupied {
			return slices.Contains(stars, p)
		}
		stars, color = slices.DeleteFunc(stars, func(star rules.Point) bool { return onBoard && star == p }), color.Opponent()
	}
	return false
}
