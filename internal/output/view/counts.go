package view

import (
	"slices"

	"kifu/internal/record/words"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
)

// countLines gives a counted game line by line: a label, then Black's and White's
// points under each rule set. Lines that no rule set counts are left out.
func countLines(report *scoring.Report) [][]string {
	var rows [][]string
	totals := []string{"Total"}
	for _, s := range report.Scores {
		for _, player := range []rules.Color{rules.Black, rules.White} {
			for i, line := range s.Lines(player) {
				if i == len(rows) {
					rows = append(rows, []string{line.Name})
				}
				cell := "-"
				if line.Counts {
					cell = words.Number(line.Points)
				}
				rows[i] = append(rows[i], cell)
			}
		}
		totals = append(totals, words.Number(s.Black.Total()), words.Number(s.White.Total()))
	}
	return slices.DeleteFunc(append(rows, totals), func(row []string) bool {
		return !slices.ContainsFunc(row[1:], func(cell string) bool { return cell != "-" })
	})
}

// CountRows is countLines under two rows of titles, and above the results. What spans both players is in White's cell.
func CountRows(r *row.Row) [][]string {
	names, sides, results := []string{"Count"}, []string{""}, []string{"Result"}
	for _, s := range r.Report.Scores {
		result := Cell{Text: s.Result().String()}
		if len(r.Report.Unsure) > 0 {
			result.Signs = "?"
		}
		names = append(names, "", s.Rules.Name)
		sides = append(sides, "Black", "White")
		results = append(results, "", result.String())
	}
	return slices.Concat([][]string{names, sides}, countLines(r.Report), [][]string{results})
}

// RulingCaption is a ruling's reason and what is proved, after the rule sets that it holds under if those are not all.
func RulingCaption(r *row.Row, ruling *scoring.Ruling) string {
	caption := ruling.Reason
	if len(ruling.Assumes) > 0 {
		caption += " That is proved, if the stones at " + words.Points(ruling.Assumes, r.Height) + " live."
	} else if ruling.Proved {
		caption += " That is proved."
	}
	if len(ruling.Rules) == len(r.Report.Scores) {
		return caption
	}
	names := make([]string, len(ruling.Rules))
	for i, name := range ruling.Rules {
		names[i] = words.Rules(name)
	}
	return "Under " + words.List(names) + " rules: " + caption
}
