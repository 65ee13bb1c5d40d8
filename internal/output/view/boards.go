package view

import (
	"fmt"
	"slices"

	"kifu/internal/output/diagram"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
)

// Figure is a board with its caption.
type Figure struct {
	Caption string
	*diagram.Diagram
}

// BoardAt draws a moment of a game.
func BoardAt(m *row.Moment) *diagram.Diagram {
	return diagram.OfPosition(m.Position).MarkStone(diagram.Last, m.Last)
}

// Board draws the end of a readable game: counted if it was, with the points that the rule sets dispute.
func Board(r *row.Row) *diagram.Diagram {
	if !r.Counted() {
		return markDoubts(diagram.OfPosition(r.Position).MarkStone(diagram.Last, r.Last), r)
	}
	return markCount(diagram.OfMap(r.Report.Map, nil), r, r.Report.Scores)
}

// BoardUnder draws one of a game's counts.
// It marks what differs from the first, and on the first what any other changes.
func BoardUnder(r *row.Row, index int) *diagram.Diagram {
	scores := r.Report.Scores
	d := diagram.OfMap(scores[index].Map, &scores[index].Rules)
	if index > 0 {
		scores = scores[index : index+1]
	}
	return markCount(d, r, scores)
}

func markCount(d *diagram.Diagram, r *row.Row, others []scoring.Score) *diagram.Diagram {
	d.MarkStone(diagram.Last, r.Last).
		Mark(diagram.Unsure, r.Report.Unsure...).
		Mark(diagram.InSeki, slices.Concat(r.Sekis()...)...)
	d.Mark(diagram.Corrected, r.Report.Corrected...).Mark(diagram.Named, r.Report.Named...)
	d.Mark(diagram.Overruled, r.Report.Overruled...)
	for _, m := range r.Report.Added {
		d.MarkStone(diagram.Added, m)
	}
	for i := range others {
		d.Mark(diagram.Disputed, disputed(&r.Report.Scores[0], &others[i])...)
	}
	return markDoubts(d, r)
}

func markDoubts(d *diagram.Diagram, r *row.Row) *diagram.Diagram {
	d.Mark(diagram.Misread, r.Misread...)
	if r.Report != nil && r.Report.Border != nil {
		d.Mark(diagram.Gap, r.Report.Border.Point)
	}
	return d
}

// disputed lists the points that two counts treat differently. Living stones are
// left out: area rules count them all, and prisoners make up for that.
func disputed(a, b *scoring.Score) (points []rules.Point) {
	width, height := a.Map.Size()
	for i := range width * height {
		p := rules.Point{X: i % width, Y: i / width}
		one, other := a.Map.At(p), b.Map.At(p)
		isPlain := one.Kind == scoring.Stone || one == other && one.Kind == scoring.Territory
		if one.Dead != other.Dead || !isPlain && one.Scorer(a.Rules) != other.Scorer(b.Rules) {
			points = append(points, p)
		}
	}
	return points
}

// SceneFigures draws the finding at an index, if it has a scene: the earlier board of a repetition, and then the move.
func SceneFigures(r *row.Row, finding int) (figures []Figure) {
	scene, staged := r.Scenes[finding]
	if !staged {
		return nil
	}
	if scene.Before != nil {
		figures = append(figures, Figure{fmt.Sprint("After move ", scene.Before.Moves), BoardAt(scene.Before)})
	}
	number := r.Findings[finding].Move
	now := Figure{
		fmt.Sprint("After move ", number),
		diagram.OfPosition(scene.Now.Position).MarkMove(diagram.Fault, scene.Move),
	}
	if scene.Now.Moves < number {
		now.Caption = fmt.Sprint("Before move ", number)
	}
	return append(figures, now)
}

// MendingFigure draws the suggestion at an index, if there are mendings.
func MendingFigure(r *row.Row, index int) []Figure {
	if index >= len(r.Mendings) {
		return nil
	}
	mending, s := r.Mendings[index], r.Suggestions[index]
	d := diagram.OfPosition(mending.Position).MarkMove(diagram.Fault, s.Move)
	if s.Kind == "point" {
		d.MarkMove(diagram.Written, mending.Written)
	}
	return []Figure{{fmt.Sprintf("After move %d, mended", mending.Moves), d}}
}
