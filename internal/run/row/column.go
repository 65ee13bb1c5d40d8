package row

import (
	"cmp"
	"slices"
	"strings"

	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/scoring"
)

// OwnRules is the name that stands for each record's own rule set.
const OwnRules = "record"

// Column is one of the rule sets that a run counts under.
type Column struct {
	// Label is the set's name, with its komi if that is needed to tell two columns apart.
	Label string
	// Rules has no name if it stands for the record's own.
	Rules rules.Ruleset
}

// Columns labels the rule sets, and leaves out repeats.
func Columns(sets []rules.Ruleset) []Column {
	var columns []Column
	for _, set := range sets {
		column := Column{cmp.Or(set.Name, OwnRules), set}
		if set.FixedKomi &&
			slices.ContainsFunc(
				sets,
				func(other rules.Ruleset) bool { return other.Name == set.Name && !sameKomi(other, set) },
			) {
			column.Label += ":" + words.Number(set.Komi)
		}
		if !slices.ContainsFunc(columns, func(other Column) bool { return other.Label == column.Label }) {
			columns = append(columns, column)
		}
	}
	return columns
}

func sameKomi(a, b rules.Ruleset) bool {
	return a.FixedKomi == b.FixedKomi && (!a.FixedKomi || a.Komi == b.Komi)
}

var notInKeys = strings.NewReplacer("-", "_", ":-", "_minus_", ":", "_", ".", "_")

// Key is the label as part of a field's name.
func (c Column) Key() string { return notInKeys.Replace(c.Label) }

// Title heads the column for people, who would mistake "record" for the recorded result.
func (c Column) Title() string { return strings.Replace(c.Label, OwnRules, "own rules", 1) }

// ScoreIndex finds a column's count in a counted game, or returns -1.
func (r *Row) ScoreIndex(c *Column) int {
	wanted := cmp.Or(c.Rules.Name, r.OwnRules)
	for i := range r.Report.Scores {
		set := &r.Report.Scores[i].Rules
		if name, _, _ := strings.Cut(set.Name, ":"); name == wanted && sameKomi(*set, c.Rules) {
			return i
		}
	}
	return -1
}

// Score returns a column's count in a counted game.
func (r *Row) Score(c *Column) *scoring.Score { return &r.Report.Scores[r.ScoreIndex(c)] }
