package proof

import (
	"slices"
	"sync"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// Referee answers the questions about a judged board that take a proof.
type Referee struct {
	prover       Prover
	surroundings Surroundings
}

// The bounds of a referee's searches. nodesPerBoard takes about a quarter of a second.
const (
	mostEmpty, mostEmptyInTrade   = 24, 7
	nodesPerFight, nodesPerRuling = 5000, 100_000
	nodesPerBoard                 = 800_000
)

var referees = sync.Pool{New: func() any { return new(Referee) }}

// NewReferee turns to a board, which must not change until Release, and its dead strings.
func NewReferee(b *board.Board, dead *survey.Marks) *Referee {
	r := referees.Get().(*Referee)
	r.surroundings.Take(b, dead)
	r.prover.Nodes = nodesPerBoard
	return r
}

// Release ends the use of a referee.
func (r *Referee) Release() { referees.Put(r) }

// within runs a search on a part of the nodes that are left.
func (r *Referee) within(nodes int, search func(p *Prover)) {
	p := &r.prover
	kept := max(p.Nodes-nodes, 0)
	p.Nodes -= kept
	search(p)
	p.Nodes = max(p.Nodes, 0) + kept
}

func (r *Referee) enclose(stone board.Vertex) bool {
	return r.prover.Enclose(r.surroundings.board, stone, r.surroundings.Around(stone), mostEmpty)
}

// Reprieve holds strings that are dead in hypothetical play, but stay on the board if play resumes.
type Reprieve struct {
	Heads []board.Vertex
	// IsTrade says that each side would lose as much as it takes. Otherwise the defender wins a ko,
	// with Threat, or with no threat if that is None.
	IsTrade bool
	Threat  board.Vertex
}

// Resume plays on for a dead string. It reports false unless it proves that the string then stays.
func (r *Referee) Resume(stone board.Vertex) (reprieve Reprieve, stays bool) {
	s := &r.surroundings
	r.within(nodesPerFight, func(p *Prover) {
		if !p.Stands(s.board, stone, s.Around(stone), mostEmptyInTrade) {
			return
		}
		heads := slices.DeleteFunc(p.Strings(), func(head board.Vertex) bool { return !s.held[head] })
		if stays = r.holdsAllAround(heads); stays {
			reprieve = Reprieve{Heads: heads, IsTrade: true}
		}
	})
	if !r.enclose(stone) || !r.holdsAllAround([]board.Vertex{stone}) {
		return reprieve, stays
	}
	group, threats := r.Group(stone), r.threats(stone)
	r.within(nodesPerFight, func(p *Prover) {
		if p.Solve(Terms{First: s.board.At(stone).Opponent(), Rule: Resumed, Threats: len(threats)}) == Lives && p.MetKo {
			reprieve, stays = Reprieve{Heads: group, Threat: append(threats, board.None)[0]}, true
		}
	})
	return reprieve, stays
}

// holdsAllAround reports whether the enclosed fight has all of the regions in which some dead strings lie.
// If not, sparing them would take a territory from its owner that was never in question.
func (r *Referee) holdsAllAround(heads []board.Vertex) bool {
	isOutside := func(v board.Vertex) bool { return r.prover.placeOf[v] == 0 }
	return !slices.ContainsFunc(heads, func(head board.Vertex) bool {
		return slices.ContainsFunc(r.surroundings.believed.Plot(head).Points, isOutside)
	})
}

// Group lists the heads of the dead strings that lie in one region with a stone, and have its colour.
func (r *Referee) Group(stone board.Vertex) (heads []board.Vertex) {
	b, believed := r.surroundings.board, &r.surroundings.believed
	for _, v := range believed.Plot(stone).Points {
		if b.At(v) == b.At(stone) && b.Head(v) == v {
			heads = append(heads, v)
		}
	}
	return heads
}

// threats lists the ko threats of a stone's owner that his opponent cannot remove: one in each seki outside
// the enclosed fight, if it threatens more than the stone's string is worth, and gives up less.
func (r *Referee) threats(stone board.Vertex) (threats []board.Vertex) {
	b, owner, stake := r.surroundings.board, r.surroundings.board.At(stone), r.surroundings.board.Stones(stone)
	for _, seki := range r.surroundings.believed.Sekis() {
		for _, v := range seki {
			if b.At(v) == owner || b.Stones(v) < stake || r.prover.placeOf[v] > 0 {
				continue
			}
			if threat := cheapAtari(b, v, stake); threat != board.None {
				threats = append(threats, threat)
				break
			}
		}
	}
	return threats
}

// cheapAtari returns a play that puts a string in atari, and no more than some stones at risk, or None.
func cheapAtari(b *board.Board, stone board.Vertex, most int) board.Vertex {
	const beforeAtari = 2
	liberties := b.Liberties(nil, stone, beforeAtari+1)
	slices.Sort(liberties)
	for _, v := range liberties {
		if len(liberties) == beforeAtari && b.Try(b.At(stone).Opponent(), v) {
			atRisk := b.Stones(v)
			b.Undo()
			if atRisk <= most {
				return v
			}
		}
	}
	return board.None
}

// Protection returns the play that it takes to keep a dead string dead if its owner starts, or None.
func (r *Referee) Protection(stone board.Vertex) (at board.Vertex) {
	owner := r.surroundings.board.At(stone)
	r.within(2*nodesPerFight, func(p *Prover) {
		attack := Terms{First: owner.Opponent()}
		if r.enclose(stone) && p.Solve(Terms{First: owner}) == Lives && p.Solve(attack) == Dies {
			at = p.Opening(attack)
		}
	})
	return at
}

// Show proves the fate that a string is held to have, with the loser to start, and returns the line of play.
func (r *Referee) Show(stone board.Vertex, rule Rule) (line []Move, proved bool) {
	b := r.surroundings.board
	r.within(nodesPerFight, func(p *Prover) { proved = p.EnablesNewStone(b, stone, r.surroundings.Around(stone)) })
	if proved || !r.enclose(stone) {
		return nil, proved && !r.surroundings.held[b.Head(stone)]
	}
	owner := b.At(stone)
	fate, terms, others := Lives, Terms{First: owner.Opponent(), Rule: rule}, []board.Vertex(nil)
	if r.surroundings.held[b.Head(stone)] {
		fate, terms.First, others = Dies, owner, r.Group(stone)
	}
	if rule == Resumed {
		terms.Threats = len(r.threats(stone))
	}
	r.within(nodesPerRuling, func(p *Prover) { proved = p.Solve(terms) == fate })
	if proved {
		r.within(nodesPerRuling, func(p *Prover) { line = p.Line(terms, fate, others) })
	}
	return line, proved
}
