package edit_test

import (
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/edit"
	"kifu/rules"
	"kifu/sgf"
)

func set(t *testing.T, name, value string) sgf.Edit {
	t.Helper()
	e, err := sgf.SetProperty(name, value)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func play(color rules.Color, x, y int) rules.Move {
	return rules.Move{Color: color, Point: rules.Point{X: x, Y: y}}
}

func TestAnEditChangesOnlyItsOwnBytes(t *testing.T) {
	white := play(rules.White, 3, 3)
	for _, c := range []struct {
		text  string
		edits []sgf.Edit
		want  string
	}{
		{"(;KM[5.5]\r\n PB[a] ;B[aa])", []sgf.Edit{set(t, "km", "6,5")}, "(;KM[6.5]\r\n PB[a] ;B[aa])"},
		{"(;SZ[9];PB[a]C[x];B[aa])", []sgf.Edit{set(t, "EV", `a]b\`)}, `(;SZ[9];PB[a]EV[a\]b\\]C[x];B[aa])`},
		{"(;SZ[9]C[x];B[aa];W[bb]RE[?])", []sgf.Edit{set(t, "RE", "w+resign")}, "(;SZ[9]C[x];B[aa];W[bb]RE[W+R])"},
		{"(;SZ[9]C[x];B[aa])", []sgf.Edit{set(t, "TM", "30m"), set(t, "DT", "1-May-24")}, "(;SZ[9]C[x]DT[2024-05-01]TM[1800];B[aa])"},
		{"(;;B[aa]C[move])", []sgf.Edit{set(t, "C", "game")}, "(;C[game];B[aa]C[move])"},
		{"(;XY[1]GN[])", []sgf.Edit{set(t, "XY", "2"), set(t, "GN", "n")}, "(;XY[2]GN[n])"},
		{"(;KO[5.5]RD[2020-01-02])", []sgf.Edit{set(t, "KM", "6.5")}, "(;KO[6.5]RD[2020-01-02])"},
		{"(;CA[ISO-8859-1]PB[a])", []sgf.Edit{set(t, "PB", "Müller")}, "(;CA[ISO-8859-1]PB[M\xfcller])"},
		// The other values of these stand in zi.
		{"(;KM[3.75]RE[B+1.25])", []sgf.Edit{set(t, "RE", "W+2.5")}, "(;KM[3.75]RE[W+1.25])"},
		{"(;KM[3.75]RE[B+1.25])", []sgf.Edit{set(t, "KM", "5.5")}, "(;KM[2.75]RE[B+1.25])"},

		{"(;B[aa] ;W[bb]C[x];B[cc])", []sgf.Edit{sgf.ReplaceMove(2, white)}, "(;B[aa] ;W[dd]C[x];B[cc])"},
		{"(;;Black[dd];W[tt])", []sgf.Edit{sgf.ReplaceMove(1, white), sgf.ReplaceMove(2, rules.Move{Color: rules.Black, Pass: true})}, "(;;W[dd];B[tt])"},
		{"(;;B[aa];W[??];B[cc])", []sgf.Edit{sgf.ReplaceMove(2, rules.Move{Color: rules.White, Pass: true})}, "(;;B[aa];W[];B[cc])"},
		{"(;SZ[9];B[E5];W[C3])", []sgf.Edit{sgf.ReplaceMove(2, white)}, "(;SZ[9];B[E5];W[D6])"},
		{"(;;B[aa]\n;B[cc];W[ee])", []sgf.Edit{sgf.InsertMove(2, white)}, "(;;B[aa]\n;W[dd];B[cc];W[ee])"},
		{"(;;B[aa]\n(;B[cc])(;B[ee]))", []sgf.Edit{sgf.InsertMove(2, white)}, "(;;B[aa];W[dd]\n(;B[cc])(;B[ee]))"},
		{"(;SZ[9]B[aa])", []sgf.Edit{sgf.InsertMove(1, white)}, "(;SZ[9]W[dd];B[aa])"},
		{"(;;AB[ee]B[aa])", []sgf.Edit{sgf.InsertMove(1, white)}, "(;;AB[ee]W[dd];B[aa])"},
		{"(;;B[aa];W[bb] ;W[cc])", []sgf.Edit{sgf.RemoveMove(2), sgf.RemoveMove(3)}, "(;;B[aa] )"},
		{"(;;B[aa];W[bb]C[why];W[cc])", []sgf.Edit{sgf.RemoveMove(2)}, "(;;B[aa];C[why];W[cc])"},
		{"(;;B[aa](;W[bb])(;W[cc]))", []sgf.Edit{sgf.RemoveMove(2)}, "(;;B[aa](;)(;W[cc]))"},
		{"(;B[aa];W[bb;B[cc])", []sgf.Edit{sgf.RemoveMove(1), sgf.RemoveMove(2)}, "(;;B[cc])"},
	} {
		edited, err := kifutest.ReadAll(t, c.text)[0].Edited(c.edits...)
		if err != nil {
			t.Errorf("%s: %v", c.text, err)
		} else if got := string(edited.Text().Bytes); got != c.want {
			t.Errorf("%q becomes %q, want %q", c.text, got, c.want)
		}
	}
}

func TestWhatTheBytesCannotHoldIsEditedInCleanSGF(t *testing.T) {
	for _, c := range [][3]string{{"(;PW[M\xfcller])", "PB", "王小明"}, {"(;AP[foxwq]KM[650];B[aa])", "KM", "0"}} {
		edited, err := kifutest.ReadAll(t, c[0])[0].With(c[1], c[2])
		if err != nil || !edited.Text().Rewritten || edited.Property(c[1]) != c[2] || edited.Komi != 0 && c[1] == "KM" {
			t.Errorf("%q: %v", c, err)
		}
	}
}

func TestEditsThatAreRefused(t *testing.T) {
	record := kifutest.ReadAll(t, "(;SZ[9];B[aa];W[bb])")[0]
	for want, edits := range map[string][]sgf.Edit{
		"no move 0":              {sgf.RemoveMove(0)},
		"no move 3":              {sgf.RemoveMove(3)},
		"move 2 is edited twice": {sgf.RemoveMove(2), sgf.InsertMove(2, play(rules.White, 0, 0))},
		"KM is edited twice":     {set(t, "KM", "1"), set(t, "KM", "2")},
		"has no colour":          {sgf.ReplaceMove(1, rules.Move{})},
		"1 is off the 9x9":       {sgf.ReplaceMove(1, play(rules.Black, 9, 0))},
		"2 is off the 9x9":       {sgf.ReplaceMove(2, play(rules.Black, 0, 9))},
		"cannot be read":         {set(t, "SZ", "0")},
	} {
		if _, err := record.Edited(edits...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestValuesAreSpeltAsFF4Does(t *testing.T) {
	const refused = "refused"
	for given, want := range map[[2]string]string{
		{"DT", "13.05.2024"}: "2024-05-13", {"DT", "2024-05"}: "2024-05", {"DT", "01.05.2024"}: refused,
		{"HA", "0"}: "0", {"HA", "2.0"}: "2", {"HA", "-1"}: refused, {"KM", "lots"}: refused,
		{"TM", "600"}: "600", {"TM", "long"}: refused, {"RU", "Japanese"}: "Japanese", {"RU", "mine"}: refused,
		{"SZ", "9:13"}: "9:13", {"SZ", "big"}: refused, {"PB", "x"}: "x",
		{"B", "aa"}: refused, {"AB", "aa"}: refused, {"CA", "GBK"}: refused, {"KP", "1:1"}: refused, {"KOMI", "1"}: refused,
	} {
		got, err := edit.Standard(given[0], given[1])
		if err != nil {
			got = refused
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", given, got, want)
		}
	}
}
