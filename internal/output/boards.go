package output

import (
	"kifu/internal/output/diagram"
	"kifu/internal/run/referee"
)

// BoardAt draws a moment of a game.
func BoardAt(m *referee.Moment) *diagram.Diagram {
	return diagram.OfPosition(m.Position).MarkLast(m.Last)
}

// Board draws the end of a readable game: counted if it was, with the points that the rule sets dispute.
func Board(r *referee.Row) *diagram.Diagram {
	if !r.Counted() {
		return diagram.OfPosition(r.Position).MarkLast(r.Last)
	}
	d := diagram.OfCount(r.Report, r.Report.Map).MarkLast(r.Last)
	for _, s := range r.Report.Scores[1:] {
		d.MarkDisputed(diagram.Disputed(r.Report.Scores[0], s))
	}
	return d
}
