package batch

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"kifu/internal/run/entry"
	"kifu/internal/run/input"
)

func files(count, games int, read *atomic.Int64) func(func(input.Source) error) error {
	return func(visit func(input.Source) error) error {
		for i := range count {
			read.Add(1)
			err := visit(input.Source{Name: fmt.Sprint(i), Reader: strings.NewReader(strings.Repeat("(;B[aa])", 1+i%2*games))})
			if err != nil {
				return err
			}
		}
		return nil
	}
}

func TestOrderSurvivesLargeFilesAndPanics(t *testing.T) {
	const games = 5000
	var got, want []string
	for i := range 6 {
		for n := range 1 + i%2*games {
			want = append(want, fmt.Sprint(i, " ", n+1, " ", n+1 == 7))
		}
	}
	err := Run(t.Context(), Job[string]{
		Workers: 3, Size: 16, Sources: files(6, games, new(atomic.Int64)),
		Work: func(_ int, g entry.Game) string {
			if g.Number == 7 && g.Err == nil {
				panic("game 7")
			}
			return fmt.Sprintf("%s %d %v", g.Name, g.Number, errors.As(g.Err, new(entry.Panic)))
		},
		Emit: func(s string) error { got = append(got, s); return nil },
	})
	if err != nil || strings.Join(got, ",") != strings.Join(want, ",") {
		t.Errorf("%v, and %d results for %d games", err, len(got), len(want))
	}
}

func TestASlowGameHoldsUpTheReading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var read atomic.Int64
		release, done := make(chan struct{}), make(chan error)
		go func() {
			done <- Run(t.Context(), Job[int]{
				Workers: 2, Size: 4, Sources: files(1000, 0, &read), Emit: func(int) error { return nil },
				Work: func(_ int, g entry.Game) int {
					if g.Name == "0" {
						<-release
					}
					return 0
				},
			})
		}()
		if synctest.Wait(); read.Load() > 50 {
			t.Errorf("%d files were read behind a stuck one", read.Load())
		}
		close(release)
		if err := <-done; err != nil || read.Load() != 1000 {
			t.Errorf("%v after %d files", err, read.Load())
		}
	})
}

func TestAHugeGameIsWorkedOnAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		huge := "(;C[" + strings.Repeat("x", hugeWeight/parsedFactor+1) + "])"
		var worked atomic.Int64
		release, done := make(chan struct{}), make(chan error)
		go func() {
			done <- Run(t.Context(), Job[int]{
				Workers: 2, Size: 4, Emit: func(int) error { return nil },
				Sources: func(visit func(input.Source) error) error {
					return visit(input.Source{Reader: strings.NewReader(huge + huge)})
				},
				Work: func(int, entry.Game) int {
					worked.Add(1)
					<-release
					return 0
				},
			})
		}()
		synctest.Wait()
		if worked.Load() != 1 {
			t.Errorf("%d huge games are in memory at once", worked.Load())
		}
		close(release)
		if err := <-done; err != nil || worked.Load() != 2 {
			t.Errorf("%v after %d games", err, worked.Load())
		}
	})
}
