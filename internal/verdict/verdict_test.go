package verdict_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"kifu/internal/verdict"
	"kifu/internal/verdict/odds"
	"kifu/rules"
	"kifu/sgf"
)

// evidence describes a count of B+10.5 with a komi of 6.5, in a finished professional game unless it is changed.
func evidence(change func(*verdict.Evidence, *odds.Evidence)) *verdict.Forecast {
	board := &odds.Evidence{Kind: odds.Finished, Points: 361, Dame: 8}
	e := verdict.Evidence{Height: 19, Counts: []verdict.Count{{Rules: rules.Japanese, Komi: 6.5, Margin: 10.5}}}
	if change != nil {
		change(&e, board)
	}
	e.Board = odds.New(board, odds.Fitted())
	return verdict.NewForecast(e)
}

func result(text string) sgf.Result {
	r, _ := sgf.ParseResult(text)
	return r
}

func marked(_ *verdict.Evidence, b *odds.Evidence) { b.Kind, b.Dame = odds.Marked, 0 }

func TestWhatTheListSays(t *testing.T) {
	type change = func(*verdict.Evidence, *odds.Evidence)
	chinese := verdict.Count{Rules: rules.Chinese, Komi: 6.5, Margin: 15.5}
	lacks := func(lack verdict.Lack) change {
		return func(e *verdict.Evidence, _ *odds.Evidence) { e.Lack, e.OpenAt = lack, []rules.Point{{X: 3, Y: 15}} }
	}
	both := func(changes ...change) change {
		return func(e *verdict.Evidence, b *odds.Evidence) {
			for _, c := range changes {
				c(e, b)
			}
		}
	}
	second := func(source verdict.Source) change {
		return func(e *verdict.Evidence, _ *odds.Evidence) { e.Counts, e.Source = append(e.Counts, chinese), source }
	}
	other := func(year int) change {
		return func(e *verdict.Evidence, _ *odds.Evidence) { e.Others, e.Year = []verdict.Count{chinese}, year }
	}
	group := func(_ *verdict.Evidence, b *odds.Evidence) {
		b.HasGains = true
		b.Doubts = []odds.Doubt{{{Cause: odds.GroupMayLive, Gain: -21, Cost: -3, Stones: 9, Color: rules.White,
			Points: []rules.Point{{}}}}}
	}
	ing := func(e *verdict.Evidence, _ *odds.Evidence) {
		e.Counts[0] = verdict.Count{Rules: rules.Ing, Komi: 8, Margin: 1}
	}
	guessedKomi := func(e *verdict.Evidence, _ *odds.Evidence) { e.Counts[0].KomiGuessed = true }
	onServer := func(e *verdict.Evidence, _ *odds.Evidence) { e.ByServer = true }
	const matches, doubtful, contradicts = verdict.Matches, verdict.Doubtful, verdict.Contradicts
	for _, c := range []struct {
		name, recorded string
		change         change
		want           verdict.Verdict
		kind           verdict.Kind
		says           string
	}{
		{"the count", "B+10.5", nil, matches, verdict.SameCount, ""},
		{"only the winner", "B+", nil, matches, verdict.SameCount, ""},
		{"one point", "B+9.5", nil, doubtful, verdict.Unseen, "protective move"},
		{"ten points", "B+20.5", nil, contradicts, verdict.Unseen, ""},
		{"two points, on a server", "B+8.5", onServer, doubtful, verdict.Unseen, "protective move"},
		{"a swapped winner", "W+10.5", marked, contradicts, verdict.WrongWinner, "swapped"},
		{"only the other winner", "W+", marked, contradicts, verdict.WrongWinner, "swapped"},
		{"a group in doubt", "W+10.5", group, doubtful, verdict.OtherEnding, "agree if the White stones at A19 were alive"},
		{"a group and a point", "W+11.5", group, doubtful, verdict.OtherEnding, "1 point apart if the White"},
		{"another komi", "B+17", marked, contradicts, verdict.WrongKomi, "with a komi of 0"},
		{"a reverse komi", "B+23.5", marked, contradicts, verdict.WrongKomi, "with a komi of -6.5"},
		{"a guessed komi", "B+12.5", guessedKomi, doubtful, verdict.OtherTerms, "with a komi of 4.5"},
		{"the highest komi", "B+7.5", guessedKomi, doubtful, verdict.OtherTerms, "with a komi of 9.5"},
		{"guessed rules", "B+15.5", second(verdict.GuessedByRank), doubtful, verdict.OtherTerms, "agree under chinese rules"},
		{"a server's other way", "B+15.5", second(verdict.Stated), matches, verdict.SameCount, ""},
		{"other rules than are named", "B+15.5", both(marked, other(1975)), contradicts, verdict.OtherTerms, "under chinese"},
		{"an open border", "W+10.5", lacks(verdict.OpenBorder), doubtful, verdict.OtherBoard, "at D4"},
		{"missing moves", "W+10.5", both(marked, lacks(verdict.MissingMoves)), doubtful, verdict.OtherBoard, "missing"},
		{"a penalty", "B+8.5", lacks(verdict.Penalty), doubtful, verdict.OtherBoard, "penalty"},
		{"a pass that a diagram hides", "B+9.5", func(e *verdict.Evidence, _ *odds.Evidence) { e.Counts[0].HasPasses = true },
			doubtful, verdict.OtherTerms, "agree if White passed once more"},
		{"Ing's fraction", "B+1 5/6", ing, matches, verdict.SameCount, ""},
	} {
		l := evidence(c.change).Explain(result(c.recorded))

		says := l.Named().Says
		if l.Verdict != c.want || l.Explanations[0].Kind != c.kind || !strings.Contains(says, c.says) || c.says == "" && says != "" {
			t.Errorf("%s: %+v", c.name, l)
		}
	}
	if l := evidence(both(marked, other(1974))).Explain(result("B+15.5")); strings.Contains(l.Named().Says, "chinese") {
		t.Errorf("rules that were not yet in use: %+v", l)
	}
}

// The fitted odds are left out here, so that each chance can be worked by hand.
func TestChances(t *testing.T) {
	fixed := func(change func(*verdict.Evidence)) *verdict.Forecast {
		return evidence(func(e *verdict.Evidence, b *odds.Evidence) {
			b.Stored = map[int]float64{}
			for gain := -800; gain <= 800; gain++ {
				b.Stored[gain] = map[int]float64{0: 0.8, 1: 0.1, -1: 0.0999, -21: 0.0001}[gain]
			}
			change(e)
		})
	}
	plain := func(*verdict.Evidence) {}
	open := func(e *verdict.Evidence) { e.Lack = verdict.OpenBorder }
	komi := func(e *verdict.Evidence) { e.Counts[0].KomiGuessed = true }
	guess := func(e *verdict.Evidence) {
		e.Source = verdict.Guessed
		e.Counts = append(e.Counts, verdict.Count{Rules: rules.Chinese, Komi: 6.5, Margin: 9.5},
			verdict.Count{Rules: rules.AGA, Komi: 6.5})
	}
	usual := func(e *verdict.Evidence) { e.Others = []verdict.Count{{Rules: rules.Chinese, Komi: 6.5, Margin: 15.5}} }
	for _, c := range []struct {
		recorded                  string
		change                    func(*verdict.Evidence)
		confidence, record, fault float64
	}{
		{"B+10.5", plain, 0.8, 0.8, 0.001 * 0.2 / 12 / 0.8},
		{"B+", plain, 0.8, 1, 0},
		{"W+10.5", plain, 0.8, 0.00011, 0.001601 / 0.001711},
		{"B+9.5", plain, 0.8, 0.0999, (0.001/12 + 0.0008/7) / 0.1001},
		{"B+15.5", usual, 0.8, 0.00025, 0.0000278 / 0.0002778},
		{"B+10.5", open, 0.57, 0.57, 0.0007 * 0.2 / 12 / 0.57},
		{"B+10.5", komi, 0.405, 0.405, 0.001 * 0.6 / 12 / 0.405},
		{"B+10.5", func(e *verdict.Evidence) { e.Counts[0].HasPasses = true }, 0.45, 0.45, 0.001 * 0.6 / 12 / 0.45},
		{"B+10.5", guess, 0.5, 0.5, 0.001 * 0.52 / 12 / 0.5},
	} {
		f := fixed(c.change)
		l := f.Explain(result(c.recorded))
		for i, pair := range [][2]float64{{f.Confidence(), c.confidence}, {l.RecordChance, c.record},
			{l.FaultChance(), c.fault}} {
			if math.Abs(pair[0]-pair[1]) > 0.006*pair[1] {
				t.Errorf("%s: chance %d is %g, not %g", c.recorded, i, pair[0], pair[1])
			}
		}
	}
}

func TestTheChancesAddUpToOne(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		f := evidence(func(e *verdict.Evidence, b *odds.Evidence) {
			b.Kind, b.Points, b.Open = odds.Kind(random.IntN(5)), 81, random.IntN(3)*random.IntN(40)
			for range random.IntN(30) {
				way := odds.Way{Cause: odds.Cause(random.IntN(8)), Gain: random.IntN(21) - 10,
					Cost: 3 * random.Float64(), Stones: 3}
				b.Doubts = append(b.Doubts, odds.Doubt{way})
			}
			e.Lack, e.Source, e.ByServer = verdict.Lack(random.IntN(2)*random.IntN(5)),
				verdict.Source(random.IntN(3)), seed%3 == 0
			e.Counts[0].KomiGuessed = seed%4 == 0
			e.Counts = append(e.Counts, verdict.Count{Rules: rules.Chinese, Komi: 6.5, Margin: 11.5})[:1+seed%2]
		})
		l := f.Explain(sgf.ResultOf(float64(random.IntN(120)-60) / 2))
		sum := 0.0
		for i, e := range l.Explanations {
			if sum += e.Chance; e.Chance <= 0 || i > 0 && e.Chance > l.Explanations[i-1].Chance {
				t.Fatalf("seed %d: %+v", seed, l)
			}
		}

		if math.Abs(sum-1) > 1e-9 || f.Lack != verdict.Complete && l.Verdict == verdict.Contradicts {
			t.Fatalf("seed %d: the sum is %g in %+v", seed, sum, l)
		}
		if beside := min(f.Board.Chance(-1), f.Board.Chance(1)); f.Board.Chance(0) < beside/10 {
			t.Fatalf("seed %d: no gain has a chance of %g, between two of %g", seed, f.Board.Chance(0), beside)
		}
	}
}

func TestMoreEvidenceRaisesTheChanceOfAFault(t *testing.T) {
	l := evidence(nil).Explain(result("B+20.5"))
	again := l.Given(func(e *verdict.Explanation) float64 {
		return map[bool]float64{true: 1, false: 0.001}[e.Kind == verdict.WrongMargin]
	})
	if l.FaultChance() > 0.9 || again.FaultChance() < 0.9 {
		t.Errorf("%+v becomes %+v", l, again)
	}
}

func TestTheOtherWinnerHasTwoExplanations(t *testing.T) {
	l := evidence(marked).Explain(result("W+10.5"))
	swapped, exchanged := l.Explanations[0], l.Explanations[1]
	if exchanged.Kind != verdict.ExchangedNames || exchanged.Chance != swapped.Chance || !strings.Contains(swapped.Says, "names exchanged") {
		t.Errorf("%+v", l)
	}
}

func TestACountIsAResultOfItsRules(t *testing.T) {
	for want, count := range map[string]verdict.Count{"B+": {Rules: rules.Ing}, "Draw": {}, "B+4.7": {Margin: verdict.Rounded(4.9 - 0.2)}} {
		if got := count.Result().String(); got != want {
			t.Errorf("%s, not %s", got, want)
		}
	}
}

func TestResignations(t *testing.T) {
	for _, c := range []struct {
		verdict.Resignation
		want  verdict.Verdict
		fault float64
		says  string
	}{
		{verdict.Resignation{}, verdict.NotCompared, 0, ""},
		{verdict.Resignation{LoserMovedLast: true}, verdict.Doubtful, 1.0 / 55, "White made the last move"},
		{verdict.Resignation{Lead: new(20.0)}, verdict.Matches, 0.00012 / 99, ""},
		{verdict.Resignation{Lead: new(20.0), LoserMovedLast: true}, verdict.Matches, 0.00012 / 99, ""},
		{verdict.Resignation{Lead: new(-20.0)}, verdict.Doubtful, 0.0117, "Black is about 20 points behind"},
		{verdict.Resignation{Lead: new(-20.0), LoserMovedLast: true}, verdict.Doubtful, 0.644, "behind"},
		{verdict.Resignation{Lead: new(-1.5)}, verdict.NotCompared, 0, ""},
		{verdict.Resignation{Lead: new(-6.0), Error: 9}, verdict.NotCompared, 0, ""},
		{verdict.Resignation{Lead: new(-9.0), KomiGuessed: true}, verdict.NotCompared, 0, ""},
		{verdict.Resignation{Lead: new(20.0), KomiGuessed: true}, verdict.Matches, 0.00012 / 99, ""},
	} {
		c.Winner = rules.Black
		l := c.Explain()
		if l.Verdict != c.want || math.Abs(l.FaultChance()-c.fault) > 0.02*c.fault ||
			!strings.Contains(l.Named().Says, c.says) ||
			c.want != verdict.NotCompared && math.Abs(l.RecordChance+l.FaultChance()-1) > 0.001 {
			t.Errorf("%+v: %+v", c.Resignation, l)
		}
	}
}
