package sgf_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/sgf"
)

// faults lists the errors and warnings, as code@line:column.
func faults(r *sgf.Replay) string {
	var list []string
	for _, f := range r.Findings {
		if f.Severity != sgf.Note {
			list = append(list, fmt.Sprintf("%s@%d:%d", f.Code, f.Line, f.Column))
		}
	}
	return strings.Join(list, " ")
}

func TestFindings(t *testing.T) {
	for _, c := range []struct {
		text   string
		moves  int
		faults string
	}{
		{"(;C[a [2k]: hi];B[aa])", 1, "bare-bracket@1:10"},
		{"(;C[:-]) and so on];B[aa];W[bb])", 2, "bare-bracket@1:7"},
		{"(;C[see B[1d]: hi];B[aa])", 1, "bare-bracket@1:13"},
		{"(;C[hi] stray ;B[aa] (an aside) ;W[bb])", 2, "stray-text@1:9 stray-text@1:22"},
		{"(;B[aa]W[bb])", 2, "missing-delimiter@1:8"},
		{"(;B[aa;W[bb])", 2, "missing-delimiter@1:7"},
		{"(;B[aa](;W[bb]);W[cc]))", 2, "missing-delimiter@1:16"},
		{"(;B[aa]);W[bb])", 2, "stray-text@1:8"},
		{"(;PB[a]PB[b];B[aa])", 1, "repeated-property@1:8"},
		{"(;sz[9];b[aa];w[BB])", 2, "bad-value@1:15"},
		{"(;B[pass];W[ ];B[zz];W[32])", 4, "odd-pass@1:3 odd-pass@1:11 odd-pass@1:16 bad-value@1:22"},
		{"(;SZ[21];B[tt];W[tt])", 2, "occupied@1:16"},
		{"(;PB[黒番]\r\n;B[aa]\r;C[é]W[aa])", 2, "occupied@3:6"},
		{"\uFEFF(;B[aa];W[aa])", 2, "occupied@1:9"},
		{"(;SZ[9]HA[3]AB[cc][gg];W[aa])", 1, "handicap@1:8"},
		{"(;KM[6.5]RE[B+3])", 0, "impossible-margin@1:10 unfinished@1:10"},
		{"(;AB[aa]AW[ab][ba])", 0, "no-liberties@1:3"},
		{"(;DT[2023-02-30]KM[six]RE[we all won])", 0, "bad-date@1:3 bad-komi@1:17 bad-result@1:24"},
		{"(;DT[2001-03-30,31,04-01])", 0, ""},
		{"(;SZ[9]AB[zz])", 0, "bad-value@1:10"},
		{"(;AP[GNU Go:3.8]AP[foxwq];B[aa];W[bb];W[cc])", 3, ""},
		{"(;GM[2];B[aa])", 0, "not-go@1:3"},
		{"(;SZ[53])", 0, "limit@1:3"},
		{"(;SZ[big])", 0, "syntax@1:3"},
		{"(;RU[Japanese];B[aa];W[];B[];B[bb])", 4, ""},
		{"(;RU[AGA];B[aa];W[];B[];B[bb])", 4, "turn@1:25"},
		{"(;AB[AA])", 0, "bad-value@1:3"},
		{"(;C[cut", 0, "truncated@1:4"},
		{"", 0, "not-sgf@1:1"},
		{"<script>for(;;){f(a[1])} for(;b[i];){}</script>", 0, "not-sgf@1:1"},
	} {
		if r := kifutest.Replay(t, c.text); len(r.Record.Moves) != c.moves || faults(r) != c.faults {
			t.Errorf("%q: %d moves and %q, want %d and %q", c.text, len(r.Record.Moves), faults(r), c.moves, c.faults)
		}
	}
}

func TestVariations(t *testing.T) {
	r := kifutest.Replay(t, "(;SZ[9];B[aa];W[ba](;B[ee];W[ab];B[ff])(;B[gg](;W[aa])(;W[ab];B[hh];W[aa];B[ee]))(;B[ba]))")
	var got []string
	for _, f := range r.Findings {
		if f.Severity != sgf.Note {
			got = append(got, fmt.Sprint(f.Severity, " ", f.Code, " ", f.Variation, " ", f.Move, " ", f.Point))
		}
	}
	if want := []string{
		"warning variation 1 4 A9",
		"warning variation 3 3 B9",
	}; !slices.Equal(got, want) || r.Status != sgf.Valid ||
		r.White.Prisoners != 1 {
		t.Errorf("%s with %q and %+v, want %q", r.Status, got, r.White, want)
	}
}

func TestRepeatsCountsRecordedMoves(t *testing.T) {
	r := kifutest.Replay(t, "(;SZ[9];B[ce];W[fe];B[dd];B[df];W[ed];W[ef];B[ee];W[de];B[ee])")
	if f := r.Findings[len(r.Findings)-1]; f.Code != "ko" || f.Move != 9 || f.Repeats != 7 {
		t.Errorf("%+v, want move 9 to repeat move 7", f)
	}
}

func TestManyWarningsDoNotHideAnError(t *testing.T) {
	r := kifutest.Replay(t, "(;B[aa]"+strings.Repeat(";W[pass];B[pass]", 500)+";W[aa])")
	if r.Status != sgf.Illegal || len(r.Findings) > 30 {
		t.Errorf("%s with %d findings", r.Status, len(r.Findings))
	}
}

func TestTerms(t *testing.T) {
	const fox = "AP[GNU Go:3.8]TC[3]TT[30]"
	for root, want := range map[string]string{
		"KM[ 6,5 ]RE[w+ 2,5]":                     "pass-stones 6.5 0 W+2.5",
		"KM[６．５]RE[b+resign]":                     "pass-stones 6.5 0 B+R",
		"KM[6目半]RE[黒2目半勝ち]":                       "pass-stones 6.5 0 B+2.5",
		"KM[750]RE[197手完、白中押し勝ち]":                 "pass-stones 7.5 0 W+R",
		"KM[3又3/4子]RE[黑胜四分之三子]":                   "pass-stones 7.5 0 B+1.5",
		"KM[2.75]RE[W+0.25]":                      "chinese 5.5 0 W+0.5",
		"RE[119수 흑6집반승]":                          "pass-stones 7.5 0 B+6.5",
		"RE[백 반집승]":                               "pass-stones 7.5 0 W+0.5",
		"RE[黑负十二目]":                               "pass-stones 0 0 W+12",
		"RE[White loses on time]":                 "pass-stones 7.5 0 B+T",
		"RE[W+4 (moves beyond 200 not known)]":    "pass-stones 0 0 W+4",
		"KM[-5.5 points]":                         "pass-stones -5.5 0 ",
		"DT[1846-09-11]RE[B+R]":                   "pass-stones 0 0 B+R",
		"DT[0001-01-01]RE[B+R]":                   "pass-stones 7.5 0 B+R",
		"DT[about 1705]":                          "pass-stones 0 0 ",
		"DT[1925]RE[W+0.5]":                       "pass-stones 7.5 0 W+0.5",
		"RU[NZ]RE[W+3]":                           "new-zealand 7 0 W+3",
		"EV[分先:黑贴6目半]KM[]":                        "pass-stones 6.5 0 ",
		"EV[Cup, komi 5.5]KM[0.5]":                "pass-stones 0.5 0 ",
		"RU[中國規則]KM[7.5]RE[黑185子胜]":               "chinese 7.5 0 B+1.5",
		"KM[7.5]RE[白177子勝]":                       "pass-stones 7.5 0 W+0.5",
		"KM[7.5]RE[黑184子]":                        "pass-stones 7.5 0 W+0.5",
		"KM[7.5]RE[黑184子胜]":                       "pass-stones 7.5 0 ",
		"AP[YuanYu]RU[Chinese]KM[7.50]RE[B+1.50]": "chinese 7.5 0 B+1.5",
		"PC[LUDWIGSHAFEN]":                        "pass-stones 7.5 0 ",
		"KM[&.5]":                                 "pass-stones 7.5 0 ",
		"RE[Jigo]":                                "pass-stones 0 0 Draw",
		"RE[无胜负]":                                 "pass-stones 7.5 0 Void",
		"RE[B+Offline]":                           "pass-stones 7.5 0 B+F",
		fox + "RU[Chinese]KM[375]RE[W+3.2]":       "chinese 7.5 0 W+6.5",
		fox + "RU[Chinese]KM[0]HA[1]":             "chinese 0 1 ",
		fox + "RU[Japanese]KM[0]HA[2];AB[dp][pd]": "japanese 0 2 ",
		"AP[YuanYu]RU[Japanese]KM[0]":             "japanese 6.5 0 ",
		"PC[The KGS Go Server]KM[450]HA[1]":       "pass-stones 450 0 ",
		"PC[OGS: x]RU[zh]KM[0.5]AB[dd];W[pp]":     "chinese 0.5 1 ",
		"PC[IGS: x]KM[6.500000]":                  "japanese 6.5 0 ",
		"PC[Dragon Go Server]":                    "japanese 6.5 0 ",
		"US[GoGoD95]RU[Uchikomi]KM[0]":            "japanese 0 0 ",
		"TE[x]RD[2020-01-01]KO[5.5]":              "pass-stones 5.5 0 ",
		"RU[NZ]HA[3];B[dd];W[];B[pp];W[];B[dp]":   "new-zealand 0 3 ",
		"RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]":   "katago 6.5 0 ",
		"RU[koPOSITIONALscoreAREAtaxNONEsui1]":    "katago 7.5 0 ",
		"RU[koSIMPLEscoreAREAtaxNONEsui0whbN]":    "katago 7.5 0 ",
	} {
		r := kifutest.Replay(t, "(;"+root+")").Record
		if got := fmt.Sprint(r.Rules.Name, " ", r.Komi, " ", r.Handicap, " ", r.Result); got != want {
			t.Errorf("%s is %q, want %q", root, got, want)
		}
	}
}

func TestFoxImpliesItsOldHandicapLayout(t *testing.T) {
	for date, want := range map[string]rules.Point{"2016-01-01": {X: 9, Y: 3}, "2019-01-01": {X: 3, Y: 9}} {
		r := kifutest.Replay(t, "(;AP[foxwq]HA[6]DT["+date+"];W[aa])")
		if r.Position.At(want) != rules.Black || faults(r) != "" {
			t.Errorf("%s: %s\n%s", date, faults(r), r.Position)
		}
	}
}

func TestEncodings(t *testing.T) {
	for _, c := range []struct{ encoding, black, white string }{
		{"shift_jis", "山田の表", "黒番江"}, {"gbk", "王小明", "白方乗"}, {"big5", "黑方許功", "白方也"}, {"euc-kr", "김민수", "박지영"},
		{"euc-jp", "たなか", "やまだ"}, {"iso-2022-jp", "黒番ぽ", "白番ぼ"}, {"windows-1252", "Müller", "Françoise Brûlé"},
		{"windows-1251", "Иванов", "Петрова"}, {"utf-16le", "黒番", "白番"}, {"utf-16be", "黒番", "白番"},
	} {
		game := "PB[" + c.black + "]PW[" + c.white + "]SZ[9];B[aa]C[" + c.black + "])\n"
		for _, ca := range []string{"", "CA[" + c.encoding + "]", "CA[UTF-8]"} {
			records := kifutest.ReadAll(
				t,
				kifutest.Encode(t, c.encoding, strings.Repeat("(;"+strings.Replace(game, "SZ", ca+"SZ", 1), 3)),
			)
			for _, r := range records {
				if r.Black != c.black || r.White != c.white || r.Width != 9 || len(records) != 3 ||
					faults(r.Replay(sgf.ReplayOptions{})) != "" {
					t.Errorf("%s with %q: %d games of %q and %q on %d", c.encoding, ca, len(records), r.Black, r.White, r.Width)
					break
				}
			}
		}
	}
}

func TestAGuessIsReportedAndCanBeOverridden(t *testing.T) {
	text := kifutest.Encode(t, "koi8-r", "(;PB[Иванов])")
	isGuess := func(f sgf.Finding) bool { return f.Code == "encoding" }
	if !slices.ContainsFunc(kifutest.Replay(t, text).Findings, isGuess) {
		t.Error("the guess is not reported")
	}
	reader, _ := sgf.NewReader(strings.NewReader(text), sgf.ReadOptions{Encoding: "KOI8-R"})
	if r, _ := reader.Read(); r.Black != "Иванов" || slices.ContainsFunc(r.Replay(sgf.ReplayOptions{}).Findings, isGuess) {
		t.Errorf("read as %q", r.Black)
	}
}

func TestDamagedTextStaysReadable(t *testing.T) {
	for _, text := range []string{"(;PB[黑方\xe5?\x9b]PW[白\xe6]SZ[9];B[aa])", "(;CA[GBK]PB[\xba\xda\xb7]SZ[9];B[aa])"} {
		if r := kifutest.Replay(t, text); r.Record.Width != 9 || !strings.HasPrefix(r.Record.Black, "黑") || faults(r) != "" {
			t.Errorf("%q: %q on %d, %s", text, r.Record.Black, r.Record.Width, faults(r))
		}
	}
}

// The games lie across every boundary of the stream's buffer.
func TestLongCollection(t *testing.T) {
	const games = 3000
	var text strings.Builder
	for i := range games {
		closing := ")"
		if i%500 == 7 {
			closing = ""
		}
		fmt.Fprintf(&text, "(;GM[1]PB[%d]C[%s [1k]: (;]\r\n;B[aa];W[aa]%s junk\r\n", i, strings.Repeat("x", i%997), closing)
	}
	reader, _ := sgf.NewReader(iotest.HalfReader(strings.NewReader(text.String())), sgf.ReadOptions{})
	var record sgf.Record
	for i := range games {
		if err := reader.ReadInto(&record); err != nil {
			t.Fatal(i, err)
		}
		got := faults(record.Replay(sgf.ReplayOptions{}))
		if record.Black != fmt.Sprint(i) || !strings.Contains(got, fmt.Sprintf("occupied@%d:8", 2*i+2)) {
			t.Fatalf("game %d is %s's, with %s", i, record.Black, got)
		}
	}
	if err := reader.ReadInto(&record); !errors.Is(err, io.EOF) {
		t.Errorf("after the last game: %v", err)
	}
}

func TestFailureComesAfterTheWholeGames(t *testing.T) {
	broken := errors.New("broken")
	reader, _ := sgf.NewReader(
		io.MultiReader(strings.NewReader("(;B[aa])(;B[bb];W"), iotest.ErrReader(broken)),
		sgf.ReadOptions{},
	)
	for i, want := range []error{nil, broken, io.EOF} {
		if _, err := reader.Read(); !errors.Is(err, want) {
			t.Errorf("read %d: %v, want %v", i+1, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	deep := kifutest.Replay(t, "(;"+strings.Repeat("(;B[](;W[]", 50_000)+strings.Repeat(")", 100_001))
	if deep.Status != sgf.Valid || len(deep.Record.Moves) != 100_000 {
		t.Errorf("deep nesting: %s with %d moves", deep.Status, len(deep.Record.Moves))
	}
	for name, huge := range map[string]string{
		"nodes": "(" + strings.Repeat(";", 1_000_001) + ")",
		"setup": "(;SZ[52]AB" + strings.Repeat("[aa:ZZ]", 2000) + ")",
	} {
		records := kifutest.ReadAll(t, huge+"(;PB[next])")
		got := faults(records[0].Replay(sgf.ReplayOptions{}))
		if !strings.HasPrefix(got, "limit@") || len(records) != 2 || records[1].Black != "next" {
			t.Errorf("too many %s: %s, then %d games", name, got, len(records)-1)
		}
	}
}

func TestStartIsTheBoardBeforeTheFirstMove(t *testing.T) {
	for text, want := range map[string]string{
		"(;SZ[3:1]AB[aa];AW[ca]B[ba];W[])": "X . O\n",
		"(;SZ[3:1];B[aa];AW[ca])":          ". . .\n",
	} {
		if got := kifutest.ReadAll(t, text)[0].Start().String(); got != want {
			t.Errorf("%s starts as %q, want %q", text, got, want)
		}
	}
}

func TestTheThirdHandicapStone(t *testing.T) {
	for text, want := range map[string]string{
		"PC[The KGS Go Server];W[jj]": "Q4", "PC[OGS: x];W[jj]": "Q4", ";W[jj]": "D16", "PC[OGS: x];W[pp]": "D16", ";W[dd]": "Q4",
	} {
		p, _ := rules.ParsePoint(want, 19, 19)
		if start := kifutest.ReadAll(t, "(;HA[3]"+text+")")[0].Start(); start.At(p) != rules.Black {
			t.Errorf("%s has no stone on %s", text, want)
		}
	}
}

func TestAGameCutAnywhereCostsNoOther(t *testing.T) {
	for _, game := range []string{
		"(;GM[1]FF[4]PB[%s]C[a [3d\\]: hi (really)];B[aa];W[bb]C[黒\\\\](;B[cc])(;B[dd]))",
		"(;\nEV[club]\nPB[%s]\n;B[aa]\n(;W[bb]\n(;B[cc]\n)))",
	} {
		middle := fmt.Sprintf(game, "cut")
		for end := len("(;GM["); end < len(middle); end++ {
			for _, joint := range []string{"", "\r\n"} {
				records := kifutest.ReadAll(
					t,
					strings.Join(
						[]string{fmt.Sprintf(game, "one"), middle[:end], fmt.Sprintf(game, "two"), fmt.Sprintf(game, "three")},
						joint,
					),
				)
				var got []string
				for _, r := range records {
					if replay := r.Replay(sgf.ReplayOptions{}); faults(replay) == "" {
						got = append(got, fmt.Sprint(r.Black, len(r.Moves)))
					}
				}
				if len(records) != 4 || !slices.Equal(got, []string{"one3", "two3", "three3"}) {
					t.Errorf("%q leaves %d games, of which %v are sound", middle[:end]+joint, len(records), got)
				}
			}
		}
	}
}

func TestATreeThatClosesOwnsItsSubtrees(t *testing.T) {
	if records := kifutest.ReadAll(t, "(;SZ[9];B[aa](;GM[1]PB[a];W[bb])(;GM[1]PB[b];W[cc]))"); len(records) != 1 {
		t.Errorf("%d games", len(records))
	}
}

func TestCAComesFromTheLexer(t *testing.T) {
	for _, root := range []string{"CA [ISO-8859-2]", "ChArset[latin2]", `GC[see CA[GBK\]]CA[ISO-8859-2]`} {
		if got := kifutest.ReadAll(t, "(;PB[\xa3ukasz]"+root+")")[0].Black; got != "Łukasz" {
			t.Errorf("%s: %q", root, got)
		}
	}
}

func TestKoInKataGosCleanUp(t *testing.T) {
	const ko = "(;SZ[9]RU[koPOSITIONALscoreTERRITORYtaxSEKIsui0];B[ce];W[fe];B[dd];W[ed];B[df];W[ef];B[ee];W[];B[];W[de]"
	for rest, want := range map[string]sgf.Status{
		";B[]TR[de];W[];B[ee])": sgf.Valid, ";B[ee])": sgf.Illegal, ";B[aa];W[ab];B[ee])": sgf.Illegal, ";B[];W[];B[ee])": sgf.Valid,
	} {
		if r := kifutest.Replay(t, ko+rest); r.Status != want || r.Legal(r.Rules) != (want == sgf.Valid) {
			t.Errorf("%s is %s: %s", rest, r.Status, faults(r))
		}
	}
}
