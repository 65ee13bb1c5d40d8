// Package duplicates finds the records that hold one game. It keeps a few numbers
// for each record in memory, and the rest in a temporary file.
package duplicates

import (
	"cmp"
	"encoding/binary"
	"math"

	"kifu/internal/run/referee"
	"kifu/rules"
	"kifu/sgf"
)

// stone is a move or a setup stone: six bits each for y and x, and one for White.
type stone uint16

const (
	stoneKinds       = 1 << 13
	pass       stone = stoneKinds
	white      stone = 1
)

func stoneOf(m rules.Move) stone {
	if m.Pass {
		return pass
	}
	return stone(m.Point.Y<<7 | m.Point.X<<1 | int(m.Color-rules.Black))
}

func (s stone) xy() (x, y int) { return int(s >> 1 & 63), int(s >> 7) }

// mostStones is as many as are compared. It keeps a comparison quick whatever a record holds.
const mostStones = 4000

// Copy is one record of a game.
type Copy struct {
	File, Black, White, Date   string
	Game, Width, Height, Moves int
	Status                     sgf.Status
	Recorded                   sgf.Result
	// Komi is spelt, and is empty where the record gives none.
	Komi string
	// length is that of the record's text.
	length int
	// stones holds the setup and then the moves. The first opening of them have no order, and the first setup are no moves.
	stones         []stone
	opening, setup int
	// plays counts the moves after the opening that are no pass.
	plays  int
	sketch sketch
	// Cargo is whatever the caller wants back with the copy.
	Cargo []byte

	keys [keyKinds]uint32
}

// NewCopy describes a readable record. It is safe for concurrent use.
func NewCopy(row *referee.Row, record *sgf.Record) *Copy {
	c := &Copy{
		File: row.File, Game: row.Game, Black: row.Black, White: row.White, Date: row.Date, Status: row.Status,
		Width: row.Width, Height: row.Height, Moves: len(record.Moves), Recorded: row.Recorded, length: record.TextLength(),
	}
	if !row.KomiAssumed {
		c.Komi = referee.Spell(row.Komi)
	}
	c.stones = make([]stone, 0, min(len(record.Moves), mostStones)+record.Handicap)
	c.takeSetup(record.Start())
	for _, m := range record.Moves[:min(len(record.Moves), mostStones)] {
		c.stones = append(c.stones, stoneOf(m))
	}
	c.opening = c.setup
	if c.setup == 0 && record.Handicap > 1 {
		c.opening = min(record.Handicap, len(c.stones))
	}
	for _, s := range c.stones[c.opening:] {
		if s != pass {
			c.plays++
		}
	}
	c.makeKeys()
	c.makeSketch()
	return c
}

func (c *Copy) takeSetup(start rules.Position) {
	for y := range c.Height {
		for x := range c.Width {
			p := rules.Point{X: x, Y: y}
			if start.At(p) != rules.Empty {
				c.stones = append(c.stones, stoneOf(rules.Move{Color: start.At(p), Point: p}))
			}
		}
	}
	c.setup = len(c.stones)
}

// fuller is positive if a has more of the game than b: more plays, then a legal record, then more text.
func fuller(a, b *Copy) int {
	isValid := func(c *Copy) int { return map[sgf.Status]int{sgf.Valid: 1}[c.Status] }
	return cmp.Or(a.plays-b.plays, isValid(a)-isValid(b), a.length-b.length)
}

func (c *Copy) texts() []*string {
	return []*string{&c.File, &c.Black, &c.White, &c.Date, (*string)(&c.Status), &c.Komi}
}

func (c *Copy) numbers() []*int {
	return []*int{&c.Game, &c.Width, &c.Height, &c.Moves, &c.length, &c.opening, &c.setup, &c.plays}
}

// The file is this process's own, so it needs no version, and reading it no checks.
var order = binary.LittleEndian

func (c *Copy) appendTo(data []byte) []byte {
	for _, n := range c.numbers() {
		data = order.AppendUint32(data, uint32(*n))
	}
	for _, text := range c.texts() {
		data = append(order.AppendUint32(data, uint32(len(*text))), *text...)
	}
	data = append(data, byte(c.Recorded.Kind), byte(c.Recorded.Winner))
	data = order.AppendUint64(data, math.Float64bits(c.Recorded.Margin))
	data = order.AppendUint32(data, uint32(len(c.stones)))
	for _, s := range c.stones {
		data = order.AppendUint16(data, uint16(s))
	}
	data = order.AppendUint32(data, uint32(len(c.sketch)))
	for _, lines := range c.sketch {
		data = order.AppendUint64(order.AppendUint64(data, lines[0]), lines[1])
	}
	return append(data, c.Cargo...)
}

func decode(data []byte) *Copy {
	take := func(n int) []byte {
		taken := data[:n]
		data = data[n:]
		return taken
	}
	number := func() int { return int(order.Uint32(take(4))) }
	c := new(Copy)
	for _, n := range c.numbers() {
		*n = number()
	}
	for _, text := range c.texts() {
		*text = string(take(number()))
	}
	c.Recorded.Kind = sgf.ResultKind(take(1)[0])
	c.Recorded.Winner = rules.Color(take(1)[0])
	c.Recorded.Margin = math.Float64frombits(order.Uint64(take(8)))
	c.stones = make([]stone, number())
	for i := range c.stones {
		c.stones[i] = stone(order.Uint16(take(2)))
	}
	c.sketch = make(sketch, number())
	for i := range c.sketch {
		c.sketch[i] = [2]uint64{order.Uint64(take(8)), order.Uint64(take(8))}
	}
	c.Cargo = data
	return c
}
