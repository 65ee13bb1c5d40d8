package batch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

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

func describe(_ int, g entry.Game) string {
	return fmt.Sprint(g.Name, g.Number, " ", g.Record != nil, g.Err)
}

func TestEachGameAndEachFailureHasItsResult(t *testing.T) {
	broken := errors.New("broken")
	var got []string
	err := Run(t.Context(), Job[string]{
		Workers: 1, Size: 4, Work: describe,
		Emit: func(s string) error { got = append(got, s); return nil },
		Sources: func(visit func(input.Source) error) error {
			return errors.Join(
				visit(input.Source{Name: "a", Reader: iotest.OneByteReader(strings.NewReader("(;B[aa])(;B[bb])"))}),
				visit(input.Source{Name: "b", Err: broken}),
				visit(input.Source{Name: "c", Reader: io.MultiReader(strings.NewReader("(;B[aa])"), iotest.ErrReader(broken))}),
			)
		},
	})
	want := "a1 true <nil>, a2 true <nil>, b1 false broken, c1 true <nil>, c2 false broken"
	if err != nil || strings.Join(got, ", ") != want {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestAGameFromAPipeIsShownBeforeTheNextArrives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pipe, sender := io.Pipe()
		var held, shown atomic.Int64
		done := make(chan error)
		go func() {
			done <- Run(t.Context(), Job[string]{
				Workers: 1, Size: 16, Work: describe,
				Sources: func(visit func(input.Source) error) error { return visit(input.Source{Reader: pipe, Live: true}) },
				Emit:    func(string) error { held.Add(1); return nil },
				Idle:    func() error { shown.Add(held.Swap(0)); return nil },
			})
		}()
		for sent := range int64(20) {
			_, _ = io.WriteString(sender, "(;B[aa])\n")
			if synctest.Wait(); shown.Load() != sent+1 {
				t.Errorf("%d games are shown of %d", shown.Load(), sent+1)
			}
		}
		if err := errors.Join(sender.Close(), <-done); err != nil {
			t.Error(err)
		}
	})
}

func TestAnOutputThatFailsEndsTheRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		full := errors.New("the disk is full")
		err := Run(t.Context(), Job[string]{
			Workers: 1, Size: 4, Sources: files(1000, 0, new(atomic.Int64)), Emit: func(string) error { return nil },
			Work: func(int, entry.Game) string { time.Sleep(time.Second); return "" },
			Idle: func() error { return full },
		})
		if !errors.Is(err, full) {
			t.Errorf("got %v", err)
		}
	})
}

// readAhead counts the files that are read while the work on one of them is stuck.
func readAhead(t *testing.T, text string, stuck int) (ahead int) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		var read atomic.Int64
		go func() {
			_ = Run(ctx, Job[int]{
				Workers: 2, Size: 8, Emit: func(int) error { return nil },
				Sources: func(visit func(input.Source) error) error {
					for visit(input.Source{Path: int(read.Load()), Reader: strings.NewReader(text)}) == nil {
						read.Add(1)
					}
					return nil
				},
				Work: func(_ int, g entry.Game) int {
					if g.Path == stuck {
						<-ctx.Done()
					}
					return 0
				},
			})
		}()
		synctest.Wait()
		ahead = int(read.Load()) - stuck
		cancel()
	})
	return ahead
}

func TestBatchesGrowToTheirSize(t *testing.T) {
	const batches, tiny = 10, "(;B[aa])"
	heavy := "(;C[" + strings.Repeat("x", smallFile/2-len("(;C[])")) + "])"
	for _, c := range []struct {
		name, text  string
		stuck, want int
	}{
		{"a file each at first", tiny, 0, batches},
		{"then five", tiny, batches, 5 * batches},
		{"and then the job's size", tiny, 6 * batches, 8 * batches},
		{"one large file each", strings.Repeat(" ", smallFile) + heavy + heavy, 0, batches / 2},
	} {
		if got := readAhead(t, c.text, c.stuck); got != c.want {
			t.Errorf("%s: %d files are in memory, want %d", c.name, got, c.want)
		}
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
