package rules

import (
	"slices"

	"kifu/internal/board"
)

// history remembers every position of a line of play: by hash to find a
// repetition, and as a log of changes to confirm it and to rewind.
type history struct {
	entries []entry
	changes []change
	// buckets holds, by hash, one more than the index of the newest linked entry.
	// It is empty while the entries are few enough to scan.
	buckets []int32
	// filter has a bit set for the hash of each earlier position, so that few plays need a scan.
	filter [1 << 9]uint64
	// snapshots[i] is the board after i*snapshotEvery changes. They keep the cost
	// of confirming a repetition from growing with the length of the game.
	snapshots [][]board.Color
	scratch   []board.Color
}

const (
	snapshotEvery = 4096
	mostScanned   = 512
	// unlinked marks an entry that says nothing new about its position. Leaving
	// it out of its bucket keeps endless passes and cycles linear.
	unlinked = -1
)

type entry struct {
	hash    uint64
	changes int32 // the length of the log when the position stood
	older   int32 // the next link in the bucket
	turn    int32
	player  board.Color
	played  bool
}

type change struct {
	at       board.Vertex
	from, to board.Color
}

func (h *history) reset(empty []board.Color) {
	if h.snapshots == nil {
		h.snapshots = make([][]board.Color, 1)
	}
	h.buckets = nil
	clear(h.filter[:])
	h.entries = h.entries[:0]
	h.changes = h.changes[:0]
	h.snapshots = append(h.snapshots[:0], append(h.snapshots[0][:0], empty...))
}

func (h *history) note(at board.Vertex, from, to board.Color) {
	h.changes = append(h.changes, change{at, from, to})
}

func (h *history) bucket(hash uint64) *int32 { return &h.buckets[hash&uint64(len(h.buckets)-1)] }

// sift puts a hash into the filter, and reports whether it may have been there.
func (h *history) sift(hash uint64) bool {
	word, bit := &h.filter[hash/64%uint64(len(h.filter))], uint64(1)<<(hash%64)
	was := *word
	*word = was | bit
	return was&bit != 0
}

// add records the position on b, and returns the earlier turns that it repeats.
func (h *history) add(b *board.Board, player board.Color, played bool, turn int32) (r repeats) {
	earlier := len(h.entries)
	// Filled in place, since a struct that is built and then copied stalls the processor.
	h.entries = append(h.entries, entry{})
	now := &h.entries[earlier]
	now.hash, now.changes, now.turn = b.Hash(), int32(len(h.changes)), turn
	now.player, now.played = player, played
	switch {
	case h.buckets != nil || earlier >= mostScanned:
		return h.link(b)
	case h.sift(now.hash):
		for i := earlier - 1; i >= 0; i-- {
			if h.entries[i].hash == now.hash {
				h.compare(&r, &h.entries[i], player, b)
			}
		}
	}
	return r
}

// compare notes an entry in r if its position is the one on b. The earliest must come last.
func (h *history) compare(r *repeats, e *entry, player board.Color, b *board.Board) {
	if e.hash != b.Hash() || !h.stood(e, b) {
		return
	}
	r.positional = e.turn + 1
	if e.player == player {
		r.situational = e.turn + 1
		if e.played {
			r.natural = e.turn + 1
		}
	}
}

// link looks up the newest entry, and puts it into its bucket.
func (h *history) link(b *board.Board) (r repeats) {
	now := &h.entries[len(h.entries)-1]
	if len(h.entries) > len(h.buckets) {
		h.grow()
	}
	bucket := h.bucket(now.hash)
	for i := *bucket; i > 0; i = h.entries[i-1].older {
		h.compare(&r, &h.entries[i-1], now.player, b)
	}
	if r.natural > 0 || r.situational > 0 && !now.played {
		now.older = unlinked
		return r
	}
	now.older = *bucket
	*bucket = int32(len(h.entries))
	return r
}

// grow links all but the newest entry afresh.
func (h *history) grow() {
	h.buckets = make([]int32, 4*max(len(h.buckets), mostScanned))
	for i := range len(h.entries) - 1 {
		e := &h.entries[i]
		if e.older != unlinked {
			bucket := h.bucket(e.hash)
			e.older = *bucket
			*bucket = int32(i + 1)
		}
	}
}

// retook reports whether the newest entry undoes a play that the opponent has just made.
func (h *history) retook(b *board.Board) bool {
	n := len(h.entries)
	if n < 3 {
		return false
	}
	before, taken, now := &h.entries[n-3], &h.entries[n-2], &h.entries[n-1]
	return taken.played && taken.player != now.player && before.hash == now.hash && h.stood(before, b)
}

// stood reports whether the position of an entry really is the one on b.
func (h *history) stood(e *entry, b *board.Board) bool {
	end := int(e.changes)
	if end == len(h.changes) {
		return true
	}
	last := end / snapshotEvery
	for i := len(h.snapshots); i <= last; i++ {
		h.snapshots = append(h.snapshots, h.rebuild(nil, i-1, i*snapshotEvery))
	}
	h.scratch = h.rebuild(h.scratch[:0], last, end)
	return slices.Equal(h.scratch, b.Colors())
}

// rebuild appends to cells the board after the first end changes, starting from a snapshot.
func (h *history) rebuild(cells []board.Color, snapshot, end int) []board.Color {
	cells = append(cells, h.snapshots[snapshot]...)
	for _, c := range h.changes[snapshot*snapshotEvery : end] {
		cells[c.at] = c.to
	}
	return cells
}

func (h *history) rewind(b *board.Board, entries, changes int) {
	for _, e := range slices.Backward(h.entries[entries:]) {
		if h.buckets != nil && e.older != unlinked {
			*h.bucket(e.hash) = e.older
		}
	}
	for _, c := range slices.Backward(h.changes[changes:]) {
		b.Set(c.at, c.from)
	}
	h.entries = h.entries[:entries]
	if h.buckets == nil {
		clear(h.filter[:])
		for i := range h.entries {
			h.sift(h.entries[i].hash)
		}
	}
	h.changes = h.changes[:changes]
	h.snapshots = h.snapshots[:min(len(h.snapshots), changes/snapshotEvery+1)]
}

// replaced finds the stone that stood on a vertex before the newest one.
func (h *history) replaced(at board.Vertex) (stone board.Color, turn int32) {
	placed := 0
	for i, c := range slices.Backward(h.changes) {
		if c.at != at || c.to == board.Empty {
			continue
		}
		placed++
		if placed < 2 {
			continue
		}
		first, _ := slices.BinarySearchFunc(
			h.entries,
			int32(i+1),
			func(e entry, changes int32) int { return int(e.changes - changes) },
		)
		if !h.entries[first].played {
			return c.to, 0
		}
		return c.to, h.entries[first].turn
	}
	return board.Empty, 0
}
