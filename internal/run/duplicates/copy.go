// Package duplicates finds the records that hold one game. It keeps a few numbers
// for each record in memory, and the rest in a temporary file.
package duplicates

import (
	"cmp"

	"kifu/internal/record/phrase"
	"kifu/internal/run/row"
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

// Copy is one record of a game. The temporary file keeps its exported fields.
type Copy struct {
	File, Black, White, Date   string
	Game, Width, Height, Moves int
	Status                     sgf.Status
	Recorded                   sgf.Result
	// Komi is spelt, and is empty where the record gives none.
	Komi  string
	Event string
	// Length is that of the record's text.
	Length int
	// Lesson is a hash of whose turn it is, the comments and the variations, for a record that is known only by those.
	Lesson uint64
	// Exact says that a server or a program wrote the moves down, so that none is a slip.
	Exact bool
	// Stones holds the setup and then the moves. The first Opening of them have no order, and the first Setup are no
	// moves.
	Stones         stones
	Opening, Setup int
	// Plays counts the moves after the opening that are no pass.
	Plays  int
	Sketch sketch
	// Cargo is whatever the caller wants back with the copy.
	Cargo []byte

	keys [keyKinds]uint32
}

// NewCopy describes a readable record. It is safe for concurrent use.
func NewCopy(r *row.Row, record *sgf.Record) *Copy {
	c := &Copy{
		File: r.File, Game: r.Game, Black: r.Black, White: r.White, Date: r.Date, Status: r.Status,
		Width: r.Width, Height: r.Height, Moves: len(record.Moves), Recorded: r.Recorded, Length: record.TextLength(),
	}
	if !r.KomiAssumed {
		c.Komi = row.Spell(r.Komi)
	}
	c.Stones = make([]stone, 0, min(len(record.Moves), mostStones)+record.Handicap)
	c.takeSetup(record.Start())
	for _, m := range record.Moves[:min(len(record.Moves), mostStones)] {
		c.Stones = append(c.Stones, stoneOf(m))
	}
	c.Opening = c.Setup
	if c.Setup == 0 && record.Handicap > 1 {
		c.Opening = min(record.Handicap, len(c.Stones))
	}
	for _, s := range c.Stones[c.Opening:] {
		if s != pass {
			c.Plays++
		}
	}
	c.Event = record.Property("EV")
	c.Exact = record.FromServer() && !isRelay(record) || record.Rules.PlayedOut
	if c.Plays < usualPlays+playsStep && (c.isPosition() || c.Black == "" && c.White == "") {
		c.Lesson = record.Lesson()
	}
	c.makeKeys()
	c.makeSketch()
	return c
}

// isRelay reports whether a server only passed on a game that was played elsewhere.
func isRelay(record *sgf.Record) bool {
	return phrase.IsProfessional(record.Property("BR")) || phrase.IsProfessional(record.Property("WR"))
}

// worth is highest for the copy that an export keeps. A sound one outranks an illegal one, unless it is far shorter.
func (c *Copy) worth() int32 {
	if c.Status == sgf.Valid {
		return 4 * int32(c.Plays)
	}
	return 3 * int32(c.Plays)
}

func (c *Copy) takeSetup(start rules.Position) {
	for color, p := range start.Stones() {
		c.Stones = append(c.Stones, stoneOf(rules.Move{Color: color, Point: p}))
	}
	c.Setup = len(c.Stones)
}

// fuller is positive if a has more of the game than b: more plays, then a legal record, then more text.
func fuller(a, b *Copy) int {
	isValid := func(c *Copy) int { return map[sgf.Status]int{sgf.Valid: 1}[c.Status] }
	return cmp.Or(a.Plays-b.Plays, isValid(a)-isValid(b), a.Length-b.Length)
}
