package reading

import (
	"testing"

	"kifu/internal/board"
	"kifu/internal/kifutest"
)

// falls reports whether every defence loses the stone within some of the attacker's moves, if he starts.
func falls(b *board.Board, stone board.Vertex, moves int) bool {
	owner := b.At(stone)
	if !b.IsShort(stone, moves) {
		return false
	}
	for v := range board.Vertex(b.Len()) {
		if !b.Try(owner.Opponent(), v) {
			continue
		}
		isSnapback := len(b.Removed()) == 1 && b.InAtari(v) && b.Stones(v) > 1
		wins := b.At(stone) != owner && !isSnapback || b.At(stone) == owner && !holds(b, stone, moves-1)
		if b.Undo(); wins {
			return true
		}
	}
	return false
}

func holds(b *board.Board, stone board.Vertex, moves int) bool {
	for v := range board.Vertex(b.Len()) {
		if b.Try(b.At(stone), v) {
			isSafe := !falls(b, stone, moves)
			if b.Undo(); isSafe {
				return true
			}
		}
	}
	return !falls(b, stone, moves)
}

// The reader tries only likely moves, and follows ataris further than this search does, so they may now and then differ.
func TestShortFightsAgreeWithTryingEveryMove(t *testing.T) {
	var captures, missed, safe, accused int
	r := new(Reader)
	for seed := range map[bool]uint64{false: 100, true: 25}[testing.Short()] {
		b := new(board.Board)
		b.Load(board.Snapshot(kifutest.Scrappy(seed)))
		r.Forget(b)
		before := b.Hash()
		for head := range b.Heads() {
			isRead := r.Attack(b, head, Effort{Quiet: 1, Nodes: 2000}) != board.None
			if falls(b, head, 3) {
				captures, missed = captures+1, missed+board.Bit(!isRead)
			} else if b.IsShort(head, 3) && !falls(b, head, 4) {
				safe, accused = safe+1, accused+board.Bit(isRead)
			}
			if b.Hash() != before {
				t.Fatalf("board %d has changed", seed)
			}
		}
	}
	if safe == 0 || 50*missed >= captures || 10*accused > safe {
		t.Errorf("of %d captures it misses %d, and of %d other strings it takes %d", captures, missed, safe, accused)
	}
}
