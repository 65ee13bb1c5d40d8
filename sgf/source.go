package sgf

import (
	"kifu/internal/record/dialect"
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

// Professional reports whether the game was played over the board with a professional in it.
func (r *Record) Professional() bool {
	if r.failed || r.origin == nil || r.origin.AsItStands {
		return false
	}
	h := &r.game.Header
	return r.origin.Professional || phrase.IsProfessional(h.Text(syntax.BR)) || phrase.IsProfessional(h.Text(syntax.WR))
}

// FromServer reports whether a server or a program wrote the record as the game was played.
func (r *Record) FromServer() bool {
	return r.origin != nil && r.origin.AsItStands && r.origin != dialect.Diagram
}

// Practice is how a record's source counted its games.
type Practice struct {
	// Rules is the record's rule set, or the source's own way, under the source's name.
	Rules rules.Ruleset
	// Other has a name if the source may have counted in this way instead.
	Other rules.Ruleset
	// Habit says what the source does otherwise than the rule book, if anything.
	Habit string
}

// Practice returns the way in which the recorded result was reached.
func (r *Record) Practice() Practice {
	practice := r.practice()
	if r.FromServer() {
		// A server takes every dead stone that the players mark, in a seki too.
		practice.Rules.SekiKeepsDead, practice.Other.SekiKeepsDead = false, false
	}
	return practice
}

func (r *Record) practice() Practice {
	switch {
	case r.Rules.FriendlyPass:
		// KataGo's games against itself remove no stones even so.
		strict := r.Rules
		strict.FriendlyPass = false
		return Practice{Rules: r.Rules, Other: strict}
	case r.Rules.PlayedOut, r.origin == nil, r.origin.Counts == nil:
		return Practice{Rules: r.Rules}
	}
	return Practice(r.origin.Counts(r.Rules, r.Handicap, r.Year()))
}
