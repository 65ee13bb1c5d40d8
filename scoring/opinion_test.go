package scoring_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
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
	if got := report.Scores[0]; got.Margin() != other.Margin() || got.Black.Correction+got.White.Correction != 0 {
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
