package duplicates

import (
	"cmp"
	"maps"
	"slices"

	"kifu/rules"
	"kifu/sgf"
)

// Spare is a copy of a game of which another is kept.
type Spare struct {
	*Copy
	Kept *Copy
	// Turn gives its points as the kept one has them.
	Turn func(rules.Point) rules.Point
}

// Keep chooses one copy of each game. It visits all that are kept, and then all the others, each in the order in which
// they were added. hasSpares says that a kept copy will be named again.
func (f *Finder) Keep(kept func(c *Copy, hasSpares bool) error, spare func(Spare) error) error {
	keptFor, hasSpares := map[int32]int32{}, map[int32]bool{}
	for ids := range f.games() {
		if len(ids) == 1 {
			continue
		}
		best, err := f.choose(ids)
		if err != nil {
			return err
		}
		hasSpares[best] = true
		for _, id := range slices.DeleteFunc(ids, func(id int32) bool { return id == best }) {
			keptFor[id] = best
		}
	}
	for id := range int32(f.count) {
		if _, isSpare := keptFor[id]; isSpare {
			continue
		}
		c, err := f.Load(id)
		if err == nil {
			err = kept(c, hasSpares[id])
		}
		if err != nil {
			return err
		}
	}
	for _, id := range slices.Sorted(maps.Keys(keptFor)) {
		s, err := f.spare(id, keptFor[id])
		if err == nil {
			err = spare(s)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *Finder) spare(id, kept int32) (s Spare, err error) {
	if s.Copy, err = f.Load(id); err != nil {
		return s, err
	}
	if s.Kept, err = f.Load(kept); err != nil {
		return s, err
	}
	o, _ := f.matcher.fit(s.Copy, s.Kept, drift, len(s.Stones))
	s.Turn = o.turn(s.Copy)
	return s, nil
}

// choose takes the copies of a game, the fullest first.
func (f *Finder) choose(ids []int32) (int32, error) {
	best, err := f.Load(ids[0])
	if err != nil {
		return 0, err
	}
	chosen, mostPlays := ids[0], best.Plays
	for _, id := range ids[1:] {
		c, err := f.Load(id)
		if err != nil {
			return 0, err
		}
		order := cmp.Or(
			best.flaws(mostPlays)-c.flaws(mostPlays),
			best.Path-c.Path,
			min(len(c.Changes), 1)-min(len(best.Changes), 1), // a person has looked at it
			fuller(c, best),
			int(chosen-id),
		)
		if order > 0 {
			best, chosen = c, id
		}
	}
	return chosen, nil
}

// flaws counts the reasons not to keep a copy: it is illegal, or lacks over a tenth of the plays.
// An earlier export's choice outweighs both.
func (c *Copy) flaws(mostPlays int) (n int) {
	if c.SetAside {
		n += 3
	}
	if c.Status != sgf.Valid {
		n++
	}
	if 10*c.Plays < 9*mostPlays {
		n++
	}
	return n
}
