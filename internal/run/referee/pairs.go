package referee

import (
	"slices"

	"kifu/rules"
	"kifu/scoring"
)

// change is what another count does to the winner.
type change uint8

const (
	sameWinner change = iota
	// drawChange is a draw in one count, and a win in the other.
	drawChange
	reversal
)

func changeOf(a, b *scoring.Score) change {
	one, other := a.Result().Winner, b.Result().Winner
	switch {
	case one == other:
		return sameWinner
	case one == rules.Empty || other == rules.Empty:
		return drawChange
	}
	return reversal
}

// change is the gravest between any two of a counted game's scores.
func (r *Row) change() (gravest change) {
	scores := r.Report.Scores
	for i := range scores {
		for j := range i {
			gravest = max(gravest, changeOf(&scores[i], &scores[j]))
		}
	}
	return gravest
}

// Disagreement counts games that two counts differ on. WinnerChanges is the Reversals and the DrawChanges together.
type Disagreement struct {
	Games         int `json:"games"`
	WinnerChanges int `json:"winner_changes"`
	Reversals     int `json:"reversals"`
	DrawChanges   int `json:"draw_changes"`
}

func (d *Disagreement) add(c change) {
	d.Games++
	switch c {
	case sameWinner:
		return
	case reversal:
		d.Reversals++
	case drawChange:
		d.DrawChanges++
	}
	d.WinnerChanges++
}

// Pair is two of a run's rule sets, by their labels.
type Pair struct {
	From string `json:"from"`
	To   string `json:"to"`
	Disagreement
}

func pairsOf(columns []Column) []Pair {
	pairs := []Pair{}
	for i, from := range columns {
		for _, to := range columns[i+1:] {
			pairs = append(pairs, Pair{From: from.Label, To: to.Label})
		}
	}
	return pairs
}

func (s *Summary) addPairs(r *Row) {
	pairs := s.Pairs
	for i := range s.Columns {
		from := r.Score(&s.Columns[i])
		for j := i + 1; j < len(s.Columns); j++ {
			to := r.Score(&s.Columns[j])
			if c := changeOf(from, to); c != sameWinner || from.Margin() != to.Margin() {
				pairs[0].add(c)
			}
			pairs = pairs[1:]
		}
	}
}

// decided is the change of winner that a difference brings about: without it, the two rule sets would have one winner.
func decided(report *scoring.Report, d scoring.Difference) change {
	from := &report.Scores[0]
	to := report.Scores[slices.IndexFunc(report.Scores, func(s scoring.Score) bool { return s.Rules.Name == d.To })]
	with := changeOf(from, &to)
	to.White.Komi += d.Points
	if changeOf(from, &to) != sameWinner {
		return sameWinner
	}
	return with
}

func (s *Summary) addCauses(report *scoring.Report) {
	for i, d := range report.Differences {
		alike := func(other scoring.Difference) bool { return other.Cause == d.Cause }
		if slices.ContainsFunc(report.Differences[:i], alike) {
			continue
		}
		gravest := sameWinner
		for _, other := range report.Differences[i:] {
			if alike(other) {
				gravest = max(gravest, decided(report, other))
			}
		}
		if s.Causes[d.Cause] == nil {
			s.Causes[d.Cause] = new(Disagreement)
		}
		s.Causes[d.Cause].add(gravest)
	}
}
