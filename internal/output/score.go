package output

import (
	"bytes"
	"slices"
	"strings"

	"kifu/internal/output/prose"
	"kifu/internal/output/table"
	"kifu/internal/output/view"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/sgf"
	"kifu/sgf/code"
)

// pageRows is the length of a table. A longer run prints several, and holds only one.
const pageRows = 500

// pages prints a row of results for each game, and the findings below each page.
type pages struct {
	Options
	asked []*row.Field
	page  table.Table
	below bytes.Buffer
	signs string
}

// use notes a cell's signs for the legend.
func (p *pages) use(c view.Cell) string {
	for _, sign := range c.Signs {
		if !strings.ContainsRune(p.signs, sign) {
			p.signs += string(sign)
		}
	}
	return c.String()
}

var signInks = map[byte]string{'!': table.Red, '*': table.Yellow}

// add appends a row: the cells before, a result for each rule set, the fields asked for, and the cell after.
func (p *pages) add(out *bytes.Buffer, r *row.Row, before []string, after string) {
	if p.page.Inks == nil {
		p.page.Inks = map[[2]int]string{}
	}
	cells := before
	for i := range p.Rules {
		cell := view.Cell{Text: "-"}
		if r.Counted() {
			cell = view.ResultCell(r, r.Score(&p.Rules[i]))
		}
		if cell.Signs != "" {
			p.page.Inks[[2]int{len(p.page.Rows), len(cells)}] = signInks[cell.Signs[0]]
		}
		cells = append(cells, p.use(cell))
	}
	for _, f := range p.asked {
		cells = append(cells, f.Written(r))
	}
	if r.Status != sgf.Valid {
		p.page.Inks[[2]int{len(p.page.Rows), len(cells)}] = table.Red
	}
	p.page.Rows = append(p.page.Rows, append(cells, after))
	if r.Report.Overruled != nil {
		p.Item(&p.below, r.Label()+": "+prose.Amendment(r))
	}
	for _, f := range r.Findings {
		// These two are common, and the row's remarks say enough unless more was asked for.
		remarked := f.Code == code.Unfinished || f.Code == code.Doubtful
		if shown(f, p.least()) && (!remarked || p.Verbose || p.Filtered) {
			finding(&p.below, p.Style, r, f)
		}
	}
	rulings(&p.below, p.Style, r)
	if len(p.page.Rows) == pageRows {
		p.flush(out)
	}
}

func (p *pages) flush(out *bytes.Buffer) {
	if len(p.page.Rows) > 0 {
		p.Tables(out, &p.page)
		out.WriteByte('\n')
	}
	if p.below.Len() > 0 {
		out.Write(p.below.Bytes())
		out.WriteByte('\n')
	}
	p.page.Rows = p.page.Rows[:0]
	p.page.Inks = nil
	p.below.Reset()
}

func (p *pages) end(out *bytes.Buffer) {
	p.flush(out)
	for _, m := range view.Signs {
		if strings.Contains(p.signs, m[0]) {
			p.Line(out, m[0]+" "+m[1])
		}
	}
	if p.signs != "" {
		out.WriteByte('\n')
	}
}

func newPages(options Options, before []table.Column, after table.Column) pages {
	columns := append([]table.Column{{Title: "Game", Least: 12, Path: true}}, before...)
	for _, c := range options.Rules {
		columns = append(columns, table.Column{Title: c.Title()})
	}
	asked := options.Catalog.Shown(row.InTables)
	for _, f := range asked {
		columns = append(columns, table.Column{Title: f.Name, Least: 10, Wraps: true})
	}
	return pages{Options: options, asked: asked, page: table.Table{Columns: append(columns, after)}}
}

// Scores prints the table of the score command.
type Scores struct {
	pages
	players bool
	first   lone
}

// NewScores makes the format. A narrow terminal goes without the players' names.
func NewScores(options Options) *Scores {
	s := &Scores{players: options.Width == 0 || options.Width >= 80+10*len(options.Rules)}
	columns := []table.Column{{Title: "Komi", Right: true}, {Title: "Recorded"}}
	if s.players {
		columns = slices.Insert(columns, 0, table.Column{Title: "Black", Least: 8}, table.Column{Title: "White", Least: 8})
	}
	s.pages = newPages(options, columns, table.Column{Title: "Remarks", Least: 11, Wraps: true})
	return s
}

// Row implements Format.
func (s *Scores) Row(out *bytes.Buffer, r *row.Row) {
	s.first.add(r, func(r *row.Row) { s.brief(out, r) })
}

func (s *Scores) brief(out *bytes.Buffer, r *row.Row) {
	cells := []string{r.Label()}
	if s.players {
		cells = append(cells, r.Black, r.White)
	}
	s.add(out, r, append(cells, s.use(view.KomiCell(r)), s.use(view.RecordedCell(r))),
		strings.Join(prose.Remarks(r), "; "))
}

// End implements Format.
func (s *Scores) End(out *bytes.Buffer, summary *totals.Summary) {
	if r := s.first.alone(summary, func(r *row.Row) { s.brief(out, r) }); r != nil {
		s.full(out, r)
		return
	}
	s.end(out)
	s.Tables(out, s.Closing(summary)...)
}

// HasColumn reports whether the tables of a run that counts games, or of one that does not, show a field unasked.
func HasColumn(f *row.Field, counts bool) bool {
	isResult := strings.HasSuffix(f.Name, "_margin") || strings.HasSuffix(f.Name, "_result")
	return f.Name == "file" || f.Name == "game" || counts && isResult
}
