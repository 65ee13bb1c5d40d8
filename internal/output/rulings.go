package output

import (
	"bytes"
	"slices"
	"strings"

	"kifu/internal/output/diagram"
	"kifu/internal/output/table"
	"kifu/internal/record/words"
	"kifu/internal/run/row"
	"kifu/scoring"
)

// RulingCaption is a ruling's sentence, after the rule sets that it holds under if those are not all.
func RulingCaption(r *row.Row, ruling *scoring.Ruling) string {
	if len(ruling.Rules) == len(r.Report.Scores) {
		return ruling.Reason
	}
	names := make([]string, len(ruling.Rules))
	for i, name := range ruling.Rules {
		names[i] = words.Rules(name)
	}
	return "Under " + words.List(names) + " rules: " + ruling.Reason
}

// rulings prints a sentence for each, and draws the part of the board on which its line is played.
func rulings(out *bytes.Buffer, style table.Style, r *row.Row) {
	for i := range r.Report.Rulings {
		ruling := &r.Report.Rulings[i]
		style.Line(out, r.Label()+": "+RulingCaption(r, ruling))
		if len(ruling.Line) > 0 {
			d, notes := Numbered(&row.Moment{Position: r.Report.Map.Position()}, ruling.Line)
			shown := slices.Clone(ruling.Points)
			for _, m := range ruling.Line {
				if !m.Pass {
					shown = append(shown, m.Point)
				}
			}
			style.Block(out, diagram.Join(d.LinesAround(shown, style.Color)))
			style.Line(out, strings.Join(notes, " "))
		}
		out.WriteByte('\n')
	}
}
