package scoring_test

import (
	"errors"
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
	fmt.Println(strings.ReplaceAll(report.Explain()[0], ". ", ".\n"))
	// Output:
	// valid
	// pass-stones B+0.5
	// japanese W+0.5
	// White does 1 point better under Japanese rules than under pass-stones rules.
	// White passed once more than Black.
	// That costs 1 point under pass-stones rules, and nothing under Japanese rules.
}

// A program can count a game that it has played itself.
func Example_playedGame() {
	game, err := rules.NewGame(5, 5)
	if err != nil {
		log.Fatal(err)
	}
	for y := range 5 {
		black := rules.Move{Color: rules.Black, Point: rules.Point{X: 2, Y: y}}
		white := rules.Move{Color: rules.White, Point: rules.Point{X: 3, Y: y}}
		if err := errors.Join(game.PlayUnder(rules.Chinese, black), game.PlayUnder(rules.Chinese, white)); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.PlayUnder(rules.Chinese, rules.Move{Color: rules.Black, Point: rules.Point{X: 3, Y: 0}}))
	replay := sgf.OfGame(game).Replay(sgf.ReplayOptions{})
	report := scoring.Game(replay, scoring.Options{Rules: []rules.Ruleset{rules.Chinese}, Komi: new(0.5)})
	fmt.Println(report.Scores[0].Result())
	// Output:
	// Black's play at D5 is on a stone
	// B+4.5
}

// A position has no history, so the prisoners come with it.
func Example_position() {
	board, err := rules.NewGame(5, 5)
	if err != nil {
		log.Fatal(err)
	}
	for y := range 5 {
		board.Setup(rules.Black, rules.Point{X: 2, Y: y})
		board.Setup(rules.White, rules.Point{X: 3, Y: y})
	}
	replay := sgf.OfPosition(board.Position(), 0, 8, rules.Black).Replay(sgf.ReplayOptions{})
	report := scoring.Game(replay, scoring.Options{Rules: []rules.Ruleset{rules.Japanese}, Komi: new(0.5)})
	fmt.Println(report.Scores[0].Result())
	// Output: W+3.5
}

// Options that are not known, or that go against each other, give an error and no count.
func ExampleOptions_Validate() {
	options := scoring.Options{Finish: true, NoFinish: true}
	fmt.Println(options.Validate())
	// Output: scoring.Options: Finish and NoFinish are both set
}
