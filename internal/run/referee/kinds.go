package referee

import (
	"slices"

	"kifu/scoring"
	"kifu/sgf"
)

// Kind is a sort of game that a run totals, that --only picks, or both.
type Kind struct {
	// Name is for --only, Key for the summary in JSON, and Label for the totals. Any may be empty.
	Name, Key, Label string
	// Needs is how much must be known of a game to tell.
	Needs Stage
	// Seldom says that the label is left out of totals where there is no such game.
	Seldom bool
	is     func(*Row) bool
}

// Is reports whether a game is of the kind.
func (k *Kind) Is(r *Row) bool { return r.reached(k.Needs) && k.is(r) }

func hasStatus(status sgf.Status) func(*Row) bool {
	return func(r *Row) bool { return r.Status == status }
}

func hasVerdict(verdicts ...scoring.Verdict) func(*Row) bool {
	return func(r *Row) bool { return slices.Contains(verdicts, r.Report.Verdict) }
}

func always(*Row) bool { return true }

// Kinds is in the order of the totals.
var Kinds = []*Kind{
	{Key: "games", Label: "Games", is: always},
	{Key: "valid", Label: "Valid", is: hasStatus(sgf.Valid)},
	{Key: "counted", Label: "Counted", Needs: Counted, is: always},
	{Key: "finished", Label: "Counted, with moves added", Needs: Counted, Seldom: true, is: func(r *Row) bool { return len(r.Report.Added) > 0 }},
	{Key: "unfinished", Label: "Counted, but unfinished", Needs: Counted, Seldom: true, is: func(r *Row) bool { return r.Report.Ending == scoring.Unfinished }},
	{Key: "illegal", Label: "Illegal", is: hasStatus(sgf.Illegal)},
	{Key: "unreadable", Label: "Unreadable", is: hasStatus(sgf.Unreadable)},
	{Name: "disagree", Key: "disagree", Label: "Rule sets disagree", Needs: Counted, is: func(r *Row) bool { return r.Report.Disagree() }},
	{Name: "winner", Key: "winner_changes", Label: "Winner changes", Needs: Counted, is: func(r *Row) bool { return r.Report.WinnerChanges() }},
	{Key: "reversals", Label: "Winner reversed", Needs: Counted, Seldom: true, is: func(r *Row) bool { return r.change() == reversal }},
	{Key: "draw_changes", Label: "Draw against a win", Needs: Counted, Seldom: true, is: func(r *Row) bool { return r.change() == drawChange }},
	{Name: "seki", Key: "seki", Label: "With seki", Needs: Counted, is: func(r *Row) bool { return len(r.Sekis()) > 0 }},
	{Name: "mismatch", Key: "mismatches", Needs: Counted, is: hasVerdict(scoring.Doubtful, scoring.Contradicts)},
	{Name: "confirmed", Key: "matches", Label: "Match their record", Needs: Counted, is: hasVerdict(scoring.Matches)},
	{Name: "doubtful", Key: "doubtful", Label: "Doubtful", Needs: Counted, is: hasVerdict(scoring.Doubtful)},
	{Name: "contradicts", Key: "contradicts", Label: "Contradict their record", Needs: Counted, is: hasVerdict(scoring.Contradicts)},
	{Name: "unsure", Key: "unsure", Label: "Dead stones unsure", Needs: Counted, is: func(r *Row) bool { return len(r.Report.Unsure) > 0 }},
	{Name: "problems", is: func(r *Row) bool { return r.Status != sgf.Valid || r.Has(sgf.Error) || r.Has(sgf.Warning) }},
}

// KindNames lists what --only takes, in a run that counts games or in one that does not.
func KindNames(counting bool) []string {
	var names []string
	for _, k := range Kinds {
		if k.Name != "" && (counting || !k.Needs.TakesCount()) {
			names = append(names, k.Name)
		}
	}
	slices.Sort(names)
	return names
}

// IsAny reports whether the game is of any of the named kinds.
func (r *Row) IsAny(names []string) bool {
	return slices.ContainsFunc(Kinds, func(k *Kind) bool { return slices.Contains(names, k.Name) && k.Is(r) })
}
