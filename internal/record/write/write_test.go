package write_test

import (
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
		kifutest.Encode(t, "shift_jis", "(;CA[SJIS]PB[予定表]SZ[5:8])"):  "SZ[5:8]PB[予定表])",
	} {
		if got := kifutest.Written(t, kifutest.ReadAll(t, text)[0], sgf.WriteOptions{}); got != root+want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, root+want)
		}
	}
}

func TestWriteLosesNothing(t *testing.T) {
	const root, found = "(;FF[4]GM[1]CA[UTF-8]AP[kifu:1]SZ[19]", "[kifu found in the original record: "
	for text, want := range map[string]string{
		"(;AB[fc,pc, pd]AW[aa:ab bb])":                    "AB[fc][pc][pd]AW[aa:ab][bb])",
		"(;HA[two stones];W[aa])":                         "GC" + found + `HA[two stones\]];W[aa])`,
		"(;KM[a lot]GC[mine])":                            "GC[minekifu found in the original record: " + `KM[a lot\]])`,
		"(;KM[0]RE[W+15 (later moves not known)])":        "KM[0]RE[W+15]GC" + found + `RE[W+15 (later moves not known)\]])`,
		"(;PB[one]PB[two];B[aa]BL[1]BL[2])":               "PB[one]GC" + found + `PB[two\]];B[aa]BL[1]C` + found + `BL[2\]])`,
		"(;;B[a1];W[aa][bb] oops ;AB[zz]PL[X])":           ";B[]C" + found + `B[a1\]];W[aa]C` + found + `[bb\] oops];C` + found + `AB[zz\] PL[X\]])`,
		"(;AB[aa][bb]AW[aa]TR[cc][cc]TR[dd])":             "AB[bb]AW[aa]TR[cc][dd])",
		"(;PB[x]B[aa]BL[30]C[nice]TR[aa]XX[y])":           "PB[x]XX[y];B[aa]BL[30]C[nice]TR[aa])",
		"(;PB[x];B[aa];W[bb]RE[B+R]PW[y])":                "RE[B+R]PB[x]PW[y];B[aa];W[bb])",
		"(;;B[aa](;W[bb]RE[B+R]KM[6,5])(;W[cc]RE[W+R]))":  ";B[aa](;KM[6.5]RE[B+R]W[bb])(;W[cc]RE[W+R]))",
		"(;PB[x];B[aa](;W[bb]RE[B+R])(;W[cc]RE[W+R]))":    "RE[B+R]PB[x];B[aa](;W[bb])(;W[cc]C" + found + `RE[W+R\]]))`,
		"(;(;B[aa])(;B[bb]KM[6,5]HA[1];W[cc]PB[x]))":      "(;B[aa])(;B[bb]KM[6.5]C" + found + `HA[1\]];W[cc]C` + found + `PB[x\]]))`,
		"(;(;B[aa])(;B[bb]RE[W+1?]HA[2]DT[2020/1/2]))":    "(;B[aa])(;B[bb]HA[2]DT[2020-01-02]C" + found + `RE[W+1?\]]))`,
		"(;RE[B+6.5?])":                                   "RE[B+6.5]KE[B+6.5]GC" + found + `RE[B+6.5?\]])`,
		"(;HA[1];B[aa])":                                  "GC" + found + `HA[1\]];B[aa])`,
		"(;PC[OGS]HA[1];B[aa])":                           "KG[1]KS[OGS]PC[OGS];B[aa])",
		"(;AB[aa]BL[30]C[set];AW[bb]WL[20]TB[cc])":        "AB[aa]C[set];BL[30];AW[bb];WL[20]TB[cc])",
		"(;TE[1];B[aa]BM[1]DO[]GB[1]UC[2])":               "C" + found + `TE[1\]];B[aa]BM[1]GB[1]C` + found + `DO[\] UC[2\]])`,
		"(;PL[B]PL[W];B[aa]PL[B];W[bb]PL[B])":             "PL[W]C" + found + `PL[B\]];B[aa];W[bb]C` + found + `PL[B\]])`,
		"(;ST[2]ST[odd]SZ[19]SZ[9])":                      "ST[2]GC" + found + `ST[odd\] SZ[9\]])`,
		"(;TM[1800]KO[x];B[aa]KO[]MN[3.0]V[1,5]OB[many])": "KS[Sina]TM[1800]GC" + found + `KO[x\]];B[aa]KO[]MN[3]V[1.5]C` + found + `OB[many\]])`,
		"(;DT[1977/08/19])":                               "DT[1977-08-19])",
		"(;DT[19.8.1977])":                                "DT[1977-08-19])",
		"(;DT[1977年8月9日])":                                "DT[1977-08-09])",
		"(;DT[08/09/1977])":                               "DT[1977]GC" + found + `DT[08/09/1977\]])`,
		"(;DT[1977.08.19-20])":                            "DT[1977-08-19,20])",
		"(;DT[1953-03-30..04-01])":                        "DT[1953-03-30,31,1953-04-01])",
		"(;TM[10m])":                                      "TM[600]GC" + found + `TM[10m\]])`,
		"(;RE[a good game])":                              "RE[?]GC" + found + `RE[a good game\]])`,
		"(;;B[aa]L[bb][cc]M[dd]TR[]LB[]VW[]BM[])":         ";B[aa]LB[bb:a][cc:b]MA[dd]VW[]BM[1])",
		"(;;B[aa]BL[soon]CR[zz]LB[x])":                    ";B[aa]C" + found + `BL[soon\] CR[zz\] LB[x\]])`,
		"(;;B[aa]);W[bb])C[late])":                        ";B[aa];W[bb]C[late])",
		"(;DT[2018-01-02 12:30])":                         "DT[2018-01-02]GC" + found + `DT[2018-01-02 12:30\]])`,
	} {
		said := false
		got := kifutest.Written(t, kifutest.ReadAll(t, text)[0], sgf.WriteOptions{Kept: func(string) { said = true }})
		if got != root+want || said != strings.Contains(want, "kifu found") {
			t.Errorf("%s\ngot  %s\nwant %s\nsaid so: %t", text, got, root+want, said)
		}
	}
}

func TestWriteStrips(t *testing.T) {
	record := kifutest.ReadAll(t, "(;C[hi]GC[final];B[aa]C[gg](;W[bb])(;W[cc]))")[0]
	got := kifutest.Written(t, record, sgf.WriteOptions{NoComments: true, NoVariations: true})
	if !strings.HasSuffix(got, "SZ[19];B[aa];W[bb])") {
		t.Errorf("got %s", got)
	}
}

func TestExportKeepsTheYear(t *testing.T) {
	for date, want := range map[string]int{
		"":                   0,
		"soon":               0,
		"1846-09-11,14":      1846,
		"0196 or so":         0,
		"- 1925":             1925,
		"19250314 [12:00\\]": 1925,
		"03/04/1925":         1925,
		"１９２５年３月１４日":         1925,
	} {
		text := "(;SZ[9]RU[Japanese]DT[" + date + "];B[ee])"
		record := kifutest.ReadAll(t, text)[0]
		again := kifutest.ReadAll(t, kifutest.Written(t, record, sgf.WriteOptions{}))[0]
		if record.Year() != want || again.Year() != want {
			t.Errorf("DT[%s] is in %d, and in %d once exported; want %d", date, record.Year(), again.Year(), want)
		}
	}
}

func TestTextBetweenGamesStaysWithTheNearest(t *testing.T) {
	const before, after = "Before this game, the file says: ", "After this game, the file says: "
	for text, want := range map[string][2]string{
		"Round [1]\r\n(;B[aa])\n\nannulled\n(;B[bb]GC[own])\nthe end\x1a": {before + "Round [1]", "own " + before + "annulled " + after + "the end"},
		"(;B[aa]) replayed\n\n(;B[bb]))\x00\x00":                          {after + "replayed", ""},
		kifutest.Encode(t, "gbk", "(;B[aa])\n第二局的记录无效\n(;B[bb])"):         {"", before + "第二局的记录无效"},
	} {
		for i, record := range kifutest.ReadAll(t, text) {
			var out strings.Builder
			if err := record.Write(&out, sgf.WriteOptions{}); err != nil {
				t.Fatal(err)
			}
			if got := kifutest.ReadAll(t, out.String())[0].Property("GC"); got != want[i] {
				t.Errorf("game %d of %q says %q, want %q", i+1, text, got, want[i])
			}
		}
	}
}

func TestMarksAreSignedAndWrittenOnce(t *testing.T) {
	options := sgf.WriteOptions{
		BlackMarks: []rules.Point{{X: 0}, {X: 1}}, Judged: true,
		Added: []rules.Move{{Color: rules.White, Point: rules.Point{X: 3}}, {Color: rules.Black, Pass: true}},
	}
	first := kifutest.Written(t, kifutest.ReadAll(t, "(;B[ca]TW[ee]KU[ca]KC[0:1]KD[why])")[0], options)
	const want = ";B[ca];W[da]C[The record ends before this move. kifu added 2 moves to finish the game.];B[]TB[aa][ba]KH["
	if !strings.Contains(first, want) {
		t.Errorf("got %s", first)
	}
	options.NoComments = true
	if again := kifutest.Written(t, kifutest.ReadAll(t, first)[0], options); again != first {
		t.Errorf("marked again, it is %s", again)
	}
	options.Added, options.NoComments = []rules.Move{{Color: rules.White, Point: rules.Point{X: 4}}}, false
	commented := strings.Replace(first, ";B[]", ";B[]C[mine]", 1)
	if again := kifutest.Written(t, kifutest.ReadAll(t, commented)[0], options); !strings.Contains(again, ";B[ca](;;W[ea]") ||
		!strings.HasSuffix(again, ";B[]C[mine]))") {
		t.Errorf("a comment on an added move is lost: %s", again)
	}
	options.Judged = false
	if agreed := kifutest.Written(t, kifutest.ReadAll(t, first)[0], options); strings.Contains(agreed, "KH") {
		t.Errorf("marks that a person has agreed to are signed: %s", agreed)
	}
}

func TestWhatFF4LacksReadsBack(t *testing.T) {
	written := kifutest.Written(t, kifutest.ReadAll(t, "(;PC[OGS]HA[1]RE[B+6.5?];B[aa])")[0], sgf.WriteOptions{})
	record := kifutest.ReadAll(t, written)[0]
	if record.Handicap != 1 || !record.Result.Estimate || kifutest.Written(t, record, sgf.WriteOptions{}) != written {
		t.Errorf("%s has handicap %d and %+v", written, record.Handicap, record.Result)
	}
	if corrected, err := record.With("RE", "B+7.5"); err != nil || corrected.Result.Estimate {
		t.Errorf("a result that a person gave is an estimate, or: %v", err)
	}
}

func TestLinesAreWrappedBetweenValues(t *testing.T) {
	var out strings.Builder
	if err := kifutest.ReadAll(t, "(;AB"+strings.Repeat("[aa]", 2)+strings.Repeat(";B[aa]", 13)+"(;W[bb])(;W[cc]))")[0].Write(&out, sgf.WriteOptions{}); err != nil {
		t.Fatal(err)
	}
	want := "(;FF[4]GM[1]CA[UTF-8]AP[kifu:1]SZ[19]AB[aa]\n" + strings.Repeat(";B[aa]", 12) + "\n;B[aa]\n(;W[bb])\n(;W[cc]))\n"
	if got := strings.ReplaceAll(out.String(), "HA[13]", ""); got != want {
		t.Errorf("got %q", got)
	}
}
