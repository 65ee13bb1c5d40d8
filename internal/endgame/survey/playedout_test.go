package survey_test

import (
	"slices"
	"strings"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
)

// falls lets the opponent of a stone play on and on, and reports whether he can capture it.
func falls(b *board.Board, stone board.Vertex, owner board.Color, seen map[uint64]bool) bool {
	seen[b.Hash()] = true
	for v := range board.Vertex(b.Len()) {
		if b.Pass(); !b.Try(owner.Opponent(), v) {
			continue
		}
		isTaken := b.At(stone) != owner || !seen[b.Hash()] && falls(b, stone, owner, seen)
		if b.Undo(); isTaken {
			return true
		}
	}
	return false
}

func TestPassAliveStringsAreThoseThatNoPlaysCapture(t *testing.T) {
	var p survey.PassAlive
	alive := 0
	for seed := range uint64(300) {
		b := survey.GobanOf(kifutest.Scrappy(seed))
		p.Take(&b.Board, false)
		for _, head := range slices.Collect(b.Heads()) {
			holds := p.Holds(head)
			if alive += board.Bit(holds); holds == falls(&b.Board, head, b.At(head), map[uint64]bool{}) {
				t.Errorf("seed %d: %v holds: %t", seed, b.Point(head), holds)
			}
		}
		b.Release()
	}
	if alive < 20 {
		t.Errorf("only %d strings are pass-alive", alive)
	}
}

// The answers have b and w for the points of each player, and B and W for those in seki.
func TestABoardAsKataGoCountsIt(t *testing.T) {
	for _, c := range []struct {
		name, diagram, want string
		selfCapture         bool
		groups              [3]int
	}{
		{"a stone in a pass-alive eye is dead", ".XO.XO.O. XXXXXOOOO", "bbbbbwwww bbbbbwwww", false, [3]int{0, 1, 1}},
		{"so is a Black one", ".OX.OX.X. OOOOOXXXX", "wwwwwbbbb wwwwwbbbb", false, [3]int{0, 1, 1}},
		{"one in a wide territory lives", ".X.X.... XXXX.O.. XXXX....", "BBBB.... BBBB.W.. BBBB....", false, [3]int{}},
		{"a wide territory has its owner", "..XO.. ..XO..", "bbbwww bbbwww", false, [3]int{0, 1, 1}},
		{"a string in atari is loose", "O.XO.O. XXXOOOO", "W.Bwwww BBBwwww", false, [3]int{0, 0, 1}},
		{"an eye may have a point that touches no wall", "O.X.X .XXXX", "bbbbb bbbbb", false, [3]int{0, 1, 0}},
		{"but not if stones may capture themselves", "O.X.X .XXXX", "W.BBB .BBBB", true, [3]int{}},
	} {
		b, _ := kifutest.Board(t, strings.ReplaceAll(c.diagram, " ", "\n"))
		p, rows := survey.PlayOut(b, c.selfCapture), strings.Fields(c.diagram)
		for y, row := range rows {
			letters := make([]byte, len(row))
			for x := range letters {
				v := b.Vertex(x, y)
				letters[x] = ".bw.BW"[int(p.Owner[v])+3*board.Bit(p.InSeki[v])]
			}
			rows[y] = string(letters)
		}
		if got := strings.Join(rows, " "); got != c.want || p.Groups != c.groups {
			t.Errorf("%s: %s, with the groups %v", c.name, got, p.Groups)
		}
	}
}
