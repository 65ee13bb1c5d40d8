package ngf_test

import (
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/ngf"
)

func TestGames(t *testing.T) {
	const usual = "Rated|9|white one 7D*|black|site|0|0|6|20240306 [09:37]|5|White loses on time|3|"
	const players, moves = "PB[black]WR[7D*]PW[white one]DT[2024-03-06]", "PMABBDEED|PMACWAAAA"
	for text, want := range map[string]string{
		usual + moves: "GN[Rated]SZ[9]KM[6.5]" + players + "RE[White loses on time];B[cd];W[])",
		strings.Replace(usual, "|0|0|6|", "|2|0|0|", 1) + moves:         "KM[0]" + players + "RE[White loses on time]HA[2]AB[cg][gc];B[cd];W[])",
		strings.Replace(usual, "|6|", "|7.0|", 1) + moves:               "KM[7]PB",
		strings.Replace(usual, "|6|", "|six|", 1) + moves:               ") bad-komi@8",
		usual + "a note|PMABBDEED and PMACWBBBB":                        "C[a note];B[cd];W[aa]C[ and ]) bad-value@13 bad-value@14",
		strings.Replace(usual, "|5|", "|", 1) + moves:                   "KM[6.5]" + players + "RE[White loses on time]GC[Rated/9/",
		strings.Replace(usual, "|site|0|", "|2|", 1) + moves:            "KM[6]" + players + "RE[White loses on time]HA[2]",
		"Rated|9|w|b|site|2|0|20240306|" + moves:                        "KM[0]PB[b]PW[w]DT[2024-03-06]HA[2]",
		"Title|GIw|GIb|GI|GI|GI20240306|GI13|GI0|GI|" + moves:           "the NGF header is incomplete",
		"Rated|9|w|b|0|20240306|" + moves:                               "the NGF header is incomplete",
		"Rated|9|w|b|0|6|20240306|" + moves:                             ";B[cd];W[]) bad-value@7",
		strings.Replace(usual, "|9|", "|x|", 1) + moves:                 "the NGF header gives no board size",
		"Title|GIw 1d|GIb 2d|GI|GI|GI20240306|GI13|GI0|GI|GI5|" + moves: "GN[Title]SZ[13]KM[5.5]BR[2d]PB[b]WR[1d]PW[w]DT[2024-03-06];B[cd]",
	} {
		text = strings.ReplaceAll(text, "|", "\n")
		if got := kifutest.Converted(ngf.Convert(text)); !strings.Contains(got, want) || ngf.Starts([]byte(text)) == nil {
			t.Errorf("%q\ngot  %s\nwant %s", text, got, want)
		}
	}
}
