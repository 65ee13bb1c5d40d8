package scoring

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/verdict"
)

// Explain puts the differences between the first rule set and each other one into a few sentences.
func (r *Report) Explain() []string {
	var sentences []string
	for _, to := range r.Scores[min(1, len(r.Scores)):] {
		items := slices.DeleteFunc(slices.Clone(r.Differences), func(d Difference) bool { return d.To != to.Rules.Name })
		sentences = append(sentences, explain(r.Scores[0], to, items))
	}
	return sentences
}

func explain(from, to Score, items []Difference) string {
	gap := verdict.Rounded(to.Margin() - from.Margin())
	first, second := words.Rules(from.Rules.Name), words.Rules(to.Rules.Name)
	text := fmt.Sprintf("The count is the same under %s and %s rules", first, second)
	switch {
	case gap != 0:
		text = fmt.Sprintf("%s does %s better under %s rules than under %s rules",
			leader(gap), words.Plural(math.Abs(gap), "point"), second, first)
	case len(items) > 0:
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

// Outcome says who wins under which rules, the record's own first: "Black wins by 0.5 under pass-stones and Chinese
// rules." If a border is open, or the winner hangs on unsure points, its first sentence says that instead.
func (r *Report) Outcome() string {
	after := ""
	if r.AtMove {
		after = fmt.Sprintf("after move %d, ", r.Moves)
	}
	switch {
	case r.Scores == nil:
		return ""
	case r.Misread != nil:
		doubt := after + "the winner depends on " + words.Points(r.Misread, r.Map.height) +
			", where the picture may be misread. "
		if r.Border != nil {
			doubt += "The border seems to be open at " + r.Border.Point.Name(r.Map.height) + ". "
		}
		return words.Sentence(doubt) + winners("as kifu reads it, ", r.ownFirst())
	case r.Border != nil:
		text := after + "the game is not finished: the border is open at " + r.Border.Point.Name(r.Map.height) + "."
		state := map[bool]string{true: "as the board stands, ", false: "with the moves that kifu adds, "}[r.Added == nil]
		if r.Border.Scores == nil {
			return words.Sentence(text) + " " + winners(state, r.ownFirst())
		}
		return words.Sentence(text) + " " + winners(fmt.Sprintf("if %s has a stone there, ", r.Border.Color), r.Border.Scores)
	case r.WinnerUnsure:
		doubt := after + "the winner depends on the unsure stones at " + words.Points(r.Unsure, r.Map.height) + ". "
		return words.Sentence(doubt) + winners("as kifu judges them, ", r.ownFirst())
	}
	return winners(after, r.ownFirst())
}

// winners gives a sentence for each result, the first after some opening words.
func winners(opening string, scores []Score) string {
	var results answers
	for _, s := range scores {
		results.add(verdict.Wording(s.Result()), s.Rules)
	}
	sentences := make([]string, len(results))
	for i, result := range results {
		sentences[i], opening = words.Sentence(opening+result.text+" under "+words.List(result.names)+" rules."), ""
	}
	return strings.Join(sentences, " ")
}
