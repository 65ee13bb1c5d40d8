package mend

import (
	"slices"
	"strings"
	"testing"

	"kifu/rules"
)

// move reads "Bcd", or "B" for a pass.
func move(word string) rules.Move {
	m := rules.Move{Color: map[byte]rules.Color{'B': rules.Black, 'W': rules.White}[word[0]], Pass: len(word) == 1}
	if !m.Pass {
		m.Point = rules.Point{X: int(word[1] - 'a'), Y: int(word[2] - 'a')}
	}
	return m
}

// written is a game on five lines. A stone with + before it is set up.
func written(moves string) *Line {
	l := &Line{Width: 5, Height: 5, Illegal: -1}
	l.Forbids = func(o rules.Outcome) bool { return rules.Japanese.Check(o) != rules.Legal }
	game, _ := rules.NewGame(l.Width, l.Height)
	var turn Turn
	for word := range strings.FieldsSeq(moves) {
		if stone, isSetUp := strings.CutPrefix(word, "+"); isSetUp {
			turn.Setup = append(turn.Setup, move(stone))
			game.Setup(move(stone).Color, move(stone).Point)
			continue
		}
		at := len(l.Turns)
		turn.Move = move(word)
		l.Turns, turn = append(l.Turns, turn), Turn{}
		if l.Forbids(game.Play(move(word))) && l.Illegal < 0 {
			l.Illegal = at
		}
		if at > 0 && l.Turns[at-1].Move.Color == move(word).Color {
			l.Strays = append(l.Strays, at)
		}
	}
	return l
}

func TestTheKindsOfSlipThatAreOffered(t *testing.T) {
	for moves, want := range map[string][]Kind{
		"Bcc Wbb Bdd Bdb Bbd Wee": {Color},
		"Bcc Wbb Wdd":             {Color, Missing, Stray},
		"Bcc Wbb Wbb Bdd":         {Point, Repeated},
		"Baa Waa Bcc":             {Point},
		// No one edit mends two slips.
		"Baa Waa +Wcc Bcc": nil,
	} {
		var got []Kind
		for _, e := range Search(written(moves)) {
			got = append(got, e.Kind)
		}
		if slices.Sort(got); !slices.Equal(slices.Compact(got), want) {
			t.Errorf("%s may have a slip of the kinds %v, want %v", moves, slices.Compact(got), want)
		}
	}
}

func TestOnlyAWrongColourLeavesNoChoice(t *testing.T) {
	for _, e := range Search(written("Bcc Wbb Wdd")) {
		if e.Only != (e.Kind == Color) {
			t.Errorf("%+v", e)
		}
	}
}

func TestWhenAnEditIsSure(t *testing.T) {
	// In short, the last stone is played where one with two liberties stands, which a move left out may have taken.
	const roomy, short, twice, first = "Bcc Wcc", "Baa Wba Bdd Waa", "Bcc Wbb Wcc", "+Wcc Bcc Bdd"
	point := func(to string, surprise int) Edit {
		return Edit{Kind: Point, At: 1, Move: move(to), Surprise: surprise}
	}
	stray := func(at int, stone string, surprise int) Edit {
		return Edit{Kind: Stray, At: at, Move: move(stone), Surprise: surprise}
	}
	for i, c := range []struct {
		moves string
		edits []Edit
		want  bool
	}{
		{roomy, []Edit{point("Wcd", -clearGain)}, true},
		{roomy, []Edit{point("Wcd", 1-clearGain)}, false},
		{roomy, []Edit{point("Wce", -clearGain)}, false},
		{roomy, []Edit{point("Wcd", -clearGain), point("Wdc", clearLead-clearGain)}, true},
		{roomy, []Edit{point("Wcd", -clearGain), point("Wdc", clearLead-clearGain-1)}, false},
		{short, []Edit{{Kind: Point, At: 3, Move: move("Wbb"), Surprise: -clearGain}}, false},
		{twice, []Edit{stray(2, "Wcc", -clearGain)}, true},
		{twice, []Edit{stray(2, "Wcc", 1-clearGain)}, false},
		{twice, []Edit{stray(1, "Wbb", -clearGain)}, false},
		{first, []Edit{stray(0, "Bcc", -clearGain)}, true},
		{"Bcc Wbb Wdd", []Edit{stray(2, "Wdd", -clearGain)}, false},
		{twice, []Edit{{Kind: Missing, At: 2, Move: move("Bdd"), Only: true}}, true},
		{twice, []Edit{{Kind: Missing, At: 2, Move: move("Bdd")}}, false},
		{twice, []Edit{{Kind: Missing, At: 2, Move: move("B"), Only: true}}, false},
	} {
		if got := written(c.moves).IsSure(c.edits); got != c.want {
			t.Errorf("case %d, %s: %v", i+1, c.moves, got)
		}
	}
}
