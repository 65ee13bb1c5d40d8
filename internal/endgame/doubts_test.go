package endgame_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"kifu/internal/endgame"
	"kifu/internal/endgame/forest"
	"kifu/internal/kifutest"
	"kifu/internal/record/words"
	"kifu/internal/verdict/odds"
	"kifu/rules"
)

// unsureBoards yields the decisions on some beginners' boards that leave the judge in doubt.
func unsureBoards(t *testing.T, yield func(*endgame.Case, *endgame.Decision)) {
	found := 0
	for seed := range uint64(20) {
		c := &endgame.Case{Position: kifutest.Scrappy(seed), Next: rules.Black, MostOpen: endgame.Never}
		c.WhatIfs, c.Explain, c.Books[endgame.Hypothetical] = true, true, true
		if d := decide(t, c); len(d.Unsure) > 1 {
			found++
			yield(c, d)
		}
	}
	if found < 5 {
		t.Errorf("only %d boards are unsure", found)
	}
}

func TestEachUnsureStringHasAWhatIfAndARuling(t *testing.T) {
	unsureBoards(t, func(c *endgame.Case, d *endgame.Decision) {
		if len(d.WhatIfs) != len(d.Unsure) {
			t.Fatalf("%d what-ifs for %d strings", len(d.WhatIfs), len(d.Unsure))
		}
		for i, s := range d.Unsure {
			isRuled := func(r endgame.Ruling) bool { return slices.Contains(r.Points, d.Recorded.Point(s.Head)) }
			if d.WhatIfs[i].Final.IsDead(s.Head) == s.Dead || s.Certainty() < d.Unsure[max(i-1, 0)].Certainty() ||
				!slices.Contains(d.UnsureStones(), d.Recorded.Point(s.Head)) ||
				!slices.ContainsFunc(d.Rulings[endgame.Hypothetical], isRuled) {
				t.Errorf("%+v in\n%s", s, c.Position)
			}
		}
	})
}

func TestAnUnprovedRulingSaysHowSureItIs(t *testing.T) {
	told := 0
	unsureBoards(t, func(c *endgame.Case, d *endgame.Decision) {
		for _, r := range d.Rulings[endgame.Hypothetical] {
			i := slices.IndexFunc(d.Unsure, func(s endgame.String) bool {
				return slices.Contains(r.Points, d.Recorded.Point(s.Head))
			})
			if i < 0 || r.Proved {
				continue
			}
			ratio := math.Exp(float64(d.Unsure[i].Certainty()) / forest.Unit)
			if told++; !strings.Contains(r.Reason, words.Percent(ratio/(1+ratio))+" sure") {
				t.Errorf("odds of %.1f: %s\n%s", ratio, r.Reason, c.Position)
			}
		}
	})
	if told == 0 {
		t.Error("every ruling is proved")
	}
}

func TestOnlyAStringThatIsInDoubtMayDieAlone(t *testing.T) {
	question := caseOf(t, "..X.O..\n.X.XO.x\n..XOO..\n..XO...")
	question.Source = endgame.Engine
	var got []string
	for _, doubt := range decide(t, question).Lives {
		got = append(got, fmt.Sprintf("%t %s [%s]", doubt[0].Cause == odds.GroupMayDie, doubt[0].Color, names(question, doubt[0].Freed)))
	}
	if slices.Sort(got); !slices.Equal(got, []string{"false Black []", "true Black []", "true White [G3]"}) {
		t.Errorf("%q", got)
	}
}

func TestAnOverrulingNamesTheStonesThatItChanges(t *testing.T) {
	for _, c := range []struct {
		diagram    string
		dead, live []rules.Point
		want       string
	}{
		{invaded, kifutest.Find(invaded, "x"), kifutest.Find(invaded, "o"), "B4"},
		{bentFourAndSeki, []rules.Point{{X: 3}}, nil, "D9 B8 C8 D8 B7 A6 B6"},
	} {
		question := judged(t, c.diagram)
		question.Amended, question.AlsoDead, question.Alive = true, c.dead, c.live
		if d := decide(t, question); names(question, d.Overruled) != c.want || len(d.Reprieves) > 0 {
			t.Errorf("%s, with %+v", names(question, d.Overruled), d.Reprieves)
		}
	}
}
