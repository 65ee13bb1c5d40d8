package query

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kifu/internal/run/row"
	"kifu/rules"
)

const walls = "RU[Chinese]AB[ea:ei]AW[fa:fi]TB[aa]"

func grouped(t *testing.T, by string, counts bool, headers ...string) (*Grouping, []row.Object) {
	t.Helper()
	catalog, columns := counting(), row.Columns([]rules.Ruleset{rules.Chinese})
	var fields []*row.Field
	for _, text := range SplitList(by) {
		f := catalog.Find(text)
		if f == nil {
			var err error
			if f, err = Value(text, catalog); err != nil {
				t.Fatal(err)
			}
		}
		fields = append(fields, f)
	}
	if !counts {
		columns = nil
	}
	g := NewGrouping(fields, columns)
	for _, header := range headers {
		g.Add(rowOf(t, catalog, header))
	}
	var objects []row.Object
	for _, group := range g.Sorted(nil, 0) {
		objects = append(objects, g.Facts().Of(group))
	}
	return g, objects
}

// columnsOf spells some facts of each group.
func columnsOf(objects []row.Object, names string) string {
	var rows []string
	for _, object := range objects {
		var cells []string
		for _, name := range strings.Split(names, ";") {
			i := slices.IndexFunc(object, func(m row.Member) bool { return m.Name == name })
			cells = append(cells, fmt.Sprint(object[i].Value))
		}
		rows = append(rows, strings.Join(cells, " "))
	}
	return strings.Join(rows, ", ")
}

func TestMeasures(t *testing.T) {
	games := []string{
		"KM[0.5]RE[B+8.5]" + walls, "KM[9]RE[Draw]" + walls, "KM[9]RE[B+30]" + walls, "KM[12.5]RE[W+3.5]" + walls,
		"RE[B+R]", "RE[B+T]", "RE[Void]",
	}
	_, all := grouped(t, "size", true, games...)
	for names, want := range map[string]string{
		"games;counted;compared;matches;matches_percent":              "7 4 4 3 75",
		"chinese_black_wins;chinese_white_wins_percent;chinese_draws": "1 25 2",
		"results;recorded_black_wins;recorded_black_wins_percent":     "6 4 66.7",
		"recorded_white_wins;recorded_draws;cause_seki":               "1 1 0",
		"chinese_mean_margin;chinese_median_margin":                   "1.3 0",
	} {
		if got := columnsOf(all, names); got != want {
			t.Errorf("%s are %s, want %s", names, got, want)
		}
	}
	if last := all[0][len(all[0])-1].Name; last != "recorded_draws_percent" {
		t.Errorf("the last column is %s", last)
	}
	_, few := grouped(t, "ending", true, games[0], games[3], games[4])
	if got := columnsOf(few, "ending;chinese_mean_margin;chinese_median_margin;matches_percent"); got != "counted 2.5 2.5 100, resigned <nil> <nil> <nil>" {
		t.Error(got)
	}
	_, checked := grouped(t, "seki", false, ";B[aa];W[aa]", "")
	if got := columnsOf(checked, "seki;valid;illegal_percent"); got != "<nil> 1 50" {
		t.Error(got)
	}
}

func TestStandings(t *testing.T) {
	g, players := grouped(t, "player", true, "PB[ann]PW[bo]RE[W+R]", "PB[bo]PW[cy]RE[B+T]", "PB[cy]PW[ann]RE[Draw]", "RE[B+R]")
	if got := columnsOf(players, "player;wins;losses;draws;games"); got != "ann 0 1 1 2, bo 2 0 0 2, cy 0 1 1 2, <nil> 0 0 0 1" || g.Margins != nil {
		t.Error(got)
	}
}

func TestOnePlayerUnderSeveralNames(t *testing.T) {
	const cut, whole = "Northington-Westerfield Annabe", "Northington-Westerfield Annabella"
	for want, games := range map[string][]string{
		"li (b) 0 1, li (s) 0 1, north 2 2":              {"PB[north (1802)]PW[li (b)]RE[B+R]", "PW[north (1790)]PB[li (s)]RE[W+R]"},
		whole + " 2 2":                                   {"PB[" + cut + "]RE[B+R]", "PW[" + whole + "]RE[W+R]"},
		cut + " 0 1, " + cut + "l 0 1, " + cut + "t 0 1": {"PB[" + cut + "]", "PB[" + cut + "l]PW[" + cut + "t]"},
	} {
		if _, players := grouped(t, "player", false, games...); columnsOf(players, "player;wins;games") != want {
			t.Error(columnsOf(players, "player;wins;games"))
		}
	}
}

func TestWhatGamesAreGroupedBy(t *testing.T) {
	games := []string{"DT[1987]BR[2 kyu]KM[6.5]" + walls, "DT[1981]BR[2k]KM[5.5]", "DT[2001]KM[0]", "KM[0]"}
	for by, want := range map[string]string{
		"year - year % 10":        "1980 2, 2000 1, <nil> 1",
		"int(year / 100)":         "19 2, 20 1, <nil> 1",
		"(year ?? 0) > 1985":      "false 2, true 2",
		`max(komi, 6)`:            "6 3, 6.5 1",
		`komi > 0 ? "a, b" : "c"`: "a, b 2, c 2",
		"1 / komi > 1":            "false 2, true 2",
		"black_rank":              "2k 2, <nil> 2",
		"dead":                    "0 1, <nil> 3",
	} {
		if _, groups := grouped(t, by, true, games...); columnsOf(groups, by+";games") != want {
			t.Errorf("%s gives %s, want %s", by, columnsOf(groups, by+";games"), want)
		}
	}
	if _, groups := grouped(t, "seki, komi", true, games[2]); columnsOf(groups, "by_seki;komi") != "<nil> 0" {
		t.Error(groups)
	}
}

func TestRangesAndNumberedText(t *testing.T) {
	for _, c := range []struct {
		text, header string
		want         bool
	}{
		{"komi in 6..8", "KM[6.5]", true}, {"komi in 6..8", "KM[8.5]", false}, {"komi in 6.5..7", "KM[6.5]", true},
		{"komi not in 6..8", "KM[6.5]", false}, {"abs(komi) in 6..8", "KM[-7.5]", true}, {"year in 1990..1999", "", false},
		{"round > 2", "RO[Final]", false}, {`round > "2"`, "RO[Final]", false}, {"round <= 2", "RO[Final]", false},
		{"round > 2", "RO[Round 3]", true}, {"round == 3", "RO[3 (final)]", true}, {`round == "3"`, "RO[3 (final)]", false},
		{`round > "A"`, "RO[Final]", true}, {"round != 2", "RO[Final]", true},
	} {
		if holds(t, c.text, c.header) != c.want {
			t.Errorf("%s is %t of %s", c.text, !c.want, c.header)
		}
	}
}

func TestAllMustHoldAndThoseThatFailAreNamed(t *testing.T) {
	catalog := counting()
	first, _ := Compile("size == 9 and komi == 6.5 && moves > komi", catalog)
	second, _ := Compile("!disagree", catalog)
	first.Split(catalog)
	r := rowOf(t, catalog, "KM[0.5]"+walls)
	var names []string
	for _, f := range first.Failing(r) {
		names = append(names, f.Name)
	}
	both, _ := All{second, first}.Selects(r)
	one, _ := All{second}.Selects(r)
	if fmt.Sprint(names) != "[komi moves]" || both || !one || (All{first, second}).Needs() != row.Counted {
		t.Errorf("%v fail, and both hold: %t", names, both)
	}
}
