package endgame

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
	"kifu/rules"
)

func TestOnlyADeadGroupInRealDoubtGetsThePlayThatKeepsItDead(t *testing.T) {
	position := kifutest.Replay(t, kifutest.Diagram("O...OX\nOOOOOX\nXXXXXX\n.X.XXX", "")).Position
	vital := []rules.Move{{Color: rules.White, Pass: true}, {Color: rules.Black, Point: rules.Point{X: 2}}}
	for fought, want := range map[bool][]rules.Move{true: vital, false: nil} {
		b := survey.GobanOf(position)
		b.SetFate(true, rules.Point{})
		b.Look()
		o := &Outcome{Recorded: b, Final: b.Copy(), next: board.White}
		o.playOut(nil, []String{{Head: b.Head(b.Vertex(0, 0)), Dead: true, Fought: fought}})
		if !slices.Equal(o.Added, want) || !o.Final.IsDead(b.Vertex(0, 0)) {
			t.Errorf("fought %t: %v", fought, o.Added)
		}
	}
}
