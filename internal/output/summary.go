package output

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"kifu/scoring"
	"kifu/sgf"
)

// Summary totals a run, over all its games whatever --only lets through.
type Summary struct {
	Games      int `json:"games"`
	Valid      int `json:"valid"`
	Illegal    int `json:"illegal"`
	Unreadable int `json:"unreadable"`
	// Findings is keyed by severity, then by code.
	Findings       map[sgf.Severity]map[string]int `json:"findings"`
	OtherFiles     int                             `json:"other_files"`
	NestedArchives int                             `json:"nested_archives"`
	Interrupted    bool                            `json:"interrupted,omitempty"`
	*Counts
}

// Counts are the totals that only score and compare have.
type Counts struct {
	Counted    int `json:"counted"`
	Unfinished int `json:"unfinished"`
	// NotCounted is keyed by the reason.
	NotCounted    map[string]int `json:"not_counted"`
	Disagree      int            `json:"disagree"`
	WinnerChanges int            `json:"winner_changes"`
	Mismatches    int            `json:"mismatches"`
	Matches       int            `json:"matches"`
	Doubtful      int            `json:"doubtful"`
	Contradicts   int            `json:"contradicts"`
	Finished      int            `json:"finished"`
	Unsure        int            `json:"unsure"`
	// Causes counts games, and those of them whose winner changes.
	Causes map[scoring.Cause]*CauseCount `json:"causes"`
	// Gaps counts the games by the widest gap between their margins, rounded up. The last holds all wider ones.
	Gaps [11]int `json:"gaps"`
}

// CauseCount is one line of the tally of causes.
type CauseCount struct {
	Games         int `json:"games"`
	WinnerChanges int `json:"winner_changes"`
}

// NewSummary starts the totals of a run that counts games, or only validates them.
func NewSummary(counting bool) *Summary {
	s := &Summary{Findings: map[sgf.Severity]map[string]int{sgf.Error: {}, sgf.Warning: {}, sgf.Note: {}}}
	if counting {
		s.Counts = &Counts{NotCounted: map[string]int{}, Causes: map[scoring.Cause]*CauseCount{}}
	}
	return s
}

func tick(count *int, when bool) {
	if when {
		*count++
	}
}

// Add counts a game in.
func (s *Summary) Add(r *Row) {
	s.Games++
	tick(&s.Valid, r.Status == sgf.Valid)
	tick(&s.Illegal, r.Status == sgf.Illegal)
	tick(&s.Unreadable, r.Status == sgf.Unreadable)
	for _, f := range r.Findings {
		s.Findings[f.Severity][f.Code]++
	}
	switch {
	case s.Counts == nil:
	case r.Counted():
		s.add(r.Report)
	case r.Report.Ending == "":
		s.NotCounted[string(r.Status)]++
	case r.Report.Source == scoring.DeadEngine:
		s.NotCounted["engine"]++
	default:
		s.NotCounted[string(r.Report.Ending)]++
	}
}

func (c *Counts) add(report *scoring.Report) {
	c.Counted++
	changes := report.WinnerChanges()
	tick(&c.Unfinished, report.Ending == scoring.Unfinished)
	tick(&c.Disagree, report.Disagree())
	tick(&c.WinnerChanges, changes)
	tick(&c.Mismatches, report.Verdict >= scoring.Doubtful)
	tick(&c.Matches, report.Verdict == scoring.Matches)
	tick(&c.Doubtful, report.Verdict == scoring.Doubtful)
	tick(&c.Contradicts, report.Verdict == scoring.Contradicts)
	tick(&c.Finished, len(report.Added) > 0)
	tick(&c.Unsure, len(report.Unsure) > 0)
	c.Gaps[min(int(math.Ceil(Gap(report))), len(c.Gaps)-1)]++
	if !report.Disagree() {
		return
	}
	for _, cause := range causes(report) {
		if c.Causes[cause] == nil {
			c.Causes[cause] = new(CauseCount)
		}
		c.Causes[cause].Games++
		tick(&c.Causes[cause].WinnerChanges, changes)
	}
}

// Gap is the distance between a counted game's highest and lowest margins.
func Gap(report *scoring.Report) float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range report.Scores {
		low, high = min(low, s.Margin()), max(high, s.Margin())
	}
	return high - low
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

// Totals lists the totals for people, as label and number.
func (s *Summary) Totals() [][]string {
	var lines [][]string
	add := func(label string, n int, always bool) {
		if always || n > 0 {
			lines = append(lines, []string{label, strconv.Itoa(n)})
		}
	}
	add("Games", s.Games, true)
	if s.Counts == nil {
		add("Valid", s.Valid, true)
	} else {
		add("Counted", s.Counted, true)
		add("Counted, with moves added", s.Finished, false)
		add("Counted, but unfinished", s.Unfinished, false)
		for _, reason := range slices.Sorted(maps.Keys(s.NotCounted)) {
			add("Not counted: "+reason, s.NotCounted[reason], true)
		}
	}
	add("Illegal", s.Illegal, true)
	add("Unreadable", s.Unreadable, true)
	if s.Counts != nil {
		add("Rule sets disagree", s.Disagree, true)
		add("Winner changes", s.WinnerChanges, true)
		add("Match their record", s.Matches, true)
		add("Doubtful", s.Doubtful, true)
		add("Contradict their record", s.Contradicts, true)
		add("Dead stones unsure", s.Unsure, true)
	}
	add("Other files passed over", s.OtherFiles, false)
	add("Archives in archives passed over", s.NestedArchives, false)
	return lines
}

func (s *Summary) findingLines(notes bool) [][]string {
	var lines [][]string
	for _, severity := range []sgf.Severity{sgf.Error, sgf.Warning, sgf.Note} {
		for _, kind := range slices.Sorted(maps.Keys(s.Findings[severity])) {
			if severity != sgf.Note || notes {
				lines = append(lines, []string{kind, string(severity), strconv.Itoa(s.Findings[severity][kind])})
			}
		}
	}
	return lines
}

func (c *Counts) causeLines() [][]string {
	var lines [][]string
	for _, cause := range slices.SortedFunc(maps.Keys(c.Causes), func(a, b scoring.Cause) int {
		return cmp.Or(c.Causes[b].Games-c.Causes[a].Games, cmp.Compare(a, b))
	}) {
		lines = append(lines, []string{string(cause), strconv.Itoa(c.Causes[cause].Games), strconv.Itoa(c.Causes[cause].WinnerChanges)})
	}
	return lines
}
