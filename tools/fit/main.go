// Fit trains the judge, the finisher, or the policy that ranks mendings, on folders of counted games.
//
//	go run ./fit -model judge -output ../internal/endgame/judge/model.bin DIR[=WEIGHT]...
//	go run ./fit -model finisher -output ../internal/endgame/finish/model.bin DIR...
//	go run ./fit -model policy -output ../internal/record/policy/model.bin DIR...
//
// One game in four is held out, and the figures on those are printed. The finisher
// learns from the built-in judge's verdicts, so fit it second.
package main

import (
	"flag"
	"log"
	"os"
	"runtime"
	"sync"

	"kifu/internal/board"
	"kifu/internal/endgame/finish"
	"kifu/internal/endgame/judge"
)

var models = map[string]func([]set) ([]byte, error){"judge": runJudge, "finisher": runFinisher, "policy": runPolicy}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	model := flag.String("model", "judge", "the model to fit: judge, finisher or policy")
	output := flag.String("output", "model.bin", "write the model to this file")
	flag.Parse()
	fit := models[*model]
	if fit == nil || flag.NArg() == 0 {
		flag.Usage()
		return flag.ErrHelp
	}
	var sets []set
	for _, arg := range flag.Args() {
		s, err := load(arg)
		if err != nil {
			return err
		}
		sets = append(sets, s)
	}
	data, err := fit(sets)
	if err != nil {
		return err
	}
	return os.WriteFile(*output, data, 0o666)
}

// worker is the memory that one goroutine works with.
type worker struct {
	board    board.Board
	judge    judge.Judge
	finisher finish.Finisher
}

var workers = sync.Pool{New: func() any { return new(worker) }}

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
