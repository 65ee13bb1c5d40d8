package cmd

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

	"kifu/internal/run"
	"kifu/internal/run/entry"
	"kifu/internal/run/input"
	"kifu/internal/run/row"
)

// progress shows a long run's games on stderr, if that is a terminal.
type progress struct {
	streams
	// from is when the bar appears. It is zero if it never does.
	from time.Time
	bar  *progressbar.ProgressBar
	// total is the number of games, or 0 while it is not known.
	total  atomic.Int64
	hasEnd bool
}

func (in *inputs) newProgress(ctx context.Context) *progress {
	p := &progress{streams: in.streams}
	if _, ok := terminal(in.err); ok {
		p.from = time.Now().Add(time.Second)
		// Beside an engine, reading everything twice costs next to nothing.
		if in.waits && in.filesFrom == "" && !slices.ContainsFunc(in.paths, input.IsStream) {
			go func() { p.total.Store(in.countGames(ctx)) }()
		}
	}
	return p
}

// countGames gives 0 if it fails.
func (in *inputs) countGames(ctx context.Context) int64 {
	again := &run.Games{Paths: in.eachPath, Read: in.games.Read, Only: in.game, Workers: 1}
	task := run.Task[*row.Row]{
		Size: quickBatch,
		Work: func(int, entry.Game) *row.Row { return new(row.Row) },
		Take: func(*row.Row) error { return nil },
	}
	if run.Each(ctx, again, new(progress), task) != nil {
		return 0
	}
	return int64(again.Count)
}

// Progress implements run.Log.
func (p *progress) Progress(games int) {
	if p.from.IsZero() || p.bar == nil && time.Now().Before(p.from) {
		return
	}
	// Archives and collections do not tell their length, so the bar has no end until the games have been counted.
	if total := cmp.Or(p.total.Load(), -1); p.bar == nil || total > 0 && !p.hasEnd {
		p.hasEnd = total > 0
		p.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(p.err), progressbar.OptionSetDescription("games"), progressbar.OptionShowCount(),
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

// Complain prints a line, if there is one, where the bar was.
func (p *progress) Complain(line string) {
	if line != "" {
		p.clear()
		p.complain("%s", line)
	}
}
