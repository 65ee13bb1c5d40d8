package totals

import (
	"slices"

	"kifu/internal/run/row"
	"kifu/scoring"
)

func changesWinner(a, b *scoring.Score) bool { return a.Result().Winner != b.Result().Winner }

// Disagreement counts the games that two counts differ on, and the games among them whose winner changes.
// A draw against a win is such a change.
type Disagreement struct {
	Games         int `json:"games"`
	WinnerChanges int `json:"winner_changes"`
}

func (d *Disagreement) add(winnerChanges bool) {
	d.Games++
	if winnerChanges {
		d.WinnerChanges++
	}
}

// Pair is two of a run's rule sets, by their labels.
type Pair struct {
	From string `json:"from"`
	To   string `json:"to"`
	Disagreement
}

func pairsOf(columns []row.Column) []Pair {
	pairs := []Pair{}
	for i, from := range columns {
		for _, to := range columns[i+1:] {
			pairs = append(pairs, Pair{From: from.Label, To: to.Label})
		}
	}
	return pairs
}

func (s *Summary) addPairs(r *row.Row) {
	pairs := s.Pairs
	for i := range s.Columns {
		from := r.Score(&s.Columns[i])
		for j := i + 1; j < len(s.Columns); j++ {
			to := r.Score(&s.Columns[j])
			if changes := changesWinner(from, to); changes || from.Margin() != to.Margin() {
				pairs[0].add(changes)
			}
			pairs = pairs[1:]
		}
	}
}

// decides reports whether a difference changes the winner: without it, the two rule sets would have the same.
func decides(report *scoring.Report, d scoring.Difference) bool {
	from := &report.Scores[0]
	to := report.Scores[slices.IndexFunc(report.Scores, func(s scoring.Score) bool { return s.Rules.Name == d.To })]
	with := changesWinner(from, &to)
	to.White.Komi += d.Points
	return with && !changesWinner(from, &to)
}

func (s *Summary) addCauses(report *scoring.Report) {
	for i, d := range report.Differences {
		alike := func(other scoring.Difference) bool { return other.Cause == d.Cause }
		if slices.ContainsFunc(report.Differences[:i], alike) {
			continue
		}
		if s.Causes[d.Cause] == nil {
			s.Causes[d.Cause] = new(Disagreement)
		}
		s.Causes[d.Cause].add(slices.ContainsFunc(report.Differences[i:], func(other scoring.Difference) bool {
			return alike(other) && decides(report, other)
		}))
	}
}
