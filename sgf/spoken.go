package sgf

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"kifu/internal/record/parsed"
	"kifu/internal/record/spoken"
	"kifu/internal/record/syntax"
	"kifu/sgf/code"
)

// readSpoken looks for a record whose moves are all written as players name points, as in B[E5].
// It reports false if such a point is off the board.
func (r *Record) readSpoken() bool {
	t, names := &r.game.Tree, new(spoken.Points)
	var plays []syntax.Value
	for _, v := range t.Values {
		switch {
		case !v.ID.IsMove():
		case r.game.IsPlainPoint(&v):
			return true
		default:
			name := bytes.TrimSpace(t.Raw(v))
			if spoken.IsName(string(name)) {
				names.See(string(name))
				plays = append(plays, v)
			} else if m, spelling := r.game.Move(v); !m.Pass || spelling == parsed.Garbled {
				return true
			}
		}
	}
	if plays == nil {
		return true
	}
	r.game.Spoken = names
	r.findings.say(Note, code.Dialect, plays[0].At,
		"the moves are read as players name points, such as "+t.SimpleText(plays[0]))
	if names.HasI {
		r.findings.say(Warning, code.BadValue, plays[0].At, spoken.ColumnI)
	}
	if !r.game.Header.Has(syntax.SZ) {
		r.setSize(names.Size(), names.Size())
		r.findings.say(Warning, code.BadValue, plays[0].At, spoken.AssumedSize(r.Width))
	}
	for _, v := range plays {
		if _, onBoard := r.game.Point(t.Raw(v)); !onBoard {
			r.fail(code.Syntax, v.At, fmt.Sprintf("%s is not on a %dx%d board", quote(v.ID, t.SimpleText(v)), r.Width, r.Height))
			return false
		}
	}
	return true
}

// checkGarbled refuses a record most of whose moves cannot be read. It points at the odd one among spoken points.
func (r *Record) checkGarbled() bool {
	if 2*r.garbled <= len(r.Moves) {
		return true
	}
	var first, odd *syntax.Value
	garbledMoves, values := 0, r.game.Values[:r.game.ValuesBefore(r.game.MainLine)]
	for i, v := range values {
		if !v.ID.IsMove() {
			continue
		}
		m, spelling := r.game.Move(v)
		if spelling == parsed.Garbled {
			garbledMoves++
			first = cmp.Or(first, &values[i])
		}
		if (!m.Pass || spelling == parsed.Garbled) && !spoken.IsName(r.game.SimpleText(v)) {
			odd = cmp.Or(odd, &values[i])
		}
	}
	if 2*garbledMoves <= len(r.Moves) {
		return true
	}
	v := *cmp.Or(odd, first)
	message := "most moves cannot be read; write them all as B[dd], or all as B[D16], and see "
	isOfAMove := func(f Finding) bool { return f.Code == code.BadValue || f.Code == code.TooMany }
	r.findings = findings{list: slices.DeleteFunc(r.findings.list, isOfAMove)}
	r.fail(code.Syntax, v.At, message+quote(v.ID, r.game.SimpleText(v)))
	return false
}
