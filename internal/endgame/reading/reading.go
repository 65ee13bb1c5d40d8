// Package reading reads out short tactical fights: ladders, snapbacks, double
// ataris and shortages of liberties.
package reading

import (
	"slices"

	"kifu/internal/board"
)

// Reader searches on a board, which it leaves as it found it.
type Reader struct {
	// Guarded flags the defender's stones that matter: the attacker wins by capturing any of them.
	Guarded [board.Cells]bool

	board              *board.Board
	attacker, defender board.Color
	nodes              int
	// focus holds a stone of each guarded string that the fight has touched.
	focus []board.Vertex
	// moves is a stack of the candidate lists of the nodes being searched.
	moves []board.Vertex
	// noted lists the points that the last search has tried, and a stone of each string whose enemies it has looked at.
	noted   []board.Vertex
	isNoted board.Set
	// weak is scratch for the heads of strings that may be short of liberties.
	weak []board.Vertex

	// answers holds, by the defender and the point of an attack, the move that last met it.
	answers    [3][board.Cells]board.Vertex
	outlines   [1 << 10]outline
	generation uint32
	// failed holds the positions without an attack. Their keys have the number of the search in their upper half.
	failed [1 << 9]uint64
	search uint64
	// findings holds the answers of Recall, by the string, its weak enemies and the effort.
	findings map[uint64][]finding
}

// Effort bounds a search.
type Effort struct {
	// Quiet is how many of the attacker's moves may be other than atari.
	Quiet int
	// Nodes caps the positions tried. Past it the attack is taken to fail.
	Nodes int
	// Kos is how many times the attacker may retake a ko at once, as if by a threat elsewhere.
	Kos int
}

// Reach is the most liberties that a string may have for an attack on it to be read.
func (e Effort) Reach() int { return 2 + e.Quiet }

const maxDepth = 24

// reserve is what is left of the effort in one line of play.
type reserve struct{ depth, quiet, kos int }

func (r *Reader) start(b *board.Board, stone board.Vertex, e Effort) reserve {
	r.board, r.defender, r.attacker = b, b.At(stone), b.At(stone).Opponent()
	r.nodes, r.search = e.Nodes, r.search+1<<32
	r.focus = append(r.focus[:0], stone)
	r.moves, r.noted, r.isNoted = r.moves[:0], r.noted[:0], board.Set{}
	return reserve{maxDepth, e.Quiet, e.Kos}
}

// Attack returns a first move that captures the string on stone, or a guarded stone in the fight over it, or None.
func (r *Reader) Attack(b *board.Board, stone board.Vertex, e Effort) board.Vertex {
	return r.attack(r.start(b, stone, e))
}

// Defensible reports whether the defender, moving first, keeps the guarded stones.
func (r *Reader) Defensible(b *board.Board, stone board.Vertex, e Effort) bool {
	return r.defend(r.start(b, stone, e), board.None)
}

// propose adds a candidate to the list that starts at base.
func (r *Reader) propose(base int, vertices ...board.Vertex) {
	for _, v := range vertices {
		if !slices.Contains(r.moves[base:], v) {
			r.moves = append(r.moves, v)
		}
	}
}

// proposeAgainst adds the liberties of the strings next to stone that have at most this many.
func (r *Reader) proposeAgainst(base int, stone board.Vertex, most int) {
	b, enemy, enemies := r.board, r.board.At(stone).Opponent(), r.enemiesOf(stone)
	r.note(stone)
	// Most have too many contacts, and are sifted out without a branch.
	weak, count, last := slices.Grow(r.weak[:0], len(enemies)+1)[:len(enemies)+1], 0, board.None
	for _, n := range enemies {
		weak[count] = b.Head(n)
		count += board.Bit(b.Contacts(n) <= 4*most) & board.Bit(b.Head(n) != last) & board.Bit(b.At(n) == enemy)
		last = b.Head(n)
	}
	r.weak = weak
	for _, head := range weak[:count] {
		if most == 1 && !b.InAtari(head) {
			continue
		}
		if o := r.outline(head); o.count <= most {
			r.propose(base, o.liberties[:o.count]...)
		}
	}
}

// try plays for the attacker, spending a ko if it takes one.
func (r *Reader) try(v board.Vertex, l *reserve) bool {
	if r.note(v); v == r.board.Ko() && l.kos > 0 {
		l.kos--
		return r.board.Retake(r.attacker, v)
	}
	return r.board.Try(r.attacker, v)
}

func (r *Reader) attack(l reserve) board.Vertex {
	b := r.board
	for _, stone := range r.focus {
		if b.InAtari(stone) && r.captures(stone, l) {
			return b.LastLiberty(stone)
		}
	}
	// Liberties are filled in any order, so a search often comes back to a position.
	key := b.Hash() + r.search + uint64(l.quiet<<24+l.kos<<16+int(b.Ko()))
	if l.depth--; l.depth <= 0 || r.failed[key%uint64(len(r.failed))] == key {
		return board.None
	}
	base := len(r.moves)
	defer func() { r.moves = r.moves[:base] }()
	r.proposeAttacks(base, l.quiet)
	for i, end := base, len(r.moves); i < end && r.nodes > 0; i++ {
		v, next := r.moves[i], l
		if !r.try(v, &next) {
			continue
		}
		r.nodes--
		focused := len(r.focus)
		r.widenFocus(v)
		if !slices.ContainsFunc(r.focus, b.InAtari) && len(b.Removed()) == 0 {
			next.quiet--
		}
		wins := slices.ContainsFunc(b.Removed(), r.isGuarded) && !r.isSnapback(v) ||
			next.quiet >= 0 && !slices.ContainsFunc(b.Removed(), r.isGuarded) && !r.defend(next, v)
		r.focus = r.focus[:focused]
		b.Undo()
		if wins {
			return v
		}
	}
	r.failed[key%uint64(len(r.failed))] = key
	return board.None
}

func (r *Reader) isGuarded(v board.Vertex) bool { return r.Guarded[v] || v == r.focus[0] }

// isSnapback reports whether the capture just made on v loses more stones in return.
func (r *Reader) isSnapback(v board.Vertex) bool {
	return len(r.board.Removed()) == 1 && r.board.InAtari(v) && r.board.Stones(v) > 1
}

func (r *Reader) captures(stone board.Vertex, l reserve) bool {
	v := r.board.LastLiberty(stone)
	if !r.try(v, &l) {
		return false
	}
	defer r.board.Undo()
	return !r.isSnapback(v)
}

func (r *Reader) proposeAttacks(base, quiet int) {
	for i := len(r.focus) - 1; i >= 0; i-- {
		stone := r.focus[i]
		var buffer [mostRecalled]board.Vertex
		most := min(2+quiet, len(buffer)-1)
		if r.board.Contacts(stone) > 4*most {
			continue
		}
		liberties := r.libertiesOf(stone, &buffer)
		if len(liberties) > most {
			continue
		}
		r.propose(base, liberties...)
		// The attacker's own stones in atari may need a capture or a connection first.
		if len(liberties) < most {
			r.proposeAgainst(base, stone, 1)
		}
		for _, v := range liberties {
			r.proposeApproaches(base, v, len(liberties) < most)
		}
	}
}

// proposeApproaches adds the moves that prepare a liberty which cannot be filled at once.
func (r *Reader) proposeApproaches(base int, liberty board.Vertex, quietly bool) {
	b := r.board
	if !b.SelfAtari(r.attacker, liberty) {
		return
	}
	for _, n := range b.Neighbors(liberty) {
		switch b.At(n) {
		case board.Empty:
			if quietly {
				r.propose(base, n)
			}
		case r.attacker:
			r.proposeAgainst(base, n, 1)
			if quietly {
				o := r.outline(n)
				r.propose(base, o.liberties[:min(o.count, 3)]...)
			}
		}
	}
}

// widenFocus takes in the guarded strings that a play on v touches.
func (r *Reader) widenFocus(v board.Vertex) {
	b := r.board
	for _, n := range b.Neighbors(v) {
		if b.At(n) != r.defender ||
			slices.ContainsFunc(r.focus, func(s board.Vertex) bool { return b.Head(s) == b.Head(n) }) {
			continue
		}
		for s := range b.String(n) {
			if r.Guarded[s] {
				r.focus = append(r.focus, s)
				break
			}
		}
	}
}

// defend reports whether the defender has an answer to the attacker's play on last, which may be None.
func (r *Reader) defend(l reserve, last board.Vertex) bool {
	b := r.board
	// What met this play before will most often meet it again.
	known := r.answers[r.defender][last]
	if known != board.None && r.holds(known, l) {
		return true
	}
	base := len(r.moves)
	defer func() { r.moves = r.moves[:base] }()
	urgent := r.proposeDefences(base, last)
	for i, end := base, len(r.moves); i < end; i++ {
		if v := r.moves[i]; v != known && r.holds(v, l) {
			r.answers[r.defender][last] = v
			return true
		}
	}
	// Playing elsewhere may be best, as in seki or before a snapback.
	return (!urgent || b.Ko() == board.None) && r.attack(l) == board.None
}

func (r *Reader) holds(v board.Vertex, l reserve) bool {
	if r.note(v); !r.board.Try(r.defender, v) {
		return false
	}
	r.nodes--
	holds := r.attack(l) == board.None
	r.board.Undo()
	return holds
}

// proposeDefences reports whether a string is in atari, which narrows the choice to saving it.
func (r *Reader) proposeDefences(base int, last board.Vertex) (urgent bool) {
	b := r.board
	if i := slices.IndexFunc(r.focus, b.InAtari); i >= 0 {
		r.proposeAgainst(base, r.focus[i], 1)
		r.propose(base, b.LastLiberty(r.focus[i]))
		return true
	}
	const plentyForAStone, plentyForAString = 4, 6
	var buffer [mostRecalled]board.Vertex
	if b.At(last).IsStone() {
		if liberties := r.libertiesOf(last, &buffer); len(liberties) < plentyForAStone {
			r.propose(base, liberties...)
		}
	}
	for i := len(r.focus) - 1; i >= 0; i-- {
		stone := r.focus[i]
		if liberties := r.libertiesOf(stone, &buffer); len(liberties) < plentyForAString {
			r.proposeAgainst(base, stone, min(len(liberties), 3))
			r.propose(base, liberties...)
		}
	}
	return false
}
