package export

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/entry"
	"kifu/internal/run/fixes"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/rules"
)

// edit hands write each game of the files, as the editor leaves it. Each file is a path of its own.
func edit(t *testing.T, e *Editor, sheet string, write func(*Game) error, files ...string) {
	t.Helper()
	e.Picks = func(*row.Row) bool { return true }
	if sheet != "" {
		kifutest.Save(t, "fixes.csv", "file,game,property,value\n"+sheet)
		var err error
		if e.Fixes, err = fixes.Read("fixes.csv"); err != nil {
			t.Fatal(err)
		}
	}
	for path, file := range files {
		for i, record := range kifutest.ReadAll(t, kifutest.Load(t, file)) {
			game := entry.Game{Name: file, Relative: filepath.Base(file), Number: i + 1, Path: path, Record: record}
			if err := write(e.Edit(0, game)); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// scattered is a legal game: its stones stand apart.
func scattered(moves int) kifutest.Game {
	g := kifutest.Game{Width: 19, Height: 19}
	for i, at := range rand.New(rand.NewPCG(1, 2)).Perm(90)[:moves] {
		g.Moves = append(g.Moves, rules.Move{Color: rules.Black + rules.Color(i%2),
			Point: rules.Point{X: at % 10 * 2, Y: at / 10 * 2}})
	}
	return g
}

func TestMendSaysWhatItDid(t *testing.T) {
	t.Chdir(t.TempDir())
	for text, want := range map[string]string{
		"(;SZ[9];B[cc];W[gg])":                    "[] []",
		"(;SZ[9];B[cc];W[gg];W[gg];B[gc])":        "[mended: move 3, White G3, was probably written twice: the last move is then legal] []",
		"(;SZ[9]PC[KGS];B[cc];W[gg];W[gg];B[gc])": "[] [left as it is: a server",
		"(;SZ[9];B[ee];W[cc];W[gg])":              "[] [left for a person: no edit is certain",
		"(;SZ[9];B[cc];W[cc];B[gg];W[gg])":        "[] [left for a person: no single edit",
	} {
		kifutest.Save(t, "a.sgf", text)
		edit(t, &Editor{Mend: true}, "", func(g *Game) error {
			if got := fmt.Sprint(g.Changes, g.Remarks); !strings.HasPrefix(got, want) || g.Changes != nil && g.Row.Moves != 3 {
				t.Errorf("%s: %s", text, got)
			}
			return nil
		}, "a.sgf")
	}
}

func TestRoutineNotesAreCounted(t *testing.T) {
	t.Chdir(t.TempDir())
	var files []string
	for i := range 6 {
		files = append(files, fmt.Sprint(i))
		kifutest.Save(t, files[i], kifutest.Encode(t, "gbk", "(;TM[3h]PB[王小明]PW[白方];B[aa]BL[x];W[bb]BL[y])(;PB[王小明] junk)"))
	}
	for count, want := range map[int]string{5: "5 files: 0 as GB18030, 1 as GB18030, 2 as GB18030, 3 as GB18030, 4 as GB18030; if", 6: "4 as GB18030, and others"} {
		var notes Notes
		edit(t, new(Editor), "", func(g *Game) error { notes.Add(g); return nil }, files[:count]...)
		lines := notes.Lines()
		kept := fmt.Sprintf("BL in %d games, TM in %[1]d games, other text in %[1]d games", count)
		if len(lines) != 2 || !strings.HasSuffix(lines[0], kept) || !strings.Contains(lines[1], want) {
			t.Errorf("got %q", lines)
		}
	}
	if lines := new(Notes).Lines(); lines != nil {
		t.Errorf("got %q", lines)
	}
}

func TestTheQueueKeepsInputOrder(t *testing.T) {
	byNumber := []query.Key[*Game]{{Fact: row.Fact[*Game]{Type: row.Number, Of: func(g *Game) any { return g.Number }}}}
	for want, ranking := range map[string]query.Ranking[*Game]{"321": {Keys: byNumber}, "32": {Limit: 2}, "21": {Keys: byNumber, Limit: 2}} {
		got := ""
		q := Queue{Ranking: ranking, Write: func(g *Game) error { got += fmt.Sprint(g.Number); return nil }}
		if err := errors.Join(q.Add(&Game{Number: 3}), q.Add(&Game{Number: 2}),
			q.Add(&Game{Number: 1}), q.Close()); err != nil || got != want {
			t.Errorf("got %s and %v, want %s", got, err, want)
		}
	}
}
