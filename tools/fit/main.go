// Fit trains the judge's decision trees on folders of counted games.
//
//	go run ./fit -output ../internal/judge/model.bin DIR[=WEIGHT]...
//
// A game teaches by its marked dead stones or, lacking those, by the likeliest
// dead stones that give its recorded result. One game in four is held out, and
// the figures on those are printed. Without -output it only measures the built-in model.
package main

import (
	"cmp"
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"kifu/internal/board"
	"kifu/internal/judge"
	"kifu/internal/survey"
)

func main() {
	output := flag.String("output", "", "write the model to this file")
	trees := flag.Int("trees", 250, "trees in each stage")
	flag.Parse()
	var sets [][]*game
	var all []*game
	for _, arg := range flag.Args() {
		dir, text, _ := strings.Cut(arg, "=")
		weight, err := strconv.ParseFloat(cmp.Or(text, "1"), 64)
		if err != nil {
			log.Fatal(err)
		}
		games, err := load(dir, weight)
		if err != nil {
			log.Fatal(err)
		}
		sets, all = append(sets, games), append(all, games...)
	}
	judgeGame := func(w *worker, g *game) []judge.String {
		survey.Load(&w.board, g.replay.Position)
		return judge.Strings(&w.board, board.Color(g.replay.Next))
	}
	if *output != "" {
		stages := train(all, *trees)
		if err := save(*output, stages); err != nil {
			log.Fatal(err)
		}
		judgeGame = func(w *worker, g *game) []judge.String { return w.examine(g, 0, stages).Verdicts() }
	}
	for i, games := range sets {
		fmt.Println(flag.Arg(i))
		measure(games, judgeGame)
	}
}

// worker is the memory that one goroutine judges with.
type worker struct {
	board board.Board
	judge judge.Judge
}

func (w *worker) examine(g *game, seed uint64, stages []judge.Forest) *judge.Judge {
	survey.Load(&w.board, g.replay.Position)
	w.judge.Examine(&w.board, board.Color(g.replay.Next), seed)
	for _, stage := range stages {
		w.judge.Apply(stage)
	}
	return &w.judge
}

// parallel calls do for 0 to n-1, on all cores.
func parallel(n int, do func(w *worker, i int)) {
	var wait sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		wait.Go(func() {
			w := workers.Get().(*worker)
			defer workers.Put(w)
			for i := first; i < n; i += cores {
				do(w, i)
			}
		})
	}
	wait.Wait()
}

var workers = sync.Pool{New: func() any { return new(worker) }}

// train fits the stages in turn. Every game is seen with several seeds, and each
// stage with other ones, so that it learns from fresh mistakes of the stage before.
func train(games []*game, trees int) (stages []judge.Forest) {
	for stage := range judge.Stages {
		examples := make([][]example, len(games))
		parallel(len(games), func(w *worker, i int) {
			g := games[i]
			if g.heldOut {
				return
			}
			dead, known := g.label(&w.board, w.examine(g, 0, stages).Verdicts())
			seeds := 1
			if g.marked {
				seeds = 4
			}
			for seed := 0; known && seed < seeds; seed++ {
				for _, s := range w.examine(g, uint64(1+100*stage+seed), stages).Samples() {
					examples[i] = append(examples[i], example{s.Features, dead[s.Head], g.weight / float64(seeds)})
				}
			}
		})
		flat := slices.Concat(examples...)
		log.Printf("stage %d: %d strings", stage+1, len(flat))
		stages = append(stages, boost(flat, trees))
	}
	return stages
}

func save(path string, stages []judge.Forest) error {
	data, err := binary.Append(nil, binary.LittleEndian, slices.Concat(stages...))
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// measure prints how often the judge is right, sure, and right when sure.
func measure(games []*game, judgeGame func(*worker, *game) []judge.String) {
	right, sure := make([]bool, len(games)), make([]bool, len(games))
	parallel(len(games), func(w *worker, i int) {
		verdicts := judgeGame(w, games[i])
		right[i] = games[i].agrees(&w.board, verdicts)
		sure[i] = !slices.ContainsFunc(verdicts, func(s judge.String) bool { return s.Unsure })
	})
	for _, part := range []string{"fitted", "held out"} {
		var all, allRight, allSure, both float64
		for i, g := range games {
			if g.heldOut == (part == "held out") {
				all, allRight, allSure, both = all+1, allRight+one(right[i]), allSure+one(sure[i]), both+one(right[i] && sure[i])
			}
		}
		fmt.Printf("  %-8s %5.0f games: %.2f%% right, %.2f%% sure, %.2f%% right when sure\n", part, all, 100*allRight/all, 100*allSure/all, 100*both/allSure)
	}
}

func one(set bool) float64 {
	if set {
		return 1
	}
	return 0
}
