package sgf_test

import (
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/sgf"
)

func TestWrite(t *testing.T) {
	const root = "(;FF[4]GM[1]CA[UTF-8]AP[kifu:1]"
	for text, want := range map[string]string{
		"(;B[aa](;W[bb](;B[cc])(;B[dd]))(;W[tt]))":                    "SZ[19];B[aa](;W[bb](;B[cc])(;B[dd]))(;W[]))",
		"(;SZ[9](;B[aa](;W[bb](;B[cc]))))":                            "SZ[9];B[aa];W[bb];B[cc])",
		`(;MyOwnProp[a\:b][c]XX[1];B[aa]C[a [1k]: \\]C[two]LB[aa:x])`: `SZ[19]MOP[a\:b][c]XX[1];B[aa]C[a [1k\]: \\two]LB[aa:x])`,
		"(;AP[foxwq]RU[Chinese]KM[375]RE[W+1.25]HA[2];W[aa])":         "SZ[19]RU[Chinese]KM[7.5]HA[2]RE[W+2.5]KS[Fox]AB[dp][pd];W[aa])",
		"(TE[cup]RD[2020-01-02]KO[6.5];B[aa])":                        "SZ[19]KM[6.5]KS[Sina]EV[cup]DT[2020-01-02];B[aa])",
		"(;PC[IGS: x];AW[aa:bb]B[cc]C[hi])":                           "SZ[19]RU[Japanese]KS[IGS]PC[IGS: x];AW[aa:bb];B[cc]C[hi])",
		encode(t, "shift_jis", "(;CA[SJIS]PB[予定表]SZ[5:8])"):           "SZ[5:8]PB[予定表])",
	} {
		var out strings.Builder
		if err := kifutest.ReadAll(t, text)[0].Write(&out, sgf.WriteOptions{}); err != nil {
			t.Fatal(err)
		}
		if got := strings.ReplaceAll(out.String(), "\n", ""); got != root+want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, root+want)
		}
	}
}
