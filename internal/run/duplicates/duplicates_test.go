package duplicates

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/entry"
	"kifu/internal/run/row"
	"kifu/rules"
)

// scatter is a game whose moves only have to differ from those of the next seed.
func scatter(seed uint64, size, moves int) kifutest.Game {
	g := kifutest.Game{Width: size, Height: size}
	for i, at := range rand.New(rand.NewPCG(seed, 0)).Perm(size * size)[:moves] {
		g.Moves = append(
			g.Moves,
			rules.Move{Color: rules.Black + rules.Color(i%2), Point: rules.Point{X: at % size, Y: at / size}},
		)
	}
	return g
}

func edited(g kifutest.Game, edit func(moves []rules.Move) []rules.Move) kifutest.Game {
	g.Moves = edit(slices.Clone(g.Moves))
	return g
}

// goesOn has the first moves of one game, and the rest of another.
func goesOn(g kifutest.Game, shared int, other kifutest.Game) kifutest.Game {
	return edited(g, func(moves []rules.Move) []rules.Move { return append(moves[:shared], other.Moves[shared:]...) })
}

func cut(g kifutest.Game, moves int) kifutest.Game {
	return edited(g, func(all []rules.Move) []rules.Move { return all[:moves] })
}

// compared puts two games into each path.
func compared(t *testing.T, wary bool, texts ...string) *Finder {
	t.Helper()
	finder, err := NewFinder(wary)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(finder.Close)
	for i, record := range kifutest.ReadAll(t, strings.Join(texts, "")) {
		game := entry.Game{Number: i + 1, Path: i / 2, Record: record}
		if err := finder.Add(NewCopy(new(row.Referee).Row(0, game), game)); err != nil {
			t.Fatal(err)
		}
	}
	if err := finder.Compare(t.Context()); err != nil {
		t.Fatal(err)
	}
	return finder
}

func collect(t *testing.T, each func(func(*Group) error) error) (groups []*Group) {
	t.Helper()
	if err := each(func(g *Group) error { groups = append(groups, g); return nil }); err != nil {
		t.Fatal(err)
	}
	return groups
}

func search(t *testing.T, texts ...string) []*Group {
	return collect(t, compared(t, false, texts...).Groups)
}

func numbers(groups []*Group) string {
	var all [][]int
	for _, g := range groups {
		var games []int
		for _, m := range g.Members {
			games = append(games, m.Game)
		}
		all = append(all, games)
	}
	return fmt.Sprint(all)
}

func TestWhatIsOneGame(t *testing.T) {
	game, other, small := scatter(1, 19, 200), scatter(2, 19, 200), scatter(3, 9, 60)
	shifted := edited(game, func(moves []rules.Move) []rules.Move {
		moves[5], moves[7] = moves[7], moves[5]
		moves[90].Point = other.Moves[0].Point
		return slices.Delete(moves, 40, 42)
	})
	asMoves := strings.Replace(game.SGF("HA[2]"), ";B[", ";B[aa];B[ss];W[as];B[", 1)
	asSetup := strings.Replace(game.SGF("HA[2]AB[ss][aa]"), ";B[", ";W[as];B[", 1)
	const header = "PB[One]PW[Other]DT[2001-02-03]"
	for name, c := range map[string]struct {
		texts []string
		want  string
	}{
		"cut short":                    {[]string{cut(game, 60).SGF(""), game.SGF("")}, "[[2 1]]"},
		"a few moves differ":           {[]string{game.SGF(""), shifted.SGF("")}, "[[1 2]]"},
		"a handicap in two spellings":  {[]string{asMoves, asSetup}, "[[1 2]]"},
		"a shared opening":             {[]string{game.SGF(header), goesOn(game, 75, other).SGF(header)}, "[]"},
		"a fragment of two games":      {[]string{game.SGF(""), cut(game, 60).SGF(""), goesOn(game, 75, other).SGF("")}, "[[1 2]]"},
		"an opening, the same players": {[]string{cut(game, 40).SGF("PB[One]PW[Other]"), game.SGF("PB[one]PW[OTHER]")}, "[[2 1]]"},
		"one play less":                {[]string{cut(game, 39).SGF("PB[One]PW[Other]"), game.SGF("PB[one]PW[OTHER]")}, "[]"},
		"a line replayed on 13x13":     {[]string{scatter(3, 13, 120).SGF(header), goesOn(scatter(3, 13, 120), 117, scatter(4, 13, 120)).SGF(header)}, "[]"},
		"two short lessons":            {[]string{cut(game, 9).SGF("C[a ladder]"), cut(game, 9).SGF("C[a net]")}, "[]"},
		"a short game, reviewed":       {[]string{cut(game, 9).SGF(header + "C[a ladder]"), cut(game, 9).SGF(header)}, "[[1 2]]"},
		"an opening alone":             {[]string{cut(game, 35).SGF(""), game.SGF("")}, "[]"},
		"the same with its header":     {[]string{cut(game, 35).SGF(header), game.SGF(header)}, "[[2 1]]"},
		"a short game twice":           {[]string{cut(game, 9).SGF(header), cut(game, 9).SGF(header), cut(game, 9).SGF("PB[Third]")}, "[[1 2]]"},
		"a line replayed on 9x9":       {[]string{small.SGF(header), goesOn(small, 57, scatter(4, 9, 60)).SGF(header)}, "[]"},
		"a position, mirrored":         {[]string{"(;AB[aa][ba]AW[cc])", "(;AB[sa][ra]AW[qc])", "(;AB[aa][ca]AW[cc])"}, "[[1 2]]"},
		"no moves":                     {[]string{"(;HA[2]AB[dd][pp])", "(;AB[dd][pp]HA[2])", "(;)", "(;)"}, "[[3 4]]"},
		"a short game, other komi":     {[]string{cut(game, 9).SGF("KM[0.5]"), cut(game, 9).SGF("KM[6.5]")}, "[]"},
		"programs, the same terms":     {[]string{game.SGF("PC[CGOS]KM[7]RE[B+]"), cut(game, 190).SGF("PC[CGOS]RE[B+R]")}, "[[1 2]]"},
		"programs, other rules":        {[]string{game.SGF("RU[koSIMPLEscoreAREAtaxNONEsui1]"), game.SGF("RU[koSIMPLEscoreAREAtaxALLsui1]")}, "[]"},
		"programs, other result":       {[]string{game.SGF("PC[CGOS]RE[B+1]"), game.SGF("PC[CGOS]RE[B+2]")}, "[]"},
		"programs, one other move":     {[]string{game.SGF("PC[CGOS]"), shifted.SGF("PC[CGOS]")}, "[]"},
		"a relay with a slip":          {[]string{game.SGF("PC[KGS]BR[9p]"), shifted.SGF("PC[KGS]WR[9p]")}, "[[1 2]]"},
		"two problems":                 {[]string{"(;AB[aa]AW[cc]PL[W])", "(;AB[aa]AW[cc]PL[B])", "(;AB[aa]AW[cc]C[kill])", "(;AW[cc]AB[aa])"}, "[[2 4]]"},
	} {
		if got := numbers(search(t, c.texts...)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTheDateMovesTheNumberOfPlaysThatMustAgree(t *testing.T) {
	game := scatter(1, 19, 200)
	for date, needed := range map[string]int{"2001-02-03": 40, "2001/2/3": 40, "2001-02-03,04": 40, "": 50, "2001-02-04": 60} {
		for plays, want := range map[int]string{needed: "[[1 2]]", needed - 1: "[]"} {
			if got := numbers(search(t, game.SGF("DT[2001-02-03]"), cut(game, plays).SGF("DT["+date+"]"))); got != want {
				t.Errorf("%d plays, dated %q: got %s, want %s", plays, date, got, want)
			}
		}
	}
}

func TestOrientations(t *testing.T) {
	game := scatter(5, 19, 120)
	for want, turn := range map[string]func(x, y int) (int, int){
		"same":                             func(x, y int) (int, int) { return x, y },
		"mirrored left to right":           func(x, y int) (int, int) { return 18 - x, y },
		"mirrored top to bottom":           func(x, y int) (int, int) { return x, 18 - y },
		"turned half round":                func(x, y int) (int, int) { return 18 - x, 18 - y },
		"turned right":                     func(x, y int) (int, int) { return 18 - y, x },
		"turned left":                      func(x, y int) (int, int) { return y, 18 - x },
		"mirrored on the falling diagonal": func(x, y int) (int, int) { return y, x },
		"mirrored on the rising diagonal":  func(x, y int) (int, int) { return 18 - y, 18 - x },
	} {
		turned := edited(cut(game, 110), func(moves []rules.Move) []rules.Move {
			moves[70], moves[72] = moves[72], moves[70]
			for i, m := range moves {
				moves[i].Point.X, moves[i].Point.Y = turn(m.Point.X, m.Point.Y)
			}
			return moves
		})
		groups := search(t, game.SGF("RE[B+]KM[6.5]"), turned.SGF("RE[B+R]KM[5.5]"))
		if len(groups) != 1 {
			t.Fatalf("%s: %d groups", want, len(groups))
		}
		m := groups[0].Members[1]
		if m.Orientation != want || m.FirstDifference != 71 || !slices.Equal(groups[0].Conflicts, []string{"komi"}) {
			t.Errorf("%s: got %s, from move %d, with conflicts %v", want, m.Orientation, m.FirstDifference, groups[0].Conflicts)
		}
	}
}

func TestAPopularOpeningHidesNoCopy(t *testing.T) {
	opening := scatter(0, 19, 150)
	var texts []string
	for seed := range uint64(300) {
		texts = append(texts, goesOn(opening, 50, scatter(1+seed%150, 19, 150-int(seed/150))).SGF(""))
	}
	groups := search(t, texts...)
	if len(groups) != 150 || slices.ContainsFunc(groups, func(g *Group) bool { return len(g.Members) != 2 }) {
		t.Errorf("got %s", numbers(groups))
	}
}

func TestNewGamesHaveNoCopyInTheFirstPath(t *testing.T) {
	old, other, fresh := scatter(1, 19, 100), scatter(2, 19, 100), scatter(3, 19, 100)
	finder := compared(t, false, cut(old, 80).SGF(""), other.SGF(""), old.SGF(""), fresh.SGF(""), fresh.SGF(""), scatter(4, 19, 100).SGF(""))
	groups, summary := collect(t, finder.NewGames), Summary{New: new(2)}
	for _, g := range groups {
		summary.Add(g)
	}
	if got := numbers(groups); got != "[[4 5] [6]]" || summary.Groups != 1 || summary.Spare != 1 || summary.Totals()[3].Key != "new" {
		t.Errorf("got %s and %+v", got, summary)
	}
}

func TestTheCopyThatIsKept(t *testing.T) {
	game := scatter(1, 19, 100)
	whole, filler := game.SGF(""), scatter(2, 19, 100).SGF("")
	illegal := edited(game, func(moves []rules.Move) []rules.Move {
		moves[50].Point = moves[49].Point
		return moves
	}).SGF("")
	for want, texts := range map[string][]string{
		"1 2* 3<2":     {filler, cut(game, 90).SGF(""), whole},
		"1 3* 2<3":     {filler, cut(game, 89).SGF(""), whole},
		"3* 1<3 2<3":   {illegal, illegal, cut(game, 95).SGF("")},
		"2* 1<2 3<2":   {whole, game.SGF("C[more]"), game.SGF("C[even]GC[more]")},
		"1 2* 3<2 4<2": {filler, whole, game.SGF("C[more]"), game.SGF("C[even]GC[more]")},
		"1* 2<1":       {whole, whole},
	} {
		var got []string
		err := compared(t, true, texts...).Keep(func(c *Copy, hasSpares bool) error {
			got = append(got, fmt.Sprint(c.Game)+map[bool]string{true: "*"}[hasSpares])
			return nil
		}, func(s Spare) error {
			got = append(got, fmt.Sprint(s.Game, "<", s.Kept.Game))
			return nil
		})
		if strings.Join(got, " ") != want || err != nil {
			t.Errorf("got %s and %v, want %s", got, err, want)
		}
	}
}

func TestConflicts(t *testing.T) {
	game := scatter(1, 19, 100)
	for want, headers := range map[string][]string{
		"[] ":            {"RE[B+]KM[6.5]", "RE[B+R]", "KM[6.5]"},
		"[result] ":      {"RE[B+]", "RE[B+R]", "RE[B+2.5]"},
		"[komi] ":        {"PB[x]", "KM[6.5]", "KM[5.5]"},
		"[result komi] ": {"RE[B+]KM[7]", "RE[W+]KM[0]"},
	} {
		var texts []string
		for _, header := range headers {
			texts = append(texts, game.SGF(header))
		}
		g := search(t, texts...)[0]
		slices.SortFunc(g.Members, func(a, b Member) int { return a.Game - b.Game })
		got := fmt.Sprint([]string(g.Conflicts), " ")
		var summary Summary
		summary.Add(g)
		if got != want || summary.ResultConflicts+summary.KomiConflicts != len(g.Conflicts) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
