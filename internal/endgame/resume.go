package endgame

import (
	"slices"
	"sync"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
	"kifu/rules"
)

// Reprieve holds stones that are dead in hypothetical play, but stay on the board where play resumes.
type Reprieve struct {
	Stones []rules.Point
	// Why is BentFourWhy, KoWhy or, for a trade, ReadingWhy. Clause ends a sentence that begins "Under Chinese rules".
	Why    Why
	Clause string
}

// nodesPerBoard takes about a quarter of a second.
const nodesPerBoard = 800_000

var solvers = sync.Pool{New: func() any { return new(proof.Solver) }}

// solverOf returns a solver of the fights on a goban. The caller puts it back into solvers.
func solverOf(b *survey.Goban) *proof.Solver {
	solver := solvers.Get().(*proof.Solver)
	solver.Take(&b.Board, &b.Dead)
	solver.Nodes = nodesPerBoard
	return solver
}

// resume finds the reprieves, if a Book needs them.
func (d *Decision) resume(c *Case) (reprieves []Reprieve) {
	if !c.Books[Resumed] || !slices.ContainsFunc(d.Judged, func(s String) bool { return s.MayResume }) {
		return nil
	}
	solver := solverOf(d.Recorded)
	defer solvers.Put(solver)
	var spared []board.Vertex
	for _, s := range d.Judged {
		if !s.MayResume || slices.Contains(spared, s.Head) {
			continue
		}
		if found, stays := solver.Resume(s.Head); stays {
			spared = append(spared, found.Heads...)
			reprieves = append(reprieves, describeReprieve(d.Recorded, s.Head, found))
		}
	}
	return reprieves
}

func describeReprieve(b *survey.Goban, stone board.Vertex, found proof.Reprieve) Reprieve {
	stones := b.Points(b.StonesOf(found.Heads...))
	if found.IsTrade {
		return Reprieve{stones, ReadingWhy, "play resumes, and whoever starts to capture loses as much as he takes"}
	}
	owner, why, because := rules.Color(b.At(stone)), KoWhy, " wins the ko"
	if bentFourIn(b, found.Heads) != nil {
		why = BentFourWhy
	}
	if found.Threat != board.None {
		because = " has a ko threat at " + names(b, found.Threat)
	}
	return Reprieve{stones, why, owner.Opponent().String() + " must capture them, and cannot, since " + owner.String() +
		because}
}
