// Package run is the one loop over the games of a run. The packages below it do the work on each game.
package run

import (
	"context"
	"strings"

	"kifu/internal/run/batch"
	"kifu/internal/run/entry"
	"kifu/internal/run/input"
	"kifu/internal/run/row"
	"kifu/sgf"
)

// Games says which games are read, and how. Each fills in the rest.
type Games struct {
	// Paths calls visit for each path that was named.
	Paths  func(visit func(path string) error) error
	Walker input.Walker
	Read   sgf.ReadOptions
	// Only, if positive, is the one game that is taken of each file.
	Only    int
	Workers int

	// Count counts all games, and PassedOver the games that the Referee's Where did not select.
	Count, PassedOver int
	// Untested says that Where could not be asked about some game, and SawDiagram that one was a typed board.
	Untested, SawDiagram bool
	Last                 *row.Row
}

// Log is told how a run gets on.
type Log interface {
	Progress(games int)
	Complain(line string)
}

// Result is what the work on a game gives.
type Result interface{ GameRow() *row.Row }

// Task is what a command does with each game.
type Task[T Result] struct {
	// Size and Patient mean what they do in a batch.Job.
	Size    int
	Patient bool
	// Work runs concurrently. Take receives the games that are selected, in input order.
	Work func(worker int, game entry.Game) T
	Take func(T) error
	// TakesAll has Take receive the games that are not selected too.
	TakesAll bool
	// Idle is called when Take has had all that is ready. It may be nil.
	Idle func() error
}

// Each does a task. On cancellation it returns the context's error after the last whole game.
func Each[T Result](ctx context.Context, games *Games, log Log, task Task[T]) error {
	type worked struct {
		result             T
		isTaken, isDiagram bool
	}
	return batch.Run(ctx, batch.Job[worked]{
		Workers: games.Workers, Size: task.Size, Patient: task.Patient, Read: games.Read, Idle: task.Idle,
		Sources: func(visit func(input.Source) error) error {
			games.Walker.Visit = visit
			return games.Paths(games.Walker.Walk)
		},
		Work: func(worker int, game entry.Game) worked {
			if game.Err == nil && games.Only > 0 && game.Number != games.Only {
				return worked{}
			}
			return worked{task.Work(worker, game), true, game.Err == nil && game.Record.IsDiagram()}
		},
		Emit: func(w worked) error {
			games.SawDiagram = games.SawDiagram || w.isDiagram
			if !w.isTaken || !games.count(w.result.GameRow(), log) && !task.TakesAll {
				return nil
			}
			return task.Take(w.result)
		},
	})
}

// count reports whether a game is selected. Of one that could not be asked about, it says why.
func (g *Games) count(r *row.Row, log Log) (isSelected bool) {
	g.Count++
	g.Last = r
	log.Progress(g.Count)
	if !r.PassedOver {
		return true
	}
	g.PassedOver++
	f, hasError := r.First(sgf.Error)
	switch {
	case hasError && r.Status == sgf.Unreadable:
		log.Complain(r.Describe(f))
	case r.WhereErr != nil:
		cause, _, _ := strings.Cut(r.WhereErr.Error(), "\n")
		log.Complain(r.Label() + ": --where: " + cause)
	default:
		return false
	}
	g.Untested = true
	return false
}
