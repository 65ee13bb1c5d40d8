package fixes

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/sgf"
)

func TestSheetsAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"file,game,property,value\n=é.sgf,2,KM,\"6,5\"\n",
		"\ufeffsep=;\r\nFile;Game;Property;Value\r\n;;;\r\n'=é.sgf;2,0;KM;6,5\r\n",
		"Fixes, round 3\n\nvalue\tproperty\tgame\tfile\n6,5\tKM\t2\t./=é.sgf",
		"\"file\";\"game\";\"property\";\"value\"\r=\xe9.sgf; 2; KM ;6,5\r",
	} {
		path := filepath.Join(t.TempDir(), "fixes.csv")
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		lines, err := readSheet(path, "property", "value")
		if err != nil || len(lines) != 1 || lines[0].place != placeOf("=é.sgf", 2) || lines[0].property+lines[0].value != "KM6,5" {
			t.Errorf("%q gives %+v, %v", text, lines, err)
		}
	}
}

const record = "(;SZ[9]KM[5.5];B[aa];W[bb];B[cc])"

func fingerprint(t *testing.T, text string) string {
	return kifutest.ReadAll(t, text)[0].Fingerprint()
}

// apply runs a sheet over files in the current folder, and returns all that comes of it.
func apply(t *testing.T, rows string, files ...string) string {
	t.Helper()
	kifutest.Save(t, "f.csv", "file,game,property,value,fingerprint\n"+rows)
	f, err := Read("f.csv")
	if err = cmp.Or(err, f.Survey(files, sgf.ReadOptions{})); err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, file := range files {
		for i, r := range kifutest.ReadAll(t, kifutest.Load(t, file)) {
			o := f.Apply(file, i+1, r)
			lines = slices.Concat(lines, o.Changes, f.Settle(o))
			if o.Record != r {
				lines = append(lines, string(o.Record.Text().Bytes))
			}
		}
	}
	return strings.Join(append(lines, f.Unsettled()...), " | ")
}

func TestRows(t *testing.T) {
	t.Chdir(t.TempDir())
	kifutest.Save(t, "a.sgf", record)
	for rows, want := range map[string]string{
		"a.sgf,1,,":                       "",
		"./a.sgf,,km,6.5\na.sgf,1,KM,6.5": "KM is now 6.5, and was 5.5 | (;SZ[9]KM[6.5];B[aa];W[bb];B[cc])",
		"a.sgf,1,PB,x\na.sgf,1,PB,y":      "PB is now x, and was missing | f.csv:3: line 2 gives PB another value | (;SZ[9]KM[5.5]PB[x];B[aa];W[bb];B[cc])",
		"a.sgf,1,1,remove\na.sgf,1,3,e5":  "move 1, B A9, is removed | move 3, B C7, is now B E5 | (;SZ[9]KM[5.5];W[bb];B[ee])",
		"a.sgf,1,2,Insert J1":             "move 2, W B8, now follows B J1 | (;SZ[9]KM[5.5];B[aa];B[ii];W[bb];B[cc])",
		"a.sgf,1,2,black  pass":           "move 2, W B8, is now B pass | (;SZ[9]KM[5.5];B[aa];B[];B[cc])",
		"a.sgf,1,0,A1\na.sgf,1,4,A1":      "f.csv:2: the game has no move 0 | f.csv:3: the game has no move 4",
		"a.sgf,1,1,K1":                    `f.csv:2: "K1" is no point of the 9x9 board`,
		"a.sgf,1,1,move it there":         `f.csv:2: write a move as "D4", "W D4", "pass", "insert W D4" or "remove"`,
		"a.sgf,1,KM,\na.sgf,1,,5":         "f.csv:2: a change needs both a property and a value | f.csv:3: a change needs both a property and a value",
		"a.sgf,1,SZ,0":                    "f.csv:2: the record cannot be read with this change; no row for this game is applied",
		"b.sgf,1,KM,1\na.sgf,2,KM,1":      "f.csv:2: b.sgf is not among the games that are written | f.csv:3: a.sgf #2 is not among the games that are written",
		"a.sgf,1,3,remove,bbbbbbbbbbbb":   "f.csv:2: a.sgf has changed since the audit, so the row is not applied; audit it again",
		"a.sgf,1,3,remove," + strings.ToUpper(fingerprint(t, record)): "move 3, B C7, is removed | (;SZ[9]KM[5.5];B[aa];W[bb])",
	} {
		if got := apply(t, rows, "a.sgf"); got != want {
			t.Errorf("%q\ngot  %s\nwant %s", rows, got, want)
		}
	}
}

func TestARowFitsOneGame(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("\xb0.sgf", []byte("(;PB[x])"+record), 0o666); err != nil {
		t.Skip("this system takes only names in UTF-8")
	}
	kifutest.Save(t, "\xb1.sgf", "(;PB[y])")
	files := []string{"\xb0.sgf", "\xb1.sgf"}
	for rows, want := range map[string]string{
		"\ufffd.sgf,1,KM,1": "f.csv:2: \ufffd.sgf may name more than one game; add the fingerprint that audit gives, or rename the files",
		"\ufffd.sgf,1,KM,1," + fingerprint(t, "(;PB[y])"): "KM is now 1, and was missing | (;PB[y]KM[1])",
		"\ufffd.sgf,2,3,remove":                           "move 3, B C7, is removed | (;SZ[9]KM[5.5];B[aa];W[bb])",
	} {
		if got := apply(t, rows, files...); got != want {
			t.Errorf("%q\ngot  %s\nwant %s", rows, got, want)
		}
	}
}

func TestASuggestionSurvivesItsCells(t *testing.T) {
	r := kifutest.ReadAll(t, record)[0]
	for kind, want := range map[string]string{"point": "A8", "color": "W A8", "missing": "insert W A8", "stray": "remove"} {
		s := sgf.Suggestion{Kind: kind, Number: 2, Move: rules.Move{Color: rules.White, Point: rules.Point{Y: 1}}}
		property, value := Cells(s, 9)
		if edit, _, err := readMove(r, 2, value); property != "2" || value != want || err != nil || edit != s.Edit() {
			t.Errorf("%s gives %s,%s and %v", kind, property, value, err)
		}
	}
}

func TestWhatABaselineHides(t *testing.T) {
	t.Chdir(t.TempDir())
	kifutest.Save(t, "known.csv", "file,game,code,message,fingerprint\n"+
		"a.sgf,1,ko,,bb\n"+`a.sgf,1,requirement,"komi is 0`+RequirementIs+`komi==6.5",bb`+"\n"+
		"old.sgf,2,ko,,\nold.sgf,2,requirement,,\n\ufffd.sgf,1,ko,,\n")
	baseline, err := ReadBaseline("known.csv")
	if err != nil {
		t.Fatal(err)
	}
	cases := map[Problem]bool{
		{"./a.sgf", 3, "bb", "ko", "reworded"}:                           true,
		{"a.sgf", 1, "cc", "ko", ""}:                                     false,
		{"a.sgf", 1, "bb", "suicide", ""}:                                false,
		{"b.sgf", 1, "bb", "ko", ""}:                                     false,
		{"a.sgf", 1, "bb", "requirement", RequirementIs + "komi == 6.5"}: true,
		{"a.sgf", 1, "bb", "requirement", RequirementIs + "size == 9"}:   false,
		{"old.sgf", 2, "dd", "ko", ""}:                                   true,
		{"old.sgf", 1, "dd", "ko", ""}:                                   false,
		{"old.sgf", 2, "dd", "requirement", RequirementIs + "size == 9"}: true,
		{"\xb0.sgf", 1, "ee", "ko", ""}:                                  false,
		{"\xb1.sgf", 1, "ff", "ko", ""}:                                  false,
	}
	problems := slices.Collect(maps.Keys(cases))
	for i, isKnown := range baseline.Knows(problems) {
		if isKnown != cases[problems[i]] {
			t.Errorf("%+v is known: %t", problems[i], isKnown)
		}
	}
}

func TestAFileThatIsNoSheet(t *testing.T) {
	t.Chdir(t.TempDir())
	for text, want := range map[string]string{"": "no row of titles", "file,game\n": `no column "property"`, "file,property,value\n\"": "f.csv: parse error"} {
		kifutest.Save(t, "f.csv", text)
		if _, err := Read("f.csv"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
