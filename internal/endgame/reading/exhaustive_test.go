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

// The reader tries only likely moves, and follows ataris further than this search does, so the two may differ.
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

func TestRecallFollowsABoardThatChanges(t *testing.T) {
	asked, recalled, stale := 0, 0, 0
	effort := Effort{Quiet: 1, Nodes: 2000, Kos: 1}
	r, fresh := new(Reader), new(Reader)
	for seed := range uint64(20) {
		b, random := new(board.Board), board.Random(seed)
		b.Reset(9, 9)
		r.Forget(b)
		for turn := range 90 {
			b.Try(board.Black+board.Color(turn%2), b.Vertex(random.Below(9), random.Below(9)))
			b.Pass()
			for head := range b.Heads() {
				attack, nodes := r.Recall(b, head, effort)
				if want := fresh.Attack(b, head, effort); fresh.nodes < effort.Nodes && fresh.nodes > 0 {
					asked, recalled = asked+1, recalled+board.Bit(nodes == 0)
					stale += board.Bit((attack == board.None) != (want == board.None))
				}
			}
		}
	}
	if 3*recalled < asked || recalled == asked || 200*stale > asked {
		t.Errorf("of %d answers, %d are recalled and %d are out of date", asked, recalled, stale)
	}
}

func TestASearchThatGetsLostIsNarrowed(t *testing.T) {
	narrowed := 0
	for seed := range uint64(60) {
		b := new(board.Board)
		b.Load(board.Snapshot(kifutest.Scrappy(seed)))
		for head := range b.Heads() {
			r, wide := new(Reader), Effort{Quiet: 1, Nodes: 6}
			r.Forget(b)
			if r.Attack(b, head, wide) != board.None || r.nodes > 0 {
				continue
			}
			r.Forget(b)
			if attack, nodes := r.Recall(b, head, wide); attack != board.None && nodes > wide.Nodes {
				narrowed++
			}
		}
	}
	if narrowed == 0 {
		t.Error("no attack is found at the second try")
	}
}
