package page

import (
	"fmt"
	"strings"

	"kifu/internal/record/dialect"
	"kifu/internal/record/words"
	"kifu/internal/run/row"
	"kifu/scoring"
	"kifu/sgf"
)

// save writes the game so that it opens with the count that is shown, if there is one.
func (s *sitting) save(game *row.Row) (string, error) {
	record, err := s.withTerms(game)
	if err != nil {
		return "", err
	}
	marks := game.Report.Marks()
	if marks.Judged {
		// Reading sets signed marks aside, so they are left unsigned if the count would then be another.
		again, err := written(record, marks)
		if err != nil {
			return "", err
		}
		own := scoring.Game(again.Replay(sgf.ReplayOptions{}), scoring.Options{}).Own
		marks.Judged = own != nil && own.Margin() == shownScore(game).Margin()
	}
	var text strings.Builder
	err = record.Write(&text, marks)
	return text.String(), err
}

// withTerms gives the record the terms that the players have chosen.
func (s *sitting) withTerms(game *row.Row) (record *sgf.Record, err error) {
	// Once it is written, no source's units change what a value means.
	record, err = written(s.record, sgf.WriteOptions{})
	set := func(name, value string) {
		if err == nil {
			record, err = record.With(name, value)
		}
	}
	if s.options.Komi != nil {
		set("KM", words.Number(*s.options.Komi))
	} else if s.options.Rules != nil && game.Counted() && !shownScore(game).KomiAssumed {
		set("KM", words.Number(shownScore(game).White.Komi))
	}
	if s.options.Rules != nil {
		set("RU", sgf.RulesName(s.options.Rules[0]))
		if err == nil && record.Practice().Rules != s.options.Rules[0] {
			set("KS", dialect.ByTheBook)
		}
	}
	if err == nil && game.Counted() && game.EndedEarly() {
		return withoutResult(record, fmt.Sprintf("The board was counted, although the result was %s.", record.Result))
	}
	return record, err
}
