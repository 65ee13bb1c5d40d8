// Package kifutest makes games for tests: from diagrams, and at random.
package kifutest

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/internal/record/builder"
	"kifu/rules"
	"kifu/sgf"
)

// Rows returns a diagram's rows without their spaces.
func Rows(diagram string) []string { return strings.Fields(strings.ReplaceAll(diagram, " ", "")) }

func point(p rules.Point) string { return "[" + builder.Point(p.X, p.Y) + "]" }

// Diagram returns the SGF of a position with X or x for Black and O or o for White, followed by more.
func Diagram(diagram, more string) string {
	rows := Rows(diagram)
	text := fmt.Sprintf("(;SZ[%d:%d]", len(rows[0]), len(rows))
	for _, side := range [][2]string{{"AB", "Xx"}, {"AW", "Oo"}} {
		if points := Find(diagram, side[1]); points != nil {
			text += side[0]
			for _, p := range points {
				text += point(p)
			}
		}
	}
	return text + more + ")"
}

// Find lists the points of a diagram that show one of the letters, row by row.
func Find(diagram, letters string) (points []rules.Point) {
	for y, row := range Rows(diagram) {
		for x, letter := range row {
			if strings.ContainsRune(letters, letter) {
				points = append(points, rules.Point{X: x, Y: y})
			}
		}
	}
	return points
}

// ReadAll reads every game of a text.
func ReadAll(tb testing.TB, text string) (records []*sgf.Record) {
	tb.Helper()
	reader, err := sgf.NewReader(strings.NewReader(text), sgf.ReadOptions{})
	for err == nil {
		var record *sgf.Record
		record, err = reader.Read()
		if err == nil {
			records = append(records, record)
		}
	}
	if len(records) == 0 {
		tb.Fatalf("no record: %v", err)
	}
	return records
}

// Replay reads and replays the first game of a text.
func Replay(tb testing.TB, text string) *sgf.Replay {
	tb.Helper()
	return ReadAll(tb, text)[0].Replay(sgf.ReplayOptions{})
}

// Game is a record in the making.
type Game struct {
	Width, Height int
	Handicap      []rules.Point
	Moves         []rules.Move
}

// Random plays a game of alternating turns that every rule set allows. The same seed gives the same game.
func Random(seed uint64) Game {
	random := rand.New(rand.NewPCG(seed, 0))
	g := Game{Width: 3 + random.IntN(8), Height: 3 + random.IntN(8)}
	next := rules.Black
	if random.IntN(3) == 0 {
		g.Width = 9
		g.Height = 9
		g.Handicap = rules.HandicapPoints(9, 9, 2+random.IntN(4))
		next = rules.White
	}
	game, _ := rules.NewGame(g.Width, g.Height)
	for _, p := range g.Handicap {
		game.Setup(rules.Black, p)
	}
	for range g.Width*g.Height + random.IntN(2*g.Width*g.Height) {
		move := rules.Move{Color: next, Point: rules.Point{X: random.IntN(g.Width), Y: random.IntN(g.Height)}}
		if len(g.Moves) > 3 && random.IntN(40) == 0 {
			move = rules.Move{Color: next, Pass: true}
		}
		if before := game.Checkpoint(); rules.Chinese.Check(game.Play(move)) != rules.Legal {
			game.Rewind(before)
			continue
		}
		g.Moves = append(g.Moves, move)
		next = next.Opponent()
	}
	return g
}

// SGF writes the game, with more in its root.
func (g Game) SGF(more string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "(;SZ[%d:%d]%s", g.Width, g.Height, more)
	if g.Handicap != nil {
		fmt.Fprintf(&text, "HA[%d]AB", len(g.Handicap))
	}
	for _, p := range g.Handicap {
		text.WriteString(point(p))
	}
	for _, m := range g.Moves {
		at := "[]"
		if !m.Pass {
			at = point(m.Point)
		}
		text.WriteString(";" + m.Color.String()[:1] + at)
	}
	return text.String() + ")"
}

// Vertices is Find on the fast board.
func Vertices(b *board.Board, diagram, letters string) (found []board.Vertex) {
	for _, p := range Find(diagram, letters) {
		found = append(found, b.Vertex(p.X, p.Y))
	}
	return found
}

// Board sets a diagram on the fast board, with its x and o stones dead.
func Board(tb testing.TB, diagram string) (*board.Board, *survey.Marks) {
	tb.Helper()
	b, dead := new(board.Board), new(survey.Marks)
	b.Load(board.Snapshot(Replay(tb, Diagram(diagram, "")).Position))
	for _, v := range Vertices(b, diagram, "xo") {
		dead[b.Head(v)] = true
	}
	return b, dead
}

// Encode converts text to the encoding with a name.
func Encode(t testing.TB, name, text string) string {
	t.Helper()
	e, err := htmlindex.Get(name)
	if err != nil {
		t.Fatal(err)
	}
	if text, err = e.NewEncoder().String(text); err != nil {
		t.Fatal(err)
	}
	return text
}

// Written returns a record as clean SGF, on one line.
func Written(tb testing.TB, record *sgf.Record, options sgf.WriteOptions) string {
	tb.Helper()
	var out strings.Builder
	if err := record.Write(&out, options); err != nil {
		tb.Fatal(err)
	}
	return strings.ReplaceAll(out.String(), "\n", "")
}

// Save writes a file, and the folders above it.
func Save(tb testing.TB, path, text string) {
	tb.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		tb.Fatal(err)
	}
}

// Load returns the text of a file.
func Load(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// Faults lists the errors and warnings, as code@line:column.
func Faults(r *sgf.Replay) string {
	var list []string
	for _, f := range r.Findings {
		if f.Severity != sgf.Note {
			list = append(list, fmt.Sprintf("%s@%d:%d", f.Code, f.Line, f.Column))
		}
	}
	return strings.Join(list, " ")
}

// Converted spells what a format's converter gives: the SGF on one line, and the code and the line of each warning.
func Converted(result builder.Result, err error) string {
	if err != nil {
		return err.Error()
	}
	text := strings.NewReplacer("\n", "", builder.LineBreak, "/").Replace(string(result.SGF))
	for _, w := range result.Warnings {
		text += fmt.Sprint(" ", w.Code, "@", 1+bytes.Count(result.SGF[:w.Offset], []byte("\n")))
	}
	return text
}

// Program finds another program. A test that needs it is skipped without it, except in CI.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	return path
}

// Scrappy plays at random on a small board until few points are left, as beginners do.
func Scrappy(seed uint64) rules.Position {
	random, b := rand.New(rand.NewPCG(seed, 40)), new(board.Board)
	width, height := 4+random.IntN(3), 4+random.IntN(2)
	b.Reset(width, height)
	for c, stones := board.Black, 0; stones < width*height*3/4; {
		if v := b.Vertex(random.IntN(width), random.IntN(height)); b.Try(c, v) {
			c, stones = c.Opponent(), stones+1
		} else if random.IntN(50) == 0 {
			break
		}
	}
	return rules.Position(b.Snapshot())
}
