package row_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/entry"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

func rowOf(t *testing.T, referee row.Referee, text string) *row.Row {
	t.Helper()
	return referee.Row(0, entry.Game{Name: "a.sgf", Number: 2, Record: kifutest.ReadAll(t, text)[0]})
}

func counting(options scoring.Options) row.Referee {
	catalog := row.NewCatalog(row.Columns(options.Rules))
	return row.Referee{Catalog: catalog, Options: func(int) scoring.Options { return options }}
}

// both spells each field of a game as CSV and as JSON have it.
func both(t *testing.T, referee row.Referee, text string) string {
	t.Helper()
	inCSV, inJSON := referee.Catalog.Shown(row.InCSV), referee.Catalog.Shown(row.InJSON)
	r := rowOf(t, referee, text)
	var object row.Object
	for _, f := range inJSON {
		object = append(object, row.Member{Name: f.Name, Value: f.Detail(r)})
	}
	data, err := json.Marshal(object)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range inCSV {
		data = fmt.Appendf(data, " %s=%s,", f.Name, row.Spell(f.Of(r)))
	}
	return string(data)
}

func TestFields(t *testing.T) {
	fixed := rules.Japanese
	fixed.FixedKomi, fixed.Komi = true, -0.5
	referee := counting(scoring.Options{Rules: []rules.Ruleset{rules.Japanese, rules.Chinese,
		fixed, rules.TrompTaylor, {}, rules.Chinese}})
	referee.Catalog.Fields = append(referee.Catalog.Fields, row.Ownership, row.Estimate, row.Correction, row.Corrected)
	for text, wants := range map[string][]string{
		"(;SZ[5]RU[AGA]KM[0.5]RE[B+1]DT[1990-01-02]BR[2k]AB[ca:ce]AW[da:de][aa];B[bb];W[]TB[aa])": {
			`{"file":"a.sgf","game":2,"status":"valid",`, `"year":1990`, " black_rank=2k,", " errors=0, warnings=2, problem=impossible-margin: ",
			`"dead":{"source":"marks","points":["A5"]`, " dead=A5,",
		},
		"(;SZ[5]RU[Chinese]KM[0.5]RE[B+1.5]AB[ca:ce]AW[da:de][aa];B[bb];W[]TB[aa])": {
			" japanese_minus_0_5_result=B+5.5,", " chinese_winner=black,", " record_margin=4.5,", `"dead":[]`, `"map":[[1,1,1,-1,-1],`,
			" record_gap=3,", " verdict=contradicts,", " differences=chinese: last-move +1; chinese: setup -1;", `"record_chance":`,
		},
		"(;SZ[7:5]KM[0.5]RU[Japanese]RE[B+]AB[ca:cd]AW[ea:ee];B[ce])": {" added=W D", `"added":[{"color":"white","point":"D`, " record_gap=,"},
		"(;RE[B+R];B[aa])": {" ending=resigned,", `"scores":[]`, " confidence=,", " record_chance=,"},
		"(;B[aa];W[aa])":   {" errors=1,", " problem=occupied: ", `"move":2,"color":"white","point":"A19"`},
		"(;SZ[0])":         {`"status":"unreadable"`, " width=,"},
	} {
		got := both(t, referee, text)
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%s lacks %s:\n%s", text, want, got)
			}
		}
		if strings.Contains(got, `"estimate"`) || strings.Contains(got, `"corrected"`) {
			t.Errorf("%s has an opinion: %s", text, got)
		}
	}
}

func TestTheCatalogFindsFieldsAndProperties(t *testing.T) {
	catalog := row.NewCatalog(nil)
	for name, want := range map[string]string{"Black-Rank": "black_rank", "SIZE": "size", "tm": "TM", "findings": "", "verdict": "", "nothing": ""} {
		if f := catalog.Find(name); f == nil && want != "" || f != nil && f.Name != want {
			t.Errorf("%s finds %+v", name, f)
		}
	}
	catalog.Show(catalog.Find("size"), row.InBoth)
	catalog.Show(catalog.Find("TM"), row.InBoth)
	catalog.Show(catalog.Find("GN"), row.InCSV)
	catalog.Show(catalog.Find("file"), row.InBoth)
	got := both(t, row.Referee{Catalog: catalog}, "(;SZ[9:5]TM[10m]GN[7])")
	if !strings.HasSuffix(got, " size=9x5, TM=600, GN=7,") || !strings.Contains(got, `"TM":"10m"`) || catalog.Needs.TakesCount() {
		t.Error(got)
	}
	if names := catalog.Names(); slices.Contains(names, "TM") || slices.Contains(names, "findings") || !slices.Contains(names, "size") {
		t.Error(names)
	}
}

func TestTypes(t *testing.T) {
	for _, c := range []struct {
		of         *row.Type
		text, want string
	}{
		{row.Size, "9X9", "9 9X9 true"}, {row.Size, "9x5", "NaN 9x5 true"}, {row.Size, "big", "NaN big true"}, {row.Date, "1990/3", "1.99003e+07 1990-03 true"},
		{row.Rank, "2 kyu", "-2 2k true"}, {row.Result, "w+2,5", "-2.5 W+2.5 true"}, {row.RuleSet, "JP:6.5", "NaN japanese:6.5 true"},
		{row.RuleSet, "Fox", "NaN fox true"}, {row.Points, "d4", "NaN D4 true"}, {row.OneOf("a"), "B", "NaN b false"}, {row.Number, "", "NaN  true"},
	} {
		standard, fits := c.of.Standard(c.text)
		if got := fmt.Sprint(c.of.Number(c.text), " ", standard, " ", fits); got != c.want {
			t.Errorf("%q as %s gives %s", c.text, c.of.Name, got)
		}
	}
	if row.Text.IsOrdered() || row.Text.IsList() || !row.Points.IsOrdered() ||
		!row.List.IsList() || !row.Rank.IsOrdered() {
		t.Error("a type is of the wrong kind")
	}
}

func TestWhatKifuSuppliedIsNotStated(t *testing.T) {
	catalog := row.NewCatalog(nil)
	for header, want := range map[string]string{"KM[6.5]RU[JP]": "6.5 japanese", "": "<nil> <nil>", "RE[B+3]": "<nil> <nil>", "DT[1900]": "<nil> <nil>"} {
		r := rowOf(t, row.Referee{Fingerprints: true}, "(;"+header+")")
		if got := fmt.Sprintf("%v %v", catalog.Find("komi").Of(r.AsStated()), catalog.Find("rules").Of(r.AsStated())); got != want {
			t.Errorf("%s states %s", header, got)
		}
		if catalog.Find("komi").Of(r) == nil || r.Fingerprint == "" {
			t.Errorf("%s has no komi, or no fingerprint", header)
		}
	}
}

type filter struct {
	needs row.Stage
	asked int
}

func (f *filter) Needs() row.Stage { return f.needs }
func (f *filter) Selects(*row.Row) (bool, error) {
	f.asked++
	return false, nil
}

func TestAGameIsPassedOverAsSoonAsCanBe(t *testing.T) {
	for needs, want := range map[row.Stage]string{row.Described: "0 ", row.Replayed: "2 ", row.Counted: "2 resigned"} {
		referee, where := counting(scoring.Options{}), &filter{needs: needs}
		referee.Where = where
		r := rowOf(t, referee, "(;RE[B+R])")
		if got := fmt.Sprint(len(r.Findings), " ", r.Report.Ending); got != want || !r.PassedOver || where.asked != 1 {
			t.Errorf("stage %d: got %q", needs, got)
		}
	}
}

func TestFindingsReadAsACompilersDo(t *testing.T) {
	r := rowOf(t, row.Referee{}, "(;B[aa];W[aa])")
	f, _ := r.First(sgf.Error)
	if got := r.Describe(f); !strings.HasPrefix(got, "a.sgf:1:9: error: game 2: move 2") || r.Label() != "a.sgf #2" {
		t.Error(got)
	}
	for err, want := range map[error]string{
		&fs.PathError{Path: "b", Err: fs.ErrPermission}: "b: error: cannot be read: permission denied [io]",
		entry.Panic{Value: "oops"}:                      "b: error: kifu itself failed on this game: oops [internal]",
	} {
		r := new(row.Referee).Row(0, entry.Game{Name: "b", Number: 1, Err: err})
		if got := r.Describe(r.Findings[0]); got != want || r.Label() != "b" {
			t.Error(got)
		}
	}
}

func TestScenesAndSteps(t *testing.T) {
	const ko = ";B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[cb];W[bb];B[cb]"
	referee := row.Referee{Scenes: true, Suggest: true, Steps: true}
	for moves, want := range map[string]string{
		ko: "9<7", ";B[cc];W[gg];W[gg];B[gc]": "2 mended 2 of 4", ";B[ba];W[ee];B[ab];W[aa]": "3", ";B[aa](;W[bb])(;W[aa])": "",
	} {
		r, got := rowOf(t, referee, "(;SZ[9]RU[Japanese]"+moves+")"), ""
		for _, scene := range r.Scenes {
			got += fmt.Sprint(scene.Now.Moves)
			if scene.Before != nil {
				got += fmt.Sprint("<", scene.Before.Moves)
			}
		}
		if len(r.Suggestions) > 0 && r.Suggestions[0].Kind == "repeated" {
			got += fmt.Sprint(" mended ", r.Mendings[0].Moves, " of ", len(r.Mendings[0].Steps))
		}
		if got != want || len(r.Steps) != r.Moves+1 {
			t.Errorf("%s: got %q, and %d steps", moves, got, len(r.Steps))
		}
	}
	referee = counting(scoring.Options{})
	referee.Steps = true
	if r := rowOf(t, referee, "(;SZ[7:5]AB[ca:cd]AW[ea:ee];B[ce])"); len(r.Steps) != 2+len(r.Report.Added) || r.Report.Added == nil || r.EndedEarly() {
		t.Errorf("%d steps for %s", len(r.Steps), r.Added())
	}
}
