package scoring_test

import (
	"fmt"
	"log"
	"strings"

	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

func Example() {
	file := strings.NewReader("(;SZ[5]KM[4.5];B[cc];W[dc];B[cb];W[db];B[cd];W[dd];B[ca];W[da];B[ce];W[de];B[bc];W[];B[])")
	reader, err := sgf.NewReader(file, sgf.ReadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	record, err := reader.Read()
	if err != nil {
		log.Fatal(err)
	}
	replay := record.Replay(sgf.ReplayOptions{})
	report := scoring.Game(replay, scoring.Options{Rules: []rules.Ruleset{rules.PassStones, rules.Japanese}})

	fmt.Println(replay.Status)
	for _, score := range report.Scores {
		fmt.Println(score.Rules.Name, sgf.ResultOf(score.Margin()))
	}
	fmt.Println(report.Explain()[0])
	// Output:
	// valid
	// pass-stones B+0.5
	// japanese W+0.5
	// japanese gives Black 1 point less: White passed 1 more time, closing passes included, and it has no pass stones.
}
