package proof

import (
	"slices"

	"kifu/internal/board"
)

const (
	// longestShown is the most turns in a line, and mostTries the most real tries that the loser makes in it.
	longestShown, mostTries = 80, 3
	// The proof has the answers that matter already, so a turn gets few nodes, and more only if none wins with those.
	nodesPerTurn, nodesPerHardTurn = 150, 5000
)

// step is a move with what it leads to.
type step struct {
	move
	effect
	to position
}

// showing is a line of play in the making.
type showing struct {
	*prover
	at     position
	winner side
	// prey holds the targets that are still on the board, and seen the positions so far.
	prey set
	// near holds the places on which the line stays if it can.
	near set
	seen [][2]set
}

// line shows the fate that Solve gave on these terms: the loser makes his real tries if he resists, and the winner the
// simplest answers. A line that kills goes on until the targets are off the board, and is nil if it cannot get there.
// tried counts the turns up to the answer to the last try.
func (p *prover) line(t terms, fate Fate, resists bool) (line []board.Play, tried int) {
	s := showing{prover: p, at: p.given, winner: side(board.Bit(fate == Dies)), prey: p.targets, near: p.nearTargets()}
	s.at.turn, s.at.threats = p.sideOf(t.first), uint8(t.threats)
	for tries := mostTries * board.Bit(resists); s.prey != 0 && len(line) < longestShown; {
		s.seen = append(s.seen, s.at.stones)
		next, found := step{}, false
		if s.at.turn == s.winner {
			if next, found = s.answer(); next.captured != 0 && fate == Lives {
				tries = 0 // the outcome is plain
			}
		} else if next, found = s.try(tries > 0); found {
			tries, tried = tries-1, len(line)+2
		} else if tries = 0; fate == Dies {
			next, found = s.wait(), true
		}
		if !found {
			break
		}
		play := board.Play{Color: p.colors[s.at.turn]}
		if next.move.place != 0 {
			play.At = p.at[next.move.place.first()]
		}
		line = append(line, play)
		s.at, s.prey = next.to, s.prey&^next.captured
	}
	if fate == Dies && s.prey != 0 {
		return nil, 0
	}
	return line, min(tried, len(line))
}

// plays lists the legal plays on some places that repeat no position.
func (s *showing) plays(places set) (steps []step) {
	for places &= s.empty(&s.at); places != 0; places &= places - 1 {
		if next, legal := s.step(move{place: places.lowest()}); legal && !slices.Contains(s.seen, next.to.stones) {
			steps = append(steps, next)
		}
	}
	return steps
}

func (s *showing) step(m move) (next step, legal bool) {
	s.isLiteral = true
	next.to, next.effect, legal = s.play(&s.at, m, s.rule)
	next.move, s.isLiteral = m, false
	return next, legal
}

func (s *showing) pass() step {
	next, _ := s.step(move{lifts: (s.at.bans[s.at.turn] & s.empty(&s.at)).lowest()})
	return next
}

// wins reports whether a side is found to win from a position within some nodes.
func (s *showing) wins(who side, at position, nodes int) bool {
	s.secure(&at, defender)
	s.secure(&at, attacker)
	s.budget = nodes
	return s.solve(s.find(&at, effect{})) == [...]Fate{defender: Lives, attacker: Dies}[who]
}

// liberties returns the prey's liberties in a position.
func (s *showing) liberties(at *position) set {
	return s.beside(s.flood(s.prey&at.stones[defender], at.stones[defender])) & s.empty(at)
}

// try returns a play of the loser's that would win if it went unanswered. It keeps close to the prey.
func (s *showing) try(mayTry bool) (step, bool) {
	if !mayTry {
		return step{}, false
	}
	liberties := s.liberties(&s.at)
	steps := s.plays(liberties | s.beside(liberties)&^s.fringe)
	slices.SortStableFunc(steps, func(a, b step) int { return a.delay() - b.delay() })
	for _, next := range steps {
		again := next.to
		again.turn = s.at.turn
		if s.wins(s.winner.other(), again, nodesPerTurn) && s.wins(s.winner, next.to, nodesPerHardTurn) {
			return next, true
		}
	}
	return step{}, false
}

// wait has a dead group pass, unless it can capture the stones inside it.
func (s *showing) wait() step {
	for _, next := range s.plays(s.liberties(&s.at)) {
		if next.captured != 0 && !next.isKo && s.wins(s.winner, next.to, nodesPerTurn) {
			return next
		}
	}
	return s.pass()
}

// answer returns the winning turn that gets on with it.
func (s *showing) answer() (step, bool) {
	const forCapture, forLiberty, forSafety = 1000, 10, 5
	merit := func(next step) int {
		squeeze := forLiberty * s.liberties(&next.to).count() * board.Bit(s.winner == attacker)
		return forCapture*board.Bit(next.captured != 0) - squeeze + forSafety*board.Bit(next.liberties > 1)
	}
	steps := s.plays(^set(0))
	slices.SortStableFunc(steps, func(a, b step) int { return merit(b) - merit(a) })
	if pass := s.pass(); pass.lifts != 0 || s.winner == defender {
		steps = append(steps, pass)
	}
	for _, places := range []set{s.near, ^s.near} {
		for _, nodes := range []int{nodesPerTurn, nodesPerHardTurn} {
			wins := func(next step) bool { return next.move.place&^places == 0 && s.wins(s.winner, next.to, nodes) }
			if i := slices.IndexFunc(steps, wins); i >= 0 {
				return steps[i], true
			}
		}
	}
	return step{}, false
}

// nearTargets returns the places that are at most a few points from a stone in question.
func (f *fight) nearTargets() (near set) {
	const farthest = 4
	for targets := f.targets; targets != 0; targets &= targets - 1 {
		for stone := range f.board.String(f.at[targets.first()]) {
			for place := firstPlace; place < f.places; place++ {
				near |= set(board.Bit(f.board.Distance(stone, f.at[place]) <= farthest)) << place
			}
		}
	}
	return near
}
