package endgame_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kifu/internal/endgame"
	"kifu/internal/kifutest"
	"kifu/internal/verdict/odds"
	"kifu/rules"
)

// caseOf has the x and o stones of a diagram dead, by people's word.
func caseOf(t *testing.T, diagram string) *endgame.Case {
	t.Helper()
	return &endgame.Case{
		Position: kifutest.Replay(t, kifutest.Diagram(diagram, "")).Position, Next: rules.Black,
		Source: endgame.People, Dead: kifutest.Find(diagram, "xo"), MostOpen: endgame.Never,
		Books: [2]bool{true, true}, Explain: true,
	}
}

// judged leaves the dead stones of a diagram to the judge.
func judged(t *testing.T, diagram string) *endgame.Case {
	c := caseOf(t, diagram)
	c.Source, c.Dead = endgame.Judge, nil
	return c
}

func decide(t *testing.T, c *endgame.Case) *endgame.Decision {
	d := endgame.Decide(c)
	t.Cleanup(d.Release)
	return d
}

func names(c *endgame.Case, points []rules.Point) string {
	_, height := c.Position.Size()
	var list []string
	for _, p := range points {
		list = append(list, p.Name(height))
	}
	return strings.Join(list, " ")
}

// walled puts a living Black wall below some rows.
func walled(rows string) string {
	wall := strings.Repeat("X", len(strings.Fields(rows)[0]))
	return strings.Join(append(strings.Fields(rows), wall, ".X."+wall[3:]), "\n")
}

func TestReasons(t *testing.T) {
	for _, c := range []struct{ rows, why, marked, says string }{
		{"o.X XXX", "no-eye", "", "The White stone at A4 is dead. It has no eye and is in atari, and the living Black string at A3 surrounds it."},
		{"o..o.X ...o.X", "no-eye", "", "The White stones at A4, D4 and D3 are dead. They have no eye, and the living"},
		{".oo.X oooXX", "one-eye", "A4", "The 5 White stones at B4 are dead. They have only one eye, at A4."},
		{"..oX oooX", "one-eye", "A4 B4", "They have only one eye, at A4 and B4."},
		{".o.o.X oooXXX", "false-eye", "A4 C4 D3", "only one eye, at A4. The eye at C4 is false, since Black holds D3."},
		{"ooo.X ....X", "no-eye", "", "The White stones at A4, B4 and C4 are dead. They have no eye"},
		{"o.o.o.o.X ........X", "no-eye", "", "The White stones at A4, C4, E4 and G4 are dead."},
		{"..oX ..oX oooX", "big-eye", "A5 B5 A4 B4", "is a square four, which cannot be divided"},
		{".X.oX ooooX", "big-eye", "A4 B4 C4", "is a three-point eye, and Black holds its vital point, B4."},
		{"...oX ..ooX oooXX", "big-eye", "A5 B5 C5 A4 B4", "is a bulky five, whose vital point is B5."},
		{".X..o.X ooooXXX", "big-eye", "A4 B4 C4 D4 E3", "its vital point, B4. D4 is no part of the eye, since Black holds E3."},
		{"...o.X oooXXX", "one-eye", "A4 B4 C4 D3", "They have room for only one eye, at A4 and B4."},
		{"XX.oX XoooX .oXXX ooXXX", "bent-four", "A6 B6 A5", "bent four in the corner: Black, with the stones at A6, B6 and A5, can start a ko"},
		{"...oX .X.oX ooooX", "reading", "A4 C5", "If White tries A4, Black answers at C5."},
		{".o.oX ooooX", "judged", "", "That is as kifu was told"},
		{".o.oXo.oX ooooXoooX", "judged", "", "That is as kifu was told"},
	} {
		question := caseOf(t, walled(c.rows))
		r := decide(t, question).Rulings[endgame.Hypothetical][0]
		if string(r.Why) != c.why || names(question, r.Marked) != c.marked || !strings.Contains(r.Reason, c.says) ||
			r.Fate != endgame.Dead {
			t.Errorf("%s: %s, marking %q: %s", c.rows, r.Why, names(question, r.Marked), r.Reason)
		}
	}
}

func TestStonesThatDieForOneReasonShareARuling(t *testing.T) {
	question := caseOf(t, walled(".o.o.....o. oo.......oo ......o...."))
	var got []string
	for _, r := range decide(t, question).Rulings[endgame.Resumed] {
		got = append(got, string(r.Why)+" "+names(question, r.Points))
	}
	if want := []string{"one-eye B5 D5 K5 A4 B4 K4 L4", "no-eye G3"}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestARaceGivesTheLibertiesOfBothSides(t *testing.T) {
	question := caseOf(t, `
		. O . X o . X . X
		O O . X o X X X X
		. O . X o . X . X
		O O O O X X X X X`)
	r := decide(t, question).Rulings[endgame.Resumed][0]
	want := "the string at E4 has 2 liberties, at F4 and F2, and the Black stones at D4, D3 and D2 have 3, at C4, C3 and C2."
	if r.Why != endgame.Race || !strings.HasSuffix(r.Reason, want) || len(r.Marked) != 5 {
		t.Errorf("%+v", r)
	}
}

func TestTheLargestStringOfAGroupRunsTheRace(t *testing.T) {
	question := caseOf(t, `
		. O . X o . o X . X
		O O . X o X X X X X
		. O . X o . X X . X
		O O O O X X X X X X`)
	if r := decide(t, question).Rulings[endgame.Resumed][0]; !strings.Contains(r.Reason, "race: the string at E4 has 2") {
		t.Error(r.Reason)
	}
}

func TestALineStartsWithThePlayerToMoveAndCountsTheTries(t *testing.T) {
	for _, c := range []struct {
		rows        string
		next        rules.Color
		first       string
		tried, most int
	}{
		{"..oX ..oX oooX", rules.White, "White plays", 2, 20}, {"..oX ..oX oooX", rules.Black, "Black passes", 3, 20},
		{"o.X XXX", rules.Black, "Black plays", 0, 1}, {"o.X XXX", rules.White, "White passes", 0, 2},
	} {
		question := caseOf(t, walled(c.rows))
		question.Next = c.next
		r := decide(t, question).Rulings[endgame.Resumed][0]
		first := r.Line[0].Color.String() + map[bool]string{true: " passes", false: " plays"}[r.Line[0].Pass]
		if !r.Proved || first != c.first || r.Tried != c.tried || len(r.Line) > c.most {
			t.Errorf("%s, %s to move: %+v", c.rows, c.next, r)
		}
	}
}

const bentFourAndSeki = `
	X X . o X . X . X
	X o o o X X X X X
	. o X X X O O O O
	o o X X O O . O .
	X X X O O O O O O
	O O O O O O O O O
	O O X X X X X X X
	O O X . O O O . X
	O O X X X X X X X`

func TestEachBookHasItsOwnFates(t *testing.T) {
	question := judged(t, bentFourAndSeki)
	d := decide(t, question)
	for book, want := range map[endgame.Book]string{
		endgame.Hypothetical: "D9 dead bent-four true, C3 seki seki true",
		endgame.Resumed:      "D9 alive bent-four true, A9 seki reading true, C3 seki seki true",
	} {
		var got []string
		for _, r := range d.Rulings[book] {
			got = append(got, fmt.Sprint(r.Points[0].Name(9), " ", r.Fate, " ", r.Why, " ", r.Proved))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("book %d: %q", book, got)
		}
	}
	if len(d.Reprieves) != 1 || !strings.HasSuffix(d.Reprieves[0].Clause, "White has a ko threat at D2") {
		t.Errorf("%+v", d.Reprieves)
	}
	if shapes := d.Shapes(); !slices.Contains(shapes, endgame.BentFour) || !slices.Contains(shapes, endgame.Seki) {
		t.Errorf("shapes %v", shapes)
	}
	question.Books[endgame.Resumed] = false
	if d = decide(t, question); d.Reprieves != nil || d.Rulings[endgame.Resumed] != nil {
		t.Error("play is resumed although no rule set asks for that")
	}
}

func TestBentFourIsSeenInEveryCorner(t *testing.T) {
	rows := kifutest.Rows(walled("XX.oXXX XoooXXX .oXXXXX ooXXXXX"))
	for turn := range 4 {
		if slices.Reverse(rows); turn == 2 {
			for i, row := range rows {
				letters := []byte(row)
				slices.Reverse(letters)
				rows[i] = string(letters)
			}
		}
		if shapes := decide(t, caseOf(t, strings.Join(rows, "\n"))).Shapes(); !slices.Contains(shapes, endgame.BentFour) {
			t.Errorf("%v in %q", shapes, rows)
		}
	}
}

func TestASekiHasTheLineOfItsFirstTry(t *testing.T) {
	question := caseOf(t, walled("O.XXX.OX OOOOOOOX"))
	question.Next = rules.White
	r := decide(t, question).Rulings[endgame.Resumed][0]
	if got := moves(question, r.Line); !r.Proved || got != "W B4, B F4" || r.Tried != 2 {
		t.Errorf("%s: %+v", got, r)
	}
}

func TestAnEyelessStoneNamesTheLargestStringsAroundIt(t *testing.T) {
	question := caseOf(t, "X.X.XX.X\n..o....X\nXXX.XXXX\nOOOXOOOO\n.O.OO.O.")
	if r := decide(t, question).Rulings[endgame.Resumed][0]; !strings.HasSuffix(r.Reason, "strings at E5, C3 and E3 surround it.") {
		t.Error(r.Reason)
	}
}

func TestSekisAreNamedByTheirShape(t *testing.T) {
	for _, c := range []struct {
		rows  string
		shape endgame.Shape
		says  string
	}{
		{"O.XXX.OX OOOOOOOX", endgame.Seki, "They share the liberties at B4 and F4, and whoever starts cannot capture the other."},
		{".X.O.OXX XXXOOOXX OOOOXXXX", endgame.Seki, "Black has an eye at A5. White has an eye at E5."},
		{".X..O.OX XXXXOOOX OOOOXXXX .O.OXXXX", endgame.OneSidedDame, "Black has an eye at A6."},
		{".OX.XO.O. OOOXXOOOO XO.OXXOOO XOOX.XOOO XXOOXXOOO .XXXOOOOO X.XXOOOOO", endgame.TripleKo, "make a triple ko: when one is taken"},
		{".XX.OX XOXOOX OOOOXX", endgame.TenThousandYearKo, "The ko at A5 is a ten-thousand-year ko."},
	} {
		d := decide(t, caseOf(t, walled(c.rows)))
		if r := d.Rulings[endgame.Hypothetical]; !slices.Contains(d.Shapes(), c.shape) ||
			!strings.Contains(r[0].Reason, c.says) {
			t.Errorf("%s: %v, %+v", c.rows, d.Shapes(), r)
		}
	}
}

func TestLivingStonesAreExplainedWhereSomebodyAsks(t *testing.T) {
	question := caseOf(t, "......X\n.o....X\nXXXXXXX\nOOOOOOO\n.O.O.OO")
	question.ExplainAt = []rules.Point{{X: 6}, {Y: 3}, {Y: 3}, {Y: 4}, {X: 7}, {Y: 5}, {X: 99}}
	var got []string
	for _, r := range decide(t, question).Rulings[endgame.Resumed][1:] {
		got = append(got, fmt.Sprint(r.Why, " ", r.Reason))
	}
	want := []string{
		"two-eyes The 9 Black stones at G5 are alive. The group has room for two eyes in its 12 points around A5, once the dead stones inside are taken off.",
		"two-eyes The 11 White stones at A2 are alive. The group has eyes at A1, C1 and E1.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

const invaded = `
	. . X O . . .
	. o X O . . .
	. . X O . x .
	. . X O . . .
	. . X O . . .`

func TestPeopleOverruleTheJudge(t *testing.T) {
	question := judged(t, invaded)
	question.Amended, question.Alive, question.WhatIfs = true, kifutest.Find(invaded, "o"), true
	d := decide(t, question)
	white, black := d.Final.VertexOf(question.Alive[0]), d.Final.VertexOf(kifutest.Find(invaded, "x")[0])
	isNamed := func(s endgame.String) bool { return s.Head == white }
	if d.Final.IsDead(white) || !d.Final.IsDead(black) || !d.Unamended.Final.IsDead(white) ||
		slices.ContainsFunc(d.Judged, isNamed) {
		t.Errorf("%+v", d)
	}
}

func TestTheJudgeDisputesMarksOnlyWhereAsked(t *testing.T) {
	question := caseOf(t, walled("O.X XXX"))
	if d := decide(t, question); len(d.Disputed)+len(d.Lives) > 0 {
		t.Errorf("%+v", d)
	}
	question.SecondOpinion = true
	if d := decide(t, question); len(d.Disputed) != 1 || !d.Disputed[0].Dead || d.Final.IsDead(d.Disputed[0].Head) {
		t.Errorf("%+v", d.Disputed)
	}
}

func TestEveryGroupMayHaveTheOtherFate(t *testing.T) {
	question := caseOf(t, strings.Replace(invaded, ". . X O . . .", "o . X O . . .", 1))
	question.Source = endgame.Engine
	var got []string
	for _, doubt := range decide(t, question).Lives {
		way := doubt[0]
		kind := map[odds.Cause]string{odds.GroupMayLive: "group lives", odds.StringMayLive: "string lives", odds.GroupMayDie: "group dies", odds.NoneRemoved: "all live"}
		got = append(got, fmt.Sprintf("%s %d %g [%s]", kind[way.Cause], way.Stones, way.Cost, names(question, way.Freed)))
	}
	slices.Sort(got)
	want := []string{
		"all live 3 0 []", "group dies 5 12 [A5 B4]", "group dies 5 12 [F3]", "group lives 1 12 []", "group lives 2 12 []",
		"string lives 1 12 []", "string lives 1 12 []",
	}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestAGameIsFinishedOnlyWhereAsked(t *testing.T) {
	question := caseOf(t, `
		. . X . O . .
		. . X . O . .
		. . X X O . .
		. . . X O . .
		. . . X O . .`)
	if d := decide(t, question); d.Finished || d.Added != nil || d.Dame != 2 || d.Strings != 2 || d.Open != 0 {
		t.Errorf("%+v", d.Outcome)
	}
	question.MostOpen = 0
	if d := decide(t, question); !d.Finished || len(d.Added) != 2 || d.Added[0].Color != rules.Black ||
		len(d.Final.Survey.Dame()) != 0 {
		t.Errorf("%+v", d.Outcome)
	}
}

func TestTheGapInABorderIsFound(t *testing.T) {
	for diagram, want := range map[string]string{
		"..XO.....\n..XO.....\n..X......\n..XO.....\n..XO.....":           "White D3 true",
		".....XO..\n.....XO..\n.....XO..\n.....XO..\n......O..":           "Black F1 true",
		"....XO.....\n....XO.....\n....X......\n....XXO....\n.....XO....": "White F3 true",
		"...XO....\n...XO....\n...XO....\n...XO....\n...X.....":           "White E1 true",
		"....X.O....\n....XO.....\n.....O.....\n....XO.....\n....X.O....": "Black E3 true",
		"..XO.....\n..X......\n..XO.....\n..X......\n..XO.....":           "Empty J5 false",
	} {
		gap := decide(t, caseOf(t, diagram)).Gap
		if got := fmt.Sprint(gap.Stone.Color, " ", gap.Stone.Point.Name(5), " ", gap.Closed != nil); got != want && (gap.Closed != nil || !strings.HasSuffix(want, "false")) {
			t.Errorf("%s in\n%s", got, diagram)
		}
	}
	if gap := decide(t, caseOf(t, invaded)).Gap; gap != nil {
		t.Errorf("a closed board has the gap %+v", gap)
	}
}

func TestCyclesAreNamedByWhatTheyAre(t *testing.T) {
	const black, white, between = "OXX.XOX\n", "OXXO.OX\n", "OXXXOOX\n"
	for _, c := range []struct {
		diagram string
		want    endgame.Shape
	}{
		{black + between + white + between + white + between, endgame.TripleKo},
		{black + between + white + between + white + between + black + between, endgame.QuadrupleKo},
		{strings.Repeat(black+between+white+between, 2) + white + between, endgame.QuintupleKo},
		{black + between + white + between, ""},
		{".XO.....\nX.XO....\n.XO.....\n........\n.XO..XO.\nXO.OXO.O\n.XO..XO.", ""},
		{strings.Repeat(white+between, 3), ""},
		{"......\n......", ""},
	} {
		if got := endgame.Cycle(caseOf(t, c.diagram).Position, rules.Black, rules.Move{}); got != c.want {
			t.Errorf("%q in\n%s", got, c.diagram)
		}
	}
	quiet := caseOf(t, walled("O.XXX.OX OOOOOOOX"))
	if got := endgame.Cycle(quiet.Position, rules.Black, rules.Move{Color: rules.White}); got != "" {
		t.Errorf("%q in a seki", got)
	}
	life := kifutest.Replay(t, kifutest.Load(t, "../../testdata/cases/eternal-life.sgf")).After(1)
	if got := endgame.Cycle(life.Position, life.Next, life.LastPlay); got != endgame.EternalLife {
		t.Errorf("%q", got)
	}
}
