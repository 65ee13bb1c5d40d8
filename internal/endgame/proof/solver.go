package proof

import (
	"cmp"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// Solver is the one way into the fights of a judged board. It encloses each of them in the same way. It is reusable.
type Solver struct {
	// Nodes is the number of positions that all further searches together may look at.
	Nodes int

	prover       prover
	surroundings surroundings
}

// Effort bounds one search: the empty points of its fight, and the positions that are looked at.
type Effort struct{ Empty, Nodes int }

// Take turns to a board, the strings that are held dead, and their survey. Board and survey must then stay as they are.
func (s *Solver) Take(b *board.Board, dead *survey.Marks, believed *survey.Survey) {
	g := &s.surroundings
	g.board, g.held, g.believed, g.hasWorst = b, *dead, believed, false
	g.passAlive.Take(b, false)
}

func (s *Solver) enclose(defends board.Color, most int, stones ...board.Vertex) bool {
	s.prover.forget()
	return s.Nodes > 0 && s.prover.layOut(s.surroundings.board, stones, defends, s.surroundings.around(stones...), most)
}

func (s *Solver) solve(t terms, nodes int) Fate {
	p := &s.prover
	p.budget = min(nodes, s.Nodes)
	s.Nodes -= p.budget
	fate := p.solve(p.root(t))
	s.Nodes += p.budget
	return fate
}

// Trial is what hypothetical play makes of one string. It may rest on a guess at what lies beyond the fight.
type Trial struct {
	// Attacked and Defended are its fate with the opponent and with its owner to move.
	Attacked, Defended Fate
	// Attack and Defence are the first moves that win, where the first move decides. They are None otherwise.
	Attack, Defence board.Vertex
	// MetKo says that the search came across a ko.
	MetKo bool
	// Strings holds the heads of the strings in the fight, and Walls the heads of the strings around it.
	Strings, Walls []board.Vertex
}

// Untried is the Trial of a string that no search has looked at.
var Untried = Trial{Attacked: Unknown, Defended: Unknown}

// Fate is the string's fate whoever starts, or Unknown.
func (t *Trial) Fate() Fate {
	if t.Attacked != t.Defended {
		return Unknown
	}
	return t.Attacked
}

// Try solves the fight over a string. It reports false if the fight is too large.
func (s *Solver) Try(stone board.Vertex, effort Effort) (t Trial, isEnclosed bool) {
	b, p := s.surroundings.board, &s.prover
	attack, defence := terms{first: b.At(stone).Opponent()}, terms{first: b.At(stone)}
	if !s.enclose(b.At(stone), effort.Empty, stone) {
		return Untried, false
	}
	// The side that is held to lose starts. If he still loses, the other search is not needed.
	if s.surroundings.held[b.Head(stone)] {
		if t.Defended = s.solve(defence, effort.Nodes); t.Defended == Lives {
			t.Attacked = s.solve(attack, effort.Nodes)
		} else {
			t.Attacked = t.Defended
		}
	} else if t.Attacked = s.solve(attack, effort.Nodes); t.Attacked == Dies {
		t.Defended = s.solve(defence, effort.Nodes)
	} else {
		t.Defended = t.Attacked
	}
	if t.Attacked == Dies && t.Defended == Lives {
		t.Attack, t.Defence = p.opening(attack), p.opening(defence)
	}
	t.MetKo, t.Strings, t.Walls = p.metKo, p.strings(), slices.Clone(p.walls)
	return t, true
}

// Invade returns a first move with which the opponent kills a string, or lives in seki inside it, or None.
// A ko serves him only if he takes it first. The board is one that is being finished, and so needs no Take:
// safe gives the colour of each stone that cannot be harmed. It reports false if the fight is too much for the effort.
func (s *Solver) Invade(b *board.Board, stone board.Vertex, safe Ground, effort Effort) (at board.Vertex, isRead bool) {
	p, invasion := &s.prover, terms{first: b.At(stone).Opponent(), goal: invade}
	if p.forget(); !p.layOut(b, []board.Vertex{stone}, b.At(stone), safe, effort.Empty) {
		return board.None, false
	}
	if s.solve(invasion, effort.Nodes) == Dies {
		// Stones that already stand in seki need no move, and any liberty names the place.
		at = cmp.Or(p.opening(invasion), b.Liberties(nil, stone, 1)[0])
	}
	return at, p.budget > 0
}

// EnablesNewStone reports whether a small string in atari lives by the Japanese and Korean rule: its capture lets its
// owner keep some point of its own or of its captor's. Try asks about one point only, which misses three points
// without capturing, where each side can take the other at once.
func (s *Solver) EnablesNewStone(stone board.Vertex, effort Effort) bool {
	b := s.surroundings.board
	if !b.InAtari(stone) || b.Stones(stone) > survey.LargestNakade || b.InKo(stone) {
		return false
	}
	owner, liberty := b.At(stone), b.LastLiberty(stone)
	points := slices.Collect(b.String(stone))
	for _, enemy := range b.Enemies(nil, stone) {
		if b.InAtari(enemy) && b.LastLiberty(enemy) == liberty && b.Stones(enemy) <= survey.LargestNakade {
			points = slices.AppendSeq(points, b.String(enemy))
		}
	}
	if len(points) == b.Stones(stone) || liberty == board.None {
		return false
	}
	return slices.ContainsFunc(points, func(v board.Vertex) bool {
		return s.enclose(owner, effort.Empty, v) && s.solve(terms{first: owner.Opponent()}, effort.Nodes) == Lives
	})
}

// Proof shows that some strings have the fate that they are held to have, even if the loser starts.
// It guesses at nothing beyond the fight.
type Proof struct {
	// Line starts with the loser's turn. It takes dead strings off the board.
	Line []board.Play
	// Tried counts the turns of the Line up to the answer to the loser's last real try. It is 0 if he has none.
	Tried int
	// Assumes holds the heads of the walls that are taken to live, and are not pass-alive.
	Assumes []board.Vertex
	// MetKo says that the search came across a ko, so that another Rule may give another answer.
	MetKo bool
}

// Prove looks for the Proof of some strings that have one colour and one fate. With resists, the loser makes his tries.
func (s *Solver) Prove(stones []board.Vertex, rule Rule, effort Effort, resists bool) (proof Proof, isProved bool) {
	b, p := s.surroundings.board, &s.prover
	owner := b.At(stones[0])
	fate, t := Lives, terms{first: owner.Opponent(), rule: rule}
	if s.surroundings.held[b.Head(stones[0])] {
		fate, t.first = Dies, owner
	} else if rule == Resumed || len(stones) > 1 {
		t.goal = capture
	}
	p.rigour = rigour{t.first, s.surroundings.holds}
	isEnclosed := s.enclose(owner, effort.Empty, stones...)
	if p.rigour = (rigour{}); !isEnclosed {
		return proof, false
	}
	if rule == Resumed {
		t.threats = len(s.threats(stones[0]))
	}
	isProved = s.solve(t, effort.Nodes) == fate
	if proof.MetKo = p.metKo; !isProved {
		return proof, false
	}
	proof.Assumes = slices.DeleteFunc(slices.Clone(p.walls), s.surroundings.passAlive.Holds)
	proof.Line, proof.Tried = p.line(t, fate, resists)
	return proof, fate == Lives || proof.Line != nil
}
