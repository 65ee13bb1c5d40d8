package audit

import (
	"strings"

	"kifu/internal/record/words"
)

var (
	numberedRound = words.Pattern(`(?i)(?:\b(?:round|rd|r)\W*|第)(\d+)`)
	anyNumber     = words.Pattern(`(\d+)`)
	// roundFiller is all that two wordings of a round may differ in, and still be held against each other.
	roundFiller = words.Pattern(`(?i)\b(?:round|rd|r)\b|\br?\d+(?:st|nd|rd|th)?\b|\d|[^\pL\d]`)
)

// roundNumber returns the digits of a round such as "3", "Round 03" or "2nd stage, round 3", or "".
func roundNumber(round string) string {
	m := numberedRound().FindStringSubmatch(round)
	if m == nil {
		m = anyNumber().FindStringSubmatch(round)
	}
	if m == nil {
		return ""
	}
	return strings.TrimLeft(m[1], "0")
}

// areOtherRounds reports whether two rounds have different numbers.
func areOtherRounds(one, other string) bool {
	a, b := roundNumber(one), roundNumber(other)
	return a != "" && b != "" && a != b
}

// areWordedAlike reports whether two rounds differ in no more than their numbers.
func areWordedAlike(one, other string) bool {
	wording := func(round string) string { return roundFiller().ReplaceAllString(round, "") }
	numbers := func(round string) int { return len(anyNumber().FindAllString(round, -1)) }
	return strings.EqualFold(wording(one), wording(other)) && numbers(one) == numbers(other)
}
