package fixes

import (
	"strings"

	"kifu/internal/record/safe"
)

// RequirementIs parts the message of a failed requirement from the requirement itself.
const RequirementIs = ", but the requirement is "

// Problem is what a baseline needs to know of a problem.
type Problem struct {
	File                       string
	Game                       int
	Fingerprint, Code, Message string
}

// known is what a problem is known by. With a fingerprint, the game's number does not matter.
type known struct {
	place
	fingerprint, code, requirement string
}

func knownAs(at place, fingerprint, code, message string) known {
	if fingerprint, _, _ = strings.Cut(fingerprint, "-"); fingerprint != "" {
		at.game = 0
	}
	_, requirement, _ := strings.Cut(safe.Text(message), RequirementIs)
	return known{at, fingerprint, code, strings.Join(strings.Fields(requirement), "")}
}

// Baseline counts the problems of an earlier audit.
type Baseline map[known]int

// ReadBaseline reads an audit's CSV.
func ReadBaseline(path string) (Baseline, error) {
	lines, err := readSheet(path, "code")
	b := Baseline{}
	for _, l := range lines {
		b[knownAs(l.place, l.fingerprint, l.code, l.message)]++
	}
	return b, err
}

// Knows reports, for each problem of an audit, whether the baseline has it.
// A row without a fingerprint goes by its place, and hides nothing if more problems fit there than it has rows.
func (b Baseline) Knows(problems []Problem) []bool {
	byPlace, rivals := make([]known, len(problems)), map[known]int{}
	isKnown := make([]bool, len(problems))
	for i, p := range problems {
		at := placeOf(p.File, p.Game)
		isKnown[i] = p.Fingerprint != "" && b[knownAs(at, p.Fingerprint, p.Code, p.Message)] > 0
		byPlace[i] = knownAs(at, "", p.Code, p.Message)
		if b[byPlace[i]] == 0 {
			byPlace[i].requirement = "" // the row may have no message
		}
		rivals[byPlace[i]]++
	}
	for i, key := range byPlace {
		isKnown[i] = isKnown[i] || rivals[key] <= b[key]
	}
	return isKnown
}
