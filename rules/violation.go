package rules

// Violation is the rule that a play breaks.
type Violation uint8

// The violations.
const (
	Legal Violation = iota
	OffBoard
	Occupied
	Suicide
	// KoRetake is the immediate retake of a ko; Superko is any other banned repetition.
	KoRetake
	Superko
	// OutOfTurn is reported only by Game.PlayUnder.
	OutOfTurn
)

// Outcome holds what rule sets need to know about a play, so that one replay
// serves them all. The zero Outcome is legal everywhere.
type Outcome struct {
	// banned is a violation under every rule set.
	banned              Violation
	selfCapture, isLone bool
	// repeats is, for each Ko, one more than the turn whose position recurs, or 0.
	repeats repeats
}

type repeats struct{ natural, situational, positional int32 }

// Repeats returns the turn after which the same position stood, if ko bans that
// repetition. Turns count plays and passes from 1; turn 0 is the starting position.
func (o Outcome) Repeats(ko Ko) (turn int, banned bool) {
	var n int32
	switch ko {
	case NaturalSituationalSuperko:
		n = o.repeats.natural
	case SituationalSuperko:
		n = o.repeats.situational
	case PositionalSuperko:
		n = o.repeats.positional
	}
	return int(n) - 1, n > 0
}

// Check returns the rule of this set that a play breaks, or Legal.
func (r Ruleset) Check(o Outcome) Violation {
	if o.banned != Legal {
		return o.banned
	}
	if o.selfCapture && !r.SelfCapture || o.isLone && !r.LoneSelfCapture {
		return Suicide
	}
	if _, banned := o.Repeats(r.Ko); banned {
		return Superko
	}
	return Legal
}
