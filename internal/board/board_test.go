package board

import (
	"slices"
	"testing"
)

// flood finds a string and its liberties the slow way.
func flood(b *Board, cells []Color, v Vertex) (stones, liberties []Vertex) {
	stones = []Vertex{v}
	for i := 0; i < len(stones); i++ {
		for _, n := range b.Neighbors(stones[i]) {
			if cells[n] == cells[v] && !slices.Contains(stones, n) {
				stones = append(stones, n)
			} else if cells[n] == Empty && !slices.Contains(liberties, n) {
				liberties = append(liberties, n)
			}
		}
	}
	return stones, liberties
}

func naivePlay(b *Board, c Color, v Vertex) []Color {
	cells := slices.Clone(b.Colors())
	cells[v] = c
	capture := func(at Vertex, victim Color) {
		if cells[at] != victim {
			return
		}
		if stones, liberties := flood(b, cells, at); liberties == nil {
			for _, s := range stones {
				cells[s] = Empty
			}
		}
	}
	for _, n := range b.Neighbors(v) {
		capture(n, c.Opponent())
	}
	capture(v, c)
	return cells
}

func checkStrings(t *testing.T, b *Board) {
	t.Helper()
	var hash uint64
	for v, c := range b.Colors() {
		hash ^= zobrist[v][c]
	}
	if hash != b.Hash() {
		t.Fatal("the incremental hash differs from a recomputed one")
	}
	for head := range b.Heads() {
		stones, liberties := flood(b, b.Colors(), head)
		if b.Stones(head) != len(stones) || len(slices.Collect(b.String(head))) != len(stones) ||
			len(b.Liberties(nil, head, Cells)) != len(liberties) || b.InAtari(head) != (len(liberties) == 1) ||
			len(liberties) == 1 && b.LastLiberty(head) != liberties[0] {
			t.Fatalf("the string on %d should have stones %v and liberties %v", head, stones, liberties)
		}
	}
}

func TestAgainstNaiveBoard(t *testing.T) {
	var b Board
	for seed := range Random(60) {
		random := seed
		width, height := 1+random.Below(11), 1+random.Below(11)
		b.Reset(width, height)
		for range 5 * width * height {
			c, v := Black+Color(random.Below(2)), b.Vertex(random.Below(width), random.Below(height))
			if b.At(v) != Empty {
				continue
			}
			want, selfAtari, playable := naivePlay(&b, c, v), b.SelfAtari(c, v), b.Playable(c, v) || v == b.Ko()
			b.Play(c, v)
			if !slices.Equal(b.Colors(), want) {
				t.Fatalf("seed %d: the boards differ", seed)
			}
			suicide := b.At(v) == Empty
			if suicide && !selfAtari || !suicide && (!playable || selfAtari != (len(b.Removed()) == 0 && b.InAtari(v))) {
				t.Fatalf("seed %d: SelfAtari said %v and Playable %v", seed, selfAtari, playable)
			}
			checkStrings(t, &b)
		}
		b.Rebuild()
		checkStrings(t, &b)
	}
}

func TestUndoRestoresEverything(t *testing.T) {
	var b Board
	random := Random(1)
	b.Reset(5, 6)
	var before [][]Color
	for range 20000 {
		if len(before) > 0 && random.Below(5) == 0 || len(before) > 120 {
			b.Undo()
			if !slices.Equal(b.Colors(), before[len(before)-1]) {
				t.Fatal("Undo left other stones")
			}
			before = before[:len(before)-1]
		} else if cells := slices.Clone(b.Colors()); b.Try(
			Black+Color(random.Below(2)), b.Vertex(random.Below(5), random.Below(6)),
		) {
			before = append(before, cells)
		}
		checkStrings(t, &b)
	}
}

// The packed sums are at their largest for a huge string at the far end of the largest board.
func TestLibertiesOfAHugeString(t *testing.T) {
	var b Board
	b.Reset(MaxSize, MaxSize)
	last := b.Vertex(MaxSize-2, MaxSize-2)
	for i := range MaxSize * MaxSize {
		if v := b.Vertex(i%MaxSize, i/MaxSize); v != last {
			b.Play(Black, v)
		}
	}
	checkStrings(t, &b)
	if b.Play(White, last); len(b.Removed()) != MaxSize*MaxSize-1 {
		t.Errorf("captured %d stones", len(b.Removed()))
	}
}
