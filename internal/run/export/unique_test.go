package export

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
)

// unique exports texts as a.sgf, b.sgf and so on, and returns the rows of the manifest.
func unique(t *testing.T, sheet string, texts ...string) string {
	t.Helper()
	t.Chdir(t.TempDir())
	var files []string
	for i, text := range texts {
		files = append(files, string(rune('a'+i))+".sgf")
		kifutest.Save(t, files[i], text)
	}
	folder, err := New("out", false, files)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Discard()
	u, err := NewUnique(folder, func(string) {}, func(why string) { t.Error(why) })
	if err != nil {
		t.Fatal(err)
	}
	defer u.Discard()
	edit(t, &Editor{Unique: true}, sheet, u.Add, files...)
	if err := errors.Join(u.Close(t.Context()), folder.Close()); err != nil {
		t.Fatal(err)
	}
	manifest, err := folder.WriteManifest()
	if err != nil || manifest == "" {
		return fmt.Sprint(folder.Games, " games")
	}
	rows := strings.Split(strings.ReplaceAll(kifutest.Load(t, manifest), ".sgf", ""), "\n")
	return fmt.Sprint(strings.Join(rows[1:], " "), u.LeftOut, "+", u.SetAside)
}

func TestWhichCopyIsKeptAndWhatBecomesOfTheOthers(t *testing.T) {
	game, mirror, illegal := scattered(80), scattered(75), scattered(80)
	for i := range mirror.Moves {
		mirror.Moves[i].Point.X = 18 - mirror.Moves[i].Point.X
	}
	illegal.Moves[50].Point = illegal.Moves[10].Point
	ending := func(text, more string) string { return strings.TrimSuffix(text, ")") + more + ")" }
	review := ending(game.SGF("C[hi]"), "(;B[bb]LB[aa:1])(;B[dd]C[or])")
	for name, c := range map[string]struct {
		sheet string
		texts []string
		want  string
	}{
		"the same review twice": {"", []string{review, review}, "a,a,, b,a,a, 1+0"},
		"a shorter one first":   {"", []string{scattered(72).SGF(""), game.SGF("")}, `a,a,, b,copies/b,a,moves 0+1`},
		"a clearly shorter one": {"", []string{scattered(71).SGF(""), game.SGF("")}, "b,b,, a,b,b, 1+0"},
		"an illegal one":        {"", []string{illegal.SGF(""), game.SGF("")}, "b,b,, a,copies/a,b,moves 0+1"},
		"turned, with no more":  {"", []string{game.SGF("EV[x]TR[ab:bb]LB[aa:bb]AR[aa:bb]"), mirror.SGF("TR[sb]LB[sa:bb]AR[sa:rb]")}, "a,a,, b,a,a, 1+0"},
		"a review, twice":       {"", []string{game.SGF(""), review, review}, `a,a,, c,copies/b,copies/b, b,copies/b,a,"comments, moves, marks, variations" 1+1`},
		"a comment elsewhere":   {"", []string{game.SGF("C[hi]"), ending(game.SGF("AB[bb]EV[x]"), "C[hi]")}, `a,a,, b,copies/b,a,"EV, setup, comments" 0+1`},
		"another variation":     {"", []string{review, strings.Replace(review, "B[dd]C", "B[ff]C", 1)}, `a,a,, b,copies/b,a,"variations, comments" 0+1`},
		"a fix on the spare":    {"b.sgf,1,80,remove", []string{game.SGF(""), game.SGF("")}, "a,a,, b,copies/b,a,a fix 0+1"},
		"engines, other komi":   {"", []string{game.SGF("PC[CGOS]KM[7]"), game.SGF("PC[CGOS]KM[7.5]")}, "2 games"},
		"short, other result":   {"", []string{scattered(5).SGF("RE[B+R]"), scattered(5).SGF("RE[W+R]")}, "2 games"},
		"no moves at all":       {"", []string{"(;PB[x])", "(;PB[x])", "(;PB[y])"}, "a,a,, b,a,a, c,c,, 1+0"},
	} {
		t.Run(name, func(t *testing.T) {
			got, want := strings.Fields(unique(t, c.sheet, c.texts...)), strings.Fields(c.want)
			if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}
