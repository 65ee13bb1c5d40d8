package sgf_test

import (
	"reflect"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/sgf"
)

func TestWrite(t *testing.T) {
	const root = "(;FF[4]GM[1]CA[UTF-8]AP[kifu:1]"
	for text, want := range map[string]string{
		"(;B[aa](;W[bb](;B[cc])(;B[dd]))(;W[tt]))":                    "SZ[19];B[aa](;W[bb](;B[cc])(;B[dd]))(;W[]))",
		"(;SZ[9](;B[aa](;W[bb](;B[cc]))))":                            "SZ[9];B[aa];W[bb];B[cc])",
		`(;MyOwnProp[a\:b][c]XX[1];B[aa]C[a [1k]: \\]C[two]LB[aa:x])`: `SZ[19]MOP[a\:b][c]XX[1];B[aa]C[a [1k\]: \\two]LB[aa:x])`,
		"(;AP[foxwq]RU[Chinese]KM[375]RE[W+1.25]HA[2];W[aa])":         "SZ[19]RU[Chinese]KM[7.5]HA[2]RE[W+2.5]KS[Fox]AB[dp][pd];W[aa])",
		"(;KS[Fox]KP[3:1];B[aa])":                                     "SZ[19]C[kifu found in the original record: KS[Fox\\] KP[3:1\\]];B[aa])",
		"(;AP[kifu:1]KS[Fox]KP[3:1];B[aa])":                           "SZ[19]KS[Fox]KP[3:1];B[aa])",
		"(TE[cup]RD[2020-01-02]KO[6.5];B[aa])":                        "SZ[19]KM[6.5]KS[Sina]EV[cup]DT[2020-01-02];B[aa])",
		"(;PC[IGS: x];AW[aa:bb]B[cc]C[hi])":                           "SZ[19]RU[Japanese]KS[IGS]PC[IGS: x];AW[aa:bb];B[cc]C[hi])",
		encode(t, "shift_jis", "(;CA[SJIS]PB[予定表]SZ[5:8])"):           "SZ[5:8]PB[予定表])",
	} {
		if got := written(t, kifutest.ReadAll(t, text)[0], sgf.WriteOptions{}); got != root+want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, root+want)
		}
	}
}

// written is on one line.
func written(t *testing.T, record *sgf.Record, options sgf.WriteOptions) string {
	t.Helper()
	var out strings.Builder
	if err := record.Write(&out, options); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(out.String(), "\n", "")
}

func TestWriteLosesNothing(t *testing.T) {
	const root, found = "(;FF[4]GM[1]CA[UTF-8]AP[kifu:1]SZ[19]", "[kifu found in the original record: "
	for text, want := range map[string]string{
		"(;AB[fc,pc, pd]AW[aa:ab bb])":                   "AB[fc][pc][pd]AW[aa:ab][bb])",
		"(;HA[two stones];W[aa])":                        "GC" + found + `HA[two stones\]];W[aa])`,
		"(;KM[a lot]GC[mine])":                           "GC[minekifu found in the original record: " + `KM[a lot\]])`,
		"(;KM[0]RE[W+15 (later moves not known)])":       "KM[0]RE[W+15]GC" + found + `RE[W+15 (later moves not known)\]])`,
		"(;PB[one]PB[two];B[aa]BL[1]BL[2])":              "PB[one]GC" + found + `PB[two\]];B[aa]BL[1]C` + found + `BL[2\]])`,
		"(;;B[a1];W[aa][bb] oops ;AB[zz]PL[X])":          ";B[]C" + found + `B[a1\]];W[aa]C` + found + `[bb\] oops];C` + found + `AB[zz\] PL[X\]])`,
		"(;AB[aa][bb]AW[aa]TR[cc][cc]TR[dd])":            "AB[bb]AW[aa]TR[cc][dd])",
		"(;PB[x]B[aa]BL[30]C[nice]TR[aa]XX[y])":          "PB[x]XX[y];B[aa]BL[30]C[nice]TR[aa])",
		"(;PB[x];B[aa];W[bb]RE[B+R]PW[y])":               "RE[B+R]PB[x]PW[y];B[aa];W[bb])",
		"(;;B[aa](;W[bb]RE[B+R]KM[6,5])(;W[cc]RE[W+R]))": ";B[aa](;KM[6.5]RE[B+R]W[bb])(;W[cc]RE[W+R]))",
		"(;DT[1977/08/19])":                              "DT[1977-08-19])",
		"(;DT[19.8.1977])":                               "DT[1977-08-19])",
		"(;DT[1977年8月9日])":                               "DT[1977-08-09])",
		"(;DT[08/09/1977])":                              "DT[1977]GC" + found + `DT[08/09/1977\]])`,
		"(;DT[1977.08.19-20])":                           "DT[1977-08-19,20])",
		"(;DT[1953-03-30..04-01])":                       "DT[1953-03-30,31,1953-04-01])",
		"(;TM[10m])":                                     "TM[600]GC" + found + `TM[10m\]])`,
		"(;RE[a good game])":                             "RE[?]GC" + found + `RE[a good game\]])`,
		"(;;B[aa]L[bb][cc]M[dd]TR[]LB[]VW[]BM[])":        ";B[aa]LB[bb:a][cc:b]MA[dd]VW[]BM[1])",
		"(;;B[aa]BL[soon]CR[zz]LB[x])":                   ";B[aa]C" + found + `BL[soon\] CR[zz\] LB[x\]])`,
		"(;;B[aa]);W[bb])C[late])":                       ";B[aa];W[bb]C[late])",
		"(;DT[2018-01-02 12:30])":                        "DT[2018-01-02]GC" + found + `DT[2018-01-02 12:30\]])`,
	} {
		said := false
		got := written(t, kifutest.ReadAll(t, text)[0], sgf.WriteOptions{Kept: func(string) { said = true }})
		if got != root+want || said != strings.Contains(want, "kifu found") {
			t.Errorf("%s\ngot  %s\nwant %s\nsaid so: %t", text, got, root+want, said)
		}
	}
}

func TestWriteStrips(t *testing.T) {
	record := kifutest.ReadAll(t, "(;C[hi]GC[final];B[aa]C[gg](;W[bb])(;W[cc]))")[0]
	got := written(t, record, sgf.WriteOptions{NoComments: true, NoVariations: true})
	if !strings.HasSuffix(got, "SZ[19]GC[final];B[aa];W[bb])") {
		t.Errorf("got %s", got)
	}
}

func TestDoubtLastsUntilTheMarksChange(t *testing.T) {
	options := sgf.WriteOptions{
		BlackMarks: []rules.Point{
			{X: 0},
			{X: 1},
		},
		Doubt: sgf.Doubt{Stones: []rules.Point{{X: 2}}, Rules: "japanese", Excuse: "a; b"},
	}
	text := written(t, kifutest.ReadAll(t, "(;RE[B+1.5];B[ca])")[0], options)
	for _, c := range []struct {
		old, edited string
		want        sgf.Doubt
	}{
		{"TB[aa][ba]", "TB[ba][aa]", options.Doubt},
		{"TB[aa][ba]", "TB[aa:ba]", options.Doubt},
		{"TB[aa][ba]", "TB[aa]", sgf.Doubt{}},
		{"RE[B+1.5]", "RE[B+9.5]", sgf.Doubt{Stones: options.Doubt.Stones}},
	} {
		if got := kifutest.ReadAll(t, strings.Replace(text, c.old, c.edited, 1))[0].Doubt(); !reflect.DeepEqual(got, c.want) {
			t.Errorf("with %s: got %+v", c.edited, got)
		}
	}
}

func TestExportKeepsTheYear(t *testing.T) {
	for date, want := range map[string]int{
		"":                   0,
		"soon":               0,
		"1846-09-11,14":      1846,
		"0196 or so":         196,
		"- 1925":             1925,
		"19250314 [12:00\\]": 1925,
		"03/04/1925":         1925,
		"１９２５年３月１４日":         1925,
	} {
		text := "(;SZ[9]RU[Japanese]DT[" + date + "];B[ee])"
		record := kifutest.ReadAll(t, text)[0]
		again := kifutest.ReadAll(t, written(t, record, sgf.WriteOptions{}))[0]
		if record.Year() != want || again.Year() != want {
			t.Errorf("DT[%s] is in %d, and in %d once exported; want %d", date, record.Year(), again.Year(), want)
		}
	}
}
