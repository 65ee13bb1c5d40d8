package phrase

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"kifu/rules"
)

func TestResults(t *testing.T) {
	for want, texts := range map[string]string{
		"B+R": "Black wins by resignation|White resigns|White resigned, Black wins|Black by resignation|Black wins by White's resignation|b+resign" +
			"|白認輸|白方认输|共120手 黑中盘胜|白中盘负|197手完、黒中押し勝ち|白投了|119수 흑불계승|백 불계패|BLACK WINS BY  RESIGN!",
		"B+T":   "White ran out of time|White loses on time|Black wins on time|B+Time Over|黑棋超时胜!|白超时|白超時黑勝|白時間切れ負け|백 시간패",
		"W+F":   "Black withdraws|Black forfeits|W+Illegal|White wins by default|黑棄權|白不戦勝|흑 반칙패",
		"W+0.5": "W+-.5|White wins by half a point|白半目勝ち|백 반집승|白胜1/4子|白胜四分之一子|黑負半目",
		"B+2.5": "Black wins by 2.5!|Black won by two and a half points|黒の2目半勝ち|黑胜1又1/4子|흑 2집반 승|Black beats White by 2,5|ｂ＋２．５|B+2.5 in overtime|黑185子胜1又1/4子|黑胜1又1/4子,共185子|B+2.5 (later moves not known)",
		"W+12":  "黑负十二目|White wins by 12win >> White(70):Black(58)|Black lost to White by 12 points",
		"B+":    "B|Black wins|黑胜|a win for Black|B+ (but White does not lose)",
		"Draw":  "draw|Jigo|共200手 和棋|持碁|무승부|D+J",
		"Void":  "no result|Both lost|無勝負",
		"": "Black to play and live|黑先活|overtime|withdrawn|Black wins, White wins|Black wins and loses|B+R 3.5|Black draws a line" +
			"|White and Black|we all won|3.5|B+3.5 or 4.5|中盘胜|Blackburn|W+1/0",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			got := ""
			if r, ok := ReadResult(text); ok {
				got = r.Winner.String()[:1] + "+" + map[Ending]string{Counted: fmt.Sprint(r.Amount.InPoints()), Resigned: "R", TimedOut: "T", Forfeited: "F"}[r.Ending]
				got = cmp.Or(map[Ending]string{Drawn: "Draw", Void: "Void"}[r.Ending], got)
			}
			if got != want {
				t.Errorf("%q is %q, want %q", text, got, want)
			}
		}
	}
}

func TestKomiInAnEvent(t *testing.T) {
	for text, want := range map[string]any{
		"分先:黑贴6目半": 6.5, "第3届 貼3又3/4子": 7.5, "互先 コミ5目半": 5.5, "덤 6집반": 6.5, "Open 2020, komi 7": 7.0, "Cup, 6.5 komi": 6.5,
		"逆コミ3目": -3.0, "定先 不贴目": 0.0, "Komi Cup": nil, "第3届名人战": nil, "Takomi 5": nil,
	} {
		amount, ok := KomiIn(text)
		if ok != (want != nil) || ok && amount.InPoints() != want {
			t.Errorf("%q gives %v, %v; want %v", text, amount, ok, want)
		}
	}
}

func TestRank(t *testing.T) {
	for text, want := range map[string]int{
		"5k": -5, "12 kyu": -12, "3k?": -3, "18级": -18, "1d": 1, "6 Dan": 6, "7d ama": 7, "九段": 9, "初段": 1, "３段": 3, "5단": 5,
		"9p": 18, "1P": 10, "P9段": 18, "9p, Judan": 18, "Meijin": 0, "25th Honinbo": 0, "十段": 0, "1850": 0, "": 0,
	} {
		if got, ok := Rank(text); got != want || ok != (want != 0) {
			t.Errorf("%q is %d, want %d", text, got, want)
		}
	}
}

func TestNumbersAndTimes(t *testing.T) {
	for text, want := range map[string]string{
		"6,5": "6.5 - 6.5", " +６．５ ": "6.5 - 6.5", "−3": "-3 -3 -3", "-0": "0 0 0", "6½": "6.5 - 6.5", "1000000": "1e+06 1000000 1e+06",
		"1000001": "- - -", "1e3": "- - -", "NaN": "- - -", "1h 30m": "- - 5400", "2 Hours each": "- - 7200", "各30分": "- - 1800", "": "- - -",
	} {
		spell := func(value any, ok bool) string { return map[bool]string{true: fmt.Sprint(value), false: "-"}[ok] }
		if got := spell(Number(text)) + " " + spell(Whole(text)) + " " + spell(Seconds(text)); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestKomiInWords(t *testing.T) {
	for text, want := range map[string]any{
		"6目半": 6.5, "黑贴3又3/4子": 7.5, "komi 7": 7.0, "no komi": 0.0, "reverse komi 5": -5.0, "-5.5 points": -5.5, "一百二十三目": 123.0,
		"7": nil, "black": nil, "": nil, "6 points or so": nil, "komi": nil, "4/4子": nil,
	} {
		if amount, ok := Komi(text); ok != (want != nil) || ok && amount.InPoints() != want {
			t.Errorf("%q gives %v, %v; want %v", text, amount, ok, want)
		}
	}
}

func TestDates(t *testing.T) {
	// Each has what Dates gives, with a + if that says all, and then what FirstDay gives.
	for text, want := range map[string]string{
		"1977/8/19": "1977-08-19+ 1977-08-19", "19.8.1977": "1977-08-19+ 1977-08-19", "8/19/1977": "1977-08-19+ 1977-08-19",
		"8/8/1977": "1977-08-08+ 1977-08-08", "8/9/1977": " 1977", "1-May-24": "2024-05-01+ 2024-05-01", "1-May-86": "1986-05-01+ 1986-05-01",
		"May 1, 2024": "2024-05-01+ 2024-05-01", "２０２４年５月１日": "2024-05-01+ 2024-05-01", "2024-05-01 12:30": "2024-05-01 2024-05-01",
		"2024-05-01 or so": " 2024-05-01", "2023-02-30": " 2023-02", "1935年": " 1935", "spring of 1935": " 1935", "long ago": " ",
		"1953-03-30..04-01": "1953-03-30,31,1953-04-01+ 1953-03-30", "1953-03-11,13": "1953-03-11,1953-03-13+ 1953-03-11",
		"1953-03-11、13": "1953-03-11,1953-03-13+ 1953-03-11", "1953-03-11 to 1953-05-01": "1953-03-11,1953-05-01 1953-03-11",
		"1953-03-11..11": " 1953-03-11", "1953-02-30..31": " 1953-02",
	} {
		got, saysAll := Dates(text)
		if saysAll && got != "" {
			got += "+"
		}
		if first, ok := FirstDay(text); got+" "+first != want || ok != (first != "") {
			t.Errorf("%q gives %q, want %q", text, got+" "+first, want)
		}
	}
	for text, want := range map[string]bool{"2001-03-30,31,04-01": true, "2001": true, "2001-02-28": true, "2001-02-30": false, "2001-03,04": true, "01-03-30": false} {
		if IsStandardDate(text) != want {
			t.Errorf("%q is standard: %t", text, !want)
		}
	}
}

func TestProfessionals(t *testing.T) {
	for text, want := range map[string]bool{
		"1p": true, "9P": true, "0p": false, ":p": false, "9d": false, "p": false, "1 pro": true, "9 dan": false, "Meijin": true, "Amateur Meijin": false,
	} {
		if IsProfessional(text) != want {
			t.Errorf("%q is professional: %t", text, !want)
		}
	}
	for _, name := range []string{"30k", "1k", "1d", "9d", "1p", "9p"} {
		if rank, _ := Rank(name); RankName(rank) != name {
			t.Errorf("%s comes back as %s", name, RankName(rank))
		}
	}
}

func TestWhoseAmountAndWhoseTotal(t *testing.T) {
	for text, want := range map[string]string{
		"黑184子": "Black 184 0 Empty true", "黑184子胜": "Black 184 0 Empty false", "白负2子": "White 2 0 Empty false",
		"黑184子,白胜1/4子": "White 0.25 184 Black false", "白胜1/4子,黑184子": "White 0.25 184 Black false",
	} {
		r, _ := ReadResult(text)
		got := fmt.Sprint(r.Subject, " ", r.Amount.Value, " ", r.Total, " ", r.TotalOf, " ", r.Implied)
		if got != strings.Replace(want, "Empty", rules.Empty.String(), 1) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
