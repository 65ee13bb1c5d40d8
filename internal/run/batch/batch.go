// Package batch spreads the games of many inputs over workers, and hands back
// their results in input order, in bounded memory.
package batch

import (
	"context"
	"sync"

	"kifu/internal/run/entry"
	"kifu/internal/run/input"
	"kifu/sgf"
)

// Job describes a run that makes a T of each game.
type Job[T any] struct {
	Workers int
	// Size is the number of files, or of a large file's games, that a worker takes at once.
	Size int
	Read sgf.ReadOptions
	// Patient has a game from an open pipe wait for the text that follows it.
	Patient bool
	// Sources calls visit for each input.
	Sources func(visit func(input.Source) error) error
	// Work runs concurrently. If it panics, it is called again with a Panic in Game.Err.
	Work func(worker int, game entry.Game) T
	// Emit receives the results in order. An error ends the run.
	Emit func(T) error
	// Idle is called when Emit has had all that is ready. It may be nil.
	Idle func() error
}

// batch is a worker's portion.
type batch[T any] struct {
	items []item
	// text holds the bytes of the small files, which the worker parses itself.
	text []byte
	// records holds the games of large files, which have to be parsed to be told apart.
	records []*sgf.Record
	used    int
	weight  int
	results []T
	done    chan struct{}
}

// item is a small file at text[start:end], or else the one Game.
type item struct {
	entry.Game
	small      bool
	start, end int
}

// Run does the job. On cancellation it returns the context's error after the last whole result.
func Run[T any](ctx context.Context, job Job[T]) error {
	readers := make([]*sgf.Reader, job.Workers+1)
	for i := range readers {
		var err error
		readers[i], err = sgf.NewReader(nil, job.Read)
		if err != nil {
			return err
		}
	}
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	// Batches circulate, so a slow game holds up the reading instead of filling memory.
	count := 4*job.Workers + 2
	f := feeder[T]{
		ctx: ctx, size: job.Size, read: job.Read, prompts: !job.Patient, reader: readers[job.Workers],
		free: make(chan *batch[T], count), todo: make(chan *batch[T], count), ordered: make(chan *batch[T], count),
	}
	for range count {
		f.free <- &batch[T]{done: make(chan struct{}, 1)}
	}
	for id := range job.Workers {
		w := worker[T]{id: id, work: job.Work, reader: readers[id]}
		workers.Go(func() { w.run(ctx, f.todo) })
	}
	// The feeder is not waited for: it may be blocked on a terminal or a pipe.
	go f.run(job.Sources)

	for {
		b, err := receive(ctx, f.ordered, job.Idle)
		if err != nil {
			return err
		}
		if b == nil {
			return f.err
		}
		if _, err := receive(ctx, b.done, job.Idle); err != nil {
			return err
		}
		for _, result := range b.results {
			if err := job.Emit(result); err != nil {
				return err
			}
		}
		b.reset()
		f.free <- b
	}
}

// receive waits for a value, calling idle first if there is none yet.
func receive[V any](ctx context.Context, from <-chan V, idle func() error) (value V, err error) {
	if idle != nil && len(from) == 0 {
		err = idle()
		if err != nil {
			return value, err
		}
	}
	select {
	case value = <-from:
	case <-ctx.Done():
	}
	return value, ctx.Err()
}

func (b *batch[T]) reset() {
	if b.weight > 2*fullWeight {
		b.records = nil // a huge game's memory is not worth keeping
	}
	clear(b.results)
	clear(b.items)
	b.items = b.items[:0]
	b.text = b.text[:0]
	b.results = b.results[:0]
	b.used = 0
	b.weight = 0
}
