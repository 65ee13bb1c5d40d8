package output

import (
	"bytes"
	"encoding/csv"

	"kifu/internal/record/safe"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
)

// stream prints objects for programs:
// as the rows of CSV, as JSON lines, or as a list in one JSON document that ends with a summary.
type stream struct {
	format string
	bom    bool
	// list names the objects in a document, and names the columns of CSV.
	list    string
	names   []string
	started bool
	csv     *csv.Writer
	cells   []string
}

func (o Options) newStream(list string, names []string) *stream {
	return &stream{format: o.Format, bom: o.BOM, list: list, names: names}
}

func (s *stream) start(out *bytes.Buffer) {
	s.started = true
	switch s.format {
	case "json":
		out.WriteString(`{"` + s.list + "\":[\n")
	case "csv":
		if s.bom {
			out.WriteString("\uFEFF")
		}
		s.csv = csv.NewWriter(out)
		s.writeCells(s.names)
	}
}

func (s *stream) writeCells(cells []string) {
	_ = s.csv.Write(cells) // a bytes.Buffer never fails
	s.csv.Flush()
}

func (s *stream) add(out *bytes.Buffer, object row.Object) {
	switch {
	case !s.started:
		s.start(out)
	case s.format == "json":
		out.WriteString(",\n")
	}
	switch s.format {
	case "json":
		AppendJSON(out, object)
	case "jsonl":
		AppendJSON(out, object)
		out.WriteByte('\n')
	case "csv":
		s.cells = s.cells[:0]
		for _, member := range object {
			s.cells = append(s.cells, csvCell(member.Value))
		}
		s.writeCells(s.cells)
	}
}

func csvCell(value any) string {
	switch value.(type) {
	case int, float64:
		return row.Spell(value)
	}
	return safe.Cell(row.Spell(value))
}

func (s *stream) end(out *bytes.Buffer, summary row.Object) {
	if !s.started {
		s.start(out)
	}
	if s.format == "json" {
		out.WriteString("\n],\"summary\":")
		AppendJSON(out, summary)
		out.WriteString("}\n")
	}
}

// summaryAlone prints the totals with no list: as rows of CSV, as one line of JSON, or as a document.
func (o Options) summaryAlone(out *bytes.Buffer, summary row.Object, lines []totals.Total) {
	switch o.Format {
	case "json":
		summary = row.Object{{Name: "summary", Value: summary}}
	case "csv":
		rows := o.newStream("", []string{"total", "number"})
		for _, total := range lines {
			rows.add(out, row.Object{{Value: total.Key}, {Value: total.Number}})
		}
		return
	}
	AppendJSON(out, summary)
	out.WriteByte('\n')
}
