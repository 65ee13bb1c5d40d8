package scoring_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/scoring"
)

// analyst knows the final lead without komi, and who owns each point.
type analyst struct {
	lead, error float64
	owners      []float64
}

func (a *analyst) Opinion(q *scoring.Question) (*scoring.Opinion, error) {
	if a.error < 0 {
		return nil, errors.New("it is broken")
	}
	opinion := &scoring.Opinion{Lead: a.lead - q.Komi, Error: a.error}
	opinion.Ownership = a.owners
	return opinion, nil
}

func TestAnOpinionNamesTheStringThatWasMisjudged(t *testing.T) {
	text, err := os.ReadFile("../testdata/cases/unsettled-group.sgf")
	if err != nil {
		t.Fatal(err)
	}
	replay, own := kifutest.Replay(t, string(text)), []rules.Ruleset{{}}
	alone := scoring.Game(replay, scoring.Options{Rules: own, WhatIfs: true})
	other := alone.WhatIfs[0].Scores[0]
	a := &analyst{lead: other.Margin() + other.White.Komi, error: 0.2}
	for i := range replay.Record.Width * replay.Record.Height {
		owner := other.Map.At(rules.Point{X: i % replay.Record.Width, Y: i / replay.Record.Width}).Owner
		a.owners = append(a.owners, map[rules.Color]float64{rules.Black: 1, rules.White: -1}[owner])
	}
	report := scoring.Game(replay, scoring.Options{Rules: own, Analyst: a})
	if got := report.Scores[0]; got.Margin() != other.Margin() || !slices.Equal(report.Map.Dead(), alone.Map.Dead()) {
		t.Errorf("%+v, want %g", got, other.Margin())
	}
	if !slices.Equal(report.Corrected, alone.WhatIfs[0].Stones) || report.Confidence < 0.5 {
		t.Errorf("corrected at %v, with a confidence of %g", report.Corrected, report.Confidence)
	}
}

func TestTheVerdictOnAResignedGame(t *testing.T) {
	// White, who is said to have lost, made the last move.
	replay := kifutest.Replay(t, "(;BR[9p]KM[6.5]RE[B+R];B[pd];W[dd])")
	for _, c := range []struct {
		lead, error float64
		want        string
	}{
		{6.5 + 3, 1, "matches 3"},
		{6.5 - 3, 1, "doubtful -3"},
		{6.5 + 1, 1, "doubtful 1"},
		{6.5 + 3, 9, "doubtful 3"},
	} {
		report := scoring.Game(replay, scoring.Options{Analyst: &analyst{lead: c.lead, error: c.error}})
		if got := fmt.Sprint(report.Verdict, " ", *report.Estimate); got != c.want || report.Scores != nil {
			t.Errorf("%+v: %s", c, got)
		}
	}
	report := scoring.Game(replay, scoring.Options{Analyst: &analyst{error: -1}})
	if report.Estimate != nil || report.Findings[0].Code != "engine" || report.Verdict != scoring.Doubtful {
		t.Errorf("after a failure: %+v", report)
	}
}

type listener struct {
	asked  scoring.Question
	answer scoring.Opinion
}

func (l *listener) Opinion(q *scoring.Question) (*scoring.Opinion, error) {
	l.asked = *q
	return &l.answer, nil
}

func TestWhatAnAnalystIsTold(t *testing.T) {
	l := new(listener)
	scoring.Game(kifutest.Replay(t, "(;SZ[9]RU[stone-scoring]KM[0]RE[B+R];B[ee])"), scoring.Options{Analyst: l})
	if !l.asked.GroupTax || l.asked.Counting != rules.Area {
		t.Errorf("%+v", l.asked)
	}
	scoring.Game(kifutest.Replay(t, "(;AP[kifu:1]SZ[9]RU[Japanese]KM[6.5]KP[5:1]RE[B+R]AB[aa];W[ee])"), scoring.Options{Analyst: l})
	if l.asked.Komi != 2.5 || len(l.asked.Moves) != 1 {
		t.Errorf("%+v", l.asked)
	}
}

func TestAnAbsurdOpinionIsAFailure(t *testing.T) {
	replay := kifutest.Replay(t, kifutest.Diagram(openKo, "RU[Japanese]KM[0.5]RE[W+6.5]"+lastPlay))
	for _, answer := range []scoring.Opinion{{Lead: math.NaN()}, {Lead: 1e300}, {Error: math.Inf(1)}, {Error: -1},
		{Ownership: []float64{1}}} {
		report := scoring.Game(replay, scoring.Options{Analyst: &listener{answer: answer}})
		if report.Consulted || !strings.Contains(messages(report), "no second opinion") {
			t.Errorf("%+v: %s", answer, messages(report))
		}
	}
}
