// Fit fits one of kifu's models on folders of counted games, or measures the built-in one.
//
//	go run ./fit -model NAME [-output FILE] DIR[=WEIGHT]...
//	go run ./fit -all DIR
//
// One game in four is held out, and the figures on both parts are printed. Without -output nothing is fitted.
// Each of judge, finisher and odds learns from the built-in ones before it, so -all fits them in that order.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"sync"

	"kifu/internal/board"
	"kifu/internal/endgame/finish"
	"kifu/internal/endgame/judge"
	"kifu/internal/model"
	"kifu/internal/record/policy"
	"kifu/internal/verdict/odds"
)

// subject is one of the models.
type subject struct {
	// path leads to its file, from the folder of the tools.
	path     string
	features func() []string
	builtIn  func() model.File
	// fit returns the parameters, and measure prints how well a model does.
	fit     func([]set) string
	measure func([]set, model.File)
}

var subjects = map[string]subject{
	"judge": {"../internal/endgame/judge/model.bin", judge.Features, judge.Model, fitJudge, measureJudge},
	"finisher": {
		"../internal/endgame/finish/model.bin", finish.Features, finish.Model, fitFinisher, measureFinisher,
	},
	"odds":   {"../internal/verdict/odds/model.txt", odds.Features, odds.Model, fitOdds, measureOdds},
	"policy": {"../internal/record/policy/model.bin", policy.Features, policy.Model, fitPolicy, measurePolicy},
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	name := flag.String("model", "", "judge, finisher, odds, policy or picture")
	output := flag.String("output", "", "fit the model and write it to this file (default: measure the built-in one)")
	root := flag.String("all", "", "fit every model anew, on the folders below this one that manifest.tsv lists")
	flag.Parse()
	if *root != "" {
		return fitAll(*root)
	}
	if *name == "picture" && flag.NArg() == 1 {
		return fitPictures(flag.Arg(0), *output)
	}
	subject, known := subjects[*name]
	if !known || flag.NArg() == 0 {
		flag.Usage()
		return flag.ErrHelp
	}
	var sets []set
	var data []string
	for _, arg := range flag.Args() {
		s, err := load(arg)
		if err != nil {
			return err
		}
		sets = append(sets, s)
		data = append(data, s.String())
	}
	if *output == "" {
		file := subject.builtIn()
		fmt.Println("fitted on", file.Data)
		subject.measure(sets, file)
		return nil
	}
	file := model.File{Features: subject.features(), Data: strings.Join(data, "; "), Parameters: subject.fit(sets)}
	subject.measure(sets, file)
	return os.WriteFile(*output, file.Encode(), 0o666)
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
