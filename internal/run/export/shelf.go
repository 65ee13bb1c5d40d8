package export

import (
	"cmp"
	"context"
	"encoding/binary"

	"kifu/internal/run/duplicates"
	"kifu/internal/run/referee"
)

// Shelf holds games back until it is known which are written: the first of a ranking, and of those the fullest copy of each.
type Shelf struct {
	Ranking referee.Ranking[*Game]
	// Write receives the games in input order.
	Write func(*Game) error
	// Spare counts the copies that were left out.
	Spare int

	finder *duplicates.Finder
	passed int
}

// Open comes first. Call Discard after it.
func (s *Shelf) Open(unique bool) (err error) {
	if unique {
		s.finder, err = duplicates.NewFinder()
	}
	return err
}

// Add takes the next game.
func (s *Shelf) Add(g *Game) error {
	switch limit := s.Ranking.Limit; {
	case limit > 0 && s.Ranking.Keys != nil:
		s.Ranking.Add(g, g.Row)
	case limit == 0 || s.passed < limit:
		return s.pass(g)
	}
	return nil
}

func (s *Shelf) pass(g *Game) error {
	s.passed++
	if s.finder == nil {
		return s.Write(g)
	}
	g.copy.Cargo = g.pack()
	return s.finder.Add(g.copy)
}

// Close writes the games that were held back.
func (s *Shelf) Close(ctx context.Context) error {
	for _, g := range s.Ranking.AsAdded() {
		if err := s.pass(g); err != nil {
			return err
		}
	}
	if s.finder == nil {
		return nil
	}
	if err := s.finder.Compare(ctx); err != nil {
		return err
	}
	s.Spare = s.passed
	return s.finder.Fullest(func(c *duplicates.Copy) error {
		s.Spare--
		return cmp.Or(ctx.Err(), s.Write(unpack(c)))
	})
}

// Discard frees the temporary file.
func (s *Shelf) Discard() {
	if s.finder != nil {
		s.finder.Close()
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
