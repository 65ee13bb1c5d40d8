// Package edit changes the bytes of one value or one move in the text of a game, and no others.
// It does not check that the result reads as was meant.
package edit

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"kifu/internal/record/charset"
	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
)

// splice puts text in the place of the bytes from start to end.
type splice struct {
	start, end int32
	text       string
}

// Apply returns the game's text with some properties set, and with moves that Line has accepted.
// It fails if the game's encoding cannot hold a value.
func Apply(g *parsed.Game, properties map[string]string, moves []Change) ([]byte, error) {
	var splices []splice
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		value, err := encodingOf(g).Encode(syntax.Escape(properties[name]))
		if err != nil {
			return nil, err
		}
		splices = append(splices, setProperty(g, name, value))
	}
	splices = append(splices, changeMoves(g, moves)...)
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Or(int(a.start-b.start), int(a.end-b.end)) })
	text, done := make([]byte, 0, len(g.Data)), int32(0)
	for _, s := range splices {
		text = append(text, g.Data[done:max(done, s.start)]...)
		text = append(text, s.text...)
		done = max(done, s.end)
	}
	return append(text, g.Data[done:]...), nil
}

// encodingOf goes by CA where the text is all ASCII, and so fits any encoding. Other programs will go by it.
func encodingOf(g *parsed.Game) *charset.Charset {
	if declared := g.DeclaredCharset(); declared != nil && !declared.IsUTF16() && charset.IsASCII(g.Data) {
		return declared
	}
	return g.Charset
}

func setProperty(g *parsed.Game, name, value string) splice {
	id := syntax.PropertyNamed(name)
	v, found := g.Find(name)
	// Any other property of a later node is about that node.
	if found && (id.IsGameInfo() || id.IsRoot() || isInRoot(g, v)) {
		return splice{v.Start, v.End, value}
	}
	at := endOfRoot(g)
	if id.IsGameInfo() {
		at = cmp.Or(endOfInfo(g), at)
	}
	return splice{at, at, name + "[" + value + "]"}
}

func isInRoot(g *parsed.Game, v syntax.Value) bool { return slices.Contains(g.ValuesOf(0), v) }

func endOfRoot(g *parsed.Game) int32 {
	if values := g.ValuesOf(0); len(values) > 0 {
		return values[len(values)-1].End + 1
	}
	return int32(bytes.IndexByte(g.Data, ';') + 1)
}

// endOfInfo is the offset after the game information of the first node that has some, or 0.
func endOfInfo(g *parsed.Game) int32 {
	for n := range g.MainLine {
		for _, v := range slices.Backward(g.ValuesOf(n)) {
			if v.ID.IsGameInfo() {
				return v.End + 1
			}
		}
	}
	return 0
}
