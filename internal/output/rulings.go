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

// rulings prints the reason for each. It draws the part of the board with the points that the reason names,
// and with the loser's try if he has one.
func rulings(out *bytes.Buffer, style table.Style, r *row.Row) {
	key := "A star follows each point that a reason names."
	for i := range r.Report.Rulings {
		ruling := &r.Report.Rulings[i]
		style.Line(out, r.Label()+": "+view.RulingCaption(r, ruling))
		tried := ruling.Line[:ruling.Tried]
		if len(tried) > 0 && tried[0].Pass {
			tried = tried[1:] // it only gives the loser the turn
		}
		if len(tried)+len(ruling.Marked) > 0 {
			d, notes := Numbered(&row.Moment{Position: r.Report.Map.Position()}, tried)
			shown := slices.Concat(ruling.Points, ruling.Marked)
			for _, m := range tried {
				if !m.Pass {
					shown = append(shown, m.Point)
				}
			}
			style.Block(out, diagram.Join(d.Mark(diagram.Reason, ruling.Marked...).LinesAround(shown, style.Color)))
			if len(ruling.Marked) > 0 && key != "" {
				notes, key = append(notes, key), ""
			}
			if notes != nil {
				style.Line(out, strings.Join(notes, " "))
			}
		}
		out.WriteByte('\n')
	}
}
