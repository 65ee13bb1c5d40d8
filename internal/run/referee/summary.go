package referee

import (
	"maps"
	"math"
	"slices"

	"kifu/scoring"
	"kifu/sgf"
)

// Summary totals a run, over the games that --where selects, whatever --only lets through.
type Summary struct {
	// Counting says that the run counts games.
	Counting bool
	Columns  []Column
	// PassedOver counts the games that --where does not select.
	PassedOver int
	// numbers follows Kinds.
	numbers []int
	// Findings is keyed by severity, then by code.
	Findings                   map[sgf.Severity]map[string]int
	OtherFiles, NestedArchives int
	Interrupted                bool
	// NotCounted is keyed by the reason.
	NotCounted map[string]int
	// Causes counts a changed winner only for a cause without which it would not change.
	Causes map[scoring.Cause]*Disagreement
	Pairs  []Pair
	// Gaps counts the games by the widest gap between their margins, rounded up. The last holds all wider ones.
	Gaps [11]int
}

// NewSummary takes the rule sets that are counted, if any.
func NewSummary(columns []Column) *Summary {
	return &Summary{
		Counting: len(columns) > 0, Columns: columns, Pairs: pairsOf(columns), numbers: make([]int, len(Kinds)),
		Findings:   map[sgf.Severity]map[string]int{sgf.Error: {}, sgf.Warning: {}, sgf.Note: {}},
		NotCounted: map[string]int{}, Causes: map[scoring.Cause]*Disagreement{},
	}
}

// Games returns the number of games so far.
func (s *Summary) Games() int { return s.numbers[0] }

// Add counts a game in.
func (s *Summary) Add(r *Row) {
	for i, kind := range Kinds {
		if kind.Is(r) {
			s.numbers[i]++
		}
	}
	for i := range r.Findings {
		s.Findings[r.Findings[i].Severity][r.Findings[i].Code]++
	}
	switch {
	case !s.Counting:
	case r.Counted():
		s.addCount(r)
	case r.Report.Ending == "":
		s.NotCounted[string(r.Status)]++
	case r.Report.Source == scoring.DeadEngine:
		s.NotCounted["engine"]++
	default:
		s.NotCounted[string(r.Report.Ending)]++
	}
}

func (s *Summary) addCount(r *Row) {
	s.Gaps[min(int(math.Ceil(r.Gap())), len(s.Gaps)-1)]++
	if r.Report.Disagree() {
		s.addCauses(r.Report)
	}
	s.addPairs(r)
}

// Number returns the games so far of the kind that has this key.
func (s *Summary) Number(key string) int {
	return s.numbers[slices.IndexFunc(Kinds, func(k *Kind) bool { return k.Key == key })]
}

// Details is the summary for JSON.
func (s *Summary) Details() Object {
	details := Object{
		{"findings", s.Findings}, {"other_files", s.OtherFiles}, {"nested_archives", s.NestedArchives}, {"interrupted", unlessZero(s.Interrupted)},
		{"not_selected", unlessZero(s.PassedOver)},
	}
	if s.Counting {
		details = append(details, Member{"not_counted", s.NotCounted}, Member{"causes", s.Causes}, Member{"gaps", s.Gaps}, Member{"pairs", s.Pairs})
	}
	for i, kind := range Kinds {
		if kind.Key != "" && (s.Counting || !kind.Needs.TakesCount()) {
			details = append(details, Member{kind.Key, s.numbers[i]})
		}
	}
	return details
}

// Total is one line of the totals.
type Total struct {
	// Key is for programs, and Label for people.
	Key, Label string
	Number     int
	// Of is the number of the counted games, for a total of some of those, or 0.
	Of int
}

// Totals lists the totals that have a label.
func (s *Summary) Totals() []Total {
	var totals []Total
	for i, kind := range Kinds {
		if kind.Key == "illegal" {
			for _, reason := range slices.Sorted(maps.Keys(s.NotCounted)) {
				totals = append(totals, Total{"not_counted_" + reason, "Not counted: " + reason, s.NotCounted[reason], 0})
			}
		}
		// In a run that counts, the games counted take the place of the valid ones.
		applies := s.Counting && kind.Key != "valid" || !s.Counting && !kind.Needs.TakesCount()
		if applies && kind.Label != "" && (s.numbers[i] > 0 || !kind.Seldom) {
			total := Total{Key: kind.Key, Label: kind.Label, Number: s.numbers[i]}
			if kind.Needs == Counted && kind.Key != "counted" {
				total.Of = s.Number("counted")
			}
			totals = append(totals, total)
		}
	}
	for _, total := range []Total{
		{"not_selected", "Not selected", s.PassedOver, 0},
		{"other_files", "Other files passed over", s.OtherFiles, 0},
		{"nested_archives", "Archives in archives passed over", s.NestedArchives, 0},
	} {
		if total.Number > 0 {
			totals = append(totals, total)
		}
	}
	return totals
}
