package output

import (
	"bytes"
	"fmt"

	"kifu/internal/output/diagram"
	"kifu/internal/run/referee"
	"kifu/sgf"
)

// Validation prints each finding as it comes, then the totals by kind.
type Validation struct {
	Options
	printed bool
}

func (o Options) least() sgf.Severity {
	if o.Verbose {
		return sgf.Note
	}
	return sgf.Warning
}

// Row implements Format.
func (v *Validation) Row(out *bytes.Buffer, row *referee.Row) {
	for i, f := range row.Findings {
		if !shown(f, v.least()) {
			continue
		}
		v.printed = true
		v.finding(out, row, f)
		if scene, ok := row.Scenes[i]; ok {
			out.WriteByte('\n')
			v.Block(out, v.scene(f, scene))
			out.WriteByte('\n')
		}
	}
}

// scene sets the earlier position beside the later one, or above it on a narrow terminal.
func (v *Validation) scene(f sgf.Finding, scene referee.Scene) string {
	const gap = "    "
	width := len(BoardAt(scene.Now).Lines(false)[0])
	heading := func(move int) string { return fmt.Sprintf("%-*s", width, fmt.Sprint("   After move ", move)) }
	lines := append([]string{heading(f.Move)}, BoardAt(scene.Now).Lines(v.Color)...)
	if scene.Before != nil {
		before := append([]string{heading(f.Repeats)}, BoardAt(scene.Before).Lines(v.Color)...)
		if v.Width > 0 && 2*width+len(gap) > v.Width {
			lines = append(before, lines...)
		} else {
			for i := range lines {
				lines[i] = before[i] + gap + lines[i]
			}
		}
	}
	return diagram.Join(lines)
}

// End implements Format.
func (v *Validation) End(out *bytes.Buffer, summary *referee.Summary) {
	if v.printed {
		out.WriteByte('\n')
	}
	if lines := findingLines(summary, v.Verbose); lines != nil {
		v.table(out, &table{columns: []column{{title: "Finding"}, {title: "Severity"}, {title: "Number", right: true}}, rows: lines})
		out.WriteByte('\n')
	}
	v.totals(out, summary)
}
