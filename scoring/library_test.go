package scoring_test

import (
	"encoding/json"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/scoring"
	"kifu/sgf"
)

const walls = "SZ[5]RU[Japanese]AB[ca:ce]AW[da:de];B[];W[]"

func TestAReportInJSONSaysWhoWon(t *testing.T) {
	for text, wants := range map[string][]string{
		"(;KM[0.5]" + walls + ")": {`{"Winner":"black","Margin":4.5,"Result":"B+4.5",`, `"Scores":[{"Winner":"black"`, `"Err":null`},
		"(;KM[5]" + walls + ")":   {`"Winner":"draw","Margin":0`},
		"(;SZ[0])":                {`"Err":"the game cannot be counted: SZ[0] is outside`},
		"(;B[aa];W[aa])":          {`"Err":"the game cannot be counted: move 2`},
	} {
		data, err := json.Marshal(scoring.Game(kifutest.Replay(t, text), scoring.Options{}))
		for _, want := range wants {
			if err != nil || !strings.Contains(string(data), want) {
				t.Errorf("%s lacks %s: %s, %v", text, want, data, err)
			}
		}
	}
}

func TestAKomiThatIsSetIsCountedAndWritten(t *testing.T) {
	for _, header := range []string{"", "KM[7]", "RE[B+3]"} {
		record := kifutest.ReadAll(t, "(;"+header+walls+")")[0]
		record.Komi = 0.5
		edited, err := record.With("PB", "x")
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range []*sgf.Record{record, edited,
			kifutest.ReadAll(t, kifutest.Written(t, record, sgf.WriteOptions{}))[0]} {
			for _, s := range scoring.Game(r.Replay(sgf.ReplayOptions{}), scoring.Options{}).Scores {
				if s.Margin() != 4.5 || s.KomiAssumed {
					t.Errorf("%q under %s rules: %+v", header, s.Rules.Name, s.White)
				}
			}
		}
	}
}
