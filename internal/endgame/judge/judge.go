// Package judge decides which strings of a final position are dead. Random
// playouts settle most; fitted decision trees weigh the evidence on the rest.
// It uses only integers and a seed from the position, so every machine agrees.
package judge

import (
	"slices"
	"sync"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/reading"
	"kifu/internal/endgame/survey"
)

// String is the judgement on one string.
type String struct {
	Head         board.Vertex
	Dead, Unsure bool
	// Odds is the log of the odds that the string is dead, in forest.Units.
	Odds int
	// Fought says that the fate was in real doubt.
	Fought bool
	// MayResume says that real play may give another fate, since the fight has a ko, or stones at stake on both sides.
	MayResume bool
	// Gain is a move with which the side that the verdict goes against would change it, or None.
	Gain board.Vertex
}

// Settled is the Odds of a dead string that needs no model.
const Settled = 12 * forest.Unit

// plain is the certainty at which a string needs no second look: about 99%.
const plain = 9 * forest.Unit / 2

// sure is the least certainty that is not reported as doubt: about 95%.
const sure = 3 * forest.Unit

// toMove is whose turn it is in a board's standard view.
const toMove = board.Black

// Judge holds the evidence on one position. It is reusable.
type Judge struct {
	// board is the given one in its standard view, so that no verdict depends on how it lies or on the colours.
	board   board.Board
	given   *board.Board
	view    board.View
	strings []evidence
	// index gives the place in strings of each head.
	index [board.Cells]int16
	dead  survey.Marks

	isBeforeDame bool
	playout      playout
	results      results
	passAlive    survey.PassAlive
	reader       reading.Reader

	// stage counts the model's stages that have been applied.
	stage int
	// survey is of the board under the verdicts, and supposed under others.
	survey, supposed survey.Survey
	// surveyed flags the strings that were dead in the survey. It is empty if there is none of this board.
	surveyed []bool
	cluster  clusters
	solver   proof.Solver
}

// evidence is what is known about one string.
type evidence struct {
	head    board.Vertex
	color   board.Color
	enemies []board.Vertex
	// owned, captured and shared are per cent of playouts: its points ended as its
	// colour's; it was captured; it ended beside a point that neither side would fill.
	owned, captured, shared int
	// doubtful strings go to the model.
	doubtful bool
	// attackable and defensible are as tactical reading says, once read is set.
	read, attackable, defensible bool
	// odds is the logarithm of the odds that it is dead.
	odds int
	// trial is what a search with a budget of triedWith nodes has found. fought says that it was in real doubt.
	trial     proof.Trial
	triedWith int
	fought    bool
}

// life is the present belief that a string lives, from 0 to 100.
func (s *evidence) life() int { return 50 - 50*s.odds/(s.certainty()+forest.Unit) }

func (s *evidence) certainty() int { return max(s.odds, -s.odds) }

var judges = sync.Pool{New: func() any { return new(Judge) }}

// Strings judges every string on b, where next is to move. It takes more care over a game that stops before its dame.
func Strings(b *board.Board, next board.Color, isBeforeDame bool) []String {
	j := judges.Get().(*Judge)
	defer judges.Put(j)
	j.isBeforeDame = isBeforeDame
	j.Examine(b, next, 0)
	for _, stage := range fitted() {
		j.Apply(stage)
	}
	return j.Verdicts()
}

// Examine gathers the evidence. Another seed gives other playouts.
func (j *Judge) Examine(given *board.Board, next board.Color, seed uint64) {
	j.given, j.view = given, given.Standard(next, board.None)
	j.view.Show(&j.board, given)
	j.solver.Nodes = nodesForProofs
	j.stage = 0
	j.surveyed = j.surveyed[:0]
	j.reader.Forget(&j.board)
	j.passAlive.Take(&j.board, false)
	if j.listStrings(); len(j.strings) > 0 {
		j.playRounds(seed)
	}
}

func (j *Judge) listStrings() {
	b := &j.board
	j.strings = j.strings[:0]
	for head := range b.Heads() {
		n := len(j.strings)
		j.index[head] = int16(n)
		j.strings = slices.Grow(j.strings, 1)[:n+1]
		enemies := b.Enemies(j.strings[n].enemies[:0], head)
		j.strings[n] = evidence{head: head, color: b.At(head), enemies: enemies, trial: proof.Untried}
	}
}

// isProven reports whether no play can take a string.
func (j *Judge) isProven(s *evidence) bool {
	return j.isSmothered(s) || s.captured == 0 && j.passAlive.Holds(s.head)
}

// isSmothered reports whether setup has left a string without a liberty to fill.
func (j *Judge) isSmothered(s *evidence) bool { return j.board.Contacts(s.head) == 0 }

// takeSurvey brings the survey into line with the verdicts.
func (j *Judge) takeSurvey() {
	if dead := j.dead[:j.board.Len()]; !slices.Equal(dead, j.surveyed) {
		j.survey.Take(&j.board, &j.dead)
		j.surveyed = append(j.surveyed[:0], dead...)
	}
}

func (j *Judge) of(stone board.Vertex) *evidence { return &j.strings[j.index[j.board.Head(stone)]] }

func (j *Judge) originalHead(stone board.Vertex) board.Vertex {
	return j.given.Head(j.view.Original(stone))
}

// Apply revises the doubtful strings with one stage of the model, and solves the fights that are then open.
func (j *Judge) Apply(stage forest.Forest) {
	samples := j.Samples()
	for _, sample := range samples {
		j.weigh(sample.of, stage.Predict(sample.Features))
	}
	if len(samples) > 0 {
		j.spareKillers()
	}
	if j.stage == 0 || len(samples) > 0 {
		j.solveFights()
	}
	j.stage++
}

// Verdicts returns the judgement as it stands.
func (j *Judge) Verdicts() []String {
	verdicts := make([]String, len(j.strings))
	for i := range j.strings {
		s := &j.strings[i]
		verdicts[i] = String{Head: j.originalHead(s.head), Dead: j.dead[s.head], Odds: s.odds, Unsure: s.isUnsure()}
		verdicts[i].Fought, verdicts[i].MayResume = s.fought, j.mayResume(s)
		if verdicts[i].Gain = j.view.Original(s.trial.Attack); j.dead[s.head] {
			verdicts[i].Gain = j.view.Original(s.trial.Defence)
		}
	}
	return verdicts
}

func (s *evidence) isUnsure() bool {
	// Where a proof and the model agree, the model's hesitation is only the players'.
	return s.certainty() < sure && (s.trial.Fate() == proof.Unknown || s.certainty() <= forest.Unit/2)
}

// Certainty is the logarithm of the odds that the verdict is right, in forest.Units.
func (s String) Certainty() int { return max(s.Odds, -s.Odds) }
