package cmd

import (
	"cmp"
	"context"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

	"kifu/internal/run/batch"
	"kifu/internal/run/input"
)

// progress shows a long run's games on stderr, if that is a terminal.
type progress struct {
	stderr io.Writer
	// from is when the bar appears. It is zero if it never does.
	from time.Time
	bar  *progressbar.ProgressBar
	// total is the number of games, or 0 while it is not known.
	total  atomic.Int64
	hasEnd bool
}

func (in *inputs) newProgress(ctx context.Context) *progress {
	p := &progress{stderr: in.err}
	if _, ok := terminal(in.err); ok {
		p.from = time.Now().Add(time.Second)
		// Beside an engine, reading everything twice costs next to nothing.
		if in.waits && in.filesFrom == "" && !slices.ContainsFunc(in.paths, isPipe) {
			go func() { p.total.Store(in.countGames(ctx)) }()
		}
	}
	return p
}

func isPipe(path string) bool {
	_, _, info, err := input.Locate(path)
	return path == input.Stdin || err == nil && !info.IsDir() && !info.Mode().IsRegular()
}

// countGames gives 0 if it fails.
func (in *inputs) countGames(ctx context.Context) (games int64) {
	again := &inputs{paths: in.paths, jobs: 1, game: in.game, read: in.read, given: in.given}
	count := func(*int) error {
		games++
		return nil
	}
	work := func(int, batch.Game) *int { return new(int) }
	if each(ctx, again, batch.Job[*int]{Size: quickBatch, Work: work, Emit: count}) != nil {
		return 0
	}
	return games
}

func (p *progress) show(games int) {
	if p.from.IsZero() || p.bar == nil && time.Now().Before(p.from) {
		return
	}
	// Archives and collections do not tell their length, so the bar has no end until the games have been counted.
	if total := cmp.Or(p.total.Load(), -1); p.bar == nil || total > 0 && !p.hasEnd {
		p.hasEnd = total > 0
		p.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(p.stderr), progressbar.OptionSetDescription("games"), progressbar.OptionShowCount(),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetSpinnerChangeInterval(0),
			progressbar.OptionSetPredictTime(p.hasEnd))
	}
	_ = p.bar.Set(games) // a bar that cannot be drawn is no loss
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// complain prints a line, if there is one, where the bar was.
func (p *progress) complain(s streams, line string) {
	if line != "" {
		p.clear()
		s.complain("%s", line)
	}
}
