package endgame

import (
	"fmt"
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

// newSolver returns one with the nodes for a board. The caller puts it back into solvers.
func newSolver() *proof.Solver {
	solver := solvers.Get().(*proof.Solver)
	solver.Nodes = nodesPerBoard
	return solver
}

// resume finds the reprieves, if a Book needs them.
func (d *Decision) resume(c *Case) {
	if !c.Books[Resumed] || !slices.ContainsFunc(d.Judged, func(s String) bool { return s.MayResume }) {
		return
	}
	solver := newSolver()
	defer solvers.Put(solver)
	d.Recorded.Look()
	solver.Take(&d.Recorded.Board, &d.Recorded.Dead, &d.Recorded.Survey)
	for _, s := range d.Judged {
		isSpared := func(r Reprieve) bool { return slices.Contains(r.Stones, d.Recorded.Point(s.Head)) }
		if !s.MayResume || slices.ContainsFunc(d.Reprieves, isSpared) {
			continue
		}
		if found, stays := solver.Resume(s.Head); stays {
			d.Reprieves = append(d.Reprieves, describeReprieve(d.Recorded, s.Head, found))
		}
	}
}

func describeReprieve(b *survey.Goban, stone board.Vertex, found proof.Spared) Reprieve {
	stones := b.PointsOf(found.Heads...)
	if found.IsTrade {
		return Reprieve{stones, ReadingWhy, "play resumes, and whoever starts to capture loses as much as he takes"}
	}
	owner, why, because := rules.Color(b.At(stone)), KoWhy, " wins the ko"
	if bentFourIn(b, found.Heads...) != nil {
		why = BentFourWhy
	}
	if found.Threat != board.None {
		because = " has a ko threat at " + names(b, found.Threat)
	}
	return Reprieve{stones, why, fmt.Sprint(owner.Opponent(), " must capture them, and cannot, since ", owner, because)}
}
