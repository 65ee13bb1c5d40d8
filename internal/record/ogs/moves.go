package ogs

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

// turn is a move, or a stone that was put on the board by hand.
type turn struct {
	rules.Move
	isEdit bool
	// milliseconds is the time that it took, or 0.
	milliseconds whole
}

// appendTo writes the time as KT, in seconds.
func (t *turn) appendTo(sgf []byte) []byte {
	at := ""
	if !t.Pass {
		at = builder.Point(t.Point.X, t.Point.Y)
	}
	if t.isEdit {
		return append(sgf, ";A"+"EBW"[t.Color:t.Color+1]+"["+at+"]"...)
	}
	if sgf = append(sgf, builder.MoveNode(t.Color, at)...); t.milliseconds > 0 {
		sgf = append(strconv.AppendFloat(append(sgf, "KT["...), float64(t.milliseconds)/1000, 'f', -1, 64), ']')
	}
	return sgf
}

func letterPairs(text string) (pairs []string) {
	for ; len(text) >= 2; text = text[2:] {
		pairs = append(pairs, syntax.Escape(text[:2]))
	}
	return pairs
}

func pointOf(pair string) rules.Point {
	return rules.Point{X: int(pair[0]) - 'a', Y: int(pair[1]) - 'a'}
}

// readTurns gives the moves their colours. OGS passes over a pass among the stones of a free handicap.
func (o *game) readTurns() (turns []turn, err error) {
	listed, err := decodeTurns(o.Moves)
	color, stones := rules.Black, 0
	if o.InitialPlayer == "white" {
		color = rules.White
	}
	if *o.FreePlacement && o.Handicap > 1 {
		stones = int(o.Handicap)
	}
	turns = listed[:0]
	for i, t := range listed {
		t.Pass = t.Point.X < 0 && t.Point.Y < 0
		if !t.Pass && (min(t.Point.X, t.Point.Y) < 0 || max(t.Point.X, t.Point.Y) >= rules.MaxSize) {
			return nil, fmt.Errorf("move %d of this JSON is on no board", i+1)
		}
		if t.Pass && (stones > 0 || t.isEdit) {
			continue
		}
		if !t.isEdit {
			if t.Color, stones = color, stones-1; stones <= 0 {
				color = color.Opponent()
			}
		}
		turns = append(turns, t)
	}
	return turns, err
}

// decodeTurns takes a list of [x, y, milliseconds, colour, more],
// or the one string of letter pairs that old games have.
func decodeTurns(raw json.RawMessage) (turns []turn, err error) {
	if raw[0] == '"' {
		var text string
		_ = json.Unmarshal(raw, &text) // it has been decoded once
		return decodePairs(text)
	}
	if bytes.Count(raw, []byte("[")) > mostMoves {
		return nil, ErrTooLarge
	}
	var moves [][5]json.RawMessage
	errNoMoves := errors.New("the moves of this JSON are not each [x, y]")
	if json.Unmarshal(raw, &moves) != nil {
		return nil, errNoMoves
	}
	turns = make([]turn, len(moves))
	for i, m := range moves {
		var x, y, color whole
		if x.UnmarshalJSON(m[0]) != nil || y.UnmarshalJSON(m[1]) != nil || m[0][0] == 'n' || m[1][0] == 'n' {
			return nil, errNoMoves
		}
		turns[i].Point = rules.Point{X: int(x), Y: int(y)}
		_ = turns[i].milliseconds.UnmarshalJSON(m[2]) // a move may have none
		var more struct{ Edited bool }
		if m[4] != nil && json.Unmarshal(m[4], &more) == nil && more.Edited && color.UnmarshalJSON(m[3]) == nil &&
			color >= 0 && color <= 2 {
			turns[i].isEdit, turns[i].Color = true, rules.Color(color)
		}
	}
	return turns, nil
}

// decodePairs reads "!1" or "!2" before a pair as a black or a white stone that was put there,
// and "!0" as one taken off.
func decodePairs(text string) (turns []turn, err error) {
	if len(text) > 2*mostMoves {
		return nil, ErrTooLarge
	}
	for ; len(text) >= 2; text = text[2:] {
		var t turn
		if len(text) >= 4 && text[0] == '!' && text[1] >= '0' && text[1] <= '2' {
			t.isEdit, t.Color, text = true, rules.Color(text[1]-'0'), text[2:]
		}
		t.Point = pointOf(text)
		turns = append(turns, t)
	}
	return turns, nil
}

// removed lists the points that the players agreed on, as letter pairs or as objects.
func (o *game) removed() (points []rules.Point, err error) {
	text := o.Old.BlackDead + o.Old.WhiteDead + o.Old.BlackSeki + o.Old.WhiteSeki
	if text == "" && o.Removed != nil && json.Unmarshal(o.Removed, &text) != nil &&
		json.Unmarshal(o.Removed, &points) != nil {
		return nil, errors.New("the removed stones of this JSON cannot be read")
	}
	for ; len(text) >= 2; text = text[2:] {
		points = append(points, pointOf(text))
	}
	return points, nil
}

// marks gives the dead stones as TB and TW. KN holds the empty points that the players gave to nobody.
func (o *game) marks(turns []turn) (string, error) {
	points, err := o.removed()
	var removed [3][]string
	if played, noBoard := rules.NewGame(int(o.Width), int(o.Height)); noBoard == nil && points != nil {
		for color, stones := range []string{rules.Black: o.InitialState.Black, rules.White: o.InitialState.White} {
			for _, pair := range letterPairs(stones) {
				played.Setup(rules.Color(color), pointOf(pair))
			}
		}
		for _, t := range turns {
			if t.isEdit {
				played.Setup(t.Color, t.Point)
			} else {
				played.Play(t.Move)
			}
		}
		final := played.Position()
		for _, p := range points {
			removed[final.At(p)] = append(removed[final.At(p)], builder.Point(p.X, p.Y))
		}
	}
	g := new(builder.Game)
	g.SetUp("TB", removed[rules.White])
	g.SetUp("TW", removed[rules.Black])
	return g.Root.String() + "KN[" + strings.Join(removed[rules.Empty], "][") + "]", err
}
