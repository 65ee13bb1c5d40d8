package export

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/internal/run/duplicates"
	"kifu/rules"
)

// part is one thing that a record says. Its place is a move of the main line, or a hash of the way into a variation.
type part struct {
	place       uint64
	name, value string
}

// ownParts names what a spare copy has that the kept copy lacks, such as "comments" or "EV".
func ownParts(s duplicates.Spare) (names []string) {
	own, kept := parsed.Clean(s.Text, s.Width, s.Height), parsed.Clean(s.Kept.Text, s.Kept.Width, s.Kept.Height)
	has := map[part]bool{}
	eachPart(kept, func(p rules.Point) rules.Point { return p }, func(p part, _ string) { has[p] = true })
	eachPart(own, s.Turn, func(p part, name string) {
		if !has[p] && !slices.Contains(names, name) {
			names = append(names, name)
		}
	})
	return names
}

// eachPart visits the parts of a game, each with the name of its kind.
func eachPart(g *parsed.Game, turn func(rules.Point) rules.Point, visit func(p part, name string)) {
	places := make([]uint64, len(g.Nodes))
	for n, node := range g.Nodes {
		if n > 0 {
			places[n] = places[node.Parent]
		}
		values, inVariation := g.ValuesOf(n), n >= g.MainLine
		for _, v := range values {
			switch {
			case inVariation && (v.ID.IsMove() || v.ID.IsSetup()):
				hash := fnv.New64a()
				_, _ = fmt.Fprint(hash, places[n], v.ID, spellings(g, v, turn)) // a hash never fails
				places[n] = hash.Sum64()
			case v.ID.IsMove():
				places[n]++
			}
		}
		for _, v := range values {
			if v.ID.IsRoot() || v.ID == syntax.KS || v.ID == syntax.KH {
				continue // it tells how the record is written
			}
			for _, value := range spellings(g, v, turn) {
				visit(part{places[n], g.Name(v), value}, kindOf(g, v, inVariation))
			}
		}
	}
}

// spellings gives a value with its points turned. A list gives a spelling for each point.
func spellings(g *parsed.Game, v syntax.Value, turn func(rules.Point) rules.Point) (values []string) {
	text := g.SimpleText(v)
	if v.ID.ListsPoints() && text != "" {
		for _, p := range g.PointsIn(v) {
			values = append(values, parsed.FormatPoint(turn(p)))
		}
		return values
	}
	if !v.ID.IsMove() && !v.ID.IsMarkup() {
		return []string{text}
	}
	halves := strings.SplitN(text, ":", 2)
	for i, half := range halves {
		if p, isPoint := g.Point([]byte(half)); isPoint && (i == 0 || v.ID != syntax.LB) {
			halves[i] = parsed.FormatPoint(turn(p))
		}
	}
	return []string{strings.Join(halves, ":")}
}

func kindOf(g *parsed.Game, v syntax.Value, inVariation bool) string {
	switch {
	case v.ID == syntax.C || v.ID == syntax.GC:
		return "comments"
	case inVariation:
		return "variations"
	case v.ID.IsMove():
		return "moves"
	case v.ID.IsSetup():
		return "setup"
	case v.ID.IsMarkup():
		return "marks"
	}
	return g.Name(v)
}
