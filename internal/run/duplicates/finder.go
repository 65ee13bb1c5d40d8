package duplicates

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"slices"
)

// Finder receives copies, and then sorts them into games. Call Close after use.
type Finder struct {
	spool *spool
	// entries comes in blocks, so that it grows without being copied.
	entries [][]filed
	count   int
	matcher matcher
}

type filed struct {
	offset int64
	keys   [keyKinds]uint32
	// fuller is another copy of the game, which leads to the fullest. That one names itself.
	fuller int32
}

const blockSize = 1 << 12

// NewFinder makes the temporary file. A wary Finder leaves two records apart when in doubt.
func NewFinder(wary bool) (*Finder, error) {
	spool, err := newSpool()
	return &Finder{spool: spool, matcher: matcher{wary: wary}}, err
}

// Close removes the temporary file.
func (f *Finder) Close() { f.spool.close() }

func (f *Finder) filed(id int32) *filed { return &f.entries[id/blockSize][id%blockSize] }

// Add takes the next copy.
func (f *Finder) Add(c *Copy) error {
	if f.count == math.MaxInt32 {
		return errors.New("more than 2,147,483,647 games cannot be compared")
	}
	if f.count%blockSize == 0 {
		f.entries = append(f.entries, make([]filed, blockSize))
	}
	*f.filed(int32(f.count)) = filed{f.spool.end, c.keys, int32(f.count)}
	f.count++
	return f.spool.add(c)
}

// Load returns the copy that was added after so many others.
func (f *Finder) Load(id int32) (*Copy, error) {
	start, end := f.filed(id).offset, f.spool.end
	if int(id)+1 < f.count {
		end = f.filed(id + 1).offset
	}
	return f.spool.load(start, end)
}

func (f *Finder) fullest(id int32) int32 {
	for e := f.filed(id); e.fuller != id; e = f.filed(id) {
		e.fuller = f.filed(e.fuller).fuller
		id = e.fuller
	}
	return id
}

// Compare sorts the copies into games, once they have all been added.
func (f *Finder) Compare(ctx context.Context) error {
	keyed := make([]uint64, 0, f.count)
	// The keys that fewest games share are the last, and leave less for the others to do.
	for kind := keyKinds - 1; kind >= 0; kind-- {
		keyed = keyed[:0]
		for id := range int32(f.count) {
			if key := f.filed(id).keys[kind]; key != noKey {
				keyed = append(keyed, uint64(key)<<32|uint64(id))
			}
		}
		slices.Sort(keyed)
		var seen []candidate
		for i, k := range keyed {
			if i == 0 || keyed[i-1]>>32 != k>>32 {
				seen = seen[:0]
			}
			var err error
			seen, err = f.meet(seen, int32(uint32(k)))
			if err != nil || ctx.Err() != nil {
				return cmp.Or(err, ctx.Err())
			}
		}
	}
	return nil
}

// candidate is the fullest copy of a game. It is loaded when it is first compared.
type candidate struct {
	id int32
	*Copy
}

// mostCandidates bounds the games that a copy is compared with under one key, which keeps a popular opening linear.
const mostCandidates = 4

// meet compares a game with the games that were seen last under its key. Only the fullest copies are
// compared, so a fragment cannot join two games that it is the opening of.
func (f *Finder) meet(seen []candidate, id int32) (_ []candidate, err error) {
	newcomer := candidate{id: f.fullest(id)}
	if slices.ContainsFunc(seen, func(c candidate) bool { return c.id == newcomer.id }) {
		return seen, nil
	}
	for i := range seen {
		for _, c := range []*candidate{&seen[i], &newcomer} {
			if c.Copy == nil && err == nil {
				c.Copy, err = f.Load(c.id)
			}
		}
		if err != nil {
			return nil, err
		}
		short, long := newcomer, seen[i]
		if cmp.Or(fuller(short.Copy, long.Copy), int(long.id-short.id)) > 0 {
			short, long = long, short
		}
		if f.matcher.isOneGame(short.Copy, long.Copy) {
			f.filed(short.id).fuller = long.id
			seen[i] = long
			return seen, nil
		}
	}
	if len(seen) == mostCandidates {
		seen = slices.Delete(seen, 0, 1)
	}
	return append(seen, newcomer), nil
}

// others lists each copy that is not its game's fullest, after the id of the one that is.
func (f *Finder) others() (others []uint64) {
	for id := range int32(f.count) {
		if fullest := f.fullest(id); fullest != id {
			others = append(others, uint64(fullest)<<32|uint64(id))
		}
	}
	slices.Sort(others)
	return others
}

// Groups visits the games that have several copies, in the order in which their fullest were added.
func (f *Finder) Groups(visit func(*Group) error) error { return f.groups(2, visit) }

// NewGames visits the games, with one copy or several, that have none from the path that was named first.
func (f *Finder) NewGames(visit func(*Group) error) error {
	return f.groups(1, func(g *Group) error {
		if slices.ContainsFunc(g.Members, func(m Member) bool { return m.Path == 0 }) {
			return nil
		}
		return visit(g)
	})
}

func (f *Finder) groups(fewestCopies int, visit func(*Group) error) error {
	for ids := range f.games() {
		if len(ids) < fewestCopies {
			continue
		}
		group, err := f.group(ids)
		if err == nil {
			err = visit(group)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// games yields the copies of each game: the fullest, and then the others as they were added.
func (f *Finder) games() iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		others := f.others()
		for id := range int32(f.count) {
			if f.fullest(id) != id {
				continue
			}
			ids := []int32{id}
			for len(others) > 0 && int32(others[0]>>32) == id {
				ids = append(ids, int32(uint32(others[0])))
				others = others[1:]
			}
			if !yield(ids) {
				return
			}
		}
	}
}
