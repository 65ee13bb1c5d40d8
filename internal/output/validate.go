package output

import (
	"bytes"
	"fmt"

	"kifu/internal/output/diagram"
	"kifu/internal/output/prose"
	"kifu/internal/output/view"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/sgf"
)

// Validation prints each finding as it comes, then the totals by kind.
type Validation struct {
	Options
	asked   []*row.Field
	printed bool
}

// NewValidation makes the format.
func NewValidation(options Options) *Validation {
	return &Validation{Options: options, asked: options.Catalog.Shown(row.InTables)}
}

func (o Options) least() sgf.Severity {
	if o.Verbose {
		return sgf.Note
	}
	return sgf.Warning
}

// Row implements Format.
func (v *Validation) Row(out *bytes.Buffer, r *row.Row) {
	start := out.Len()
	if v.asked != nil {
		v.heading(out, r)
	}
	for i, f := range r.Findings {
		if shown(f, v.least()) {
			finding(out, v.Style, r, f)
			v.figures(out, view.SceneFigures(r, i))
		}
	}
	for i, advice := range prose.Advice(r) {
		v.Item(out, r.Label()+": suggestion: "+advice)
		v.figures(out, view.MendingFigure(r, i))
	}
	// A game that was asked for is named, even if there is nothing to say of it.
	if v.Selects && out.Len() == start {
		v.heading(out, r)
	}
	v.printed = v.printed || out.Len() > start
}

func (v *Validation) heading(out *bytes.Buffer, r *row.Row) {
	line := r.Label() + ": " + string(r.Status)
	for _, f := range v.asked {
		if text := f.Written(r); text != "" {
			line += ", " + f.Name + " " + text
		}
	}
	v.Item(out, line)
}

// figures sets boards side by side, or one above the other on a narrow terminal.
func (o Options) figures(out *bytes.Buffer, figures []view.Figure) {
	const gap = "    "
	var lines []string
	var all diagram.Marks
	for _, f := range figures {
		width := len(f.Lines(false)[0])
		drawn := append([]string{fmt.Sprintf("%-*s", width, "   "+f.Caption)}, f.Lines(o.Color)...)
		for _, marks := range f.Points {
			all |= marks
		}
		if lines == nil || o.Width > 0 && len(figures)*(width+len(gap))-len(gap) > o.Width {
			lines = append(lines, drawn...)
			continue
		}
		for i := range lines {
			lines[i] += gap + drawn[i]
		}
	}
	if lines != nil {
		out.WriteByte('\n')
		o.Block(out, diagram.Join(append(append(lines, ""), diagram.LegendLines(all.Legend(), o.Color)...)))
		out.WriteByte('\n')
	}
}

// End implements Format.
func (v *Validation) End(out *bytes.Buffer, summary *totals.Summary) {
	if v.printed && !bytes.HasSuffix(out.Bytes(), []byte("\n\n")) {
		out.WriteByte('\n')
	}
	v.Tables(out, v.Closing(summary)...)
}
