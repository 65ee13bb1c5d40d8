package batch

import (
	"bytes"
	"context"
	"errors"
	"io"

	"kifu/internal/run/entry"
	"kifu/sgf"
)

type worker[T any] struct {
	id     int
	work   func(int, entry.Game) T
	reader *sgf.Reader
	text   bytes.Reader
	record sgf.Record
}

func (w *worker[T]) run(ctx context.Context, todo <-chan *batch[T]) {
	for {
		b, err := receive(ctx, todo, nil)
		if err != nil {
			return
		}
		for _, it := range b.items {
			if !it.small {
				b.results = append(b.results, w.do(it.Game))
				continue
			}
			w.text.Reset(b.text[it.start:it.end])
			w.reader.Reset(&w.text)
			for game := it.Game; game.Err == nil && ctx.Err() == nil && readGame(&game, w.reader, &w.record); game.Number++ {
				b.results = append(b.results, w.do(game))
			}
		}
		b.done <- struct{}{}
	}
}

func (w *worker[T]) do(game entry.Game) (result T) {
	if game.Err == nil {
		defer func() {
			if value := recover(); value != nil {
				game.Record = nil
				game.Err = entry.Panic{Value: value}
				result = w.work(w.id, game)
			}
		}()
	}
	return w.work(w.id, game)
}

// readGame makes g the reader's next game, or its failure. It reports false at the end.
func readGame(g *entry.Game, reader *sgf.Reader, into *sgf.Record) (more bool) {
	defer func() {
		if value := recover(); value != nil {
			g.Record = nil
			g.Err = entry.Panic{Value: value}
			more = true
		}
	}()
	g.Record = into
	g.Err = reader.ReadInto(into)
	if g.Err != nil {
		g.Record = nil
	}
	return !errors.Is(g.Err, io.EOF)
}
