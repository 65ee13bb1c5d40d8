package mend

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kifu/internal/record/policy"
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

func kinds(edits []Edit) string {
	count := map[Kind]int{}
	for _, e := range edits {
		count[e.Kind]++
	}
	return strings.TrimPrefix(fmt.Sprint(count), "map")
}

func TestWhatMayBeWrongAtAMove(t *testing.T) {
	for _, c := range []struct {
		moves string
		at    int
		want  string
	}{
		{"Bcc Wee Bba Wba", 0, "[point:8]"},
		{"Bcc Wee Bba Wba", 1, "[point:3]"},
		{"Bcc Wee Bba Wba", 2, "[point:24]"},
		{"Bcc W Bba Wba", 1, "[]"},
		{"+Waa Baa", 0, "[color:1 point:24]"},
		{"Bcc Bdd Wbb", 0, "[color:1 stray:1]"},
		{"Bcc Bdd Wbb", 1, "[missing:26 stray:1]"},
		{"Bcc Wbb Wdd", 1, "[stray:1]"},
		{"Bcc Wbb Wdd", 2, "[color:1 missing:26 stray:1]"},
		{"Bcc Wbb Wbb Bdd", 1, "[point:24]"},
		{"Bcc Wbb Wbb Bdd", 2, "[missing:26 point:24 repeated:1]"},
	} {
		if got := kinds(written(c.moves).edits(c.at)); got != c.want {
			t.Errorf("%s, at %d: %s, want %s", c.moves, c.at, got, c.want)
		}
	}
}

func TestOnlyEditsThatLeaveNoFaultAreFound(t *testing.T) {
	for moves, want := range map[string]string{
		"Bcc Wbb Bdd Bdb Bbd Wee": "[color:1]",
		// The second move cannot be White's, whose stone would have no liberty there.
		"+Bab Bba Baa Bdd Wee": "[]",
		// Either of the first two may go to any other point but that of the third.
		"Baa Waa Bcc":      "[point:46]",
		"Baa Waa +Wcc Bcc": "[]",
	} {
		l := written(moves)
		edits := l.legalEdits(l.edits)
		if got := kinds(edits); got != want {
			t.Errorf("%s: %s, want %s", moves, got, want)
		}
	}
}

func TestAnEditIsTheOnlyOneOfItsKind(t *testing.T) {
	edits := Search(written("Bcc Wbb Wdd"))
	for _, e := range edits {
		if e.Only != (e.Kind == Color) {
			t.Errorf("%+v", e)
		}
	}
	// Of the missing plays only a few are kept, beside the pass.
	if got := kinds(edits); got != "[color:1 missing:5 stray:2]" {
		t.Errorf("got %s", got)
	}
}

func TestTheSurpriseOfASlip(t *testing.T) {
	l := written("Bcc Wbb Wdd Bdd")
	for _, c := range []struct {
		edit Edit
		bits int
	}{
		{Edit{Kind: Missing, At: 2}, 0},
		{Edit{Kind: Stray, At: 1}, 11},
		{Edit{Kind: Stray, At: 2}, 11},
		{Edit{Kind: Stray, At: 3}, 23},
		{Edit{Kind: Point, At: 3, Move: move("Bee")}, 15},
		{Edit{Kind: Point, At: 3, Move: move("Bbd")}, 23},
	} {
		if got := l.slip(c.edit); got != c.bits*policy.Bit {
			t.Errorf("%+v: %d bits, want %d", c.edit, got/policy.Bit, c.bits)
		}
	}
}

func TestAPassIsLikelyOnlyNearTheEndOfAFullBoard(t *testing.T) {
	for _, c := range []struct{ at, moves, want int }{
		{19, 39, latePass}, {19, 40, policy.MostSurprise}, {18, 20, policy.MostSurprise},
	} {
		l := Line{Width: 6, Height: 6, Turns: make([]Turn, c.moves)}
		if got := l.surprise(nil, c.at, move("B")); got != c.want {
			t.Errorf("at %d of %d: %d, want %d", c.at, c.moves, got, c.want)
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

func TestTheLastLibertiesAroundAnIllegalMove(t *testing.T) {
	for moves, want := range map[string]string{
		"Baa Waa":                     "ab ba",
		"Bee Wee":                     "de ed",
		"Bcc Wcc":                     "bc cb cd dc",
		"Baa Wab Bba Wee Bdd Waa":     "ac bb ca",
		"Bcc Wbc Bcb Wdc Bee Wcd Wcc": "",
	} {
		var got []string
		for _, p := range written(moves).vitalPoints() {
			got = append(got, fmt.Sprintf("%c%c", 'a'+p.X, 'a'+p.Y))
		}
		if slices.Sort(got); strings.Join(got, " ") != want {
			t.Errorf("%s: %v, want %s", moves, got, want)
		}
	}
}
