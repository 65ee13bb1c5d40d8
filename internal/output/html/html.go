// Package html writes a run as one self-contained HTML page. Games are streamed
// into it as data, and its script draws only those on screen.
package html

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	stdhtml "html"
	"slices"
	"strings"

	"kifu/internal/output"
	"kifu/internal/output/table"
	"kifu/internal/output/view"
	"kifu/internal/record/safe"
	"kifu/internal/run/names"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/sgf"
)

// After allBoards games only the noteworthy ones get boards, up to maxBoards in all.
// After maxRows the games are only counted in the totals. Other tables end after maxTableRows.
const (
	allBoards    = 5000
	maxBoards    = 10_000
	maxRows      = 50_000
	maxTableRows = 5000
)

const usualTitle = "kifu report"

//go:embed page.html page.css print.css script
var files embed.FS

func file(names ...string) string { return view.Join(files, names...) }

// Page is the output.Format of the page.
type Page struct {
	output.Options
	// Groups, if set, gets the games too, and its table goes on the page. TotalsAlone leaves the games out.
	Groups      *output.Groups
	TotalsAlone bool

	asked []*row.Field
	// listed totals the games that reach the page, so that all its numbers are of the same games.
	listed                  *totals.Summary
	palette                 view.Palette
	tables                  []shownTable
	rows, boards, tableRows int
	filters                 [][2]string
	// events holds the events of the games, until there are two.
	events []string
	// places numbers the games that would have the same ID.
	places map[string]map[string]int
}

// NewPage makes the format.
func NewPage(options output.Options) *Page {
	p := &Page{Options: options, listed: totals.NewSummary(options.Rules), tables: []shownTable{}}
	p.places = map[string]map[string]int{}
	if options.Catalog != nil {
		p.asked = options.Catalog.Shown(row.InTables)
		options.Catalog.Find("event")
	}
	for _, f := range filters {
		p.filters = append(p.filters, [2]string{f.name, f.label})
	}
	return p
}

func (p *Page) open(out *bytes.Buffer) {
	before, _, _ := strings.Cut(file("page.html"), "{{data}}")
	title := stdhtml.EscapeString(safe.Text(cmp.Or(p.Title, usualTitle)))
	filler := strings.NewReplacer("{{view}}", view.Markup(), "{{style}}", view.Style()+file("page.css", "print.css"),
		"{{title}}", title)
	out.WriteString(filler.Replace(before) + `{"games":[`)
}

// Row implements output.Format.
func (p *Page) Row(out *bytes.Buffer, r *row.Row) {
	p.listed.Add(r)
	if p.Groups != nil {
		p.Groups.Add(r)
	}
	p.add(out, r, nil)
}

// add lists a game, or one of its problems.
func (p *Page) add(out *bytes.Buffer, r *row.Row, about *problem) {
	if r.Status != sgf.Unreadable && len(p.events) < 2 && !slices.Contains(p.events, r.Event) {
		p.events = append(p.events, r.Event)
	}
	switch {
	case p.TotalsAlone, p.rows == maxRows:
		return
	case p.rows == 0:
		p.open(out)
	default:
		out.WriteString(",\n")
	}
	g := p.describe(r)
	if about != nil {
		g.Problem, g.Kinds = about, []string{about.Code}
	}
	switch {
	case r.Game == 0:
		g.NoBoard, g.Remarks = "There is no board, as the game has no record.", cell{}
	case r.Status == sgf.Unreadable:
		g.NoBoard = "There is no board, as the record could not be read."
	case p.rows < allBoards || p.boards < maxBoards && (about != nil || isNoteworthy(r)):
		p.boards++
		p.palette.Draw(g.Game, r)
	default:
		g.NoBoard = "There is no board, as " + boardLimit + " kifu show draws it."
	}
	p.rows++
	output.AppendJSON(out, g)
}

const interrupted = "The run was interrupted, so this is only its first part."

var boardLimit = fmt.Sprintf(
	"after the first %d games only the noteworthy ones have boards, up to %d in all.",
	allBoards,
	maxBoards,
)

type shownTable struct {
	Title   string     `json:"title"`
	Note    string     `json:"note"`
	Cells   [][]string `json:"cells"`
	Numeric []bool     `json:"numeric"`
	Keys    int        `json:"keys"`
	// Flag labels a button that picks the rows whose numbers are in Flagged.
	Flag string `json:"flag,omitempty"`
	// Players is the number of the column of names in the standings, from 1. It is 0 in any other table.
	Players int   `json:"players,omitempty"`
	Flagged []int `json:"flagged,omitempty"`
}

// AddTable puts a table on the page. One with the title of the last continues that.
func (p *Page) AddTable(t *table.Table) {
	cells, numeric := t.Cells()
	if len(p.tables) == 0 || p.tables[len(p.tables)-1].Title != t.Title {
		p.tables = append(p.tables,
			shownTable{Title: t.Title, Cells: cells[:1:1], Numeric: numeric, Keys: t.Keys(), Flag: t.Flag})
		p.tableRows = 0
	}
	last := &p.tables[len(p.tables)-1]
	last.Note = cmp.Or(t.Note, last.Note)
	for y, row := range cells[1:] {
		p.tableRows++
		isFlagged := t.Flagged != nil && t.Flagged[y] && len(last.Flagged) < maxTableRows
		if p.tableRows > maxTableRows {
			last.Note = fmt.Sprintf(
				"Rows after the first %d are left out, unless a button picks them. CSV and JSON have them all.",
				maxTableRows,
			)
			if !isFlagged {
				continue
			}
		}
		if isFlagged {
			last.Flagged = append(last.Flagged, len(last.Cells))
		}
		for i := range row {
			row[i] = safe.Text(row[i])
		}
		last.Cells = append(last.Cells, row)
	}
}

// End implements output.Format.
func (p *Page) End(out *bytes.Buffer, summary *totals.Summary) {
	if p.Groups != nil {
		p.AddTable(p.Groups.Table(p.Groups.Sorted()))
		p.tables[len(p.tables)-1].Players = 1 + p.Groups.PlayerColumn()
	}
	p.listed.PassedOver = summary.PassedOver
	p.listed.OtherFiles, p.listed.SetAside = summary.OtherFiles, summary.SetAside
	p.listed.NestedArchives = summary.NestedArchives
	p.Compares = true
	closing := p.Closing(p.listed)
	for _, t := range closing[:len(closing)-1] {
		p.AddTable(t)
	}
	p.Close(out, p.listed.Totals(), p.notices(summary))
}

func (p *Page) notices(summary *totals.Summary) []string {
	notices := []string{}
	note := func(when bool, format string, args ...any) {
		if when {
			notices = append(notices, fmt.Sprintf(format, args...))
		}
	}
	listed, read := p.listed.Games(), summary.Games()+summary.PassedOver
	note(summary.Interrupted, interrupted)
	note(
		listed < read,
		"The command picks %d of the %d games read. Every number on this page is of those %[1]d.",
		listed,
		read,
	)
	if p.Groups != nil {
		notices = append(notices, p.Groups.Warnings()...)
	}
	note(p.rows > allBoards, "To keep the page small, %s", boardLimit)
	note(
		p.rows < listed && !p.TotalsAlone,
		"The list and its buttons have the first %d games. The totals have them all.",
		p.rows,
	)
	return notices
}

// Close ends the page.
func (p *Page) Close(out *bytes.Buffer, lines []totals.Total, notices []string) {
	if p.rows == 0 {
		p.open(out)
	}
	run := p.describeRun(lines, notices)
	out.WriteString(`],"run":`)
	output.AppendJSON(out, run)
	_, after, _ := strings.Cut(file("page.html"), "{{data}}")
	script := view.Script() + file(
		"script/page.js",
		"script/address.js",
		"script/totals.js",
		"script/list.js",
		"script/game.js",
		"script/fixes.js",
		"script/start.js",
	)
	out.WriteString("}" + strings.NewReplacer("{{symbols}}", p.palette.Symbols(), "{{script}}", script).Replace(after))
}

type run struct {
	Title   string   `json:"title"`
	Command string   `json:"command"`
	Notices []string `json:"notices"`
	// Totals are pairs of a label and a number, Filters of a kind and its label,
	// and Signs of a sign and its meaning.
	Totals  [][2]any     `json:"totals"`
	Charts  []chart      `json:"charts"`
	Filters [][2]string  `json:"filters"`
	Signs   [][2]string  `json:"signs"`
	Tables  []shownTable `json:"tables"`
	Rules   []string     `json:"rules"`
	Fields  []string     `json:"fields"`
	Looks   view.Looks   `json:"looks"`
	// Letters gives the plain form of accented letters, for searching.
	Letters map[string]string `json:"letters"`
}

func (p *Page) describeRun(lines []totals.Total, notices []string) *run {
	r := &run{
		Command: safe.Text(p.Command), Notices: append([]string{}, notices...), Charts: []chart{}, Signs: view.Signs,
		Tables: p.tables, Rules: []string{}, Fields: []string{}, Looks: p.palette.Looks(), Letters: names.PlainLetters(),
	}
	for _, total := range lines {
		r.Totals = append(r.Totals, [2]any{total.Label, total.Number})
	}
	if p.Groups != nil {
		r.Charts = append(r.Charts, chartsOf(p.Groups)...)
	}
	if gaps := gapChart(p.listed.Gaps[:]); len(p.Rules) > 1 && gaps.Bars != nil {
		r.Charts = append(r.Charts, gaps)
	}
	r.Filters = p.filters
	if len(p.events) == 1 {
		r.Title = p.events[0]
	}
	r.Title = safe.Text(cmp.Or(p.Title, r.Title, usualTitle))
	for _, column := range p.Rules {
		r.Rules = append(r.Rules, column.Title())
	}
	for _, f := range p.asked {
		r.Fields = append(r.Fields, f.Name)
	}
	return r
}
