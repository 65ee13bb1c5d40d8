package query

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/entry"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
)

func counting() *row.Catalog { return row.NewCatalog(row.Columns([]rules.Ruleset{rules.Chinese})) }

func rowOf(t *testing.T, catalog *row.Catalog, header string) *row.Row {
	t.Helper()
	referee := row.Referee{Catalog: catalog, Options: func(int) scoring.Options { return scoring.Options{} }}
	return referee.Row(0, entry.Game{Name: "a.sgf", Number: 20, Record: kifutest.ReadAll(t, "(;SZ[9]"+header+")")[0]})
}

func holds(t *testing.T, text, header string) bool {
	t.Helper()
	catalog := counting()
	where, err := Compile(text, catalog)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	got, err := where.Selects(rowOf(t, catalog, header))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return got
}

func TestFieldsCompareByTheirTypes(t *testing.T) {
	const header = "PB[One]PW[Two]BR[2k]WR[Meijin]RO[10]DT[1990-3-5]TM[1h30m]RU[jp]RE[W+Resign]KM[6.5]"
	for text, want := range map[string]bool{
		`black_rank < "1k" && black_rank > -3`: true,
		`white_rank contains "Mei"`:            true,
		`size == "9x9" && size < 13`:           true,
		`size == "9x13"`:                       false,
		`game % 10 == 0 && year % 10 == 0`:     true,
		`let n = width * height; n == 81`:      true,

		`rules == "Japanese" && "JP" == rules && rules in ["Chinese", "japanese"]`: true,
		`status == "Valid"`: true,
		`recorded == "w+r" && recorded != "B+R" && recorded startsWith "W"`: true,
		`TM > 600 && TM == "90m" && TM endsWith "m" && KM == "6,5"`:         true,
		`round > 9 && round == 10 && round < "11"`:                          true,

		`date < "1990-10-01" && date > "1990-02" && date == "1990/03/05"`: true,
		`date == 1990 && date <= "1990-03" && date >= 1990`:               true,
		`date < 1990 || date > "1990-03"`:                                 false,

		`"One" in player && player == 2 && player == "Two"`: true,
		`player != "One"`: false,
		`player contains "w" && player matches "^O"`:         true,
		`player in ["Two", "Three"] && player == black`:      true,
		`player not contains "z" && any(player, # == "One")`: true,

		`matches || (doubtful && not matches) || black not matches "One"`: false,
		`!seki && !Contradicts`: true,
		`player`:                true,
	} {
		if got := holds(t, text, header); got != want {
			t.Errorf("%s is %t", text, got)
		}
	}
}

func TestEveryTestOfAMissingValueIsFalse(t *testing.T) {
	for field, value := range map[string]string{
		"year": "1990", "TM": "0", "event": `"Cup"`, "date": `"1990"`, "black_rank": `"1d"`, "recorded": `"B+1.5"`,
		"verdict": `"matches"`, "unsure": "0", "disagree": "false", "confidence": "0",
	} {
		tests := []string{"F == V", "V == F", "F in [V]", "F == F", "F != nil", `F != ""`}
		if field != "disagree" {
			tests = append(tests, "F < V", "F <= V", "F > V", "F >= V", `F contains "a"`)
		}
		if value[0] != '"' && field != "disagree" && field != "unsure" {
			tests = append(tests, "F + 1 > 0", "F % 2 == 0", "abs(F) >= 0", "F in 0..3000", "(F ?? 7) != 7")
		}
		spell := strings.NewReplacer("F", field, "V", value).Replace
		for _, test := range tests {
			if holds(t, spell(test), "") {
				t.Errorf("%s is true", spell(test))
			}
		}
		for _, test := range []string{"F != V", "F not in [V]", "F == nil", `F == ""`} {
			if !holds(t, spell(test), "") {
				t.Errorf("%s is false", spell(test))
			}
		}
	}
}

func TestAValueThatAFieldCannotHaveIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		`status == "ilegal"`:       "status is one of valid, illegal, unreadable (1:11)",
		`verdict in ["confirmed"]`: "verdict is one of matches, doubtful, contradicts",
		`rules == "japanes"`:       "rules is one of pass-stones, chinese",
		`date < "yesterday"`:       "date is a date such as",
		`black_rank > "strong"`:    "black_rank is a rank such as",
		`recorded == "good"`:       "recorded is a result such as",
		`recorded > "B+R"`:         "recorded is a result such as",
		`komi == "high"`:           "komi is a number",
		`komi == true`:             "komi is a number",
		`disagree == "yes"`:        "disagree is true or false",
		`dead == "corner"`:         "dead is a list of points",
		`event matches "("`:        "missing closing )",
		`colour == "black"`:        "unknown name colour",
		`komi`:                     "expected bool",
	} {
		if _, err := Compile(text, counting()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", text, err, want)
		}
	}
}

// An expression is asked as early as it can be, which spares the other games their replay or their count.
func TestWhereRunsAtTheStageOfItsFields(t *testing.T) {
	for text, want := range map[string][2]bool{
		`year > 2000`:          {false, false},
		`status == "illegal"`:  {true, false},
		`warnings > 5`:         {true, true},
		`verdict == "matches"`: {true, true},
	} {
		catalog, counted := counting(), false
		where, err := Compile(text, catalog)
		if err != nil {
			t.Fatal(err)
		}
		referee := row.Referee{Catalog: catalog, Where: where, Options: func(int) scoring.Options {
			counted = true
			return scoring.Options{}
		}}
		r := referee.Row(0, entry.Game{Record: kifutest.ReadAll(t, "(;SZ[9]DT[1999];B[ee])")[0]})
		if got := [2]bool{r.Last.Color == rules.Black, counted}; got != want || !r.PassedOver {
			t.Errorf("%s: replayed and counted are %v, want %v", text, got, want)
		}
	}
}

func sorted(t *testing.T, key, property string, values ...string) (got []string) {
	t.Helper()
	catalog := counting()
	keys, _ := Keys([]string{key}, func(name string) (row.Fact[*row.Row], error) { return catalog.Find(name).Fact, nil })
	written := catalog.Find(property)
	ranking := Ranking[*row.Row]{Keys: keys}
	for _, value := range slices.Backward(values) {
		ranking.Add(rowOf(t, catalog, property+"["+value+"]"))
	}
	for _, r := range ranking.Sorted() {
		got = append(got, written.Written(r))
	}
	return got
}

func TestFieldsSortByTheirTypes(t *testing.T) {
	for _, c := range [][]string{
		{"TM", "TM", "90", "600", "1h", "blitz", ""},
		{"-TM", "TM", "1h", "600", "90", "blitz", ""},
		{"date", "DT", "1990", "1990-3-5", "1990-10-01", "2010/02/01", ""},
		{"round", "RO", "1", "2", "10", "Game 2", "Game 10"},
		{"black_rank", "BR", "10k", "2k", "1d", "9d", "1p", "Meijin"},
		{"recorded", "RE", "W+10.5", "W+2.5", "B+2.5", "B+10.5", "B+R"},
	} {
		if got := sorted(t, c[0], c[1], c[2:]...); !slices.Equal(got, c[2:]) {
			t.Errorf("by %s: %q", c[0], got)
		}
	}
}

func TestARankingIsTheTopOfAStableSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	score := row.Fact[[2]int]{Type: row.Number, Of: func(item [2]int) any { return item[0] }}
	ranking := Ranking[[2]int]{Keys: []Key[[2]int]{{score, "-"}}, Limit: 7}
	var items [][2]int
	for i := range 500 {
		items = append(items, [2]int{random.IntN(40), i})
		ranking.Add(items[i])
		if len(ranking.held) >= 2*ranking.Limit {
			t.Fatalf("%d items are held", len(ranking.held))
		}
	}
	slices.SortStableFunc(items, func(a, b [2]int) int { return b[0] - a[0] })
	if got := ranking.Sorted(); !slices.Equal(got, items[:ranking.Limit]) {
		t.Errorf("got %v", got)
	}
}
