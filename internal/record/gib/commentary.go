package gib

import (
	"slices"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/fault"
	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/rules"
)

var (
	blockPattern = words.Pattern(`(?s)\\RS\b(.*?)\\RE\b`)
	entryPattern = words.Pattern(`(?s)\\\[(REF\w+)=(.*?)\\\]`)
)

// readCommentary takes the lines after the game. What is no block of commentary is said of the whole game.
func (g *game) readCommentary(end int, lines []string) {
	// after holds the line of each move. Its first item stands for the start of the game.
	after, played := []int{builder.RootLine}, []string(nil)
	for line, node := range g.Nodes {
		for _, move := range strings.Split(node, ";")[1:] {
			after, played = append(after, line), append(played, ";"+move)
		}
	}
	rest := blockPattern().ReplaceAllStringFunc(strings.Join(lines, "\n"), func(block string) string {
		entries := map[string]string{}
		for _, m := range entryPattern().FindAllStringSubmatch(block, -1) {
			entries[m[1]] = strings.TrimSpace(m[2])
		}
		moves, isNumber := phrase.Whole(entries["REFSUSUN"])
		if !isNumber || moves < 0 || moves >= len(after) {
			return block
		}
		if nodes := variationOf(entries["REFGIBO"]); !g.fork(nodes, played, after, entries["REFEXPLAIN"]) &&
			entries["REFEXPLAIN"] != "" {
			g.Say(after[moves], entries["REFEXPLAIN"])
		}
		return ""
	})
	if !builder.IsBlank(rest) {
		g.Warn(end, fault.StrayText, "the text after the game is kept as a comment, and is not read as a game")
		g.About = append(g.About, slices.DeleteFunc(strings.Split(rest, "\n"), builder.IsBlank)...)
	}
}

// variationOf returns the nodes of a line of play from the start of the game.
func variationOf(text string) (nodes []string) {
	for line := range strings.Lines(text) {
		if f := strings.Fields(line); len(f) >= 6 && f[0] == "STO" && (f[3] == "1" || f[3] == "2") {
			at := builder.Point(builder.Number(f[4]), builder.Number(f[5]))
			nodes = append(nodes, builder.MoveNode(rules.Color(builder.Number(f[3])), at))
		}
	}
	return nodes
}

// fork adds a variation with its comment where it leaves the game. It reports false if it never does.
func (g *game) fork(nodes, played []string, after []int, comment string) bool {
	shared := 0
	for shared < min(len(nodes), len(played)) && nodes[shared] == played[shared] {
		shared++
	}
	// A variation hangs from the last move of a line.
	for shared > 0 && shared < len(played) && after[shared] == after[shared+1] {
		shared--
	}
	if shared == len(nodes) {
		return false
	}
	text := strings.Join(nodes[shared:], "")
	if comment != "" {
		text += builder.Comment("C", []string{comment})
	}
	g.Forks[after[shared]] = append(g.Forks[after[shared]], text)
	return true
}
