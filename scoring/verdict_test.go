package scoring_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/scoring"
)

const (
	passes = ";B[];W[]"
	// lastPlay makes a diagram of the two below end as a professional record does.
	lastPlay = ";AE[de];W[de]"
	openKo   = `
		. . X . X O . .
		. . X X O O . .
		. . X O O . . .
		. . X O . . . .
		. . X O . . . .`
	settled = `
		. . X X X O . .
		. . X X O O . .
		. . X O O . . .
		. . X O . . . .
		. . X O . . . .`
	// Black has a false eye at C5.
	falseEye = `
		. X . X O O . .
		. X X O O . . .
		. . X O . . . .
		. . X O . . . .
		. . X O . . . .`
	// White lives with the vital point at B5 and dies without it.
	unsettled = `
		. . . O X . X O . . .
		O O O O X . X O . . .
		X X X X X . X O . . .
		. . . . . . X O . . .
		. . . . . . X O . . .`
)

func count(t *testing.T, diagram, more string, options scoring.Options) *scoring.Report {
	t.Helper()
	return scoring.Game(kifutest.Replay(t, kifutest.Diagram(diagram, more)), options)
}

// Each doubt has a line here that is contradicted without it, and each threshold a line on either side.
func TestVerdicts(t *testing.T) {
	const (
		japanese = "RU[Japanese]KM[0.5]"
		marked   = "TB[bb]"
		ogs      = "PC[OGS: game 1]DT[2016-01-01]"
	)
	komi := 6.5
	for _, c := range []struct {
		name, diagram, more string
		options             scoring.Options
		want                scoring.Verdict
		says                string
	}{
		{"the count", invaded, japanese + "RE[B+2.5]" + marked, scoring.Options{}, scoring.Matches, ""},
		{"only a winner", invaded, japanese + "RE[B+]" + marked, scoring.Options{}, scoring.Matches, ""},
		{"the other winner", invaded, japanese + "RE[W+]" + marked, scoring.Options{}, scoring.Contradicts, "is B+2.5"},
		{"no result", invaded, japanese + marked, scoring.Options{}, scoring.NotCompared, ""},
		{"marks leave no point of doubt", invaded, japanese + "RE[B+3.5]" + marked, scoring.Options{}, scoring.Contradicts, "is B+2.5"},
		{"another komi", invaded, japanese + "RE[W+3.5]" + marked, scoring.Options{}, scoring.Contradicts, "with a komi of 6.5"},
		{"other rules", invaded, japanese + "RE[B+4.5]" + marked, scoring.Options{}, scoring.Contradicts, "under chinese rules"},
		{"rules not yet in use", invaded, japanese + "RE[B+4.5]DT[1947]" + marked, scoring.Options{}, scoring.Contradicts, "is B+2.5"},
		{"the user's komi", invaded, japanese + "RE[W+3.5]" + marked, scoring.Options{Komi: &komi}, scoring.Matches, ""},
		{"against the user's komi", invaded, japanese + "RE[B+2.5]" + marked, scoring.Options{Komi: &komi}, scoring.Contradicts, "komi of 0.5"},
		{"a guess of the rules", invaded, "KM[0.5]RE[B+4.5]" + marked, scoring.Options{}, scoring.Doubtful, "under chinese rules"},
		{"the one set listed", invaded, "KM[0.5]RE[B+2.5]" + marked, scoring.Options{Rules: []rules.Ruleset{rules.Chinese}}, scoring.Contradicts, ""},
		{"a guess of the komi", invaded, "RU[Japanese]RE[W+1.5]" + marked, scoring.Options{}, scoring.Doubtful, "with a komi of 4.5"},
		{"beyond any komi", invaded, "RU[Japanese]RE[W+21.5]" + marked, scoring.Options{}, scoring.Contradicts, "is W+3.5"},
		{"an estimate", invaded, japanese + "RE[W+21.5?]" + marked, scoring.Options{}, scoring.Doubtful, "marked as an estimate"},

		{"a last ko", openKo, japanese + "RE[W+6.5]" + lastPlay, scoring.Options{}, scoring.Doubtful, "finished otherwise at E5"},
		{"an unseen move", settled, japanese + "RE[W+6.5]" + lastPlay, scoring.Options{}, scoring.Doubtful, "that kifu does not see"},
		{"two unseen moves", settled, japanese + "RE[W+7.5]" + lastPlay, scoring.Options{}, scoring.Contradicts, ""},
		{"open dame", beforeTheDame, japanese + "RE[W+12.5];AE[ce];B[ce]", scoring.Options{NoFinish: true}, scoring.Doubtful, ""},
		{"a false eye", falseEye, japanese + "RE[W+8.5]TB[aa]", scoring.Options{}, scoring.Doubtful, "false eyes at C5 were counted"},
		{"a group that may live", unsettled, "RU[Japanese]KM[6.5]RE[W+9.5]" + passes, scoring.Options{}, scoring.Doubtful, "stones at A4 were alive"},
		{"a stone left unmarked", invaded, ogs + japanese + "RE[W+7.5]" + passes, scoring.Options{}, scoring.Doubtful, "stones at B4 were alive"},
		{"a server's own result", settled, ogs + japanese + "RE[W+6.5]" + passes, scoring.Options{}, scoring.Doubtful, ""},
		{"the same, typed", settled, japanese + "RE[W+6.5]" + passes, scoring.Options{}, scoring.Contradicts, ""},
		{"far from a server's count", settled, ogs + japanese + "RE[B+60.5]" + passes, scoring.Options{}, scoring.Contradicts, ""},

		{"no rules, ranks or passes", settled, "KM[0.5]RE[W+5.5]" + lastPlay, scoring.Options{}, scoring.Matches, ""},
		{"moves that are missing", settled, japanese + "RE[B+5.5]" + lastPlay + "C[Further moves unknown]", scoring.Options{}, scoring.Doubtful, "moves are missing"},
		{"OGS then", falseEye, ogs + japanese + "RE[W+8.5]" + passes, scoring.Options{}, scoring.Matches, ""},
		{"OGS then, by the book", falseEye, ogs + japanese + "RE[W+9.5]" + passes, scoring.Options{}, scoring.Doubtful, "were not counted"},
		{"OGS at some time", falseEye, "PC[OGS: game 1]" + japanese + "RE[W+8.5]" + passes, scoring.Options{}, scoring.Matches, ""},
		{"OGS at some time, by the book", falseEye, "PC[OGS: game 1]" + japanese + "RE[W+9.5]" + passes, scoring.Options{}, scoring.Matches, ""},
		{"Ing's handicap on OGS", settled, ogs + "RU[Ing]HA[2]KM[0.5]RE[W+6.5]" + passes, scoring.Options{}, scoring.Matches, ""},
	} {
		report := count(t, c.diagram, c.more, c.options)
		if report.Verdict != c.want || !strings.Contains(messages(report), c.says) {
			t.Errorf("%s: %q at %g against %g, with %q; want %q with %q",
				c.name, report.Verdict, report.RecordChance, report.Confidence, messages(report), c.want, c.says)
		}
	}
}

// A server works its result out itself, so it takes ten times the odds to contradict it.
func TestThresholds(t *testing.T) {
	for source, odds := range map[string]float64{"": 90, "PC[KGS]": 900} {
		seen := map[scoring.Verdict]bool{}
		for margin := 0.5; margin < 60; margin++ {
			report := count(t, invaded, fmt.Sprintf("%sRU[Japanese]KM[0.5]RE[B+%g]", source, margin), scoring.Options{})
			isUnlikely := report.RecordChance < report.Confidence/odds
			if source != "" && report.Explanations[0].Points != nil && strings.Contains(messages(report), "would agree if") {
				isUnlikely = false // a server only adds up the marks
			}
			seen[report.Verdict] = true
			if isUnlikely != (report.Verdict == scoring.Contradicts) {
				t.Errorf("%s B+%g: %s at %g against %g", source, margin, report.Verdict, report.RecordChance, report.Confidence)
			}
		}
		if !seen[scoring.Contradicts] || source != "" && !seen[scoring.Doubtful] {
			t.Errorf("%s: the margins give only %v", source, seen)
		}
	}
}

func TestSignedMarksAreSetAsideAndOthersHold(t *testing.T) {
	marked := func(text string, options scoring.Options, isSigned bool) *scoring.Report {
		replay := kifutest.Replay(t, text)
		report := scoring.Game(replay, options)
		write := report.Marks()
		write.Judged = isSigned
		return scoring.Game(kifutest.Replay(t, kifutest.Written(t, replay.Record, write)), scoring.Options{})
	}
	beforeDame := "(;SZ[7:5]KM[0.5]RU[Japanese]RE[B+1.5]AB[ca:cd]AW[ea:ee];B[ce])"
	original := scoring.Game(kifutest.Replay(t, beforeDame), scoring.Options{})
	if got := marked(beforeDame, scoring.Options{}, true); original.Added == nil || !reflect.DeepEqual(got, original) {
		t.Errorf("marking turns %+v into %+v", original, got)
	}
	// These marks leave a stone alive that the judge takes for dead.
	text, allAlive := kifutest.Diagram(invaded, "RU[Japanese]"), scoring.Options{Dead: scoring.DeadNone}
	for isSigned, options := range map[bool]scoring.Options{true: {}, false: allAlive} {
		want := scoring.Game(kifutest.Replay(t, text), options)
		if got := marked(text, allAlive, isSigned); got.Own.Margin() != want.Own.Margin() {
			t.Errorf("signed %t: the marks give %g, want %g", isSigned, got.Own.Margin(), want.Own.Margin())
		}
	}
}

func TestAGuessOfOursContradictsNobody(t *testing.T) {
	for _, ranks := range []string{"", "BR[9p]WR[Meijin]"} {
		for _, set := range []rules.Ruleset{rules.PassStones, rules.Chinese, rules.Japanese} {
			for komi := 0.0; komi <= 9.5; komi += 0.5 {
				played := count(t, invaded, "TB[bb]", scoring.Options{Rules: []rules.Ruleset{set}, Komi: &komi})
				more := fmt.Sprintf("%sRE[%s]TB[bb]", ranks, played.Scores[0].Result())
				if report := count(t, invaded, more, scoring.Options{}); report.Verdict == scoring.Contradicts {
					t.Errorf("%s under %s with komi %g: %s", more, set.Name, komi, messages(report))
				}
			}
		}
	}
}

func TestTheResultPlaysNoPartInTheConfidence(t *testing.T) {
	for seed := range uint64(60) {
		game := kifutest.Random(seed)
		want := scoring.Game(kifutest.Replay(t, game.SGF("KM[6.5]")), scoring.Options{})
		for _, result := range []string{"B+0.5", "W+12.5", "W+"} {
			got := scoring.Game(kifutest.Replay(t, game.SGF("KM[6.5]RE["+result+"]")), scoring.Options{})
			if got.Confidence != want.Confidence || got.Verdict == scoring.Matches && got.RecordChance < got.Confidence {
				t.Fatalf(
					"seed %d, %s: %g and %g, but %g without it",
					seed,
					result,
					got.Confidence,
					got.RecordChance,
					want.Confidence,
				)
			}
		}
	}
}

func TestDoubtLowersTheConfidence(t *testing.T) {
	const terms = "RU[Japanese]KM[0.5]"
	last := math.Inf(1)
	for _, c := range [][2]string{
		{settled, terms + "TB[aa]"}, {settled, terms + passes}, {settled, terms + lastPlay}, {openKo, terms + lastPlay}, {settled, "TB[aa]"},
	} {
		confidence := count(t, c[0], c[1], scoring.Options{}).Confidence
		if confidence >= last || confidence <= 0 {
			t.Errorf("%s: %g after %g in%s", c[1], confidence, last, c[0])
		}
		last = confidence
	}
}

func TestGamesThatAreNotCounted(t *testing.T) {
	for text, want := range map[string]string{
		"(;RE[W+6.5]PC[KGS];B[pd];W[];B[])":                       "warning: the game is not counted, as it has hardly begun; yet the record says W+6.5",
		"(;B[pd];W[];B[])":                                        "note: the game is not counted, as it has hardly begun",
		"(;RE[B+1.5]PC[KGS];B[pd];W[dp];B[pp];W[dd];B[fq];W[cn])": "warning: the game is not counted, as it stops in the middle",
	} {
		report := scoring.Game(kifutest.Replay(t, text), scoring.Options{})
		got := fmt.Sprint(report.Findings[0].Severity, ": ", report.Findings[0].Message)
		if report.Scores != nil || report.Ending != scoring.Unfinished || report.Verdict != scoring.NotCompared ||
			!strings.HasPrefix(got, want) {
			t.Errorf("%s: %s, %d scores, %q", text, report.Ending, len(report.Scores), got)
		}
	}
}
