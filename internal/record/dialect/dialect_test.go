package dialect_test

import (
	"fmt"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/dialect"
	"kifu/internal/record/parsed"
)

func TestSourcesAreRecognised(t *testing.T) {
	for header, want := range map[string]string{
		"PC[The KGS Go Server]": "KGS KGS", "PC[OGS: game 1]": "OGS OGS", "AP[foxwq]": "Fox Fox", "AP[YuanYu]": "Fox Fox",
		"AP[GNU Go:3.8]TC[3]TT[30]": "Fox Fox", "AP[GNU Go:3.8]TC[3]": " ", "PC[IGS: x]": "IGS IGS",
		"CoPyright[Pandanet Inc.]": "IGS IGS", "C[Pandanet]": " ", "PC[Dragon Go Server]": "DGS DGS", "PC[(CGOS)]": "CGOS CGOS",
		"AP[Minigo_sgfgenerator]": "Minigo Minigo", "PB[Leela Zero]PW[Leela Zero]": "Leela Zero Leela Zero",
		"PB[Leela Zero]PW[me]": " ", "US[GoGoD95]": "GoGoD GoGoD", "KO[]": " ", "RD[x]TE[y]": "Sina Sina",
		"AP[kifu:1]KS[Tygem]": "kifu Tygem", "AP[kifu:1]PC[KGS]": "kifu KGS", "AP[kifu:1]": "kifu ", "KS[Fox]": " ",
	} {
		written, origin := dialect.Recognise(&parsed.Clean([]byte("(;"+header+")"), 19, 19).Header)
		if got := written.Name + " " + origin.Name; got != want {
			t.Errorf("%s is from %q, want %q", header, got, want)
		}
	}
}

func TestKomiAndMarginComeOutInPoints(t *testing.T) {
	for header, want := range map[string]string{
		"KM[6.5]RE[B+2.5]":                    "pass-stones 6.5 B+2.5",
		"KM[650]":                             "pass-stones 6.5 ",
		"KM[375]":                             "pass-stones 7.5 ",
		"KM[3.75]RE[B+2]":                     "chinese 7.5 B+4",
		"KM[3.75]RU[AGA]RE[B+R]":              "aga 7.5 B+R",
		"KM[7.5]RE[W+0.75]":                   "pass-stones 7.5 W+1.5",
		"KM[3.75]RE[黑胜1.25子]":                 "chinese 7.5 B+2.5",
		"PC[KGS]KM[3.75]":                     "pass-stones 3.75 ",
		"AP[foxwq]KM[375]RE[W+1.3]":           "chinese 7.5 W+2.5",
		"AP[foxwq]KM[3.75]RE[W+1.5]":          "chinese 7.5 W+1.5",
		"AP[foxwq]KM[350]RU[Chinese]RE[B+1]":  "chinese 7 B+2",
		"AP[foxwq]KM[350]":                    "japanese 7 ",
		"AP[foxwq]KM[25]RU[Japanese]":         "japanese 0.5 ",
		"AP[foxwq]KM[0]RE[B+0.03]":            "japanese 6.5 B+",
		"AP[foxwq]KM[0]RE[B+1]":               "japanese 0 B+1",
		"AP[foxwq]KM[0]RU[Chinese]RE[B+0.5]":  "chinese 0 B+1",
		"AP[foxwq]KM[0]RE[B+0.25]":            "chinese 7.5 B+0.5",
		"AP[foxwq]KM[0]HA[2]AB[dd][pp];W[aa]": "japanese 0 ",
		"AP[WBaduk NGF]KM[7]RE[黑胜3子]":         "korean 7 B+3",
		"AP[WBaduk NGF]KM[7]RE[B+3]":          "korean 7 B+3",
	} {
		r := kifutest.ReadAll(t, "(;"+header+")")[0]
		if got := fmt.Sprint(r.Rules.Name, " ", r.Komi, " ", r.Result); got != want {
			t.Errorf("%s gives %q, want %q", header, got, want)
		}
	}
}

func TestHowSourcesCount(t *testing.T) {
	const ogs = "PC[OGS]RU[Japanese]"
	for header, want := range map[string]string{
		ogs + "DT[2013]": "japanese ogs", ogs + "DT[2014]": "ogs ", ogs + "DT[2020]": "ogs ", ogs + "DT[2021]": "ogs japanese",
		ogs + "DT[2025]": "japanese ogs", ogs: "ogs japanese", "PC[OGS]RU[Chinese]": "chinese ", "PC[OGS]RU[Ing]": "ing ",
		"PC[OGS]RU[Ing]HA[2]AB[dd][pp]": "ogs ", "PC[IGS]": "igs ", "AP[foxwq]": "fox ", "AP[foxwq]RU[Chinese]": "chinese ",
		"PC[CGOS]": "cgos ", "PC[CGOS]RU[Japanese]": "japanese ", "PC[KGS]RU[Japanese]": "japanese ",
	} {
		practice := kifutest.ReadAll(t, "(;"+header+")")[0].Practice()
		if got := practice.Rules.Name + " " + practice.Other.Name; got != want {
			t.Errorf("%s is counted by %q, want %q", header, got, want)
		}
	}
}

func TestHandicapsThatOnlyHAGives(t *testing.T) {
	for header, want := range map[string]string{
		"HA[3]": "D16 Q16 D4", "PC[KGS]HA[3]": "Q16 D4 Q4", "PC[KGS]HA[2]": "Q16 D4",
		"AP[foxwq]HA[6]DT[2017-12-31]": "D16 K16 Q16 D4 K4 Q4", "AP[foxwq]HA[7]DT[2017]": "D16 K16 Q16 K10 D4 K4 Q4",
		"AP[foxwq]HA[6]DT[2018]": "D16 Q16 D10 Q10 D4 Q4", "AP[foxwq]HA[6]": "D16 Q16 D10 Q10 D4 Q4",
	} {
		var names []string
		for _, p := range kifutest.ReadAll(t, "(;"+header+";W[aa])")[0].Start().Stones() {
			names = append(names, p.Name(19))
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s places %s, want %s", header, got, want)
		}
	}
}
