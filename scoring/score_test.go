package scoring_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
	"kifu/sgf/code"
)

func margins(report *scoring.Report) (list []float64) {
	for _, s := range report.Scores {
		list = append(list, s.Margin())
	}
	return list
}

func checkSums(t *testing.T, report *scoring.Report) {
	t.Helper()
	for _, s := range report.Scores {
		sum := report.Scores[0].Margin()
		for _, d := range report.Differences {
			if d.Points == 0 || d.Reason == "" {
				t.Fatalf("an empty item: %+v", d)
			}
			if d.To == s.Rules.Name {
				sum += d.Points
			}
		}
		if gap := sum - s.Margin(); gap*gap > 1e-9 {
			t.Fatalf("the items to %s add up to %v, not %v: %+v", s.Rules.Name, sum, s.Margin(), report.Differences)
		}
	}
}

func TestPassStonesEqualArea(t *testing.T) {
	for seed := range uint64(150) {
		game := kifutest.Random(seed)
		options := scoring.Options{
			Rules:  []rules.Ruleset{rules.PassStones, rules.NewZealand},
			Dead:   scoring.DeadAuto,
			Finish: seed%3 == 0,
		}
		m := margins(scoring.Game(kifutest.Replay(t, game.SGF("KM[6.5]")), options))
		if want := m[1] - float64(max(len(game.Handicap)-1, 0)); m[0] != want {
			t.Fatalf("seed %d: pass-stones gives %v, want %v", seed, m[0], want)
		}
	}
}

// everySet holds the named rule sets, and each way of counting that KataGo has.
func everySet(t *testing.T) []rules.Ruleset {
	sets := rules.All()
	for _, counting := range []string{"AREAtaxNONEsui1button1", "AREAtaxSEKIsui0whbN", "AREAtaxALLsui1", "TERRITORYtaxNONEsui0", "TERRITORYtaxSEKIsui1whbN-1", "TERRITORYtaxALLsui0"} {
		set, ok := rules.Lookup("koSIMPLEscore" + counting)
		if !ok {
			t.Fatal(counting)
		}
		sets = append(sets, set)
	}
	other := rules.Japanese
	other.FixedKomi, other.Komi = true, -3.5
	return append(sets, other)
}

func TestDifferencesSumToTheGapForEveryPair(t *testing.T) {
	sets := everySet(t)
	for seed := range uint64(40) {
		game := kifutest.Random(seed)
		if seed%2 == 0 { // both phases of clean-up, the second with plays in it
			mover := game.Moves[len(game.Moves)-4].Color
			passes := slices.Repeat([]rules.Move{{Color: mover, Pass: true}, {Color: mover.Opponent(), Pass: true}}, 2)
			game.Moves = slices.Insert(game.Moves, len(game.Moves)-4, passes...)
		}
		replay := kifutest.Replay(
			t,
			game.SGF(
				[]string{"", "KM[0.5]", "AW[aa]", "RU[koSIMPLEscoreTERRITORYsui0]"}[seed%4]+[]string{"", "RU[koSIMPLEscoreAREAsui0]", ""}[seed%3],
			),
		)
		for first := range sets {
			checkSums(
				t,
				scoring.Game(replay, scoring.Options{Rules: slices.Concat(sets[first:], sets[:first]), Finish: seed%5 == 0}),
			)
		}
	}
}

func TestKataGosCount(t *testing.T) {
	// While C1 is open, KataGo takes both groups for seki.
	const board = `
		. X O . O .
		X X O O O O
		. X . O . O`
	for _, c := range []struct {
		rules, moves string
		want         float64
	}{
		{"AREAtaxNONEsui0", "", -5},
		{"AREAtaxSEKIsui0", "", -4},
		{"AREAtaxALLsui0", ";B[cc]", -4},
		{"AREAtaxNONEsui0button1", ";B[cc]", -4.5},
		{"TERRITORYtaxSEKIsui0", "", 0},
		{"TERRITORYtaxSEKIsui0", ";B[cc]", -1},
		{"TERRITORYtaxSEKIsui0", ";B[];W[];B[];W[];B[cc]", 0},
	} {
		replay := kifutest.Replay(t, kifutest.Diagram(board, "KM[0]RU[koSIMPLEscore"+c.rules+"]"+c.moves))
		if got := margins(scoring.Game(replay, scoring.Options{Rules: []rules.Ruleset{{}}}))[0]; got != c.want {
			t.Errorf("%s%s: %v, want %v", c.rules, c.moves, got, c.want)
		}
	}
}

func TestCountsSurviveRotationMirroringAndSwappedColours(t *testing.T) {
	for seed := range uint64(60) {
		game := kifutest.Random(seed)
		if game.Handicap != nil {
			continue
		}
		outcome := func(sign float64) string {
			report := scoring.Game(
				kifutest.Replay(t, game.SGF("KM[0]")),
				scoring.Options{Rules: []rules.Ruleset{rules.Japanese}, Finish: seed%2 == 0},
			)
			return fmt.Sprint(sign*margins(report)[0]+0, len(report.Map.Dead()), len(report.Unsure), len(report.Added))
		}
		want := outcome(1)
		for step := range 7 { // transposing and mirroring in turn passes through every symmetry
			turn := func(p *rules.Point) { p.X = game.Width - 1 - p.X }
			if step%2 == 0 {
				turn = func(p *rules.Point) { p.X, p.Y = p.Y, p.X }
				game.Width, game.Height = game.Height, game.Width
			}
			for i := range game.Moves {
				turn(&game.Moves[i].Point)
			}
			if got := outcome(1); got != want {
				t.Fatalf("seed %d, step %d: %v, want %v", seed, step, got, want)
			}
		}
		for i, m := range game.Moves {
			game.Moves[i].Color = m.Color.Opponent()
		}
		if got := outcome(-1); got != want {
			t.Fatalf("seed %d, with the colours swapped: %v, want %v", seed, got, want)
		}
	}
}

func TestExportKeepsTheCounts(t *testing.T) {
	for seed := range uint64(80) {
		replay := kifutest.Replay(t, kifutest.Random(seed).SGF("AP[foxwq]RU[Chinese]KM[375]"))
		before := scoring.Game(replay, scoring.Options{})
		var options sgf.WriteOptions
		if seed%2 == 0 {
			options.BlackMarks, options.WhiteMarks = before.Map.Marks()
		}
		var out strings.Builder
		if err := replay.Record.Write(&out, options); err != nil {
			t.Fatal(err)
		}
		again := kifutest.Replay(t, out.String())
		after := scoring.Game(again, scoring.Options{})
		if !slices.Equal(again.Record.Moves, replay.Record.Moves) || !slices.Equal(margins(after), margins(before)) ||
			!slices.Equal(after.Map.Dead(), before.Map.Dead()) {
			t.Fatalf("seed %d: %v, want %v", seed, margins(after), margins(before))
		}
	}
}

func TestJudgeIsRepeatableOnEverySize(t *testing.T) {
	for _, text := range []string{"(;SZ[1])", "(;SZ[2];B[aa])", "(;SZ[1:9];B[ab];W[ah])", "(;SZ[52]AB[za:zZ]AW[Aa:AZ][aa])", kifutest.Random(3).SGF("")} {
		a, b := scoring.Game(
			kifutest.Replay(t, text),
			scoring.Options{},
		), scoring.Game(
			kifutest.Replay(t, text),
			scoring.Options{},
		)
		if !reflect.DeepEqual(a.Map, b.Map) || !slices.Equal(a.Unsure, b.Unsure) || a.Confidence != b.Confidence {
			t.Errorf("%s: %+v, then %+v", text, a, b)
		}
	}
}

const invaded = `
	. . . X O . .
	. o . X O . .
	. . . X O . .
	X X X X O . .
	. . . X O . .`

func messages(report *scoring.Report) string {
	var list []string
	for _, f := range report.Findings {
		list = append(list, f.Code+": "+f.Message)
	}
	return strings.Join(list, "\n")
}

func TestAuditMarks(t *testing.T) {
	for marks, want := range map[string]string{"TB[bb]": "", "TB[aa]": "B4 are not marked dead", "TB[bb]TW[da]": "are marked dead, but look alive"} {
		replay := kifutest.Replay(t, kifutest.Diagram(invaded, marks))
		report := scoring.Game(replay, scoring.Options{AuditMarks: true})
		if got := messages(report); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: %q, want %q", marks, got, want)
		}
		if !slices.Equal(margins(report), margins(scoring.Game(replay, scoring.Options{}))) {
			t.Errorf("%s: the audit changed the count", marks)
		}
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{kifutest.Diagram(invaded, ""), "counted 3"},
		{"(;B[pd];W[dp];B[pp];W[dd])", "unfinished 0"},
		{kifutest.Diagram(invaded, "RE[W+T]"), "timeout 0"},
		{kifutest.Diagram(invaded, "RE[W+R]"), "resigned 0"},
		{kifutest.Diagram(invaded, "RE[Void]"), "void 0"},
		{"(;B[aa];W[aa])", " 0"},
	} {
		report := scoring.Game(kifutest.Replay(t, c.text), scoring.Options{})
		if got := fmt.Sprint(report.Ending, " ", len(report.Scores)); got != c.want {
			t.Errorf("%s: %s, want %s", c.text, got, c.want)
		}
	}
}

func TestAnUnsettledGroupIsUnsure(t *testing.T) {
	var hints string
	for _, result := range []string{"RE[B+6.5]", "RE[W+9.5]"} {
		report := scoring.Game(
			kifutest.Replay(t, kifutest.Diagram(unsettled, "RU[Japanese]KM[6.5]"+result)),
			scoring.Options{},
		)
		if !slices.Contains(report.Unsure, rules.Point{X: 3}) || !report.WinnerUnsure ||
			report.Verdict == scoring.Contradicts {
			t.Errorf("unsure %v, winner unsure %v, verdict %d", report.Unsure, report.WinnerUnsure, report.Verdict)
		}
		hints += messages(report)
	}
	if !strings.Contains(hints, "they would agree if the White stones at") {
		t.Errorf("no hint in %q", hints)
	}
}

// White's dame at G5 forces Black to connect at D5.
const beforeTheDame = `
	. . X . X X . O . .
	. . X X O O O O . .
	. . X O O . . . . .
	. . X O . . . . . .
	. . X O . . . . . .`

func TestWhichGamesAreFinished(t *testing.T) {
	const last = ";AE[ce];B[ce]"
	for _, c := range []struct {
		more    string
		options scoring.Options
		want    bool
	}{
		{last, scoring.Options{}, true},
		{last, scoring.Options{NoFinish: true}, false},
		{last + ";W[];B[]", scoring.Options{}, false},
		{last + ";W[];B[]", scoring.Options{Finish: true}, true},
		{last + "TB[aa]", scoring.Options{}, false},
		{"PC[The KGS Go Server]" + last, scoring.Options{}, false},
		{"AP[foxwq]RU[Chinese]" + last, scoring.Options{}, false},
		{"AP[foxwq]RU[Japanese]" + last, scoring.Options{}, true},
	} {
		replay := kifutest.Replay(t, kifutest.Diagram(beforeTheDame, c.more))
		report := scoring.Game(replay, c.options)
		if len(report.Added) > 0 != c.want {
			t.Errorf("%s with %+v: added %v", c.more, c.options, report.Added)
		}
		options := sgf.WriteOptions{Added: report.Added}
		if c.want {
			options.BlackMarks, options.WhiteMarks = report.Map.Marks()
		}
		var out strings.Builder
		if err := replay.Record.Write(&out, options); err != nil {
			t.Fatal(err)
		}
		again := scoring.Game(kifutest.Replay(t, out.String()), c.options)
		if !slices.Equal(margins(again), margins(report)) {
			t.Errorf("%s counts as %v once exported, want %v", c.more, margins(again), margins(report))
		}
	}
}

// FuzzCount reads its bytes as setup and moves, legal or not, on a small board.
func FuzzCount(f *testing.F) {
	f.Add([]byte("\x34the quick brown fox jumps over the lazy dog"), true)
	f.Add([]byte{0x11, 200, 1, 2, 130, 3, 4, 255, 255, 255, 255}, false)
	f.Fuzz(func(t *testing.T, data []byte, finish bool) {
		if len(data) == 0 {
			return
		}
		width, height := 1+int(data[0]&7), 1+int(data[0]>>4&7)
		text := fmt.Sprintf("(;SZ[%d:%d]RE[B+1]", width, height)
		for i, b := range data[1:min(len(data), 150)] {
			at := string(rune('a'+int(b&7)%width)) + string(rune('a'+int(b>>3&7)%height))
			if b == 255 {
				at = ""
			}
			// Emptying the point first keeps the game countable.
			text += []string{";AB[" + at + "]", ";AW[" + at + "]", ";AE[" + at + "];B[" + at + "]", ";AE[" + at + "];W[" + at + "]"}[b>>7<<1|(b>>6^byte(i))&1]
		}
		report := scoring.Game(kifutest.Replay(t, text+")"), scoring.Options{Rules: rules.All(), Finish: finish})
		saysWhy := func(f sgf.Finding) bool { return f.Code == code.Unfinished }
		if len(report.Scores) == 0 && slices.ContainsFunc(report.Findings, saysWhy) {
			return
		}
		if len(report.Scores) != len(rules.All()) || len(report.Explain()) != len(rules.All())-1 {
			t.Fatalf("%s is not counted", text)
		}
		checkSums(t, report)
	})
}

func TestTotalHasEveryLine(t *testing.T) {
	var count scoring.Count
	fields := reflect.ValueOf(&count).Elem()
	for i := range fields.NumField() {
		fields.Field(i).Set(reflect.ValueOf(1 << i).Convert(fields.Field(i).Type()))
	}
	sum := 0.0
	for _, line := range (scoring.Score{Black: count}).Lines(rules.Black) {
		sum += line.Points
	}
	if want := float64(int(1)<<fields.NumField() - 1); sum != want || count.Total() != want {
		t.Errorf("the lines come to %g and the total to %g, want %g", sum, count.Total(), want)
	}
}
