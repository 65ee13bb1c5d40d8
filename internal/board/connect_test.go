package board

import (
	"slices"
	"strings"
	"testing"
)

func drawn(diagram string) *Board {
	rows, b := strings.Fields(diagram), new(Board)
	b.Reset(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, sign := range row {
			b.Set(b.Vertex(x, y), Color(strings.IndexRune(".XO", sign)))
		}
	}
	b.Rebuild()
	return b
}

func TestRegionsAndPatchesAreTheStringsOfAColour(t *testing.T) {
	for seed := range Random(50) {
		random, b := seed, new(Board)
		b.Reset(1+random.Below(MaxSize), 1+random.Below(MaxSize))
		var black []Vertex
		for v, c := range b.Colors() {
			if c != Edge && random.Below(2) == 0 {
				b.Set(Vertex(v), Black)
				black = append(black, Vertex(v))
			}
		}
		b.Rebuild()
		isBlack := func(v Vertex) bool { return b.At(v) == Black }
		patches, heads, i := b.Patches(black), b.StringsOf(black), 0
		for region := range b.Regions(isBlack) {
			want, _ := flood(b, b.Colors(), region[0])
			if !slices.Equal(region, want) || !slices.Equal(patches[i], want) ||
				!slices.Equal(b.Flood(nil, want[0], isBlack), want) || heads[i] != b.Head(want[0]) {
				t.Fatalf("seed %d: the region %v should be %v", seed, region, want)
			}
			i++
		}
		if i != len(patches) || i != len(slices.Collect(b.Heads())) {
			t.Errorf("seed %d: %d regions and %d patches", seed, i, len(patches))
		}
	}
}

func TestWhatLiesAroundAString(t *testing.T) {
	b := drawn("XXO. ..O. ....")
	black, white, isWhite := b.Vertex(0, 0), b.Vertex(2, 0), func(v Vertex) bool { return b.At(v) == White }
	for what, holds := range map[string]bool{
		"only the second stone is beside White":  !b.Beside(black, isWhite) && b.Beside(black+1, isWhite),
		"the string touches White":               b.InString(black, func(v Vertex) bool { return b.Beside(v, isWhite) }),
		"it has no White stone":                  !b.InString(black, isWhite),
		"only White borders the right side":      b.Borders([]Vertex{white + 1}, White) && !b.Borders([]Vertex{white + 1}, Black),
		"Black has two liberties":                b.IsShort(black, 2) && !b.IsShort(black, 1),
		"no string has fewer":                    b.FewestLiberties([]Vertex{black, white}) == 2 && b.FewestLiberties(nil) == MostCounted,
		"an extension along the edge gains none": b.LibertiesAfter(Black, b.Vertex(0, 1)) == 2 && b.LibertiesAfter(Black, white) == 0,
	} {
		if !holds {
			t.Errorf("it is not so that %s", what)
		}
	}
}

func TestAKoThatTakesMoreHasOnlyTheShape(t *testing.T) {
	for diagram, want := range map[string][2]bool{
		"X.XO. OXO..": {true, false}, "X.X.. OX...": {true, true}, "X..O. OX...": {},
	} {
		b := drawn(diagram)
		stone := b.Vertex(0, 0)
		if got := [2]bool{b.InKoShape(stone), b.InKo(stone)}; got != want {
			t.Errorf("%s: %v", diagram, got)
		}
	}
}

func TestAUnionJoinsWholeSets(t *testing.T) {
	u := Union{0, 1, 2, 3, 4, 5}
	u.Join(1, 2)
	u.Join(3, 4)
	u.Join(1, 3)
	if u.Root(1) != 4 || u.Root(2) != 4 || u.Root(5) != 5 {
		t.Errorf("%v", u[:6])
	}
}
