package output

import (
	"bytes"
	"fmt"

	"kifu/internal/run/audit"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
)

// Audit prints a ranked list of problems, and then their totals.
func (o Options) Audit(out *bytes.Buffer, problems []*audit.Problem, lines []totals.Total, totalsAlone bool) {
	switch {
	case o.ForPrograms() && totalsAlone:
		o.summaryAlone(out, summaryOf(lines), lines)
	case o.ForPrograms():
		rows := o.newStream("problems", audit.Facts.Names())
		for _, p := range problems {
			rows.add(out, audit.Facts.Of(p))
			o.Flush()
		}
		rows.end(out, summaryOf(lines))
	default:
		for _, p := range problems {
			o.Item(out, fmt.Sprintf("%s: %s [%s]%s", row.Label(p.File, p.Game), p.Message, p.Code, fix(p)))
			if about := DescribeGame(p); about != "" {
				o.Item(out, "  "+about)
			}
			o.Flush()
		}
		if len(problems) > 0 {
			out.WriteByte('\n')
		}
		o.Tables(out, totalTable(lines))
	}
}

func fix(p *audit.Problem) string {
	if p.Property == "" {
		return ""
	}
	return " Fix: " + DescribeFix(p) + "."
}

func summaryOf(lines []totals.Total) (summary row.Object) {
	for _, total := range lines {
		summary = append(summary, row.Member{Name: total.Key, Value: total.Number})
	}
	return summary
}
