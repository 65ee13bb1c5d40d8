package proof

import (
	"math/bits"
	"slices"

	"kifu/internal/board"
)

// Move is a turn of a line of play. At is None for a pass.
type Move struct {
	Color board.Color
	At    board.Vertex
}

// The most turns in a line that shows a capture, and in one that shows a failed attack.
const longestCapture, longestDefence = 80, 12

// step is a move with what it leads to.
type step struct {
	move
	effect
	to position
	// winner is known if isSolved. work counts the positions that it took to know.
	winner   side
	isSolved bool
	work     int32
}

// Line shows the fate that Solve gave on these terms: the loser makes his best try, and the winner the simplest answer.
// A line that kills goes on until the stone is off the board, and with it those of some others that can be taken.
func (p *Prover) Line(terms Terms, fate Fate, others []board.Vertex) (line []Move) {
	winner, longest, prey := defender, longestDefence, target
	if fate == Dies {
		winner, longest = attacker, longestCapture
	}
	for _, v := range others {
		if p.placeOf[v] > 0 {
			prey |= 1 << (p.placeOf[v] - 1)
		}
	}
	at := p.given
	at.turn, at.threats = p.sideOf(terms.First), uint8(terms.Threats)
	seen, shown := [][2]set{at.stones}, 0
	for prey != 0 && len(line) < longest {
		next, found := p.choose(&at, winner, prey, seen)
		if !found {
			break
		}
		m := Move{p.colors[at.turn], board.None}
		if next.move.place != 0 {
			m.At = p.at[next.move.place.first()]
		}
		line = append(line, m)
		if next.captured&prey != 0 || winner == defender && at.turn == defender && m.At != board.None {
			shown = len(line)
		}
		at, prey, seen = next.to, prey&^next.captured, append(seen, next.to.stones)
	}
	return line[:shown]
}

// choose returns the next turn of a line, and false if there is no more to show.
func (p *Prover) choose(at *position, winner side, prey set, seen [][2]set) (best step, found bool) {
	bestMerit := 0
	for _, s := range p.turns(at) {
		if s.move.place != 0 && slices.Contains(seen, s.to.stones) {
			continue
		}
		merit, isFit := p.meritOfTry(&s, winner), true
		if at.turn == winner {
			merit, isFit = p.meritOfAnswer(&s, winner, prey)
		}
		if isFit && (!found || merit > bestMerit) {
			best, bestMerit, found = s, merit, true
		}
	}
	givesUp := winner == defender && at.turn == attacker && best.move.place == 0
	return best, found && !givesUp
}

// turns lists every legal turn, solved if the nodes suffice. A pass comes first.
func (p *Prover) turns(at *position) (steps []step) {
	moves := []move{{lifts: at.bans[at.turn] & p.empty(at)}}
	for empty := p.empty(at); empty != 0; empty &= empty - 1 {
		moves = append(moves, move{place: empty.lowest()})
	}
	for _, m := range moves {
		p.isLiteral = true
		to, e, legal := p.play(at, m, p.rule)
		p.isLiteral = false
		if legal {
			steps = append(steps, p.weigh(step{move: m, effect: e, to: to}))
		}
	}
	return steps
}

// weigh gives each turn only a few nodes. The proof has the answers that matter already.
func (p *Prover) weigh(s step) step {
	const nodesPerTurn = 300
	settled := s.to
	p.secure(&settled, defender)
	p.secure(&settled, attacker)
	index := p.find(&settled, effect{})
	left, given := p.Nodes, min(p.Nodes, nodesPerTurn)
	p.Nodes = given
	fate := p.solve(index)
	p.Nodes += left - given
	s.isSolved, s.winner, s.work = fate != Unknown, side(board.Bit(fate == Dies)), p.nodes[index].work
	return s
}

// meritOfTry prefers the turn that is hardest to answer. A dead group that has none passes, unless it can capture.
func (p *Prover) meritOfTry(s *step, winner side) int {
	const leastWork = 30
	if !s.isSolved || s.winner != winner {
		return -1
	}
	if s.move.place == 0 {
		return 0
	}
	if s.captured == 0 && winner == attacker && (s.work < leastWork || s.liberties == 1) {
		return -1
	}
	return int(s.work) + leastWork*board.Bit(s.captured|s.ataris != 0)
}

// meritOfAnswer prefers the winning turn that gets on with it. It reports false for one that does not win.
func (p *Prover) meritOfAnswer(s *step, winner side, prey set) (merit int, wins bool) {
	if !s.isSolved || s.winner != winner {
		return 0, false
	}
	const forCapture, forLiberty, forSafety = 1000, 10, 5
	merit = forCapture * board.Bit(s.captured != 0)
	if winner == defender {
		return merit + board.Bit(s.move.place != 0) - bits.Len32(uint32(s.work)), true
	}
	if s.move.place == 0 {
		return -forCapture, s.lifts != 0
	}
	liberties := p.beside(p.flood(prey&s.to.stones[defender], s.to.stones[defender])) & p.empty(&s.to)
	return merit - forLiberty*liberties.count() + forSafety*board.Bit(s.liberties > 1), true
}
