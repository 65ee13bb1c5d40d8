package edit

import (
	"bytes"
	"fmt"
	"slices"

	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

// Kind is what is done to a move.
type Kind uint8

// The kinds.
const (
	Replace Kind = iota
	Insert
	Remove
)

// Change is a change to the move of the main line that has a Number, from 1.
type Change struct {
	Kind   Kind
	Number int
	Move   rules.Move
}

// Line returns the main line as the changes leave it, or why they do not fit it.
func Line(moves []rules.Move, changes []Change, width, height int) ([]rules.Move, error) {
	byNumber := map[int]Change{}
	for _, c := range changes {
		if c.Number < 1 || c.Number > len(moves) {
			return nil, fmt.Errorf("the game has no move %d", c.Number)
		}
		if _, isRepeated := byNumber[c.Number]; isRepeated {
			return nil, fmt.Errorf("move %d is edited twice", c.Number)
		}
		if c.Move.Pass {
			c.Move.Point = rules.Point{}
		}
		if err := c.check(width, height); err != nil {
			return nil, err
		}
		byNumber[c.Number] = c
	}
	line := make([]rules.Move, 0, len(moves))
	for i, m := range moves {
		c, isChanged := byNumber[i+1]
		if isChanged && c.Kind != Remove {
			line = append(line, c.Move)
		}
		if !isChanged || c.Kind == Insert {
			line = append(line, m)
		}
	}
	return line, nil
}

func (c Change) check(width, height int) error {
	if c.Kind != Remove && c.Move.Color != rules.Black && c.Move.Color != rules.White {
		return fmt.Errorf("the new move %d has no colour", c.Number)
	}
	if p := c.Move.Point; uint(p.X) >= uint(width) || uint(p.Y) >= uint(height) {
		return fmt.Errorf("the new move %d is off the %dx%d board", c.Number, width, height)
	}
	return nil
}

// written is a move as it stands in the text.
type written struct {
	syntax.Value
	node int
}

func changeMoves(g *parsed.Game, changes []Change) (splices []splice) {
	var line []written
	for n := range g.MainLine {
		for _, v := range g.ValuesOf(n) {
			if v.ID.IsMove() {
				line = append(line, written{v, n})
			}
		}
	}
	for _, c := range changes {
		switch old := line[c.Number-1]; c.Kind {
		case Replace:
			splices = append(splices, replace(g, old, c.Move)...)
		case Insert:
			splices = append(splices, insert(g, old, c.Move))
		case Remove:
			splices = append(splices, remove(g, old))
		}
	}
	return splices
}

// spell writes a point as the record's other moves have theirs.
func spell(g *parsed.Game, m rules.Move) (name, value string) {
	id, value := parsed.FormatMove(m)
	if g.Spoken != nil && !m.Pass {
		value = g.Spoken.Name(m.Point, g.Height)
	}
	return id.String(), value
}

func replace(g *parsed.Game, old written, m rules.Move) (splices []splice) {
	name, value := spell(g, m)
	was, spelling := g.Move(old.Value)
	if was.Color != m.Color {
		splices = append(splices, splice{old.At, old.Start - 1, name})
	}
	if was.Pass != m.Pass || !m.Pass && was.Point != m.Point || spelling == parsed.Garbled {
		splices = append(splices, splice{old.Start, old.End, value})
	}
	return splices
}

// semicolon returns the offset of the semicolon that starts a move's node, if that is written and the node is not
// the root.
func semicolon(g *parsed.Game, move written) (at int32, found bool) {
	before := bytes.TrimSpace(g.Data[:g.ValuesOf(move.node)[0].At])
	return int32(len(before) - 1), move.node > 0 && bytes.HasSuffix(before, []byte(";"))
}

func insert(g *parsed.Game, next written, m rules.Move) splice {
	name, value := spell(g, m)
	at, found := semicolon(g, next)
	followsSetup := slices.ContainsFunc(g.ValuesOf(next.node), func(v syntax.Value) bool { return v.ID.IsSetup() })
	if !found || followsSetup {
		return splice{next.At, next.At, name + "[" + value + "];"}
	}
	// It goes before any fork, since the variations lack it too.
	if before := bytes.TrimSpace(g.Data[:at]); bytes.HasSuffix(before, []byte("(")) {
		at = int32(len(bytes.TrimRight(before, "( \t\r\n")))
	}
	return splice{at, at, ";" + name + "[" + value + "]"}
}

// remove takes the node too, unless it holds more or starts a branch.
func remove(g *parsed.Game, old written) splice {
	end := old.End
	if g.Data[end] == ']' {
		end++
	}
	at, found := semicolon(g, old)
	rest := bytes.TrimSpace(g.Data[end:])
	isAlone := len(g.ValuesOf(old.node)) == 1 && (len(rest) == 0 || bytes.ContainsAny(rest[:1], ";()"))
	if !found || !isAlone {
		return splice{old.At, end, ""}
	}
	startsBranch := bytes.HasSuffix(bytes.TrimSpace(g.Data[:at]), []byte("("))
	if startsBranch {
		return splice{old.At, end, ""}
	}
	return splice{at, end, ""}
}
