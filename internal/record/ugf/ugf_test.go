package ugf_test

import (
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/ugf"
)

func TestGames(t *testing.T) {
	const game = "Size=9|[Data]|EE,B1,1,0|CC,W1,2,0|"
	for text, want := range map[string]string{
		"PlayerB=b,1k|WMemb1=w,1d|Hdcp=2,0.5|Rule=chn|Winner=W,C2|Comment=hi|Title=,Cup,": "SZ[19]PB[b]BR[1k]PW[w]WR[1d]GN[Cup]RU[Chinese]HA[2]KM[0.5]RE[W+R]GC[hi])",
		"Winner=B,2.5": "SZ[19]RE[B+2.5])", "Winner=D": "SZ[19]RE[Draw])", "Winner=N": "SZ[19]RE[Void])", "Winner=P": "SZ[19])", "Winner=X,1": "SZ[19]RE[X,1])",
		"Crypt=1,X": "the UGF file is encrypted", "Size=big": "the size in the UGF header is not a number",
		"Size=9|CoordinateType=IGS|[Data]|CC,B1,0,0|AB,W1,0|CB,W1,1,0|YA,MK,2,0|ZZ,B1,3|C,W1,4|CC,MK,4": "SZ[9]AB[cg]AW[ah];W[ch];B[];B[]C[C,W1,4/CC,MK,4]) bad-value@11 bad-value@12",
		game + "[Figure]|.Text,1|first|.EndText|loose|.Comment,3|second|.Comment,9|lost":                "SZ[9]GC[loose/On node 9:/lost];B[ee]C[first];W[cc]C[second])",
		game + "[ReviewNode]|NODE,1,0,0,0|NODE,2,1,5,5|VARIATION|NODE,5,2,7,9|NODE,6,1,10,3|VARIATION|NODE,7,2,1,1|VARIATIONEND|NODE,8,0,0,0|VARIATIONEND|" +
			"NODE,3,2,3,3|NODE,4,1,1,1|VARIATIONEND|[ReviewComment]|.Comment,3|slow|.Comment,6|better|.Comment,1|start": "SZ[9]GC[NODE,4,1,1,1/VARIATIONEND]C[start];B[ee](;W[cc]C[slow])(;W[gi];B[]C[better](;W[aa])(;)))",
		game + "[ReviewNode]|NODE,2,1,5,5|NODE,3,2,3,3|VARIATION|NODE,4,2,4,4|VARIATIONEND": "SZ[9];B[ee](;W[cc])(;W[dd]))",
	} {
		text = "# note\n[Header]\n" + strings.ReplaceAll(text, "|", "\n")
		if got := strings.TrimPrefix(kifutest.Converted(ugf.Convert(text)), "(;AP[Pandanet UGF]"); got != want || ugf.Starts([]byte(text)) == nil {
			t.Errorf("%q\ngot  %s\nwant %s", text, got, want)
		}
	}
}
