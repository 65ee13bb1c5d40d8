package builder_test

import (
	"fmt"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/builder"
	"kifu/rules"
)

func TestEachMoveStaysOnItsLine(t *testing.T) {
	g, lines := builder.New("app", " one \r\ntwo\rthree\nfour")
	g.Set("PB", " a]b ")
	g.Set("PW", " ")
	g.SetDate("2024年3月6日")
	g.SetHandicap(9, 9, 1)
	g.SetHandicap(9, 9, 2)
	g.SetUp("AW", nil)
	g.About = []string{"about", "it"}
	g.BadMove(0, "no move")
	g.Move(1, rules.White, builder.Point(0, 51))
	g.Forks[1] = []string{";B[aa]", ";B[bb]"}
	g.Move(3, builder.ColorOf("black"), "")
	g.Forks[3] = []string{";W[cc]"}
	g.Say(3, "last")
	g.ReadNumber(1, "none", "komi", "")
	g.ReadNumber(2, "komi", "komi", "six")
	const want = `(;AP[app]PB[a\]b]DT[2024-03-06]HA[2]AB[cg][gc]GC[about/it]C[no move];W[aZ](;B[]C[last](;)(;W[cc]))(;B[aa])(;B[bb])) bad-value@1 komi@3`
	result := g.Finish()
	if got := kifutest.Converted(result, nil); got != want || strings.Join(lines, ",") != "one,two,three,four" {
		t.Errorf("got %s from %q", got, lines)
	}
	if !strings.HasPrefix(strings.Split(string(result.SGF), "\n")[3], ";B[]") {
		t.Errorf("the pass is not on line 4 of %s", result.SGF)
	}
}

func TestAPointThatSGFCannotSpellStaysWrong(t *testing.T) {
	got := fmt.Sprintln(builder.Point(-1, 0), builder.Point(0, -1), builder.Point(52, 0),
		builder.Point(0, 52), builder.Point(51, 0))
	if got != "-1,0 0,-1 52,0 0,52 Za\n" {
		t.Error(got)
	}
}

func TestWarningsAreCapped(t *testing.T) {
	g, _ := builder.New("", "")
	for range 200 {
		g.Warn(0, "code", "")
	}
	if got := len(g.Finish().Warnings); got != 100 {
		t.Errorf("%d warnings", got)
	}
}
