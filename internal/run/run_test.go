package run

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
)

type log struct {
	games int
	lines []string
}

func (l *log) Progress(games int)   { l.games = games }
func (l *log) Complain(line string) { l.lines = append(l.lines, line) }

func TestEachTakesWhatIsSelectedAndNamesWhatCannotBeAsked(t *testing.T) {
	t.Chdir(t.TempDir())
	kifutest.Save(t, "a.sgf", "(;GN[1])(;GN[2])(;GN[3])")
	kifutest.Save(t, "b.sgf", "(;GN[x])(;SZ[0])")
	kifutest.Save(t, "c.txt", "X O .\n. . .\n. . .\n")
	for _, c := range []struct {
		paths, where string
		only         int
		want         string
	}{
		{"a.sgf", "int(GN) != 2", 0, "[a.sgf a.sgf #3] of 3 less 1; false false []"},
		{"a.sgf gone", "true", 2, "[a.sgf #2 gone] of 2 less 0; false false []"},
		{"c.txt", "true", 0, "[c.txt] of 1 less 0; false true []"},
		{"b.sgf", "int(GN) > 0", 1, "[] of 1 less 1; true false [b.sgf: --where: invalid operation"},
		{"b.sgf", "size == 9", 2, "[] of 1 less 1; true false [b.sgf:1:11: error: game 2: SZ[0] is outside"},
	} {
		referee := row.Referee{Catalog: row.NewCatalog(nil)}
		referee.Where, _ = query.Compile(c.where, referee.Catalog)
		games := &Games{Only: c.only, Workers: 2, Paths: func(visit func(string) error) (err error) {
			for path := range strings.FieldsSeq(c.paths) {
				err = errors.Join(err, visit(path))
			}
			return err
		}}
		var taken []string
		told := new(log)
		err := Each(t.Context(), games, told, Task[*row.Row]{Size: 1, Work: referee.Row, Take: func(r *row.Row) error {
			taken = append(taken, r.Label())
			return nil
		}})
		got := fmt.Sprintf("%v of %d less %d; %t %t %v", taken, games.Count, games.PassedOver, games.Untested, games.SawDiagram, told.lines)
		if err != nil || !strings.HasPrefix(got, c.want) || told.games != games.Count {
			t.Errorf("%+v: got %s and %v", c, got, err)
		}
	}
}
