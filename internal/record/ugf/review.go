package ugf

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/words"
	"kifu/rules"
)

// review is what a UGI file holds beside its moves: a tree of numbered nodes, and texts that name them.
type review struct {
	tree, texts []string
	size        int
	fromBottom  bool
	// comments holds the texts by the number of their node. The root is 1.
	comments map[int][]string
}

// reviewNode is a move of a variation, or of the game, whose line it then knows.
type reviewNode struct {
	parent   *reviewNode
	children []*reviewNode
	sgf      string
	color    rules.Color
	onMain   bool
	line     int
}

func (r *review) point(x, y int) string {
	if r.fromBottom {
		y = r.size - 1 - y
	}
	return builder.Point(x, y)
}

var textStart = words.Pattern(`(?i)^\.(Comment|Text),(\d+)`)

func (r *review) addTo(g *game) {
	r.readTexts(g)
	main := []*reviewNode{{onMain: true, line: builder.RootLine}}
	for line, node := range g.Nodes {
		if node != "" {
			last := main[len(main)-1]
			main = append(main, &reviewNode{parent: last, color: builder.ColorOf(node[1:]), onMain: true, line: line})
		}
	}
	numbered := r.readTree(g, main)
	for i, node := range main {
		for _, text := range r.take(numbered[node], i+1, len(numbered) == 0) {
			g.Say(node.line, text)
		}
		for _, variation := range node.children {
			var text strings.Builder
			variation.write(&text)
			g.Forks[node.line] = append(g.Forks[node.line], text.String())
		}
	}
	for _, n := range slices.Sorted(maps.Keys(r.comments)) {
		g.About = append(append(g.About, "On node "+strconv.Itoa(n)+":"), r.comments[n]...)
	}
}

// take removes the texts of a node. Without a tree, the nodes are numbered in order.
func (r *review) take(n, inOrder int, hasNoTree bool) []string {
	if hasNoTree {
		n = inOrder
	}
	texts := r.comments[n]
	delete(r.comments, n)
	return texts
}

func (r *review) readTexts(g *game) {
	r.comments = map[int][]string{}
	node := 0
	for _, text := range r.texts {
		m := textStart().FindStringSubmatch(text)
		switch {
		case m != nil && strings.EqualFold(m[1], "Text"):
			node = builder.Number(m[2]) + 1 // it names a move
		case m != nil:
			node = builder.Number(m[2])
		case strings.HasPrefix(strings.ToLower(text), ".end"):
			node = 0
		case node == 0:
			g.About = append(g.About, text)
		default:
			r.comments[node] = append(r.comments[node], text)
		}
	}
}

// readTree hangs the variations on the moves of the game, and returns the node numbers of those moves.
func (r *review) readTree(g *game, main []*reviewNode) map[*reviewNode]int {
	numbered, current, played := map[*reviewNode]int{}, main[0], 0
	var open []*reviewNode
	for i, line := range r.tree {
		color := rules.Color(min(builder.Number(field(line, 2)), int(rules.White)))
		kind, n := field(line, 0), builder.Number(field(line, 1))
		switch {
		case kind == "VARIATION":
			open = append(open, current)
		case kind == "VARIATIONEND" && len(open) > 0:
			current, open = open[len(open)-1], open[:len(open)-1]
		case kind != "NODE":
			g.About = append(g.About, line)
		case len(open) > 0:
			if color == current.color && current.parent != nil && field(r.tree[i-1], 0) == "VARIATION" {
				current = current.parent // it stands for that move
			}
			node := &reviewNode{parent: current, color: color, sgf: r.moveOf(line, color)}
			node.sgf += builder.Comment("C", r.take(n, 0, false))
			current.children = append(current.children, node)
			current = node
		case played+1 < len(main) && g.Nodes[main[played+1].line] == r.moveOf(line, color):
			played++
			current = main[played]
			numbered[current] = n
		case color == rules.Empty && played == 0 && numbered[current] == 0:
			numbered[current] = n
		default:
			g.About = append(g.About, line)
		}
	}
	return numbered
}

func (r *review) moveOf(line string, color rules.Color) string {
	x, y := builder.Number(field(line, 3)), builder.Number(field(line, 4))
	if color != rules.Black && color != rules.White {
		return ";"
	}
	if min(x, y) < 1 || max(x, y) > r.size {
		return builder.MoveNode(color, "")
	}
	return builder.MoveNode(color, r.point(x-1, y-1))
}

func (n *reviewNode) write(text *strings.Builder) {
	for ; len(n.children) == 1; n = n.children[0] {
		text.WriteString(n.sgf)
	}
	text.WriteString(n.sgf)
	for _, child := range n.children {
		text.WriteString("(")
		child.write(text)
		text.WriteString(")")
	}
}
