package html

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"kifu/internal/output"
	"kifu/internal/record/safe"
	"kifu/internal/run/audit"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/scoring"
	"kifu/sgf"
)

type problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Move    int    `json:"move,omitempty"`
	Date    string `json:"date,omitempty"`
	Comment string `json:"comment,omitempty"`
	// Fix is for people, and Cells is its row of the CSV that export takes.
	Fix   string   `json:"fix,omitempty"`
	Cells []string `json:"cells,omitempty"`
}

// Audit writes the whole page for a ranked list of problems.
func (p *Page) Audit(out *bytes.Buffer, problems []*audit.Problem, lines []totals.Total, wasInterrupted bool) {
	p.filters = [][2]string{}
	for _, one := range problems {
		about := &problem{Code: one.Code, Message: safe.Text(one.Message), Move: one.Move}
		about.Date, about.Comment = safe.Text(one.Date), safe.Text(one.Comment)
		if one.Game == 0 {
			one.Row = &row.Row{File: one.File, Fingerprint: one.Fingerprint, Black: one.Black, White: one.White,
				Status: sgf.Unreadable, Report: new(scoring.Report)}
		}
		if one.Property != "" {
			about.Fix = safe.Text(output.DescribeFix(one))
			cells := []string{one.File, strconv.Itoa(one.Game), one.Code, one.Message, one.Property, one.Value, one.Fingerprint}
			for _, cell := range cells {
				about.Cells = append(about.Cells, safe.Cell(cell))
			}
		}
		if filter := [2]string{one.Code, one.Code}; !slices.Contains(p.filters, filter) {
			p.filters = append(p.filters, filter)
		}
		p.add(out, one.Row, about)
		p.Flush()
	}
	var notices []string
	if wasInterrupted {
		notices = append(notices, interrupted)
	}
	if p.rows < len(problems) {
		notices = append(notices, fmt.Sprintf("The list has the first %d problems. CSV and JSON have them all.", p.rows))
	}
	p.Close(out, lines, notices)
}
