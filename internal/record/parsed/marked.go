package parsed

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"

	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

// AddedMovesNotice starts the comment on the first move that kifu added to finish a game.
const AddedMovesNotice = "The record ends before this move. kifu added "

var notice = words.Pattern(`^` + regexp.QuoteMeta(AddedMovesNotice) + `\d+ moves? to finish the game\.$`)

// IsNotice reports whether a comment is the notice of added moves, and nothing more.
func IsNotice(comment string) bool { return notice().MatchString(comment) }

// Seal is the value of KH, by which marks are known to be kifu's. It changes when a person edits the marks,
// but not when an editor reorders or compresses them.
func Seal(black, white []rules.Point) string {
	var text strings.Builder
	for _, points := range [][]rules.Point{black, white} {
		fmt.Fprintln(&text, slices.Compact(slices.Sorted(slices.Values(FormatPoints(points)))))
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text.String())))
}

// IsSigned reports whether the marks are kifu's opinion, and are still as it wrote them.
func (g *Game) IsSigned() bool {
	index := func(id syntax.Property) int {
		return slices.IndexFunc(g.ending(), func(v syntax.Value) bool { return v.ID == id })
	}
	seal := index(syntax.KH)
	if seal < 0 || g.SimpleText(g.ending()[seal]) != Seal(g.Marks()) {
		return false
	}
	// One release sealed the players' marks too, if it doubted their result. Such a file has KD alone.
	return index(syntax.KD) < 0 || index(syntax.KU) >= 0 || index(syntax.KC) >= 0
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
