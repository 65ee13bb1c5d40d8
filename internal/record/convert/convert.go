// Package convert converts Tygem GIB, WBaduk NGF and Pandanet UGF records, OGS's JSON, lists of moves and typed
// diagrams to SGF.
// Each move stays on the line it came from, so findings point into the original file.
package convert

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf/code"
)

// The AP of a converted record, by which its dialect is known.
const (
	GIB     = "Tygem GIB"
	NGF     = "WBaduk NGF"
	UGF     = "Pandanet UGF"
	Diagram = "typed diagram"
)

// LineBreak stands for one in a comment, where a real one would push the moves off their lines.
const LineBreak = "\f"

// MaxBytes is the size of the largest file that is converted.
const MaxBytes = 4 << 20

// Warning is a fault that a conversion read past.
type Warning struct {
	Code, Message string
	// Offset is where in the SGF the faulty line went.
	Offset int
	// IsNote says that it only tells what was assumed.
	IsNote bool
}

// LineError is why a file cannot be converted, and on which line, from 1.
type LineError struct {
	Line    int
	Message string
}

func (e LineError) Error() string { return e.Message }

// Converter turns decoded text into SGF.
type Converter func(text string) (sgf []byte, warnings []Warning, err error)

var (
	ugfStart = words.Pattern(`(?i)^(\s*#.*\n)*\s*\[Header\]`)
	ngfMove  = words.Pattern(`[\r\n]PM[A-Z]{2}[BW][A-Z]{4}`)
)

// Detect returns the converter for a file that starts with head, or nil.
func Detect(head []byte, given Given) Converter {
	head = bytes.TrimSpace(head)
	switch {
	case len(head) == 0 || bytes.HasPrefix(head, []byte("(;")):
		return nil
	case bytes.HasPrefix(head, []byte(`\HS`)):
		return convertGIB
	case ugfStart().Match(head):
		return convertUGF
	case ngfMove().Match(head) && !bytes.Contains(head, []byte("(;")):
		return convertNGF
	case looksLikeList(head):
		return convertList
	case looksLikeDiagram(head):
		return given.convertDiagram
	}
	return nil
}

// root stands for a line in what is said before the first move.
const root = -1

// game gathers a record as SGF.
type game struct {
	root strings.Builder
	// nodes holds the SGF of each source line.
	nodes []string
	// comments holds those of the last node of a line, or of the root. about holds what is said of the whole game.
	comments map[int][]string
	about    []string
	// lastMove is the line of the latest move, or root.
	lastMove int
	// forks holds the variations that branch off after a line.
	forks map[int][]string
	// warnings hold a line index in Offset until the text is laid out.
	warnings []Warning
}

func splitLines(text string) []string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return lines
}

func newGame(app, text string) (*game, []string) {
	lines := splitLines(text)
	g := &game{nodes: make([]string, len(lines)), comments: map[int][]string{}, forks: map[int][]string{}, lastMove: root}
	g.set("AP", app)
	return g, lines
}

var escaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`, "\n", LineBreak)

func (g *game) set(name, value string) {
	value = strings.TrimSpace(value)
	if value != "" {
		g.root.WriteString(name + "[" + escaper.Replace(value) + "]")
	}
}

func (g *game) setNumber(name string, n float64) { g.set(name, words.Number(n)) }

var datePattern = words.Pattern(`(\d{4})\D{0,3}?(\d\d?)\D{0,3}(\d\d?)`)

func (g *game) setDate(text string) {
	if m := datePattern().FindStringSubmatch(text); m != nil {
		text = fmt.Sprintf("%s-%02s-%02s", m[1], m[2], m[3])
	}
	g.set("DT", text)
}

// setHandicap places the stones that these formats only imply.
func (g *game) setHandicap(width, height, stones int) {
	if stones < 2 {
		return
	}
	g.setNumber("HA", float64(stones))
	var points []string
	for _, p := range rules.HandicapPoints(width, height, stones) {
		points = append(points, point(p.X, p.Y))
	}
	g.setUp("AB", points)
}

func (g *game) setUp(name string, points []string) {
	if len(points) > 0 {
		g.root.WriteString(name + "[" + strings.Join(points, "][") + "]")
	}
}

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// point spells a point for SGF. One that SGF cannot spell stays recognisably wrong.
func point(x, y int) string {
	if x < 0 || x >= len(letters) || y < 0 || y >= len(letters) {
		return fmt.Sprintf("%d,%d", x, y)
	}
	return string([]byte{letters[x], letters[y]})
}

func (g *game) move(line int, c rules.Color, at string) {
	g.nodes[line] += moveNode(c, at)
	g.lastMove = line
}

func moveNode(c rules.Color, at string) string { return ";" + c.String()[:1] + "[" + at + "]" }

func (g *game) say(line int, text string) { g.comments[line] = append(g.comments[line], text) }

func comment(name string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return name + "[" + escaper.Replace(strings.Join(lines, "\n")) + "]"
}

func (g *game) warn(line int, kind, message string) {
	if len(g.warnings) < 100 {
		g.warnings = append(g.warnings, Warning{Code: kind, Message: message, Offset: line})
	}
}

func (g *game) note(kind, message string) {
	g.warnings = append(g.warnings, Warning{Code: kind, Message: message, IsNote: true})
}

func (g *game) badMove(line int, text string) {
	g.warn(line, code.BadValue, "this is not a move, and is kept as a comment")
	g.say(g.lastMove, text)
}

func (g *game) finish() ([]byte, []Warning, error) {
	sgf := []byte("(;" + g.root.String() + comment("GC", g.about))
	var forks []int
	closeNode := func(line int) {
		sgf = append(sgf, comment("C", g.comments[line])...)
		if g.forks[line] != nil {
			forks = append(forks, line)
			sgf = append(sgf, '(')
			if line == g.lastMove {
				sgf = append(sgf, ';') // the main line ends here
			}
		}
	}
	closeNode(root)
	starts := make([]int, len(g.nodes))
	for i, node := range g.nodes {
		if i > 0 {
			starts[i] = len(sgf)
		}
		sgf = append(sgf, node...)
		closeNode(i)
		sgf = append(sgf, '\n')
	}
	for _, line := range slices.Backward(forks) {
		sgf = append(sgf, ")("+strings.Join(g.forks[line], ")(")+")"...)
	}
	for i := range g.warnings {
		g.warnings[i].Offset = starts[g.warnings[i].Offset]
	}
	return append(sgf, ')'), g.warnings, nil
}

func isBlank(text string) bool {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsControl(r) || unicode.IsSpace(r) }) == ""
}

func number(text string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(text))
	return n
}

// readNumber reads a number of the header, and warns if it is none.
func (g *game) readNumber(line int, kind, name, text string) (float64, bool) {
	n, ok := phrase.Number(text)
	if !ok && text != "" {
		g.warn(line, kind, fmt.Sprintf("%s %.20q is not a number, and is ignored", name, text))
	}
	return n, ok
}
