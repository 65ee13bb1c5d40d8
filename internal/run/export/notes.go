package export

import (
	"maps"
	"slices"
	"strings"

	"kifu/internal/record/words"
)

// mostNamed is how many files with a guessed encoding are named.
const mostNamed = 5

// Notes counts what is routine in an export, so that the log can show what was changed.
type Notes struct {
	// NoComments says that there are no comments in which to keep a value.
	NoComments bool

	kept    map[string]int
	guessed int
	named   []string
	last    string
}

// Add counts a game in.
func (n *Notes) Add(g *Game) {
	if n.kept == nil {
		n.kept = map[string]int{}
	}
	for _, name := range g.kept {
		n.kept[name]++
	}
	if g.guessed == "" || g.File == n.last {
		return
	}
	n.last = g.File
	n.guessed++
	if len(n.named) < mostNamed {
		n.named = append(n.named, g.File+" as "+g.guessed)
	}
}

// Lines sums them up.
func (n *Notes) Lines() (lines []string) {
	var counts []string
	for _, name := range slices.Sorted(maps.Keys(n.kept)) {
		counts = append(counts, name+" in "+words.Plural(n.kept[name], "game"))
	}
	if counts != nil {
		fate := "kept in comments"
		if n.NoComments {
			fate = "left out with the comments"
		}
		lines = append(lines, fate+", as FF[4] cannot hold them as written: "+strings.Join(counts, ", "))
	}
	if n.guessed == 0 {
		return lines
	}
	named := strings.Join(n.named, ", ")
	if n.guessed > len(n.named) {
		named += ", and others that validate --verbose names"
	}
	return append(lines, "the encoding is a guess for "+words.Plural(n.guessed, "file")+": "+named+
		"; if names look wrong, export again with --encoding")
}
