package scoring

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"kifu/rules"
)

// Options adjusts a count. The zero value counts under pass-stones, chinese and
// japanese rules with the record's komi and marks, judging dead stones if it has none.
// It finishes a game whose record stops before the dame.
type Options struct {
	// Rules lists the rule sets to count under. One with no name stands for the record's own.
	// A set that is there twice, with a FixedKomi, has the komi added to its name, as in japanese:6.5.
	Rules []rules.Ruleset
	// Komi, if set, is used under every rule set. RulesKomi instead gives each its own.
	Komi      *float64
	RulesKomi bool
	// Move, if set, counts the board after so many moves, however the game ended. The recorded result is not held against
	// that count, and the record's marks count only after its last move.
	Move *int
	// Dead says where the dead stones come from.
	Dead DeadSource
	// Given names points, such as "A6", whose strings are dead, for DeadGiven.
	Given []string
	// AlsoDead and Alive name points whose strings are so, whatever the source of the other dead stones says.
	AlsoDead, Alive []string
	// WhatIfs asks for Report.WhatIfs.
	WhatIfs bool
	// Explain asks for Report.Rulings.
	Explain bool
	// ExplainAt asks Explain for a ruling on these stones too, although nobody doubts that they live.
	ExplainAt []rules.Point
	// Engine is asked for DeadEngine.
	Engine Engine
	// Analyst, if set, is asked about the counts that kifu is not sure of, and about resigned games.
	Analyst Analyst
	// Finish plays out the dame, protective moves and last kos of any game before
	// counting. NoFinish instead counts every board as it stands.
	// With Finish, or with a word on the dead stones, a finished board counts however the game ended.
	Finish, NoFinish bool
	// AuditMarks has the judge check the record's marks. The count still follows them.
	AuditMarks bool
}

// DeadSource says who decides which stones are dead.
type DeadSource string

// The sources. The zero value is DeadMarks for a record that has marks, else DeadAuto.
const (
	DeadMarks  DeadSource = "marks"
	DeadAuto   DeadSource = "auto"
	DeadGiven  DeadSource = "given"
	DeadEngine DeadSource = "engine"
	DeadNone   DeadSource = "none"
	// DeadByRule is only reported: every rule set that was counted says itself which stones are dead.
	DeadByRule DeadSource = "rules"
)

// Engine judges dead stones in place of the built-in judge.
type Engine interface {
	DeadStones(position rules.Position, komi float64, next rules.Color) ([]rules.Point, error)
}

var sources = []DeadSource{"", DeadMarks, DeadAuto, DeadGiven, DeadEngine, DeadNone}

// Validate reports an option that is not known, or that goes against another. Game counts nothing under such options.
func (o *Options) Validate() error {
	switch {
	case !slices.Contains(sources, o.Dead):
		return fmt.Errorf("scoring.Options: Dead is %q, and not one of %q", o.Dead, sources)
	case o.Finish && o.NoFinish:
		return errors.New("scoring.Options: Finish and NoFinish are both set")
	case o.Komi != nil && o.RulesKomi:
		return errors.New("scoring.Options: Komi and RulesKomi are both set")
	case o.Komi != nil && (math.IsNaN(*o.Komi) || math.IsInf(*o.Komi, 0)):
		return errors.New("scoring.Options: Komi is not a number")
	case o.Move != nil && *o.Move < 0:
		return errors.New("scoring.Options: Move is below 0")
	case len(o.Given) > 0 && o.Dead != DeadGiven:
		return errors.New("scoring.Options: Given is set, but Dead is not DeadGiven")
	case (o.Engine != nil) != (o.Dead == DeadEngine):
		return errors.New("scoring.Options: Engine and DeadEngine go together")
	}
	for _, name := range o.AlsoDead {
		if slices.ContainsFunc(o.Alive, func(other string) bool { return strings.EqualFold(name, other) }) {
			return fmt.Errorf("scoring.Options: %s is in both AlsoDead and Alive", name)
		}
	}
	return nil
}

// insists reports whether the user asks for a count in a way that makes sense of a game that was not counted.
func (o *Options) insists() bool {
	return o.Finish || o.Dead != "" && o.Dead != DeadEngine || o.amends()
}
