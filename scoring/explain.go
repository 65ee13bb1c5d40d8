package scoring

import (
	"fmt"
	"math"
	"strings"

	"kifu/internal/record/words"
)

// Explain puts the differences between the first rule set and each other one into a sentence.
func (r *Report) Explain() []string {
	var sentences []string
	for _, to := range r.Scores[min(1, len(r.Scores)):] {
		var items []Difference
		for _, d := range r.Differences {
			if d.To == to.Rules.Name {
				items = append(items, d)
			}
		}
		sentences = append(sentences, explain(r.Scores[0], to, items))
	}
	return sentences
}

func explain(from, to Score, items []Difference) string {
	gap := rounded(to.Margin() - from.Margin())
	sentence := to.Rules.Name + " agrees with " + from.Rules.Name
	if gap != 0 {
		direction := " more"
		if gap < 0 {
			direction = " less"
		}
		sentence = to.Rules.Name + " gives Black " + words.Plural(math.Abs(gap), "point") + direction
	}
	reasons := make([]string, len(items))
	for i, d := range items {
		reasons[i] = d.Reason
		if len(items) > 1 {
			reasons[i] += fmt.Sprintf(" (%+g)", d.Points)
		}
	}
	switch {
	case len(items) == 0 && from.Result().Winner != to.Result().Winner:
		return sentence + " on the count, but only one of them gives a tie to Black."
	case len(items) == 0:
		return sentence + "."
	case gap == 0:
		sentence += ", as the differences cancel"
	}
	return sentence + ": " + strings.Join(reasons, "; ") + "."
}
