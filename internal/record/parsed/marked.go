package parsed

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"kifu/internal/record/syntax"
	"kifu/rules"
)

// AddedMovesNotice starts the comment on the first move that kifu added to finish a game.
const AddedMovesNotice = "The record ends before this move. kifu added "

// Seal is the value of KH, by which marks are known to be kifu's. It changes when a person edits the marks,
// but not when an editor reorders or compresses them.
func Seal(black, white []rules.Point) string {
	var text strings.Builder
	for _, points := range [][]rules.Point{black, white} {
		fmt.Fprintln(&text, slices.Compact(slices.Sorted(slices.Values(FormatPoints(points)))))
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text.String())))
}

// OwnMarks says how far the end of a record is kifu's work.
type OwnMarks struct {
	// Sealed says that the marks are still as kifu wrote them.
	Sealed bool
	// Binding says that they also outrank a rule set's own say on dead stones. Some releases sealed the players'
	// marks too, and such files have KU or KD but no KC.
	Binding bool
	// Added counts the last moves of the main line, which kifu added.
	Added int
}

// OwnMarks gives the zero value unless the marks are sealed.
func (g *Game) OwnMarks() OwnMarks {
	has := func(id syntax.Property) int {
		return slices.IndexFunc(g.ending(), func(v syntax.Value) bool { return v.ID == id })
	}
	seal := has(syntax.KH)
	if seal < 0 || g.SimpleText(g.ending()[seal]) != Seal(g.Marks()) {
		return OwnMarks{}
	}
	_, added := g.AddedMoves()
	hasDoubt := has(syntax.KU) >= 0 || has(syntax.KD) >= 0
	return OwnMarks{Sealed: true, Binding: hasDoubt && has(syntax.KC) < 0, Added: added}
}

// AddedMoves returns the node of the first move that kifu added, and how many there are. Both are 0 if it added none.
func (g *Game) AddedMoves() (node, count int) {
	for n := g.MainLine - 1; n > 0; n-- {
		hasNotice := false
		for _, v := range g.ValuesOf(n) {
			if v.ID.IsSetup() {
				return 0, 0
			}
			if v.ID.IsMove() {
				count++
			} else if v.ID == syntax.C {
				hasNotice = hasNotice || bytes.Contains(g.Raw(v), []byte(AddedMovesNotice))
			}
		}
		if hasNotice {
			return n, count
		}
	}
	return 0, 0
}
