package gib_test

import (
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/gib"
)

func file(header, game string) string {
	return "\\HS\n" + header + "\n\\HE\n\\GS\n2 1 0\n5 0 &4\n" + game
}

func TestGames(t *testing.T) {
	const info, end = `\[GAMEINFOMAIN=`, "\n\\GE"
	for text, want := range map[string]string{
		file(`\[GAMEBLACKNAME=a (b) (2D)\]\[GAMEWHITENAME=(w)\]\[GAMETAG=C2024:03:06,G65,W1,Z25\]`, end): "PB[a (b)]BR[2D]PW[(w)]DT[2024-03-06]KM[6.5]RE[W+2.5])",
		file(info+`GRLT:0,ZIPSU:0,DUM:3\]`, end):                                                         "RE[B+]) bad-komi@2",
		file(info+`GRLT:9\]`, end):                                                                       ") bad-result@2",
		file(info+`GRLT:9\]\[GAMERESULT=draw\]`, end):                                                    "RE[draw])",
		file("", "INI 0 1 2 &4\nSKI 0 2\nSKI 0 3"+end):                                                   "HA[2]AB[dp][pd];W[];B[])",
		file("", "INI 0 1 0 &4\nINI 0 1\nSKI 0 2"+end):                                                   ";B[])",
		file("", "STO 0 2 1 2 3 STO 0 3 2 18 0 good\nREM hm"+end+"\n\nbye"):                              "GC[bye];B[cd];W[sa]C[good/REM hm]) stray-text@9",
		file("", "STO 0 2 2 2 3\nSKI 0 3\n7 7"+end):                                                      ";W[cd];B[]C[7 7]) bad-value@9",
		file("", "STO 0 2 3 2 3\nSTO 0 2 1 x 3\nSTO 0 2 1 2"+end):                                        "C[STO 0 2 3 2 3/STO 0 2 1 x 3/STO 0 2 1 2]) bad-value@7 bad-value@8 bad-value@9",
		file("", "STO 0 2 1 2 3"):                                                                        ";B[cd]) missing-delimiter@7",
		`\HS`:                                                                                            `the GIB file has no game section (\GS)`,
	} {
		if got := converted(text); got != want || gib.Starts([]byte(text)) == nil {
			t.Errorf("%q\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func converted(text string) string {
	return strings.NewReplacer("(;AP[Tygem GIB]", "", "SZ[19]", "").Replace(kifutest.Converted(gib.Convert(text)))
}

func TestNamesSizeAndCommentary(t *testing.T) {
	const moves = "STO 0 2 1 2 3\nSTO 0 3 2 4 4\n\\GE\n"
	block := func(after, comment, line string) string {
		return `\RS\[REFSUSUN=` + after + `\]\[REFEXPLAIN=` + comment + `\]\[REFGIBO=` + line + `\]\RE`
	}
	for text, want := range map[string]string{
		file(`\[BUSERINFO=BID:b1,BNICK:ann\]\[WUSERINFO=WID:w1\]\[GAMEINFOMAIN=LINE:9\]`, `\GE`): "PB[ann]PW[w1]SZ[9])",
		file("", moves+block("0", "start", "")):                                                  "C[start];B[cd];W[ee])",
		file("", moves+block("2", "end", "")):                                                    ";B[cd];W[ee]C[end])",
		file("", moves+block("1", "better", "STO 0 2 1 2 3\nSTO 0 3 2 5 5")):                     ";B[cd](;W[ee])(;W[ff]C[better]))",
		file("", moves+block("1", "as played", "STO 0 2 1 2 3")):                                 ";B[cd]C[as played];W[ee])",
	} {
		if got := converted(text); got != want {
			t.Errorf("%q\ngot  %s\nwant %s", text, got, want)
		}
	}
	if got := converted(file("", moves+block("3", "late", ""))); !strings.Contains(got, "GC[") || !strings.Contains(got, "late") {
		t.Errorf("a comment on a move that is not there is lost: %s", got)
	}
}
