// Package duplicates finds the records that hold one game. It keeps a few numbers
// for each record in memory, and the rest in a temporary file.
package duplicates

import (
	"cmp"
	"hash/fnv"

	"kifu/internal/record/parsed"
	"kifu/internal/record/phrase"
	"kifu/internal/run/entry"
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
	// Komi and Rules are spelt, and are empty where the record gives none.
	Komi, Rules string
	Fingerprint string
	// Path counts the paths that were named before its own.
	Path int
	// SetAside says that an earlier export did not keep this copy.
	SetAside bool
	Event    string
	// Length counts the values of the record.
	Length int
	// Wording is a hash of whose turn it is, the comments and the variations, for a record that is known only by those.
	Wording uint64
	// Exact says that a server or a program wrote the moves down, so that none is a slip.
	Exact bool
	// Stones holds the setup and then the moves.
	// The first Opening of them have no order, and the first Setup are no moves.
	Stones         []stone
	Opening, Setup int
	// Plays counts the moves after the opening that are no pass.
	Plays  int
	Sketch sketch
	// Text is the game as SGF, if the caller wants that back. Relative and Changes serve an export.
	Text     []byte
	Relative string
	Changes  []string
	// These serve an audit. Encoding names the encoding of Text.
	Round, Comment, Encoding string
	Handicap                 int

	keys [keyKinds]uint32
}

// NewCopy describes a readable record. It is safe for concurrent use.
func NewCopy(r *row.Row, game entry.Game) *Copy {
	record := game.Record
	c := &Copy{
		File: r.File, Game: r.Game, Black: r.Black, White: r.White, Date: r.Date, Status: r.Status,
		Width: r.Width, Height: r.Height, Moves: len(record.Moves), Recorded: r.Recorded, Length: record.Text().Values,
		Path: game.Path, SetAside: game.SetAside, Fingerprint: record.Fingerprint(),
	}
	if record.StatesKomi() {
		c.Komi = row.Spell(r.Komi)
	}
	if !record.RulesAssumed {
		c.Rules = rulesOf(record)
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
		c.Wording = wording(record)
	}
	c.makeKeys()
	c.makeSketch()
	return c
}

// isRelay reports whether a server only passed on a game that was played elsewhere.
func isRelay(record *sgf.Record) bool {
	return phrase.IsProfessional(record.Property("BR")) || phrase.IsProfessional(record.Property("WR"))
}

func (c *Copy) takeSetup(start rules.Position) {
	for color, p := range start.Stones() {
		c.Stones = append(c.Stones, stoneOf(rules.Move{Color: color, Point: p}))
	}
	c.Setup = len(c.Stones)
}

// fuller is positive if a has more of the game than b: more plays, then a legal record, then more values.
func fuller(a, b *Copy) int {
	isValid := func(c *Copy) int { return map[sgf.Status]int{sgf.Valid: 1}[c.Status] }
	return cmp.Or(a.Plays-b.Plays, isValid(a)-isValid(b), a.Length-b.Length)
}

// wording returns a hash of what tells two problems on one position apart: whose turn it is, the titles,
// the comments and the number of moves in all lines. How the board lies makes no difference.
func wording(record *sgf.Record) uint64 {
	hash, moves := fnv.New64a(), 0
	for name, text := range record.Values() {
		switch name {
		case "C", "N", "GC", "GN":
			hash.Write([]byte(text))
		case "PL":
			if parsed.PlayerOf([]byte(text)) == rules.White {
				hash.Write([]byte{byte(rules.White)})
			}
		case "B", "W":
			moves++
		}
	}
	return hash.Sum64() + uint64(moves)
}

// rulesOf tells apart the many sets that are all named katago.
func rulesOf(record *sgf.Record) string {
	if record.Rules.PlayedOut {
		return record.Property("RU")
	}
	return record.Rules.Name
}
