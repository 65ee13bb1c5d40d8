package ogs

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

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
	if sgf = append(sgf, ';'); t.isEdit {
		sgf = append(sgf, 'A')
	}
	if sgf = append(sgf, "EBW"[t.Color], '['); !t.Pass {
		sgf = append(sgf, builder.Letters[t.Point.X], builder.Letters[t.Point.Y])
	}
	if t.milliseconds > 0 && !t.isEdit {
		sgf = strconv.AppendInt(append(sgf, "]KT["...), int64(t.milliseconds/1000), 10)
		part := t.milliseconds % 1000
		sgf = append(sgf, '.', byte('0'+part/100), byte('0'+part/10%10), byte('0'+part%10))
		for sgf[len(sgf)-1] == '0' {
			sgf = sgf[:len(sgf)-1]
		}
		sgf = bytes.TrimSuffix(sgf, []byte("."))
	}
	return append(sgf, ']')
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
		switch {
		case !t.Pass && (min(t.Point.X, t.Point.Y) < 0 || max(t.Point.X, t.Point.Y) >= rules.MaxSize):
			return nil, fmt.Errorf("move %d of this JSON is on no board", i+1)
		case t.Pass && (stones > 0 || t.isEdit):
		default:
			if !t.isEdit {
				if t.Color, stones = color, stones-1; stones <= 0 {
					color = color.Opponent()
				}
			}
			turns = append(turns, t)
		}
	}
	return turns, err
}

// decodeTurns takes a list of moves, or the one string of letter pairs that old games have.
func decodeTurns(raw jsontext.Value) (turns []turn, err error) {
	var text string
	if raw.Kind() != '[' && decode(raw, &text) == nil {
		return decodePairs(text)
	}
	items := bytes.Count(raw, []byte("["))
	if items > mostMoves {
		return nil, ErrTooLarge
	}
	in := jsontext.NewDecoder(bytes.NewBuffer(raw), lenient)
	turns = make([]turn, 0, items)
	start, _ := in.ReadToken() // the text has been decoded once
	for isList := start.Kind() == '['; !isList || in.PeekKind() != ']'; {
		t, isMove := decodeTurn(in)
		if !isList || !isMove {
			return nil, errors.New("the moves of this JSON are not each [x, y]")
		}
		turns = append(turns, t)
	}
	return turns, nil
}

// move is the object form of a move. Its list form is [x, y, milliseconds, colour, {more}].
type move struct {
	X, Y             *whole
	TimeDelta, Color whole
	Edited           truth
}

func decodeTurn(in *jsontext.Decoder) (t turn, isMove bool) {
	var x, y, milliseconds, color whole
	isEdit := false
	switch in.PeekKind() {
	case '{':
		var m move
		if value, _ := in.ReadValue(); decode(value, &m) != nil || m.X == nil || m.Y == nil {
			return t, false
		}
		x, y, milliseconds, color, isEdit = *m.X, *m.Y, m.TimeDelta, m.Color, bool(m.Edited)
	case '[':
		var numbers [4]whole
		if isEdit, isMove = decodeList(in, &numbers); !isMove {
			return t, false
		}
		x, y, milliseconds, color = numbers[0], numbers[1], numbers[2], numbers[3]
	default:
		return t, false
	}
	t.Point, t.milliseconds = rules.Point{X: int(x), Y: int(y)}, milliseconds
	if isEdit && color >= 0 && color <= whole(rules.White) {
		t.isEdit, t.Color = true, rules.Color(color)
	}
	return t, true
}

// decodeList reads the list form of a move. Only its first two numbers must be there.
func decodeList(in *jsontext.Decoder, numbers *[4]whole) (isEdit, isMove bool) {
	_, _ = in.ReadToken() // the text has been decoded once
	given := 0
	for i := 0; in.PeekKind() != ']'; i++ {
		value, _ := in.ReadValue()
		if i < len(numbers) && numbers[i].UnmarshalJSON(value) == nil && value[0] != 'n' && i == given {
			given++
		}
		if i == len(numbers) && bytes.Contains(value, []byte("edited")) {
			var more move
			isEdit = decode(value, &more) == nil && bool(more.Edited)
		}
	}
	_, _ = in.ReadToken()
	return isEdit, given >= 2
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
	if text == "" && o.Removed != nil && decode(o.Removed, &text) != nil &&
		decode(o.Removed, &points) != nil {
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
