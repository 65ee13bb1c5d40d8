package scoring_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
	"kifu/sgf/code"
)

func ruled(t *testing.T, name string, options scoring.Options) *scoring.Report {
	t.Helper()
	replay := kifutest.Replay(t, kifutest.Load(t, "../testdata/cases/"+name+".sgf"))
	return scoring.Game(replay, options)
}

func TestShapes(t *testing.T) {
	for name, want := range map[string]string{
		"bent-four-no-threat": "[bent-four]", "bent-four-with-threat": "[seki bent-four]",
		"seki-three-groups": "[seki]", "ten-thousand-year-ko": "[seki ten-thousand-year-ko]",
		"moonshine-double-ko": "[seki double-ko]", "triple-ko-no-result": "[triple-ko]",
		"eternal-life": "[eternal-life]", "dead-corner-taken-for-seki": "[]",
	} {
		if report := ruled(t, name, scoring.Options{}); fmt.Sprint(report.Shapes) != want {
			t.Errorf("%s: %v", name, report.Shapes)
		}
	}
	// Only Black can fill C5, if the players agree that both groups live.
	report := count(t, ".X..O.OX.\nXXXXOOOX.\nOOOOXXXX.\n...OX....\n...OX....", passes, scoring.Options{Dead: scoring.DeadNone})
	if !slices.Contains(report.Shapes, scoring.OneSidedDame) {
		t.Errorf("%v", report.Shapes)
	}
}

func TestEachBookHasItsOwnRulings(t *testing.T) {
	report := ruled(t, "bent-four-with-threat", scoring.Options{Explain: true})
	var got []string
	for _, r := range report.Rulings {
		got = append(got, fmt.Sprint(r.Points[0].Name(9), " ", r.Fate, " ", r.Rules, " ", r.Proved))
	}
	want := []string{
		"D9 alive [pass-stones chinese] true", "A9 seki [pass-stones chinese] true",
		"C3 seki [pass-stones chinese japanese] true", "D9 dead [japanese] true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("rulings %q", got)
	}
	if why := report.Explain()[1]; !strings.Contains(why, "bent four") || !strings.Contains(why, "ko threat at D2") {
		t.Error(why)
	}
}

func TestAProvedLineIsLegalAndCaptures(t *testing.T) {
	lines := 0
	for seed := range uint64(40) {
		replay := kifutest.Replay(t, kifutest.Random(seed).SGF(""))
		report := scoring.Game(replay, scoring.Options{Explain: true, NoFinish: true, Rules: []rules.Ruleset{rules.Chinese}})
		for _, r := range report.Rulings {
			game, left, next := rules.GameFrom(replay.Position), slices.Clone(r.Points), replay.Next
			for _, m := range r.Line {
				if m.Color != next || rules.Chinese.Check(game.Play(m)) != rules.Legal {
					t.Fatalf("seed %d: %v in %v", seed, m, r.Line)
				}
				next = next.Opponent()
				left = slices.DeleteFunc(left, func(p rules.Point) bool { return game.Position().At(p) == rules.Empty })
			}
			if r.Fate == scoring.Dead && r.Line != nil {
				if lines++; len(left) > 0 {
					t.Errorf("seed %d: %v stay on the board", seed, left)
				}
			}
		}
	}
	if lines < 20 {
		t.Errorf("only %d lines", lines)
	}
}

func TestADeadStoneInSeki(t *testing.T) {
	text := kifutest.Load(t, "../testdata/cases/seki-dead-stone-inside.sgf")
	for _, c := range []struct {
		name, from, to string
		set            rules.Ruleset
		want           string
	}{
		{"by the book", "", "", rules.Korean, "B+8.5"},
		{"marked", ";B[];W[]", ";B[];W[]TB[aa]", rules.Japanese, "B+8.5"},
		{"on a server", "GM[1]", "PC[The KGS Go Server]", rules.Ruleset{}, "B+9.5"},
		{"by the book, on a server", "GM[1]", "PC[The KGS Go Server]", rules.Japanese, "B+8.5"},
		{"captured to finish", "[ei]AW[aa]", "[ei]AW[aa]", rules.Japanese, "B+9.5"},
	} {
		options := scoring.Options{Rules: []rules.Ruleset{c.set}, Finish: c.name == "captured to finish"}
		report := scoring.Game(kifutest.Replay(t, strings.Replace(text, c.from, c.to, 1)), options)
		if got := report.Scores[0].Result().String(); got != c.want {
			t.Errorf("%s: %s", c.name, got)
		}
	}
}

func TestACycleHasNoWinner(t *testing.T) {
	report := ruled(t, "eternal-life", scoring.Options{Rules: []rules.Ruleset{rules.Chinese, rules.Japanese}})
	want := "the record stops in eternal life, so nobody has won; under Chinese rules move 4, White at B9, is forbidden, " +
		"and play goes on; under Japanese rules the game has no result"
	if report.Ending != scoring.Void || report.Scores != nil || report.Findings[0].Message != want {
		t.Errorf("%+v", report)
	}
}

func TestAMoveThatStillGains(t *testing.T) {
	const diagram = `
		O . . . O X . X .
		O O O O O X X X X
		X X X X X X . X .
		X X X X X X X X X
		O O O O O O O O O
		. O . O . O . O .`
	report := scoring.Game(kifutest.Replay(t, kifutest.Diagram(diagram, ";B[];W[]")), scoring.Options{})
	i := slices.IndexFunc(report.Findings, func(f sgf.Finding) bool { return f.Code == code.Unsettled })
	if i < 0 || report.Findings[i].Point != "C6" || report.Added != nil {
		t.Errorf("%+v", report)
	}
}

func TestTheLibertiesOfASekiAreNoOpenDame(t *testing.T) {
	for _, name := range []string{"ten-thousand-year-ko", "seki-three-groups"} {
		if report := ruled(t, name, scoring.Options{}); report.Map.Sekis() == nil || report.OpenDame > 0 {
			t.Errorf("%s has the sekis %v, and %d open dame", name, report.Map.Sekis(), report.OpenDame)
		}
	}
}

const forgotten = `
	. . X . O . .
	. . X X O . .
	. . . X O . .
	. . X X O O O
	. . X O O . .
	. . X . . . .
	. . X O . . .`

func TestTheFirstSentenceIsTrueByItself(t *testing.T) {
	const walls = "(;SZ[5]KM[0.5]RU[Japanese]%s;B[cc];W[dc];B[cb];W[db];B[cd];W[dd];B[ca];W[da];B[ce];W[de];B[];W[];B[aa])"
	japanese := []rules.Ruleset{rules.Japanese}
	for _, c := range []struct {
		text    string
		options scoring.Options
		want    string
	}{
		{
			kifutest.Diagram(forgotten, "KM[0.5]RU[Japanese];B[];W[]"), scoring.Options{Rules: japanese},
			"The game is not finished: the border is open at D2. If White has a stone there, Black wins by 0.5 under Japanese rules.",
		},
		{fmt.Sprintf(walls, "RE[W+R]"), scoring.Options{Rules: japanese, Move: new(12)}, "After move 12, Black wins by 4.5 under Japanese rules."},
		{fmt.Sprintf(walls, "RE[Void]"), scoring.Options{Rules: japanese, Finish: true}, "Black wins by 3.5 under Japanese rules."},
		{fmt.Sprintf(walls, "RE[B+F]"), scoring.Options{Rules: japanese, Dead: scoring.DeadAuto}, "Black wins by 3.5 under Japanese rules."},
		{fmt.Sprintf(walls, "RE[Void]"), scoring.Options{}, "the game is not counted, as it has no result"},
		{fmt.Sprintf(walls, "RE[B+R]"), scoring.Options{}, "the game is not counted, as it was resigned"},
		{fmt.Sprintf(walls, ""), scoring.Options{Move: new(14)}, "the game is not counted after move 14, as it has only 13"},
		{fmt.Sprintf(walls, ""), scoring.Options{Move: new(1)}, "the game up to move 1 is not counted, as it has hardly begun"},
		{
			strings.Replace(kifutest.Load(t, "../testdata/disputes/last-ko.sgf"), "6.5", "0.5", 1), scoring.Options{Rules: japanese},
			"The winner depends on the unsure stones at E4. As kifu judges them, Black wins by 0.5 under Japanese rules.",
		},
	} {
		report := scoring.Game(kifutest.Replay(t, c.text), c.options)
		got := report.Outcome()
		if report.Err != nil {
			got = report.Err.Error()
		}
		if got != c.want || c.options.Move != nil && report.Verdict != scoring.NotCompared {
			t.Errorf("%s\ngives %q, with the verdict %q", c.text, got, report.Verdict)
		}
	}
}

func TestAGameIsToldFromItsOwnRules(t *testing.T) {
	report := count(t, invaded, "RU[Korean]KM[0.5]", scoring.Options{Explain: true})
	own := report.OwnFirst()
	if len(report.Scores) != 3 || len(own.Scores) != 4 || own.Scores[0].Rules.Name != "korean" ||
		own.Differences[0].From != "korean" || own.Rulings[0].Rules[0] != "korean" {
		t.Errorf("%+v", own)
	}
}
