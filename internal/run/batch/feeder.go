package batch

import (
	"bytes"
	"context"
	"errors"
	"io"

	"kifu/internal/run/entry"
	"kifu/internal/run/input"
	"kifu/sgf"
)

const (
	// smallFile is the size below which a worker gets a file whole.
	smallFile = 32 << 10
	// fullWeight is the bytes of records that fill a batch.
	fullWeight = 128 << 10
	// hugeWeight is the size of a game that is worked on with nothing else in memory.
	hugeWeight = 4 << 20
	// parsedFactor is about how many times its text a parsed game takes in memory.
	parsedFactor = 6
)

// feeder reads the inputs in order and fills batches.
type feeder[T any] struct {
	ctx  context.Context
	size int
	read sgf.ReadOptions
	// prompts says that a game from an open pipe is wanted as soon as it has arrived.
	prompts bool
	reader  *sgf.Reader
	// spare is the record that the next game of a large input is read into.
	spare               *sgf.Record
	free, todo, ordered chan *batch[T]
	current             *batch[T]
	sent                int
	err                 error
}

func (f *feeder[T]) run(sources func(func(input.Source) error) error) {
	defer close(f.ordered)
	f.err = sources(f.visit)
	f.flush()
}

func (f *feeder[T]) flush() {
	if f.current != nil && len(f.current.items) > 0 {
		f.send()
	}
}

// prompt hands on the games so far before it waits for more.
type prompt struct {
	io.Reader
	flush func()
}

func (p *prompt) Read(b []byte) (int, error) {
	p.flush()
	return p.Reader.Read(b)
}

// room returns the batch being filled.
func (f *feeder[T]) room() (b *batch[T], err error) {
	if f.current == nil {
		f.current, err = receive(f.ctx, f.free, nil)
	}
	return f.current, err
}

func (f *feeder[T]) send() {
	f.ordered <- f.current
	f.todo <- f.current
	f.current = nil
	f.sent++
}

func (f *feeder[T]) add(it item, weight int) error {
	b := f.current
	b.items = append(b.items, it)
	b.weight += weight
	// The first batches are short, so that a few games still reach every worker.
	if len(b.items) >= min(f.size, 1+f.sent/cap(f.free)*4) || b.weight >= fullWeight {
		f.send()
	}
	if weight >= hugeWeight {
		return f.drain()
	}
	return nil
}

// drain waits until every batch has come back.
func (f *feeder[T]) drain() error {
	held := make([]*batch[T], cap(f.free))
	for i := range held {
		var err error
		held[i], err = receive(f.ctx, f.free, nil)
		if err != nil {
			return err
		}
	}
	for _, b := range held {
		f.free <- b
	}
	return nil
}

func (f *feeder[T]) visit(source input.Source) error {
	b, err := f.room()
	if err != nil {
		return err
	}
	game := entry.Game{Name: source.Name, Relative: source.Relative, Path: source.Path, Number: 1, Err: source.Err}
	game.SetAside = source.SetAside
	if source.Err != nil {
		return f.add(item{Game: game}, 0)
	}
	if source.Live && f.prompts {
		options := f.read
		options.Live = true
		reader, err := sgf.NewReader(&prompt{source.Reader, f.flush}, options)
		if err != nil {
			return err
		}
		return f.split(reader, game)
	}
	start := len(b.text)
	if b.text == nil {
		b.text = make([]byte, 0, fullWeight+smallFile)
	}
	head, n := b.text[start:start+smallFile], 0
	for n < len(head) && err == nil {
		var got int
		got, err = source.Reader.Read(head[n:])
		n += got
	}
	if errors.Is(err, io.EOF) {
		b.text = b.text[:start+n]
		return f.add(item{Game: game, small: true, start: start, end: start + n}, n)
	}
	rest := &input.Sticky{Reader: source.Reader, Err: err}
	f.reader.Reset(io.MultiReader(bytes.NewReader(bytes.Clone(head[:n])), rest))
	return f.split(f.reader, game)
}

// split adds the games of a large input one by one.
func (f *feeder[T]) split(reader *sgf.Reader, game entry.Game) error {
	for ; game.Err == nil; game.Number++ {
		if f.spare == nil {
			f.spare = new(sgf.Record)
		}
		record := f.spare
		if !readGame(&game, reader, record) {
			return nil
		}
		b, err := f.room()
		if err != nil {
			return err
		}
		if b.used == len(b.records) {
			b.records = append(b.records, nil)
		}
		f.spare, b.records[b.used] = b.records[b.used], record
		b.used++
		weight := parsedFactor * len(record.Text().Bytes)
		if game.Err == nil && !record.Readable() && weight == 0 {
			weight = hugeWeight // past a limit: small to look at, but its arrays have grown
		}
		if err := f.add(item{Game: game}, weight); err != nil {
			return err
		}
	}
	return nil
}
