package scoring

import (
	"fmt"
	"math"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/verdict"
	"kifu/sgf"
)

// Explain puts the differences between the first rule set and each other one into a few sentences.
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
	gap, first, second := verdict.Rounded(to.Margin()-from.Margin()), words.Rules(from.Rules.Name),
		words.Rules(to.Rules.Name)
	text := fmt.Sprintf("The count is the same under %s and %s rules", first, second)
	switch {
	case gap != 0:
		text = fmt.Sprintf(
			"%s does %s better under %s rules than under %s rules",
			leader(gap),
			words.Plural(math.Abs(gap), "point"),
			second,
			first,
		)
	case items != nil:
		text += ", as the differences cancel"
	case from.Result().Winner != to.Result().Winner:
		text += ", but only one of them gives a tie to Black"
	}
	text += "."
	for _, d := range items {
		text += " " + d.Reason
		if len(items) > 1 {
			text += fmt.Sprintf(" (%s for %s.)", words.Plural(math.Abs(d.Points), "point"), leader(d.Points))
		}
	}
	return text
}

// Outcome says who wins under which rules, such as "Black wins by 0.5 under pass-stones and Chinese rules."
func (r *Report) Outcome() string {
	var results []sgf.Result
	names := map[sgf.Result][]string{}
	for _, s := range r.Scores {
		if names[s.Result()] == nil {
			results = append(results, s.Result())
		}
		names[s.Result()] = append(names[s.Result()], words.Rules(s.Rules.Name))
	}
	sentences := make([]string, len(results))
	for i, result := range results {
		outcome := result.Winner.String() + " wins by " + words.Number(result.Margin)
		switch result.Kind {
		case sgf.Draw:
			outcome = "The game is a draw"
		case sgf.Won:
			outcome = result.Winner.String() + " wins the tie"
		}
		sentences[i] = outcome + " under " + words.List(names[result]) + " rules."
	}
	return strings.Join(sentences, " ")
}
