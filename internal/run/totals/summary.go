// Package totals sums up the rows of a run.
package totals

import (
	"maps"
	"math"
	"slices"
	"strings"

	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/scoring"
	"kifu/sgf"
)

// line is a kind of game that is totalled.
type line struct {
	// key is for programs, and label for people.
	key, label string
	is         func(*row.Row) bool
	// ofCount says that only a run which counts games has it, and seldom that people see it only if there is such a game.
	ofCount, seldom bool
	// follows says that people see it only if there is a game of the line before.
	follows bool
	// isVerdict says that games which were not counted can be of it too.
	isVerdict bool
}

// hasStatus is no expression, since those would be a twentieth of the time that validate takes.
func hasStatus(status sgf.Status) func(*row.Row) bool {
	return func(r *row.Row) bool { return r.Status == status }
}

var lines = []line{
	{key: "games", label: "Games", is: func(*row.Row) bool { return true }},
	{key: "valid", label: "Valid", is: hasStatus(sgf.Valid)},
	{key: "counted", label: "Counted", is: (*row.Row).Counted, ofCount: true},
	{key: "finished", label: "Counted, with moves added", is: query.Test(`added != nil`), ofCount: true, seldom: true},
	{
		key: "unfinished", label: "Counted, but unfinished", ofCount: true, seldom: true,
		is: query.Test(`ending == "unfinished" && dead_source != nil`),
	},
	{key: "illegal", label: "Illegal", is: hasStatus(sgf.Illegal)},
	{key: "unreadable", label: "Unreadable", is: hasStatus(sgf.Unreadable)},
	{key: "disagree", label: "Rule sets disagree", is: query.Test("disagree"), ofCount: true},
	{key: "winner_changes", label: "Winner changes", is: query.Test("winner_changes"), ofCount: true},
	{
		key: "passed_for_area", label: "Winner changes, after 3 or more extra passes by area", ofCount: true, seldom: true,
		is: func(r *row.Row) bool { return r.Counted() && r.Report.WinnerChanges() && r.Report.PassedForArea != 0 },
	},
	{
		key: "winner_changes_otherwise", label: "Winner changes, without those games", ofCount: true, follows: true,
		is: func(r *row.Row) bool { return r.Counted() && r.Report.WinnerChanges() && r.Report.PassedForArea == 0 },
	},
	{key: "seki", label: "With seki", is: query.Test("seki"), ofCount: true},
	{key: "matches", label: "Verdict: matches", is: query.Test("matches"), ofCount: true, isVerdict: true},
	{key: "doubtful", label: "Verdict: doubtful", is: query.Test("doubtful"), ofCount: true, isVerdict: true},
	{key: "contradicts", label: "Verdict: contradicts", is: query.Test("contradicts"), ofCount: true, isVerdict: true},
	{key: "unsure", label: "Dead stones unsure", is: query.Test("unsure"), ofCount: true},
}

// Summary totals a run, over the games that --where selects, whatever --only lets through.
type Summary struct {
	// Counting says that the run counts games.
	Counting bool
	Columns  []row.Column
	// PassedOver counts the games that --where does not select.
	PassedOver int
	// numbers follows lines.
	numbers []int
	// Findings is keyed by severity, then by code.
	Findings                             map[sgf.Severity]map[string]int
	OtherFiles, NestedArchives, SetAside int
	Interrupted                          bool
	// NotCounted is keyed by the reason.
	NotCounted map[string]int
	// Causes counts a changed winner only for a cause without which it would not change.
	Causes map[scoring.Cause]*Disagreement
	Pairs  []Pair
	// Gaps counts the games by the widest gap between their margins, rounded up. The last holds all wider ones.
	Gaps [11]int
}

// NewSummary takes the rule sets that are counted, if any.
func NewSummary(columns []row.Column) *Summary {
	return &Summary{
		Counting: len(columns) > 0, Columns: columns, Pairs: pairsOf(columns), numbers: make([]int, len(lines)),
		Findings:   map[sgf.Severity]map[string]int{sgf.Error: {}, sgf.Warning: {}, sgf.Note: {}},
		NotCounted: map[string]int{}, Causes: map[scoring.Cause]*Disagreement{},
	}
}

func (s *Summary) has(l *line) bool { return s.Counting || !l.ofCount }

// Games returns the number of games so far.
func (s *Summary) Games() int { return s.numbers[0] }

// AddUnseen counts a game, and nothing about it.
func (s *Summary) AddUnseen() { s.numbers[0]++ }

// Add counts a game in.
func (s *Summary) Add(r *row.Row) {
	for i := range lines {
		if s.has(&lines[i]) && lines[i].is(r) {
			s.numbers[i]++
		}
	}
	for i := range r.Findings {
		s.Findings[r.Findings[i].Severity][r.Findings[i].Code]++
	}
	switch {
	case !s.Counting:
		return
	case r.Counted():
		s.addCount(r)
		return
	case r.Report.Ending == "":
		s.NotCounted[string(r.Status)]++
		return
	}
	if r.Report.Source == scoring.DeadEngine {
		s.NotCounted["engine"]++
	} else {
		s.NotCounted[string(r.Report.Ending)]++
	}
}

func (s *Summary) addCount(r *row.Row) {
	s.Gaps[min(int(math.Ceil(r.Gap())), len(s.Gaps)-1)]++
	if r.Report.Disagree() {
		s.addCauses(r.Report)
	}
	s.addPairs(r)
}

// Details is the summary for JSON.
func (s *Summary) Details() (details row.Object) {
	add := func(name string, value any) { details = append(details, row.Member{Name: name, Value: value}) }
	for i := range lines {
		if s.has(&lines[i]) {
			add(lines[i].key, s.numbers[i])
		}
	}
	add("findings", s.Findings)
	add("other_files", s.OtherFiles)
	add("nested_archives", s.NestedArchives)
	add("set_aside", row.UnlessZero(s.SetAside))
	add("interrupted", row.UnlessZero(s.Interrupted))
	add("not_selected", row.UnlessZero(s.PassedOver))
	if s.Counting {
		add("not_counted", s.NotCounted)
		add("causes", s.Causes)
		add("gaps", s.Gaps)
		add("pairs", s.Pairs)
	}
	return details
}

// Total is one line of the totals.
type Total struct {
	// Key is for programs, and Label for people.
	Key, Label string
	Number     int
	// Of is the whole that the total is a share of: the counted games, or the games with a verdict.
	// It is 0 for any other total.
	Of int
}

// Totals lists the totals that have a label.
func (s *Summary) Totals() []Total {
	var totals []Total
	counted := 0
	for i, l := range lines {
		if l.key == "illegal" {
			for _, reason := range slices.Sorted(maps.Keys(s.NotCounted)) {
				totals = append(totals, Total{"not_counted_" + reason, "Not counted: " + reason, s.NotCounted[reason], 0})
			}
		}
		// In a run that counts, the games counted take the place of the valid ones.
		if !s.has(&l) || s.Counting && l.key == "valid" || l.seldom && s.numbers[i] == 0 ||
			l.follows && s.numbers[i-1] == 0 {
			continue
		}
		total := Total{Key: l.key, Label: l.label, Number: s.numbers[i]}
		if l.ofCount {
			total.Of = counted
		}
		if l.isVerdict {
			total.Of = s.withVerdict()
		}
		if l.key == "counted" {
			counted = total.Number
		}
		totals = append(totals, total)
	}
	for _, total := range []Total{
		{"not_selected", "Not selected", s.PassedOver, 0},
		{"other_files", "Other files passed over", s.OtherFiles, 0},
		{"nested_archives", "Archives in archives passed over", s.NestedArchives, 0},
		{"set_aside", "Files of spare copies passed over", s.SetAside, 0},
	} {
		if total.Number > 0 {
			totals = append(totals, total)
		}
	}
	return totals
}

func (s *Summary) withVerdict() (games int) {
	for i, l := range lines {
		if l.isVerdict {
			games += s.numbers[i]
		}
	}
	return games
}

// Tallies gives as totals what the other closing tables show: the findings, or the causes and the pairs.
func (s *Summary) Tallies(compares bool) (totals []Total) {
	add := func(number int, key ...string) {
		totals = append(totals, Total{Key: strings.ReplaceAll(strings.Join(key, "_"), "-", "_"), Number: number})
	}
	for _, severity := range []sgf.Severity{sgf.Error, sgf.Warning} {
		for _, code := range slices.Sorted(maps.Keys(s.Findings[severity])) {
			if !s.Counting {
				add(s.Findings[severity][code], string(severity), code)
			}
		}
	}
	if !compares {
		return totals
	}
	for _, cause := range slices.Sorted(maps.Keys(s.Causes)) {
		add(s.Causes[cause].Games, "cause", string(cause), "games")
		add(s.Causes[cause].WinnerChanges, "cause", string(cause), "winner_changes")
	}
	for _, pair := range s.Pairs {
		add(pair.Games, "pair", pair.From, pair.To, "games")
		add(pair.WinnerChanges, "pair", pair.From, pair.To, "winner_changes")
	}
	return totals
}
