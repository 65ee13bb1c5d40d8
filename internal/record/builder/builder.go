// Package builder puts together the SGF of a record that is in another format.
// Each move stays on the line it came from, so findings point into the original file.
package builder

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"kifu/internal/record/fault"
	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/rules"
)

// The AP of a converted record, by which its dialect is known.
const (
	GIB     = "Tygem GIB"
	NGF     = "WBaduk NGF"
	UGF     = "Pandanet UGF"
	Diagram = "typed diagram"
)

// LineBreak stands for a line break in a comment, where a real line break would push the moves off their lines.
const LineBreak = "\f"

// Warning is a fault that a conversion read past.
type Warning struct {
	Code, Message string
	// Offset is where in the SGF the faulty line went.
	Offset int
	// IsNote says that it only tells what was assumed.
	IsNote bool
}

// Result is the SGF of a record, and the faults that its conversion read past.
type Result struct {
	SGF      []byte
	Warnings []Warning
	// These are set for a game of a file that can hold several: the lines before it, its own text, and why it has no SGF.
	Line int
	Text string
	Err  error
}

// LineError is why a file cannot be converted, and on which line, from 1.
type LineError struct {
	Line    int
	Message string
}

func (e LineError) Error() string { return e.Message }

// RootLine stands for a line in what is said before the first move.
const RootLine = -1

// Game gathers a record as SGF.
type Game struct {
	// Root holds the properties of the first node.
	Root strings.Builder
	// Nodes holds the SGF of each source line.
	Nodes []string
	// comments holds the comments of the last node of a line, or of the root. About holds what is said of the whole game.
	comments map[int][]string
	About    []string
	// LastMove is the line of the latest move, or RootLine.
	LastMove int
	// Forks holds the variations that branch off after a line.
	Forks map[int][]string
	// warnings hold a line index in Offset until the text is laid out.
	warnings []Warning
	reported map[bool]int
}

// Lines splits a text, and trims each line.
func Lines(text string) []string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return lines
}

// New starts a game that names its format in AP, and returns the lines of its text.
func New(app, text string) (*Game, []string) {
	lines := Lines(text)
	g := &Game{Nodes: make([]string, len(lines)), comments: map[int][]string{},
		Forks: map[int][]string{}, LastMove: RootLine, reported: map[bool]int{}}
	g.Set("AP", app)
	return g, lines
}

var escaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`, "\n", LineBreak)

// Set gives the root a property, unless the value is empty.
func (g *Game) Set(name, value string) {
	value = strings.TrimSpace(value)
	if value != "" {
		g.Root.WriteString(name + "[" + escaper.Replace(value) + "]")
	}
}

// SetNumber is Set for a number.
func (g *Game) SetNumber(name string, n float64) { g.Set(name, words.Number(n)) }

var datePattern = words.Pattern(`(\d{4})\D{0,3}?(\d\d?)\D{0,3}(\d\d?)`)

// SetDate sets DT to the first day in a text, or else to the text.
func (g *Game) SetDate(text string) {
	if m := datePattern().FindStringSubmatch(text); m != nil {
		text = fmt.Sprintf("%s-%02s-%02s", m[1], m[2], m[3])
	}
	g.Set("DT", text)
}

// SetHandicap places the stones that these formats only imply.
func (g *Game) SetHandicap(width, height, stones int) {
	if stones < 2 {
		return
	}
	g.SetNumber("HA", float64(stones))
	var points []string
	for _, p := range rules.HandicapPoints(width, height, stones) {
		points = append(points, Point(p.X, p.Y))
	}
	g.SetUp("AB", points)
}

// SetUp gives the root a list of points, unless it is empty.
func (g *Game) SetUp(name string, points []string) {
	if len(points) > 0 {
		g.Root.WriteString(name + "[" + strings.Join(points, "][") + "]")
	}
}

// Letters names the lines of a board in SGF.
const Letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Point spells a point for SGF. One that SGF cannot spell stays recognisably wrong.
func Point(x, y int) string {
	if x < 0 || x >= len(Letters) || y < 0 || y >= len(Letters) {
		return fmt.Sprintf("%d,%d", x, y)
	}
	return string([]byte{Letters[x], Letters[y]})
}

// Move adds a move to a line. A pass is at "".
func (g *Game) Move(line int, c rules.Color, at string) {
	g.Nodes[line] += MoveNode(c, at)
	g.LastMove = line
}

// MoveNode spells a move.
func MoveNode(c rules.Color, at string) string { return ";" + c.String()[:1] + "[" + at + "]" }

// Say adds to the comment of a line.
func (g *Game) Say(line int, text string) { g.comments[line] = append(g.comments[line], text) }

// Comment spells C or GC, or gives "" for no lines.
func Comment(name string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return name + "[" + escaper.Replace(strings.Join(lines, "\n")) + "]"
}

// Warn reports a fault on a line.
func (g *Game) Warn(line int, kind, message string) {
	g.report(Warning{Code: kind, Message: message, Offset: line})
}

// NoteOn tells how a line was read.
func (g *Game) NoteOn(line int, kind, message string) {
	g.report(Warning{Code: kind, Message: message, Offset: line, IsNote: true})
}

// report keeps a limited number of notes and of warnings, so that the many of one do not hide the other.
func (g *Game) report(w Warning) {
	const most = 100
	if g.reported[w.IsNote]++; g.reported[w.IsNote] <= most {
		g.warnings = append(g.warnings, w)
	}
}

// Note tells what was assumed.
func (g *Game) Note(kind, message string) {
	g.warnings = append(g.warnings, Warning{Code: kind, Message: message, IsNote: true})
}

// BadMove keeps a line that is no move as a comment.
func (g *Game) BadMove(line int, text string) {
	g.Warn(line, fault.BadValue, "this is not a move, and is kept as a comment")
	g.Say(g.LastMove, text)
}

// gatherComments gives the comments of a line without a node to the last node before it.
func (g *Game) gatherComments() {
	last := RootLine
	for line, node := range g.Nodes {
		if node != "" {
			last = line
		} else if said := g.comments[line]; said != nil {
			g.comments[last] = append(g.comments[last], said...)
			delete(g.comments, line)
		}
	}
}

// Finish lays the game out.
func (g *Game) Finish() Result {
	g.gatherComments()
	sgf := []byte("(;" + g.Root.String() + Comment("GC", g.About))
	var forks []int
	closeNode := func(line int) {
		sgf = append(sgf, Comment("C", g.comments[line])...)
		if g.Forks[line] != nil {
			forks = append(forks, line)
			sgf = append(sgf, '(')
			if line == g.LastMove {
				sgf = append(sgf, ';') // the main line ends here
			}
		}
	}
	closeNode(RootLine)
	starts := make([]int, len(g.Nodes))
	for i, node := range g.Nodes {
		if i > 0 {
			starts[i] = len(sgf)
		}
		sgf = append(sgf, node...)
		closeNode(i)
		sgf = append(sgf, '\n')
	}
	for _, line := range slices.Backward(forks) {
		sgf = append(sgf, ")("+strings.Join(g.Forks[line], ")(")+")"...)
	}
	for i := range g.warnings {
		g.warnings[i].Offset = starts[g.warnings[i].Offset]
	}
	return Result{SGF: append(sgf, ')'), Warnings: g.warnings}
}

// IsBlank reports whether a text shows nothing.
func IsBlank(text string) bool {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsControl(r) || unicode.IsSpace(r) }) == ""
}

// Number gives 0 for a text that is none.
func Number(text string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(text))
	return n
}

// ReadNumber reads a number of the header, and warns if it is none.
func (g *Game) ReadNumber(line int, kind, name, text string) (float64, bool) {
	n, ok := phrase.Number(text)
	if !ok && text != "" {
		g.Warn(line, kind, fmt.Sprintf("%s %.20q is not a number, and is ignored", name, text))
	}
	return n, ok
}

// ColorOf goes by the first letter.
func ColorOf(name string) rules.Color {
	if strings.EqualFold(name[:1], "B") {
		return rules.Black
	}
	return rules.White
}

// An OGS game's own rule flags stand in its RU as these, or as the name of a ko rule,
// in brackets after the name of its rules.
const (
	SelfCapture    = "self-capture allowed"
	NoSelfCapture  = "self-capture forbidden"
	ByArea         = "stones count"
	ByTerritory    = "prisoners count"
	NoPrisoners    = "prisoners do not score"
	SekiCounts     = "seki scores"
	SekiWithheld   = "seki does not score"
	NoCompensation = "handicap is free"
	PerStone       = "a point for each handicap stone"
	AfterFirst     = "a point for each handicap stone but one"
)
