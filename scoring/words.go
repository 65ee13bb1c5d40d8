package scoring

import (
	"slices"

	"kifu/internal/record/words"
	"kifu/rules"
)

func abs(n int) int { return max(n, -n) }

func leader[N int | float64](lead N) rules.Color {
	switch {
	case lead > 0:
		return rules.Black
	case lead < 0:
		return rules.White
	}
	return rules.Empty
}

// answers lists what some rule sets say. Those that say the same share an entry.
type answers []answer

type answer struct {
	text  string
	names []string
}

func (list *answers) add(text string, set rules.Ruleset) {
	i := slices.IndexFunc(*list, func(a answer) bool { return a.text == text })
	if i < 0 {
		i, *list = len(*list), append(*list, answer{text: text})
	}
	(*list)[i].names = append((*list)[i].names, words.Rules(set.Name))
}
