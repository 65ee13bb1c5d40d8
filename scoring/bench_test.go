package scoring_test

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"testing"

	"kifu/scoring"
	"kifu/sgf"
)

// Each benchmark's operation is one pass over the SGF files in $KIFU_GAMES, or else over the sample games.
func corpus(b *testing.B) (files [][]byte, records []*sgf.Record) {
	paths, _ := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("KIFU_GAMES"), "../testdata/games"), "*.sgf"))
	if len(paths) == 0 {
		b.Fatal("no games")
	}
	reader, _ := sgf.NewReader(nil, sgf.ReadOptions{})
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		reader.Reset(bytes.NewReader(data))
		record, err := reader.Read()
		if err != nil {
			b.Fatal(err)
		}
		files, records = append(files, data), append(records, record)
	}
	return files, records
}

func perGame(b *testing.B, games int, do func(i int)) {
	for b.Loop() {
		for i := range games {
			do(i)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*games), "µs/game")
}

func BenchmarkParse(b *testing.B) {
	files, _ := corpus(b)
	reader, _ := sgf.NewReader(nil, sgf.ReadOptions{})
	var record sgf.Record
	perGame(b, len(files), func(i int) {
		reader.Reset(bytes.NewReader(files[i]))
		if err := reader.ReadInto(&record); err != nil {
			b.Fatal(err)
		}
	})
}

func BenchmarkReplay(b *testing.B) {
	_, records := corpus(b)
	perGame(b, len(records), func(i int) { records[i].Replay(sgf.ReplayOptions{}) })
}

func benchmarkCount(b *testing.B, options scoring.Options) {
	_, records := corpus(b)
	perGame(b, len(records), func(i int) { scoring.Game(records[i].Replay(sgf.ReplayOptions{}), options) })
}

func BenchmarkCount(b *testing.B) { benchmarkCount(b, scoring.Options{Dead: scoring.DeadMarks}) }
func BenchmarkJudge(b *testing.B) { benchmarkCount(b, scoring.Options{Dead: scoring.DeadAuto}) }
func BenchmarkFinish(b *testing.B) {
	benchmarkCount(b, scoring.Options{Dead: scoring.DeadAuto, Finish: true})
}
