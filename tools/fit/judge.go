package main

import (
	"fmt"
	"log"
	"math"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/judge"
	"kifu/internal/model"
)

var judgePace = pace{trees: 250, rate: 0.06, ridge: 4}

// seedsPerMarkedGame makes the most of the scarce games whose dead stones are known for certain.
const seedsPerMarkedGame = 4

// example is a doubtful string and its true fate.
type example struct {
	features []int16
	dead     bool
	weight   float64
}

func (w *worker) examine(g *game, seed uint64, stages []forest.Forest) *judge.Judge {
	w.board.Load(board.Snapshot(g.replay.Position))
	w.judge.Examine(&w.board, board.Color(g.replay.Next), seed)
	for _, stage := range stages {
		w.judge.Apply(stage)
	}
	return &w.judge
}

// examples sees a game with other seeds at each stage, so that it learns from fresh mistakes of the stage before.
func (w *worker) examples(g *game, stages []forest.Forest) (found []example) {
	dead, known := g.label(&w.board, w.examine(g, 0, stages).Verdicts())
	if !known {
		return nil
	}
	seeds := 1
	if g.marked {
		seeds = seedsPerMarkedGame
	}
	for seed := range seeds {
		for _, s := range w.examine(g, uint64(1+seedsPerMarkedGame*len(stages)+seed), stages).Samples() {
			found = append(found, example{s.Features, dead[s.Head], g.weight / float64(seeds)})
		}
	}
	return found
}

func fitStage(games []*game, stages []forest.Forest) forest.Forest {
	byGame := make([][]example, len(games))
	parallel(len(games), func(w *worker, i int) {
		if !games[i].heldOut {
			byGame[i] = w.examples(games[i], stages)
		}
	})
	examples := slices.Concat(byGame...)
	log.Printf("stage %d: %d strings", len(stages)+1, len(examples))
	rows := make([][]int16, len(examples))
	for i, e := range examples {
		rows[i] = e.features
	}
	return boost(rows, func(odds []int, slope, curve []float64) {
		for i, e := range examples {
			chance := 1 / (1 + math.Exp(-float64(odds[i])/forest.Unit))
			slope[i] = e.weight * (float64(board.Bit(e.dead)) - chance)
			curve[i] = e.weight * chance * (1 - chance)
		}
	}, judgePace)
}

// fitJudge fits the judge's stages in turn.
func fitJudge(sets []set) string {
	var games []*game
	for _, s := range sets {
		games = append(games, s.games...)
	}
	var stages []forest.Forest
	for range judge.Stages {
		stages = append(stages, fitStage(games, stages))
	}
	return slices.Concat(stages...).Encode()
}

// measureJudge prints how often the judge is right, sure, and right when sure.
func measureJudge(sets []set, file model.File) {
	for _, s := range sets {
		measureStages(s, judge.StagesOf(file))
	}
}

func measureStages(s set, stages []forest.Forest) {
	right, sure := make([]bool, len(s.games)), make([]bool, len(s.games))
	parallel(len(s.games), func(w *worker, i int) {
		verdicts := w.examine(s.games[i], 0, stages).Verdicts()
		right[i] = s.games[i].agrees(&w.board, verdicts)
		sure[i] = !slices.ContainsFunc(verdicts, func(s judge.String) bool { return s.Unsure })
	})
	fmt.Println(s.name)
	s.print("right", func(i int) (passes, counts bool) { return right[i], true })
	s.print("sure", func(i int) (passes, counts bool) { return sure[i], true })
	s.print("right when sure", func(i int) (passes, counts bool) { return right[i], sure[i] })
}
