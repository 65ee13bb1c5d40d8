package output

import (
	"bytes"

	"kifu/internal/output/prose"
	"kifu/internal/output/view"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/sgf"
)

// lone holds the first row back until it is known whether others follow.
type lone struct {
	held *row.Row
	rows int
}

func (l *lone) add(r *row.Row, list func(*row.Row)) {
	l.rows++
	switch l.rows {
	case 1:
		l.held = r
		return
	case 2:
		list(l.held)
	}
	list(r)
}

// alone returns the row of a run that has only one game. Otherwise it lists any that is still held.
func (l *lone) alone(summary *totals.Summary, list func(*row.Row)) *row.Row {
	if l.rows == 1 && summary.Games() == 1 {
		return l.held
	}
	if l.rows == 1 {
		list(l.held)
	}
	return nil
}

// full tells of one game: who won, the sum for each side, and why.
func (p *pages) full(out *bytes.Buffer, r *row.Row) {
	r = r.OwnFirst()
	if r.Status != sgf.Unreadable {
		p.Line(out, prose.Outcome(r))
		out.WriteByte('\n')
		p.Line(out, r.Label()+": "+prose.Players(r)+", "+prose.Terms(r))
		for _, f := range p.asked {
			p.Line(out, f.Name+": "+f.Written(r))
		}
		out.WriteByte('\n')
		p.Block(out, view.Board(r).Text(p.Color))
		if r.Counted() {
			out.WriteByte('\n')
			p.Tables(out, countTable(r))
			out.WriteByte('\n')
		}
		for _, sentence := range prose.Story(r) {
			p.Line(out, sentence)
		}
	}
	Findings(out, p.Style, r, p.least())
	if r.Counted() && r.Report.Rulings != nil {
		out.WriteByte('\n')
		rulings(out, p.Style, r)
	}
}
