package rules

import (
	"slices"
	"strings"
	"testing"

	"kifu/internal/board"
)

// play makes moves such as "B:A2 W:pass" on 9x9, and returns the outcome of the last.
func play(t *testing.T, moves string) (game *Game, last Outcome) {
	t.Helper()
	game, _ = NewGame(9, 9)
	for _, text := range strings.Fields(moves) {
		p, ok := ParsePoint(text[2:], 9, 9)
		last = game.Play(Move{Color: map[byte]Color{'B': Black, 'W': White}[text[0]], Point: p, Pass: !ok})
	}
	return game, last
}

const ko = "B:C5 W:F5 B:D6 W:E6 B:D4 W:E4 B:E5 W:D5 "

func TestViolations(t *testing.T) {
	sets := []Ruleset{Japanese, PassStones, AGA, Chinese, NewZealand}
	for _, c := range []struct {
		name, moves string
		want        []Violation
	}{
		{"retake at once", ko + "B:E5", []Violation{KoRetake, KoRetake, KoRetake, KoRetake, KoRetake}},
		{"retake after a threat", ko + "B:A1 W:A2 B:E5", []Violation{Legal, Legal, Legal, Legal, Legal}},
		{"retake after passes", ko + "B:pass W:pass B:E5", []Violation{Legal, Superko, Superko, Superko, Superko}},
		{"send two, return one", "B:A2 W:B1 B:B2 W:C2 B:B3 W:D1 B:A3 W:A1 B:C1 W:B1", []Violation{Legal, Legal, Legal, Superko, Legal}},
		{"the board followed a pass", "B:B9 W:B8 B:A8 W:C8 B:G3 W:D9 B:pass W:pass B:C9 W:A9 B:B9", []Violation{Legal, Legal, Superko, Superko, Superko}},
		{"self-capture of two", "B:A1 W:A2 B:E5 W:B2 B:E6 W:C1 B:B1", []Violation{Suicide, Suicide, Suicide, Suicide, Legal}},
		{"self-capture of one", "B:E5 W:A2 B:E6 W:B1 B:A1", []Violation{Suicide, Suicide, Suicide, Suicide, Legal}},
		{"occupied", "B:E5 W:E5", []Violation{Occupied, Occupied, Occupied, Occupied, Occupied}},
	} {
		_, outcome := play(t, c.moves)
		for i, set := range sets {
			if got := set.Check(outcome); got != c.want[i] {
				t.Errorf("%s under %s: violation %d, want %d", c.name, set.Name, got, c.want[i])
			}
		}
	}
}

func TestHashHitIsConfirmed(t *testing.T) {
	other, _ := play(t, "B:A1 W:B2 B:C3")
	game, _ := play(t, "B:A1 W:B2")
	// Give the position after move 1 the hash that move 3 will have.
	h := &game.history
	h.entries[1].hash = other.board.Hash()
	h.sift(other.board.Hash())
	if got := Chinese.Check(game.Play(Move{Color: Black, Point: Point{2, 6}})); got != Legal {
		t.Errorf("a collision of hashes gave violation %d", got)
	}
}

// Long games on a tiny board repeat all the time, and pass the history's snapshots and growth.
func TestRepetitionAgainstNaiveHistory(t *testing.T) {
	random := board.Random(7)
	game, _ := NewGame(3, 3)
	first := map[string]int{game.Position().String(): 0}
	for turn := 1; turn < 12000; {
		move := Move{Color: Black + Color(turn%2), Point: Point{random.Below(3), random.Below(3)}}
		if game.Position().At(move.Point) != Empty {
			continue
		}
		before := game.Checkpoint()
		game.Play(Move{Color: move.Color, Point: Point{random.Below(3), random.Below(3)}})
		game.Rewind(before)

		got, repeats := game.Play(move).Repeats(PositionalSuperko)
		want, seen := first[game.Position().String()]
		if repeats != seen || seen && got != want {
			t.Fatalf("turn %d repeats %d (%v), want %d (%v)", turn, got, repeats, want, seen)
		}
		if !seen {
			first[game.Position().String()] = turn
		}
		turn++
	}
}

func TestPlayDoesNotAllocate(t *testing.T) {
	game, _ := NewGame(19, 19)
	if n := testing.AllocsPerRun(5, func() {
		_ = game.Reset(19, 19)
		for i := range 300 {
			game.Play(Move{Color: Black + Color(i%2), Point: Point{i * 7 % 361 % 19, i * 7 % 361 / 19}})
		}
	}); n > 0 {
		t.Errorf("%v allocations in a game", n)
	}
}

func TestPointNames(t *testing.T) {
	for name, p := range map[string]Point{"A52": {0, 0}, "J1": {8, 51}, "Z2": {24, 50}, "AA2": {25, 50}, "BB1": {51, 51}} {
		if got, ok := ParsePoint(strings.ToLower(name), 52, 52); !ok || got != p || p.Name(52) != name {
			t.Errorf("%s reads as %v, and %v is named %s", name, got, p, p.Name(52))
		}
	}
	for _, name := range []string{"", "I3", "A0", "A10", "K1", "3", "A+1", "AAA1"} {
		if _, ok := ParsePoint(name, 9, 9); ok {
			t.Errorf("%q is no point of 9x9", name)
		}
	}
}

func TestHandicapPoints(t *testing.T) {
	for _, c := range []struct {
		size, stones int
		want         string
	}{
		{9, 2, "C3 G7"}, {9, 5, "C3 G7 C7 G3 E5"}, {13, 3, "D4 K10 D10"}, {19, 6, "D4 Q16 D16 Q4 D10 Q10"},
		{19, 9, "D4 Q16 D16 Q4 D10 Q10 K4 K16 K10"}, {19, 10, ""}, {8, 5, ""}, {5, 2, ""},
	} {
		var names []string
		for _, p := range HandicapPoints(c.size, c.size, c.stones) {
			names = append(names, p.Name(c.size))
		}
		if !slices.Equal(names, strings.Fields(c.want)) {
			t.Errorf("%d stones on %d: %v, want %s", c.stones, c.size, names, c.want)
		}
	}
}

func TestLookup(t *testing.T) {
	for name, want := range map[string]string{
		"JP": "japanese", "Japanese Rules": "japanese", "AGA (Area)": "aga", "Tromp/Taylor": "tromp-taylor", "NewZealand": "new-zealand",
		"French": "french", "BGA": "british", "StoneScoring": "stone-scoring", "aga-button": "aga-button", "日本規則": "japanese", "koSIMPLEscoreAREAsui2": "", "GOE": "ing", "Chinese-OGS": "chinese", "Uchikomi": "", "simple ko": "", "playing": "",
	} {
		if got, _ := Lookup(name); got.Name != want {
			t.Errorf("%q is %q, want %q", name, got.Name, want)
		}
	}
	for _, set := range All() {
		if got, _ := Lookup(set.Name); got != set {
			t.Errorf("%s is not found by its own name", set.Name)
		}
	}
}
