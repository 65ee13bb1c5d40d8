// Package judge decides which strings of a final position are dead. Random
// playouts settle most; fitted decision trees weigh the evidence on the rest.
// It uses only integers and a seed from the position, so every machine agrees.
package judge

import (
	"slices"
	"sync"

	"kifu/internal/board"
	"kifu/internal/reading"
	"kifu/internal/survey"
)

// String is the judgement on one string.
type String struct {
	Head         board.Vertex
	Dead, Unsure bool
	// Odds is the log of the odds that the string is dead, in Units.
	Odds int
}

// Unit is 1 in a logarithm of odds.
const Unit = 256

// settled is the Odds of a string that needs no model.
const settled = 12 * Unit

// unsure is the least certainty that is not reported as doubt.
const unsure = 3 * Unit

// Judge holds the evidence on one position. It is reusable.
type Judge struct {
	board   *board.Board
	next    board.Color
	strings []evidence
	// index gives the place in strings of each head.
	index [board.Cells]int16
	dead  survey.Marks

	playout playout
	tally   tally
	prover  prover
	reader  reading.Reader
	solver  reading.Solver
	// nodes is what the solver may still spend on this position.
	nodes   int
	survey  survey.Survey
	cluster clusters
}

// evidence is what is known about one string.
type evidence struct {
	head    board.Vertex
	color   board.Color
	enemies []board.Vertex
	// owned, captured and shared are per cent of playouts: its points ended as its
	// colour's; it was captured; it ended beside a point that neither side would fill.
	owned, captured, shared int
	proven                  bool
	// doubtful strings go to the model.
	doubtful bool
	// roomy strings live with territory to spare, so a local search need not look behind them.
	roomy bool
	// attackable and defensible are 1 or 0 as tactical reading says, once read is set.
	read                   bool
	attackable, defensible int
	// attacked and defended are its fate with the opponent and with its owner to move, once solved is set.
	solved             bool
	attacked, defended reading.Fate
	odds               int
}

var judges = sync.Pool{New: func() any { return new(Judge) }}

// Strings judges every string on b, where next is to move.
func Strings(b *board.Board, next board.Color) []String {
	j := judges.Get().(*Judge)
	defer judges.Put(j)
	j.Examine(b, next, 0)
	for _, stage := range fitted() {
		j.Apply(stage)
	}
	return j.Verdicts()
}

// Playouts come in two rounds, the second only if the first leaves doubt.
const (
	firstRound  = 8
	secondRound = 24
)

// Examine gathers the evidence. Another seed gives other playouts.
func (j *Judge) Examine(b *board.Board, next board.Color, seed uint64) {
	j.board, j.next, j.nodes = b, next, nodesPerGame
	j.prover.prove(b, board.Black)
	j.prover.prove(b, board.White)
	j.strings = j.strings[:0]
	for head := range b.Heads() {
		n := len(j.strings)
		j.index[head], j.strings = int16(n), slices.Grow(j.strings, 1)[:n+1]
		j.strings[n] = evidence{head: head, color: b.At(head), proven: j.prover.alive[head], enemies: b.Enemies(j.strings[n].enemies[:0], head)}
	}
	if len(j.strings) == 0 {
		return
	}
	j.playout.prepare(b, seed)
	j.tally.reset(b)
	if j.playOut(firstRound); j.markDoubts() {
		j.freezeSettled()
		j.playOut(secondRound)
		j.markDoubts()
	}
}

func (j *Judge) of(stone board.Vertex) *evidence { return &j.strings[j.index[j.board.Head(stone)]] }

// markDoubts takes the playouts' word where they agree and the board bears them
// out: the living have two eyes, and the dead lie in the territory of such a group.
func (j *Judge) markDoubts() (found bool) {
	const agreed = 90
	for i := range j.strings {
		s := &j.strings[i]
		j.dead[s.head] = s.owned < 50 && !s.proven
	}
	j.survey.Take(j.board, &j.dead)
	for i := range j.strings {
		s := &j.strings[i]
		group := j.survey.Group(s.head)
		if j.dead[s.head] {
			s.odds = settled
			s.doubtful = s.owned > 100-agreed || group.Eyes < 2 || j.survey.Owner(s.head) != s.color.Opponent()
		} else {
			s.odds = -settled
			s.doubtful = !s.proven && (s.owned < agreed || group.Eyes < 2 || s.captured > 50 || group.Eyes == 2 && group.Territory <= 7 && s.owned < 100)
		}
		s.roomy = !j.dead[s.head] && (!s.doubtful || s.owned >= 70 && s.captured <= 30 && group.Territory >= 8)
		if s.doubtful {
			s.odds, found = (50-s.owned)*Unit/12, true
		}
	}
	return found
}

// freezeSettled keeps later playouts out of the territory that no doubtful string touches.
func (j *Judge) freezeSettled() {
	b, p := j.board, &j.playout
	var contested [board.Cells]bool // by region
	for i := range j.strings {
		if s := &j.strings[i]; s.doubtful {
			for v := range b.String(s.head) {
				contested[j.survey.Region(v)] = true
				for _, n := range b.Neighbors(v) {
					contested[j.survey.Region(n)] = true
				}
			}
		}
	}
	p.start = slices.DeleteFunc(p.start, func(v board.Vertex) bool {
		quiet := !contested[j.survey.Region(v)] && j.survey.Owner(v) != board.Empty
		if quiet {
			p.frozen = append(p.frozen, v)
			j.tally.frozenOwner[v] = j.survey.Owner(v)
		}
		return quiet
	})
}

// Apply revises the doubtful strings with one stage of the model.
func (j *Judge) Apply(stage Forest) {
	for _, sample := range j.Samples() {
		s := j.of(sample.Head)
		s.odds = j.overrule(s, stage.Predict(&sample.Features))
		j.dead[s.head] = s.odds > 0
	}
}

// Verdicts returns the judgement as it stands.
func (j *Judge) Verdicts() []String {
	verdicts := make([]String, len(j.strings))
	for i, s := range j.strings {
		// Where reading and the model agree on life, the model's hesitation is only the players'.
		read := s.doubtful && !s.roomy && s.attacked == reading.Lives && s.odds < -Unit/2
		verdicts[i] = String{Head: s.head, Dead: j.dead[s.head], Odds: s.odds, Unsure: max(s.odds, -s.odds) < unsure && !read}
	}
	return verdicts
}
