// Package parsed holds the tree of one game, and decodes its header and its points.
// It is what reading, writing and editing share. It reports no fault, and knows no rule of play.
package parsed

import (
	"bytes"
	"crypto/sha256"
	"strings"

	"kifu/internal/record/charset"
	"kifu/internal/record/spoken"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

// Game is the text behind a record.
type Game struct {
	syntax.Tree
	Header        Header
	Width, Height int
	// MainLine counts the nodes of the main line, and LastPlay is the one that holds its last play.
	MainLine, LastPlay int
	// Spoken is set if points are written as players name them.
	Spoken *spoken.Points
	// Original is the file's own text, if that is in another format. The tree keeps its lines, but not its columns.
	Original []byte
	// Rewritten says that an edit did not fit the file's encoding or units, and was made in clean SGF.
	Rewritten bool
}

// Clean parses SGF that kifu has written, of a board of a known size.
func Clean(text []byte, width, height int) *Game {
	g := &Game{Width: width, Height: height}
	new(syntax.Scanner).Parse(text, charset.UTF8, &g.Tree) // it was within the limits when it was read
	g.ReadHeader()
	return g
}

// Marks returns the points that TB and TW give to Black and to White at the end of the main line.
// Marks that later plays have overtaken do not count.
func (g *Game) Marks() (black, white []rules.Point) {
	for n := g.MainLine - 1; n >= g.LastPlay && black == nil && white == nil; n-- {
		values := g.ValuesOf(n)
		black = g.pointsOf(values, syntax.TB)
		white = g.pointsOf(values, syntax.TW)
	}
	return black, white
}

// ending returns the values from the last play to the end of the main line.
func (g *Game) ending() []syntax.Value {
	return g.Values[g.ValuesBefore(g.LastPlay):g.ValuesBefore(g.MainLine)]
}

// Neutral returns the empty points that the players gave to nobody, which OGS lets them do.
// agreed says that the marks are the players' even if there are none.
func (g *Game) Neutral() (points []rules.Point, agreed bool) {
	for _, v := range g.ending() {
		if v.ID == syntax.KN && len(points) <= g.Width*g.Height {
			points, agreed = g.appendPoints(points, v), true
		}
	}
	return points, agreed
}

// Fingerprint tells one record from another, whatever its line ends.
// It is all consonants, so that no spreadsheet takes it for a number, a date or a word.
func (g *Game) Fingerprint() string {
	if g.Original != nil {
		return Fingerprint(g.Original)
	}
	return Fingerprint(g.Data)
}

// Fingerprint is Game.Fingerprint for any text.
func Fingerprint(text []byte) string {
	const consonants, length = "bcdfghjkmnpqrstv", 12
	hash := sha256.New()
	for line := range bytes.SplitSeq(text, []byte("\n")) {
		for part := range bytes.SplitSeq(line, []byte("\r")) {
			hash.Write(part)
		}
	}
	letters := hash.Sum(nil)[:length]
	for i, b := range letters {
		letters[i] = consonants[int(b)%len(consonants)]
	}
	return string(letters)
}

// Comment returns what the record says of the game as a whole: its GC, and the comments at its start and its end.
func (g *Game) Comment() string {
	var texts []string
	ending := g.ValuesBefore(g.LastPlay)
	for i, v := range g.Values[:g.ValuesBefore(g.MainLine)] {
		if v.ID == syntax.GC || v.ID == syntax.C && (i < len(g.ValuesOf(0)) || i >= ending) {
			texts = append(texts, g.SimpleText(v))
		}
	}
	return strings.TrimSpace(strings.Join(texts, " "))
}
