package sgf

import (
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

// Counting is how a record's source counted its games.
type Counting struct {
	// Rules is the record's rule set, or the source's own way, under the source's name.
	Rules rules.Ruleset
	// Other has a name if the source may have counted in this way instead.
	Other rules.Ruleset
	// Habit says what the source does otherwise than the rule book, if anything.
	Habit string
}

// SourceRules names the ways of counting that a record can have, beside those of rules.All.
var SourceRules = []string{"katago", "ogs", "igs", "fox", "cgos", "minigo", "leela-zero"}

// Counting returns the way in which the recorded result was reached.
func (r *Record) Counting() Counting {
	switch {
	case r.Rules.FriendlyPass:
		// KataGo's games against itself remove no stones even so.
		strict := r.Rules
		strict.FriendlyPass = false
		return Counting{Rules: r.Rules, Other: strict}
	case r.Rules.PlayedOut, r.origin == nil, r.origin.counts == nil:
		return Counting{Rules: r.Rules}
	}
	return r.origin.counts(r)
}

// Professional reports whether the game was played over the board with a professional in it.
func (r *Record) Professional() bool {
	if r.failed || r.origin == nil || r.origin.asItStands {
		return false
	}
	return r.origin.professional ||
		phrase.IsProfessional(r.header.text(syntax.BR)) ||
		phrase.IsProfessional(r.header.text(syntax.WR))
}

// FromServer reports whether a server or a program wrote the record as the game was played.
func (r *Record) FromServer() bool {
	return r.origin != nil && r.origin.asItStands && r.origin.name != typedDiagram
}

func withholdsPoints(set rules.Ruleset) bool {
	return set.Counting == rules.Territory && !set.SekiPoints
}

func countsEverySurroundedPoint(name string, set rules.Ruleset) Counting {
	if !withholdsPoints(set) {
		return Counting{Rules: set}
	}
	set.Name = name
	set.SekiPoints = true
	return Counting{Rules: set, Habit: "every surrounded point counts, in seki and false eyes too"}
}

func igsCounting(r *Record) Counting { return countsEverySurroundedPoint("igs", r.Rules) }

// Records show the plain count on OGS in these years. It follows the rule book today, since some later date.
const (
	firstPlainYearOfOGS = 2014
	lastPlainYearOfOGS  = 2020
	// firstBookYearOfOGS is from when the rule book is the likelier way.
	firstBookYearOfOGS = 2025
)

func ogsCounting(r *Record) Counting {
	if r.Rules.Name == rules.Ing.Name && r.Handicap > 0 {
		set := r.Rules
		set.Name = "ogs"
		set.Compensation = rules.PointPerStone
		return Counting{Rules: set, Habit: "White gets a point for each handicap stone"}
	}
	plain, year := countsEverySurroundedPoint("ogs", r.Rules), r.Year()
	switch {
	case plain.Habit == "", year >= firstPlainYearOfOGS && year <= lastPlainYearOfOGS:
		return plain
	case year >= firstBookYearOfOGS, year > 0 && year < firstPlainYearOfOGS:
		return Counting{Rules: r.Rules, Other: plain.Rules}
	}
	plain.Other = r.Rules
	return plain
}

func foxCounting(r *Record) Counting {
	set := r.Rules
	if !withholdsPoints(set) {
		return Counting{Rules: set}
	}
	set.Name = "fox"
	return Counting{Rules: set, Habit: "protective moves are deducted, although they are not played"}
}

// removesNoStones is for the programs that write RU[Chinese], and count as Tromp and Taylor do.
func removesNoStones(name string) func(*Record) Counting {
	return func(r *Record) Counting {
		set := r.Rules
		if set.Counting != rules.Area {
			return Counting{Rules: set}
		}
		set.Name = name
		set.AllAlive = true
		return Counting{Rules: set, Habit: "every stone on the board is alive"}
	}
}
