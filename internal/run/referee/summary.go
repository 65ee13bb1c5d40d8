package referee

import (
	"maps"
	"math"
	"slices"

	"kifu/scoring"
	"kifu/sgf"
)

// Summary totals a run, over all its games whatever --only lets through.
type Summary struct {
	// Counting says that the run counts games.
	Counting bool
	// numbers follows Kinds.
	numbers []int
	// Findings is keyed by severity, then by code.
	Findings                   map[sgf.Severity]map[string]int
	OtherFiles, NestedArchives int
	Interrupted                bool
	// NotCounted is keyed by the reason.
	NotCounted map[string]int
	Causes     map[scoring.Cause]*CauseCount
	// Gaps counts the games by the widest gap between their margins, rounded up. The last holds all wider ones.
	Gaps [11]int
}

// CauseCount is the games that disagree with one cause, and those of them whose winner changes.
type CauseCount struct {
	Games         int `json:"games"`
	WinnerChanges int `json:"winner_changes"`
}

// NewSummary starts the totals of a run that counts games, or only validates them.
func NewSummary(counting bool) *Summary {
	return &Summary{
		Counting: counting, numbers: make([]int, len(Kinds)),
		Findings:   map[sgf.Severity]map[string]int{sgf.Error: {}, sgf.Warning: {}, sgf.Note: {}},
		NotCounted: map[string]int{}, Causes: map[scoring.Cause]*CauseCount{},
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
	if !r.Report.Disagree() {
		return
	}
	for _, cause := range causes(r.Report) {
		if s.Causes[cause] == nil {
			s.Causes[cause] = new(CauseCount)
		}
		s.Causes[cause].Games++
		if r.Report.WinnerChanges() {
			s.Causes[cause].WinnerChanges++
		}
	}
}

func causes(report *scoring.Report) []scoring.Cause {
	var list []scoring.Cause
	for _, d := range report.Differences {
		if !slices.Contains(list, d.Cause) {
			list = append(list, d.Cause)
		}
	}
	return list
}

// Details is the summary for JSON.
func (s *Summary) Details() Object {
	details := Object{
		{"findings", s.Findings}, {"other_files", s.OtherFiles}, {"nested_archives", s.NestedArchives}, {"interrupted", unlessZero(s.Interrupted)},
	}
	if s.Counting {
		details = append(details, Member{"not_counted", s.NotCounted}, Member{"causes", s.Causes}, Member{"gaps", s.Gaps})
	}
	for i, kind := range Kinds {
		if kind.Key != "" && (s.Counting || !kind.Needs.takesCount()) {
			details = append(details, Member{kind.Key, s.numbers[i]})
		}
	}
	return details
}

// Total is one line of the totals for people.
type Total struct {
	Label  string
	Number int
}

// Totals lists the totals for people.
func (s *Summary) Totals() []Total {
	var totals []Total
	for i, kind := range Kinds {
		if kind.Key == "illegal" {
			for _, reason := range slices.Sorted(maps.Keys(s.NotCounted)) {
				totals = append(totals, Total{"Not counted: " + reason, s.NotCounted[reason]})
			}
		}
		// In a run that counts, the games counted take the place of the valid ones.
		applies := s.Counting && kind.Key != "valid" || !s.Counting && !kind.Needs.takesCount()
		if applies && kind.Label != "" && (s.numbers[i] > 0 || !kind.Seldom) {
			totals = append(totals, Total{kind.Label, s.numbers[i]})
		}
	}
	for _, total := range []Total{{"Other files passed over", s.OtherFiles}, {"Archives in archives passed over", s.NestedArchives}} {
		if total.Number > 0 {
			totals = append(totals, total)
		}
	}
	return totals
}
