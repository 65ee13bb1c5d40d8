package prose

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/run/row"
	"kifu/scoring"
	"kifu/sgf"
	"kifu/sgf/code"
)

// Players is "Black - White", by name where the record has names.
func Players(r *row.Row) string {
	return cmp.Or(r.Black, "Black") + " - " + cmp.Or(r.White, "White")
}

// Terms describes the board, the length and the komi.
func Terms(r *row.Row) string {
	terms := fmt.Sprintf("%dx%d, %s", r.Width, r.Height, words.Plural(r.Moves, "move"))
	if r.Handicap > 0 {
		terms += fmt.Sprintf(", handicap %d", r.Handicap)
	}
	if r.KomiAssumed {
		return terms + ", no komi recorded"
	}
	return terms + ", komi " + words.Number(r.Komi)
}

// Particulars says who had Black, when the game was played, and which rules governed it.
func Particulars(r *row.Row) string {
	var sentences []string
	if r.Black != "" && r.Black != "Black" {
		sentences = append(sentences, r.Black+" had Black.")
	} else if r.White != "" && r.White != "White" {
		sentences = append(sentences, r.White+" had White.")
	}
	if r.Date != "" {
		sentences = append(sentences, "The date is "+r.Date+".")
	}
	rules := "The game was played under %s rules."
	if r.RulesAssumed {
		rules = "No rules are recorded, so %s rules are assumed."
	}
	return strings.Join(append(sentences, fmt.Sprintf(rules, words.Rules(r.OwnRules))), " ")
}

// Remarks lists what a reader of the row should know, the gravest first.
func Remarks(r *row.Row) []string {
	var remarks []string
	add := func(when bool, remark string) {
		if when {
			remarks = append(remarks, remark)
		}
	}
	if f, found := r.First(sgf.Error); found && r.Status != sgf.Valid {
		add(f.Move == 0, string(r.Status)+": "+f.Code)
		add(f.Move > 0, fmt.Sprintf("%s: %s at move %d", r.Status, f.Code, f.Move))
	} else {
		add(found, f.Code+" failed")
		add(r.Status == sgf.Unreadable, "unreadable")
	}
	if r.Report == nil {
		return remarks
	}
	ending := r.Report.Ending
	if !r.Counted() {
		add(ending != "" && ending != scoring.Counted, string(ending))
		for _, shape := range r.Report.Shapes {
			add(true, string(shape))
		}
		if lead := r.Report.Estimate; lead != nil {
			add(true, "estimate "+sgf.ResultOf(*lead).String())
		}
		add(r.Report.Verdict > scoring.Matches, r.Report.Verdict.String())
		return remarks
	}
	add(ending == scoring.Unfinished && len(r.Report.Added) == 0, "unfinished, as it stands")
	add(ending == scoring.Unfinished && len(r.Report.Added) > 0, "unfinished")
	add(r.Report.WinnerChanges(), "winner changes")
	add(r.Report.Verdict > scoring.Matches, r.Report.Verdict.String())
	add(r.Report.WinnerUnsure || r.Report.Misread != nil, "winner unsure")
	add(len(r.Misread) > 0, words.Plural(len(r.Misread), "point")+" may be misread")
	// On a board that is not finished, no winner stands.
	add(len(r.Report.Unsure) > 0 && !r.Report.WinnerUnsure && ending == scoring.Counted, "unsure, winner stands")
	add(r.Sekis() != nil, "seki")
	add(hasFinding(r, code.Unsettled), "a move still gains")
	add(r.Report.OpenDame > 0 && ending == scoring.Counted, strconv.Itoa(r.Report.OpenDame)+" dame open")
	add(len(r.Report.Added) > 0, words.Plural(len(r.Report.Added), "move")+" added")
	add(r.Report.Correction != 0, "corrected by KataGo")
	return remarks
}

// Placed gives a finding's message with its line, if that helps to find it.
func Placed(f sgf.Finding) string {
	if f.Line > 1 && f.Move == 0 && !strings.Contains(f.Message, "line ") {
		return fmt.Sprintf("%s, in line %d", f.Message, f.Line)
	}
	return f.Message
}
