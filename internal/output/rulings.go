package output

import (
	"bytes"
	"slices"
	"strings"

	"kifu/internal/output/diagram"
	"kifu/internal/output/table"
	"kifu/internal/output/view"
	"kifu/internal/run/row"
)

// rulings prints a sentence for each, and draws the part of the board on which its line is played.
func rulings(out *bytes.Buffer, style table.Style, r *row.Row) {
	for i := range r.Report.Rulings {
		ruling := &r.Report.Rulings[i]
		style.Line(out, r.Label()+": "+view.RulingCaption(r, ruling))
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
