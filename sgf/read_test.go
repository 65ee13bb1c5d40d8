package sgf_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/sgf"
)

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
		if r := kifutest.Replay(t, c.text); len(r.Record.Moves) != c.moves || kifutest.Faults(r) != c.faults {
			t.Errorf("%q: %d moves and %q, want %d and %q", c.text, len(r.Record.Moves), kifutest.Faults(r), c.moves, c.faults)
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
		if r.Position.At(want) != rules.Black || kifutest.Faults(r) != "" {
			t.Errorf("%s: %s\n%s", date, kifutest.Faults(r), r.Position)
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
		got := kifutest.Faults(records[0].Replay(sgf.ReplayOptions{}))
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

func TestKoInKataGosCleanUp(t *testing.T) {
	const ko = "(;SZ[9]RU[koPOSITIONALscoreTERRITORYtaxSEKIsui0];B[ce];W[fe];B[dd];W[ed];B[df];W[ef];B[ee];W[];B[];W[de]"
	for rest, want := range map[string]sgf.Status{
		";B[]TR[de];W[];B[ee])": sgf.Valid, ";B[ee])": sgf.Illegal, ";B[aa];W[ab];B[ee])": sgf.Illegal, ";B[];W[];B[ee])": sgf.Valid,
	} {
		if r := kifutest.Replay(t, ko+rest); r.Status != want || r.Legal(r.Rules) != (want == sgf.Valid) {
			t.Errorf("%s is %s: %s", rest, r.Status, kifutest.Faults(r))
		}
	}
}
