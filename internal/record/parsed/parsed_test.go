package parsed_test

import (
	"fmt"
	"slices"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

func game(t *testing.T, text string) *parsed.Game {
	record := kifutest.ReadAll(t, text)[0]
	g := parsed.Clean(record.Text().Bytes, record.Width, record.Height)
	for n := range g.MainLine {
		if slices.ContainsFunc(g.ValuesOf(n), func(v syntax.Value) bool { return v.ID.IsMove() && len(g.Raw(v)) > 0 }) {
			g.LastPlay = n
		}
	}
	return g
}

func TestMoves(t *testing.T) {
	for _, c := range []struct {
		size, value, want string
		spelling          parsed.Spelling
	}{
		{"19", "sa", "sa", parsed.Standard}, {"19", "", "", parsed.Standard}, {"19", "tt", "", parsed.Standard},
		{"20", "tt", "tt", parsed.Standard}, {"20:9", "tt", "tt", parsed.Standard}, {"9", "ja", "ja", parsed.Standard},
		{"9", "aj", "aj", parsed.Standard}, {"9", "jj", "", parsed.OddPass}, {"19", "yy", "", parsed.OddPass},
		{"19", "zz", "", parsed.OddPass}, {"19", "yz", "yz", parsed.Standard}, {"19", " Pass", "", parsed.OddPass},
		{"26", "DZ", "dz", parsed.OddPoint}, {"19", " d e", "de", parsed.OddPoint}, {"30", "AD", "AD", parsed.Standard},
		{"19", "d{", "", parsed.Garbled}, {"19", "abc", "", parsed.Garbled},
	} {
		g := game(t, "(;SZ["+c.size+"];B[aa];B[bb];W["+c.value+"])")
		m, spelling := g.Move(g.Values[3])
		if id, got := parsed.FormatMove(m); id != syntax.W || got != c.want || spelling != c.spelling {
			t.Errorf("%+v is %s[%s], with spelling %d", c, id, got, spelling)
		}
	}
}

func TestMarksAreThoseAfterTheLastPlay(t *testing.T) {
	for text, want := range map[string]string{
		";B[aa]TB[bb][cc]TW[ie:hd];W[]": "[bb cc] [hd id he ie]",
		";B[aa]TB[bb,cc dd:de];W[]":     "[bb cc dd de] []",
		";B[aa]TB[aa,bb]":               "[aa bb] []",
		";B[aa]TB[bb];W[]TW[cc]":        "[] [cc]",
		";B[aa]TB[bb];W[cc]":            "[] []",
		";B[aa]TB[ja][aj][aa:jj][]":     "[] []",
		";B[aa](;W[])(;W[]TB[bb])":      "[] []",
	} {
		black, white := game(t, "(;SZ[9]"+text+")").Marks()
		if got := fmt.Sprint(parsed.FormatPoints(black), parsed.FormatPoints(white)); got != want {
			t.Errorf("%s has the marks %s, want %s", text, got, want)
		}
	}
	if points, agreed := game(t, "(;KN[cc];B[aa]KN[bb])").Neutral(); !agreed || len(points) != 1 {
		t.Errorf("the neutral points are %v", points)
	}
}

func TestRectanglesAreSpeltFromTheTopLeft(t *testing.T) {
	for value, want := range map[string]string{"dc:bb": "bb:dc", "bc:bc": "bc", "bc": "bc"} {
		g := game(t, "(;AB["+value+"])")
		if area, ok := g.Rectangle(g.Values[0]); !ok || area.String() != want ||
			parsed.FormatPoint(area.Corner()) != want[:2] {
			t.Errorf("%s is %s", value, area)
		}
	}
}

func TestTheHeaderHasTheFirstValueOfTheMainLine(t *testing.T) {
	g := game(t, "(;AP[a:1]AP[kifu:1]KM[]GN[]RO[1]RO[2]PC[The KGS, not OGSx or xIGS];KM[6.5]GN[n]KM[6.5]KM[7]DT[1]DT[2](;B[aa])(;PB[x]))")
	h := &g.Header
	name, _ := g.Find("GN")
	_, hasPlayer := g.Find("PB")
	got := fmt.Sprintln(h.Text(syntax.KM), g.SimpleText(name), hasPlayer, len(h.Overruled), h.IsOwn(), h.App("b"))
	if got != "6.5 n false 2 true false\n" {
		t.Errorf("got %s", got)
	}
	if !h.Mentions(syntax.PC, "KGS") || h.Mentions(syntax.PC, "OGS") || h.Mentions(syntax.PC, "IGS") {
		t.Error("a name counts only as a whole word")
	}
	if h.Alias(syntax.RO, syntax.KM) || h.Alias(syntax.HD, syntax.HA) || !h.Alias(syntax.RO, syntax.EV) || h.Text(syntax.EV) != "1" {
		t.Error("an alias stands only for a value that is missing")
	}
}

func TestAFingerprintOutlastsOnlyLineEnds(t *testing.T) {
	of := func(text string) string { return kifutest.ReadAll(t, text)[0].Fingerprint() }
	// Baselines keep it, so it may never change.
	if got := of("(;KM[6.5]\r\n;B[aa])"); got != of("note\n(;KM[6.5]\n;B[aa])") || got != "dmthvrmdbbdn" {
		t.Errorf("got %s", got)
	}
	if of("(;B[aa])") == of("(;B[ab])") || of("1. E5\n2. C3\n3. D4\n") == of("1. e5\n2. C3\n3. D4\n") {
		t.Error("two records have one fingerprint")
	}
}

func TestMarksAreKifusUntilAPersonChangesThem(t *testing.T) {
	seal := "KH[" + parsed.Seal([]rules.Point{{X: 0}, {X: 1}}, nil) + "]"
	const added = ";W[dd]C[Mine. " + parsed.AddedMovesNotice + "2 moves]"
	for text, want := range map[string]string{
		"TB[ba][aa]" + seal:                     "0 true",
		seal + "TB[aa:ba]":                      "0 true",
		"TB[aa]" + seal:                         "0 false",
		"TW[aa:ba]" + seal:                      "0 false",
		"TB[aa:ba]":                             "0 false",
		added + ";B[ee]TB[aa:ba]" + seal:        "2 true",
		added + ";AB[ff];B[ee]TB[aa:ba]" + seal: "0 true",
		"TB[aa:ba]KD[why]KC[0:1]" + seal:        "0 true",
		"TB[aa:ba]KD[why]" + seal:               "0 false",
		"TB[aa:ba]KD[why]KU[cc]" + seal:         "0 true",
	} {
		if got := fmt.Sprint(kifutest.ReadAll(t, "(;;B[cc]"+text+")")[0].Signed()); got != want {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestPlainPoints(t *testing.T) {
	for value, want := range map[string]bool{"aa": true, "ie": true, "ja": false, "af": false, "Aa": false, "aaa": false} {
		g := game(t, "(;SZ[9:5];B[aa];B[bb];W["+value+"])")
		if g.IsPlainPoint(&g.Values[3]) != want {
			t.Errorf("%s is plain: %v", value, !want)
		}
	}
}
