package sgf_test

import (
	"fmt"
	"strings"
	"testing"

	"kifu/internal/kifutest"
)

const (
	gibSample = `\HS
\[GAMEBLACKNAME=흑돌 (2D)\]
\[GAMEWHITENAME=백돌(3D)\]
\[GAMEINFOMAIN=GRLT:1,ZIPSU:25,DUM:0,GONGJE:5\]
\[GAMETAG=S0,R2,	C2024:03:06:02:52\]
\HE
\GS
2 1 0
5 0 &4
INI 0 1 2 &4
STO 0 2 2 2 3
SKI 0 3
STO 0 4 2 15 3
\GE
`
	ngfSample = "Rated game\n9\nwhite 7D*\nblack 5D\nsite\n0\n0\n6\n20240306 [09:37]\n5\nWhite loses on time\n3\nPMABBDEED\nPMACWAAAA\nPMADBDEED\n"
	ugfSample = "# note\n[Header]\nSize=9\nHdcp=2,0.50\nRule=JPN\nDate=2024/03/06,22:09:00\nWinner=W,C\nCoordinateType=IGS\nPlayerB=黒番,1k,,\nPlayerW=白番,1d,,\n" +
		"[Data]\nCC,B1,0,0\nGG,B1,0,0\nCB,W1,1,0\nYA,MK,2,0\nCC,W1,3,0\n[Figure]\nAA,B1,4,0\n"
)

// Each sample ends with a play on a stone, whose line shows that places survive the conversion.
func TestOtherFormats(t *testing.T) {
	for text, want := range map[string]string{
		kifutest.Encode(t, "euc-kr", gibSample):    "흑돌 백돌 2024-03-06 19 korean 0.5 2 W+2.5 [{White false {2 3}} {Black true {0 0}} {White false {15 3}}] occupied@13:1",
		ngfSample:                                  "black white 2024-03-06 9 korean 6.5 0 B+T [{Black false {2 3}} {White true {0 0}} {Black false {2 3}}] occupied@15:1",
		kifutest.Encode(t, "shift_jis", ugfSample): "黒番 白番 2024-03-06 9 japanese 0.5 2 W+R [{White false {2 7}} {Black true {0 0}} {White false {2 6}}] occupied@16:1",
	} {
		for _, text := range []string{text, strings.ReplaceAll(text, "\n", "\r\n")} {
			replay := kifutest.Replay(t, text)
			r := replay.Record
			got := fmt.Sprintln(
				r.Black,
				r.White,
				r.Date,
				r.Width,
				r.Rules.Name,
				r.Komi,
				r.Handicap,
				r.Result,
				r.Moves,
				kifutest.Faults(replay),
			)
			if got != want+"\n" {
				t.Errorf("got  %swant %s", got, want)
			}
		}
	}
}

func TestDamagedOtherFormats(t *testing.T) {
	for text, want := range map[string]string{
		strings.Split(gibSample, "SKI")[0]:                  "missing-delimiter",
		strings.Split(gibSample, `\GS`)[0]:                  "syntax",
		"[Header]\nCrypt=1,X\n[Data]\n":                     "syntax",
		strings.Replace(gibSample, "STO 0 2", "STO+0+2", 1): "bad-value@11",
		strings.Replace(gibSample, "GRLT:1", "GRLT:9", 1):   "bad-result@4",
		strings.Replace(ngfSample, "\n6\n", "\nsix\n", 1):   "bad-komi@8",
		ngfSample + "pmaebcccc\n":                           "bad-value@16",
		ngfSample + "PMAE\n":                                "bad-value@16",
	} {
		if got := kifutest.Faults(kifutest.Replay(t, text)); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %s", text, got, want)
		}
	}
}

func TestATotalAndAMarginMustAgree(t *testing.T) {
	for result, want := range map[string]string{"黑185子胜3/4子": "B+1.5", "黑184子,白胜1/4子": "W+0.5", "黑190子胜3/4子": ""} {
		if got := kifutest.ReadAll(t, "(;KM[7.5]RU[Chinese]RE["+result+"])")[0].Result.String(); got != want {
			t.Errorf("%s is %q, want %q", result, got, want)
		}
	}
}

func TestHeadersThatCannotBeRight(t *testing.T) {
	for header, want := range map[string]string{
		"DT[2986-04-01]": "bad-date", "DT[03/04/2001]": "bad-date", "DT[2021-02-30]": "bad-date", "DT[long ago]": "bad-date",
		"DT[1953-03-11..13]": "", "DT[2020-01-02T10:30:00Z]": "", "DT[1935年]": "", "DT[1846-07-21 and 24]": "",
		"KM[55]": "bad-komi", "KM[200]": "bad-komi", "KM[55]PC[KGS]": "", "KM[-5.5]": "", "KM[20]": "",
		"PB[Ann]PW[ann]BR[3d]WR[5d]": "same-players", "PB[bot]PW[bot]": "", "PB[?]PW[?]BR[3d]WR[5d]": "",
		"RE[B+3.5]": "unfinished", "RE[B+R]": "",
	} {
		if got, _, _ := strings.Cut(kifutest.Faults(kifutest.Replay(t, "(;"+header+";B[pd])")), "@"); got != want {
			t.Errorf("%s gives %q, want %q", header, got, want)
		}
	}
}
