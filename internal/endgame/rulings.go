package endgame

import (
	"math"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
	"kifu/internal/record/words"
	"kifu/rules"
)

// Fate is what a Ruling makes of some stones.
type Fate string

// The fates.
const (
	Dead   Fate = "dead"
	Alive  Fate = "alive"
	InSeki Fate = "seki"
)

// Ruling is the fate of some stones of the final board, with its reason and any proof.
// scoring.Ruling, which is its public form, describes the fields.
type Ruling struct {
	Points, Marked, Assumes []rules.Point
	Fate                    Fate
	Why                     Why
	Reason                  string
	Proved                  bool
	Line                    []rules.Move
	Tried                   int
}

// Stones with no eye need no proof to convince, so little is spent on them.
var (
	brief    = proof.Effort{Empty: 14, Nodes: 1500}
	thorough = proof.Effort{Empty: 20, Nodes: 40_000}
)

// hearing works out the rulings of one Book.
type hearing struct {
	*Decision
	book   Book
	b      *survey.Goban
	solver *proof.Solver
	// withoutKo holds the rulings on dead stones that met no ko, and so hold under every Book.
	withoutKo []Ruling
	rulings   []Ruling
}

func (d *Decision) explain(c *Case) {
	h := hearing{Decision: d, solver: newSolver()}
	defer solvers.Put(h.solver)
	for _, book := range []Book{Hypothetical, Resumed} {
		if c.Books[book] {
			d.Rulings[book] = h.hear(book, c.ExplainAt)
		}
	}
}

func (h *hearing) hear(book Book, asked []rules.Point) []Ruling {
	h.book, h.rulings, h.b = book, nil, h.Final.Copy()
	defer h.b.Release()
	var reprieves []Reprieve
	for _, r := range h.Reprieves {
		if book == Resumed && h.Final.IsDead(h.b.VertexOf(r.Stones[0])) {
			h.b.SetFate(false, r.Stones...)
			reprieves, h.withoutKo = append(reprieves, r), nil
		}
	}
	h.b.Look()
	h.solver.Nodes = nodesPerBoard
	h.solver.Take(&h.b.Board, &h.b.Dead, &h.b.Survey)
	for v := range board.Vertex(h.b.Len()) {
		if h.b.IsDead(v) && !h.isRuled(v) {
			h.ruleDead(h.b.Survey.DeadGroup(v))
		}
	}
	for _, r := range reprieves {
		h.ruleReprieved(r)
	}
	for _, stones := range h.b.Survey.Sekis() {
		if stones = slices.DeleteFunc(stones, h.isRuled); len(stones) > 0 {
			h.ruleSeki(stones)
		}
	}
	for _, s := range h.Unsure {
		var stones []board.Vertex
		for _, other := range h.Unsure {
			if h.b.Survey.Live(other.Head).IsStone() && h.b.Survey.Leader(other.Head) == h.b.Survey.Leader(s.Head) {
				stones = append(stones, other.Head)
			}
		}
		h.ruleAlive(stones...)
	}
	for _, p := range asked {
		if width, height := h.b.Size(); uint(p.X) < uint(width) && uint(p.Y) < uint(height) {
			h.ruleAlive(h.b.VertexOf(p))
		}
	}
	return h.rulings
}

func (h *hearing) isRuled(stone board.Vertex) bool {
	return slices.ContainsFunc(h.rulings, func(r Ruling) bool { return slices.Contains(r.Points, h.b.Point(stone)) })
}

// ruleDead rules on the dead strings of one territory. Those that die for one reason share a ruling.
func (h *hearing) ruleDead(heads []board.Vertex) {
	for _, reason := range whyDead(h.b, heads) {
		r := Ruling{Points: h.b.PointsOf(reason.heads...), Fate: Dead}
		isSame := func(other Ruling) bool { return slices.Equal(other.Points, r.Points) }
		if i := slices.IndexFunc(h.withoutKo, isSame); i >= 0 {
			h.rulings = append(h.rulings, h.withoutKo[i])
			continue
		}
		effort := thorough
		if reason.why == NoEye {
			effort = brief
		}
		metKo := h.prove(&r, reason.heads, effort, reason.why != NoEye)
		if h.add(r, reason); !metKo {
			h.withoutKo = append(h.withoutKo, h.rulings[len(h.rulings)-1])
		}
	}
}

func (h *hearing) ruleReprieved(reprieve Reprieve) {
	var stones []board.Vertex
	for _, p := range reprieve.Stones {
		if v := h.b.VertexOf(p); h.b.At(v).IsStone() {
			stones = append(stones, v)
		}
	}
	r := Ruling{Points: h.b.Points(stones), Fate: Alive}
	h.proveLife(&r, stones)
	h.add(r, whyReprieved(h.b, h.b.StringsOf(stones), reprieve))
}

func (h *hearing) ruleSeki(stones []board.Vertex) {
	r := Ruling{Points: h.b.Points(stones), Fate: InSeki}
	h.proveLife(&r, stones)
	h.add(r, whySeki(h.b, stones, r.Proved))
}

// ruleAlive rules on some stones of one group, as far as they have no ruling yet.
func (h *hearing) ruleAlive(stones ...board.Vertex) {
	if heads := h.b.StringsOf(slices.DeleteFunc(stones, h.isRuled)); heads != nil {
		r := Ruling{Points: h.b.PointsOf(heads...), Fate: Alive}
		h.prove(&r, heads, thorough, true)
		h.add(r, whyAlive(h.b, heads))
	}
}

// proveLife proves that some stones of both colours stay. It gives the first line that either has.
func (h *hearing) proveLife(r *Ruling, stones []board.Vertex) {
	proved := *r
	proved.Proved = true
	for _, heads := range byColor(h.b, stones) {
		side := *r
		if h.prove(&side, heads, thorough, proved.Tried == 0); !side.Proved {
			return
		}
		if proved.Tried == 0 {
			proved.Line, proved.Tried = side.Line, side.Tried
		}
		for _, wall := range side.Assumes {
			if !slices.Contains(proved.Assumes, wall) {
				proved.Assumes = append(proved.Assumes, wall)
			}
		}
	}
	*r = proved
}

// prove gives a ruling the proof of some strings, if there is one. It reports whether the search met a ko.
func (h *hearing) prove(r *Ruling, heads []board.Vertex, effort proof.Effort, resists bool) (metKo bool) {
	p, isProved := h.solver.Prove(heads, h.book, effort, resists)
	if !isProved || h.doubts(p.Assumes) || !h.isPlayable(p.Line, r) {
		return p.MetKo
	}
	r.Proved, r.Assumes, r.Tried = true, h.b.Points(firstStones(h.b, p.Assumes)), p.Tried
	switch {
	case len(p.Line) == 0 || p.Line[0].Color == h.next:
	case p.Line[0].At == board.None:
		p.Line = p.Line[1:]
	default:
		p.Line, r.Tried = slices.Insert(p.Line, 0, board.Play{Color: h.next}), r.Tried+board.Bit(r.Tried > 0)
	}
	for _, play := range p.Line {
		r.Line = append(r.Line, h.b.Move(play))
	}
	return p.MetKo
}

// isPlayable holds a line to the whole board: each play is legal, and dead stones are captured.
func (h *hearing) isPlayable(line []board.Play, r *Ruling) bool {
	b := h.b.Copy()
	defer b.Release()
	left := slices.Clone(r.Points)
	for _, play := range line {
		if play.At == board.None {
			b.Pass()
		} else if !b.Try(play.Color, play.At) {
			return false
		}
		left = slices.DeleteFunc(left, func(p rules.Point) bool { return b.At(b.VertexOf(p)) == board.Empty })
	}
	return r.Fate != Dead || len(left) == 0
}

// add completes a ruling with its reason. Where the board shows none, that is the line, or else the judgement.
func (h *hearing) add(r Ruling, why reason) {
	judged := slices.DeleteFunc(slices.Clone(h.Judged), func(s String) bool { return !h.isAmong(s, why.heads) })
	switch {
	case why.why == "" && r.Proved:
		why.byLine(h.b, &r)
	case why.why == "" && len(judged) > 0:
		why.why = JudgedWhy
		why.say("kifu has only its judgement for that, and is %s sure.", leastSure(judged))
	case why.why == "":
		why.why = JudgedWhy
		why.say("That is as kifu was told, and it finds no reason of its own.")
	case !r.Proved && h.doubts(why.heads):
		why.say("kifu is %s sure of that.", leastSure(judged))
	}
	r.Why, r.Reason, r.Marked = why.why, why.text(), h.b.Points(why.marked)
	h.rulings = append(h.rulings, r)
}

// leastSure words the chance that the judge is right about the string that he is least sure of.
func leastSure(judged []String) string {
	least := slices.MinFunc(judged, byCertainty)
	return words.Percent(1 / (1 + math.Exp(-float64(least.Certainty())/forest.Unit)))
}

func byCertainty(x, y String) int { return x.Certainty() - y.Certainty() }

// doubts reports whether the judge is unsure of any of some strings.
func (h *hearing) doubts(heads []board.Vertex) bool {
	return slices.ContainsFunc(h.Unsure, func(s String) bool { return h.isAmong(s, heads) })
}

func (h *hearing) isAmong(s String, heads []board.Vertex) bool {
	return slices.Contains(heads, h.b.Head(s.Head))
}
