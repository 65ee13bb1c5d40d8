package output

import (
	"bytes"
	"slices"

	"kifu/internal/output/diagram"
	"kifu/internal/output/prose"
	"kifu/internal/output/view"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/sgf"
)

// Handout draws the first game as one page of SVG or PNG.
type Handout struct {
	Options
	first *row.Row
	// Games counts the rows, and Err is why there is no picture.
	Games int
	Err   error
}

// Row implements Format.
func (s *Handout) Row(_ *bytes.Buffer, r *row.Row) {
	if s.first == nil {
		s.first = r
	}
	s.Games++
}

// End implements Format.
func (s *Handout) End(out *bytes.Buffer, _ *totals.Summary) {
	picture := &diagram.Picture{Title: "No game"}
	if s.first != nil {
		r := s.first.OwnFirst()
		picture = NewPicture(r, nil, "")
		if r.Status != sgf.Unreadable {
			picture = NewPicture(r, view.Board(r), prose.Terms(r))
		}
		picture.Notes = prose.Story(r)
		if r.Status != sgf.Unreadable {
			picture.Notes = slices.Insert(picture.Notes, 0, prose.Outcome(r), prose.Particulars(r))
		}
		if r.Counted() {
			picture.Counts = view.CountRows(r)
		}
		for _, f := range r.Findings {
			if shown(f, s.least()) {
				picture.Notes = append(picture.Notes, string(f.Severity)+": "+f.Message)
			}
		}
	}
	s.Err = picture.Write(out, s.Format)
}

// NewPicture heads a board with its players.
func NewPicture(r *row.Row, board *diagram.Diagram, subtitle string) *diagram.Picture {
	return &diagram.Picture{Board: board, Title: prose.Players(r), Plain: "Black - White", Subtitle: subtitle}
}
