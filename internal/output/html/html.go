// Package html writes a run as one self-contained HTML page. Games are streamed
// into it as data, and its script draws only those on screen.
package html

import (
	"bytes"
	_ "embed"
	"strings"

	"kifu/internal/output"
	"kifu/internal/output/diagram"
	"kifu/internal/output/safe"
	"kifu/internal/run/referee"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// After AllBoards games only the noteworthy ones get boards, up to MaxBoards in all.
// After MaxRows the games are only counted in the totals.
const (
	AllBoards = 5000
	MaxBoards = 10_000
	MaxRows   = 50_000
)

var (
	//go:embed page.html
	template string
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// Page is the output.Format of the page.
type Page struct {
	output.Options
	rows, boards, unlisted int
}

type game struct {
	File     string     `json:"file"`
	Black    string     `json:"black"`
	White    string     `json:"white"`
	Status   string     `json:"status"`
	Recorded string     `json:"recorded"`
	Terms    string     `json:"terms"`
	Remarks  string     `json:"remarks"`
	Kinds    []string   `json:"kinds"`
	Gap      float64    `json:"gap"`
	Story    []string   `json:"story"`
	Findings []string   `json:"findings"`
	Counts   [][]string `json:"counts"`
	Scores   []score    `json:"scores"`
	// Columns holds the index in Scores of each rule set asked for.
	Columns []int  `json:"columns"`
	Board   *board `json:"board"`
}

type score struct {
	Rules  string  `json:"rules"`
	Result string  `json:"result"`
	Margin float64 `json:"margin"`
	// Points is given where it differs from the board's. Changed indexes the points that differ from the first rule set.
	Points  string `json:"points,omitempty"`
	Changed []int  `json:"changed,omitempty"`
}

type board struct {
	Width  int    `json:"width"`
	Points string `json:"points"`
	Stars  []int  `json:"stars"`
	Unsure []int  `json:"unsure"`
	Last   []int  `json:"last"`
	Added  []int  `json:"added"`
}

func (h *Page) open(out *bytes.Buffer) {
	before, _, _ := strings.Cut(template, "{{data}}")
	out.WriteString(strings.Replace(before, "{{style}}", style, 1) + `{"games":[`)
}

// Row implements output.Format.
func (h *Page) Row(out *bytes.Buffer, r *referee.Row) {
	switch h.rows {
	case MaxRows:
		h.unlisted++
		return
	case 0:
		h.open(out)
	default:
		out.WriteString(",\n")
	}
	g := h.describe(r)
	noteworthy := len(g.Kinds) > 1 || len(g.Kinds) == 1 && g.Kinds[0] != "disagree"
	if r.Status != sgf.Unreadable && (h.rows < AllBoards || noteworthy && h.boards < MaxBoards) {
		h.boards++
		g.draw(r)
	}
	h.rows++
	output.AppendJSON(out, g)
}

func (h *Page) describe(r *referee.Row) *game {
	g := &game{
		File: safe.Text(r.Label()), Black: safe.Text(r.Black), White: safe.Text(r.White), Status: string(r.Status),
		Recorded: r.Recorded.String(), Remarks: strings.Join(output.Remarks(r), "; "), Kinds: []string{},
	}
	if r.Status != sgf.Unreadable {
		g.Terms = output.Terms(r)
		g.Story = output.Story(r)
	}
	for _, kind := range []string{"disagree", "winner", "mismatch", "doubtful", "contradicts", "unsure", "problems"} {
		if r.IsAny([]string{kind}) {
			g.Kinds = append(g.Kinds, kind)
		}
	}
	if r.Status != sgf.Valid {
		g.Kinds = append(g.Kinds, string(r.Status))
	}
	for _, f := range r.Findings {
		if f.Severity != sgf.Note || h.Verbose {
			g.Findings = append(g.Findings, safe.Text(r.Describe(f)))
		}
	}
	if !r.Counted() {
		return g
	}
	g.Gap = r.Gap()
	g.Counts = output.CountLines(r.Report)
	for _, s := range r.Report.Scores {
		g.Scores = append(g.Scores, score{Rules: s.Rules.Name, Result: s.Result().String(), Margin: s.Margin()})
	}
	for i := range h.Rules {
		g.Columns = append(g.Columns, r.ScoreIndex(&h.Rules[i]))
	}
	return g
}

func (g *game) draw(r *referee.Row) {
	d := output.Board(r)
	g.Board = &board{Width: d.Width, Points: letters(d, rules.Chinese)}
	for i, p := range d.Points {
		note := func(list *[]int, when bool) {
			if when {
				*list = append(*list, i)
			}
		}
		note(&g.Board.Stars, p.Star)
		note(&g.Board.Unsure, p.Unsure)
		note(&g.Board.Last, p.Last)
		note(&g.Board.Added, p.Added)
	}
	for i := range g.Scores {
		s := r.Report.Scores[i]
		if points := letters(diagram.OfCount(r.Report, s.Map), s.Rules); points != g.Board.Points {
			g.Scores[i].Points = points
		}
		for _, p := range diagram.Disputed(r.Report.Scores[0], s) {
			g.Scores[i].Changed = append(g.Scores[i].Changed, p.Y*d.Width+p.X)
		}
	}
}

// letters spells a board as the terminal does, with a withheld point's letter only where the rule
// set withholds it. y and p are dead stones on points that count for nobody.
func letters(d *diagram.Diagram, set rules.Ruleset) string {
	text := make([]byte, len(d.Points))
	for i, p := range d.Points {
		p.Star = false
		if p.Kind != scoring.Stone && (scoring.Cell{Kind: p.Kind, Owner: p.Owner}).Scorer(set) != rules.Empty {
			p.Kind = scoring.Territory
		}
		text[i] = p.Letter()
		if p.Dead && p.Kind != scoring.Territory {
			text[i] = ".yp"[p.Stone]
		}
	}
	return string(text)
}

// End implements output.Format.
func (h *Page) End(out *bytes.Buffer, summary *referee.Summary) {
	if h.rows == 0 {
		h.open(out)
	}
	out.WriteString(`],"run":`)
	output.AppendJSON(out, referee.Object{
		{Name: "allBoards", Value: AllBoards}, {Name: "maxBoards", Value: MaxBoards}, {Name: "rules", Value: h.Rules},
		{Name: "summary", Value: output.SummaryJSON(summary)}, {Name: "totals", Value: output.TotalLines(summary)}, {Name: "unlisted", Value: h.unlisted},
	})
	_, after, _ := strings.Cut(template, "{{data}}")
	out.WriteString("}" + strings.Replace(after, "{{script}}", script, 1))
}
