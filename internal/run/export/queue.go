package export

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"iter"

	"kifu/internal/run/row"
	"kifu/sgf"

	"kifu/internal/run/duplicates"
	"kifu/internal/run/query"
)

// Queue holds games back until it is known which are written: the first of a ranking, and of those the best copy of
// each, with the others merged into it.
type Queue struct {
	Ranking query.Ranking[*Game]
	// Write receives the games in input order.
	Write func(*Game) error
	// Spare counts the copies that were merged into others.
	Spare int

	finder *duplicates.Finder
	passed int
}

// Open comes first. Call Discard after it.
func (q *Queue) Open(unique bool) (err error) {
	if unique {
		q.finder, err = duplicates.NewFinder(true)
	}
	return err
}

// Add takes the next game.
func (q *Queue) Add(g *Game) error {
	switch limit := q.Ranking.Limit; {
	case limit > 0 && q.Ranking.Keys != nil:
		q.Ranking.Add(g)
	case limit == 0 || q.passed < limit:
		return q.pass(g)
	}
	return nil
}

func (q *Queue) pass(g *Game) error {
	q.passed++
	if q.finder == nil {
		return q.Write(g)
	}
	g.copy.Cargo = g.pack()
	return q.finder.Add(g.copy)
}

// Close writes the games that were held back.
func (q *Queue) Close(ctx context.Context) error {
	for _, g := range q.Ranking.AsAdded() {
		if err := q.pass(g); err != nil {
			return err
		}
	}
	if q.finder == nil {
		return nil
	}
	if err := q.finder.Compare(ctx); err != nil {
		return err
	}
	return q.finder.Best(func(best *duplicates.Copy, others iter.Seq2[duplicates.Other, error]) error {
		g := unpack(best)
		if others != nil {
			if err := g.merge(others); err != nil {
				return err
			}
		}
		q.Spare += len(g.Merged)
		return cmp.Or(ctx.Err(), q.Write(g))
	})
}

func (g *Game) record() (*sgf.Record, error) {
	reader, err := sgf.NewReader(bytes.NewReader(g.Text), sgf.ReadOptions{})
	if err != nil {
		return nil, err
	}
	return reader.Read()
}

func (g *Game) merge(others iter.Seq2[duplicates.Other, error]) error {
	kept, failure := g.record()
	if failure != nil {
		return failure
	}
	copies := func(yield func(sgf.Copy) bool) {
		for other, err := range others {
			if failure = err; err != nil {
				return
			}
			game := unpack(other.Copy)
			c := sgf.Copy{Name: row.Label(game.File, game.Number), Turn: other.Turn}
			c.Record, failure = game.record()
			if failure != nil || !yield(c) {
				return
			}
			label := row.Label(game.File, game.Number)
			g.Merged = append(g.Merged, label)
			for _, remark := range game.Remarks {
				g.Remarks = append(g.Remarks, "from "+label+": "+remark)
			}
		}
	}
	var text bytes.Buffer
	err := kept.Write(&text, sgf.WriteOptions{Copies: copies})
	g.Text = text.Bytes()
	return cmp.Or(err, failure)
}

// Discard frees the temporary file.
func (q *Queue) Discard() {
	if q.finder != nil {
		q.finder.Close()
	}
}

// pack gives each part its length.
func (g *Game) pack() (cargo []byte) {
	for _, part := range append([]string{g.Relative, string(g.Text)}, g.Remarks...) {
		cargo = append(binary.AppendUvarint(cargo, uint64(len(part))), part...)
	}
	return cargo
}

func unpack(c *duplicates.Copy) *Game {
	var parts []string
	for cargo := c.Cargo; len(cargo) > 0; {
		length, start := binary.Uvarint(cargo)
		parts = append(parts, string(cargo[start:][:length]))
		cargo = cargo[start:][length:]
	}
	return &Game{File: c.File, Number: c.Game, Relative: parts[0], Text: []byte(parts[1]), Remarks: parts[2:]}
}
