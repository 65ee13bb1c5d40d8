package html

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/output"
	"kifu/internal/record/parsed"
	"kifu/internal/record/safe"
	"kifu/internal/run/audit"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/scoring"
	"kifu/sgf"
)

type problem struct {
	// ID tells the problem from the others of its game. Tick tells its fix from the fixes in all files.
	ID      string `json:"id"`
	Tick    string `json:"tick,omitempty"`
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
	alike := map[string]int{}
	for _, one := range problems {
		about := &problem{Code: one.Code, Message: safe.Text(one.Message), Move: one.Move}
		about.Date, about.Comment = safe.Text(one.Date), safe.Text(one.Comment)
		path, _ := filepath.Abs(one.File) // without it, the ticks of this page are only less lasting
		kind := fmt.Sprint(path, "\n", one.Game, one.Fingerprint, one.Code)
		alike[kind]++
		about.ID = strings.TrimSuffix(fmt.Sprint(one.Code, "~", alike[kind]), "~1")
		if one.Game == 0 {
			one.Row = &row.Row{File: one.File, Fingerprint: one.Fingerprint, Black: one.Black, White: one.White,
				Status: sgf.Unreadable, Report: new(scoring.Report)}
		}
		if one.Property != "" {
			about.Tick = parsed.Fingerprint(fmt.Append(nil, kind, about.ID, "\n", one.Property, "\n", one.Value))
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
