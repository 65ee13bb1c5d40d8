package engine

import (
	"errors"
	"fmt"
	"math"

	"kifu/rules"
	"kifu/scoring"
)

// query and reply are the parts of KataGo's analysis protocol that kifu uses.
type query struct {
	ID                 string            `json:"id"`
	Rules              string            `json:"rules"`
	Komi               float64           `json:"komi"`
	WhiteHandicapBonus string            `json:"whiteHandicapBonus"`
	BoardXSize         int               `json:"boardXSize"`
	BoardYSize         int               `json:"boardYSize"`
	InitialStones      [][2]string       `json:"initialStones"`
	InitialPlayer      string            `json:"initialPlayer"`
	Moves              [][2]string       `json:"moves"`
	IncludeOwnership   bool              `json:"includeOwnership"`
	OverrideSettings   map[string]string `json:"overrideSettings"`
}

type reply struct {
	ID, Error, Warning string
	IsDuringSearch     bool
	Ownership          []float64
	RootInfo           *struct {
		ScoreLead, RawStScoreError *float64
		ScoreStdev                 float64
	}
}

func initial(c rules.Color) string { return c.String()[:1] }

// rulesOf gives KataGo's name for the way of counting.
func rulesOf(q *scoring.Question) string {
	if q.GroupTax {
		return [...]string{rules.Territory: "ancient-territory", rules.Area: "stone-scoring"}[q.Counting]
	}
	return [...]string{rules.Territory: "japanese", rules.Area: "chinese"}[q.Counting]
}

func queryOf(q *scoring.Question) *query {
	width, height := q.Start.Size()
	made := &query{
		Rules: rulesOf(q), Komi: q.Komi, WhiteHandicapBonus: "0", BoardXSize: width, BoardYSize: height,
		InitialStones: [][2]string{}, InitialPlayer: initial(q.First), Moves: [][2]string{}, IncludeOwnership: true,
		// The user's own configuration may report for the player to move.
		OverrideSettings: map[string]string{"reportAnalysisWinratesAs": "BLACK"},
	}
	for color, p := range q.Start.Stones() {
		made.InitialStones = append(made.InitialStones, [2]string{initial(color), p.Name(height)})
	}
	for _, m := range q.Moves {
		point := "pass"
		if !m.Pass {
			point = m.Point.Name(height)
		}
		made.Moves = append(made.Moves, [2]string{initial(m.Color), point})
	}
	return made
}

// errorPerDeviation stands in for the error that old networks do not estimate. They are far less exact.
const errorPerDeviation = 0.5

func (r *reply) opinion(q *scoring.Question) (*scoring.Opinion, error) {
	if r.Error != "" {
		return nil, fmt.Errorf("it refused: %.200s", r.Error)
	}
	if r.RootInfo == nil || r.RootInfo.ScoreLead == nil {
		return nil, errors.New("its answer has no lead")
	}
	// The last digits depend on which queries shared a batch.
	hundredths := func(n float64) float64 { return math.Round(100*n) / 100 }
	opinion := &scoring.Opinion{
		Lead:  hundredths(*r.RootInfo.ScoreLead),
		Error: hundredths(errorPerDeviation * r.RootInfo.ScoreStdev),
	}
	if own := r.RootInfo.RawStScoreError; own != nil && *own >= 0 {
		opinion.Error = hundredths(*own)
	}
	if width, height := q.Start.Size(); len(r.Ownership) == width*height {
		opinion.Ownership = r.Ownership
	}
	return opinion, nil
}
