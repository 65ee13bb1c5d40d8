package output

import (
	"bytes"
	"slices"
	"strings"

	"kifu/internal/record/code"
	"kifu/internal/record/words"
	"kifu/internal/run/referee"
	"kifu/scoring"
	"kifu/sgf"
)

// pageRows is the length of a table. A longer run prints several, and holds only one.
const pageRows = 500

// pages prints a row of results for each game, and the findings below each page.
type pages struct {
	Options
	page  table
	below bytes.Buffer
	marks string
}

var markMeanings = [][2]string{
	{"*", "differs from the first rule set"}, {"!", "the winner changes"}, {"?", "dead stones unsure"},
	{"x", "illegal under these rules"}, {"a", "komi assumed: each rule set's own"},
	{"=", "the count matches the record"}, {"~", "doubtful: unsure stones or finishing moves could give the recorded result"},
	{"#", "the count contradicts the record"},
}

func (p *pages) mark(sign string) string {
	if !strings.Contains(p.marks, sign) {
		p.marks += sign
	}
	return sign
}

// add appends a row: the cells before, a result for each rule set, and the cell after.
func (p *pages) add(out *bytes.Buffer, r *referee.Row, before []string, after string) {
	if p.page.inks == nil {
		p.page.inks = map[[2]int]string{}
	}
	cells := before
	for i := range p.Rules {
		text, ink := p.result(r, &p.Rules[i])
		p.page.inks[[2]int{len(p.page.rows), len(cells)}] = ink
		cells = append(cells, text)
	}
	if r.Status != sgf.Valid {
		p.page.inks[[2]int{len(p.page.rows), len(cells)}] = red
	}
	p.page.rows = append(p.page.rows, append(cells, after))
	for _, f := range r.Findings {
		// These two are common, and the row's remarks say enough unless more was asked for.
		remarked := f.Code == code.Unfinished || f.Code == code.Mismatch && r.Report.Verdict == scoring.Doubtful
		if shown(f, p.least()) && (!remarked || p.Verbose || p.Filtered) {
			p.finding(&p.below, r, f)
		}
	}
	if len(p.page.rows) == pageRows {
		p.flush(out)
	}
}

func (p *pages) result(r *referee.Row, c *referee.Column) (text, ink string) {
	if !r.Counted() {
		return "-", ""
	}
	s := r.Score(c)
	result, first := s.Result(), r.Report.Scores[0].Result()
	marks := ""
	switch {
	case result.Winner != first.Winner:
		marks = p.mark("!")
		ink = red
	case result != first:
		marks = p.mark("*")
		ink = yellow
	}
	if len(r.Report.Unsure) > 0 {
		marks += p.mark("?")
	}
	if !s.Legal {
		marks += p.mark("x")
	}
	return strings.TrimSpace(result.String() + " " + marks), ink
}

func (p *pages) flush(out *bytes.Buffer) {
	if len(p.page.rows) > 0 {
		p.table(out, &p.page)
		out.WriteByte('\n')
	}
	if p.below.Len() > 0 {
		out.Write(p.below.Bytes())
		out.WriteByte('\n')
	}
	p.page.rows = p.page.rows[:0]
	p.page.inks = nil
	p.below.Reset()
}

func (p *pages) end(out *bytes.Buffer) {
	p.flush(out)
	for _, m := range markMeanings {
		if strings.Contains(p.marks, m[0]) {
			p.Line(out, m[0]+" "+m[1])
		}
	}
	if p.marks != "" {
		out.WriteByte('\n')
	}
}

func newPages(options Options, before []column, after column) pages {
	columns := append([]column{{title: "Game", least: 14, path: true}}, before...)
	for _, c := range options.Rules {
		columns = append(columns, column{title: Title(c)})
	}
	return pages{Options: options, page: table{columns: append(columns, after)}}
}

// Scores prints the table of the score command.
type Scores struct {
	pages
	players bool
}

// NewScores makes the format. A narrow terminal goes without the players' names.
func NewScores(options Options) *Scores {
	s := &Scores{players: options.Width == 0 || options.Width >= 80+10*len(options.Rules)}
	columns := []column{{title: "Komi", right: true}, {title: "Recorded"}}
	if s.players {
		columns = slices.Insert(columns, 0, column{title: "Black", least: 8}, column{title: "White", least: 8})
	}
	s.pages = newPages(options, columns, column{title: "Remarks", least: 14})
	return s
}

// Row implements Format.
func (s *Scores) Row(out *bytes.Buffer, r *referee.Row) {
	cells := []string{r.Label()}
	if s.players {
		cells = append(cells, r.Black, r.White)
	}
	s.add(out, r, append(cells, s.komi(r), s.recorded(r)), strings.Join(Remarks(r), "; "))
}

var verdictMarks = map[scoring.Verdict]string{scoring.Matches: "=", scoring.Doubtful: "~", scoring.Contradicts: "#"}

func (s *Scores) recorded(r *referee.Row) string {
	if r.Report.Verdict == scoring.NotCompared {
		return r.Recorded.String()
	}
	return r.Recorded.String() + " " + s.mark(verdictMarks[r.Report.Verdict])
}

// komi shows the komi that was counted, or each one if the rule sets differ.
func (s *Scores) komi(r *referee.Row) string {
	if r.Status == sgf.Unreadable || !r.Counted() && r.KomiAssumed {
		return ""
	}
	if !r.Counted() {
		return words.Number(r.Komi)
	}
	var values []string
	for _, score := range r.Report.Scores {
		if komi := words.Number(score.White.Komi); !slices.Contains(values, komi) {
			values = append(values, komi)
		}
	}
	if slices.ContainsFunc(r.Report.Scores, func(s scoring.Score) bool { return s.KomiAssumed }) {
		return strings.Join(values, "/") + " " + s.mark("a")
	}
	return strings.Join(values, "/")
}

// End implements Format.
func (s *Scores) End(out *bytes.Buffer, summary *referee.Summary) {
	s.end(out)
	s.totals(out, summary)
}

// Title heads a column for people, who would mistake "record" for the recorded result.
func Title(c referee.Column) string {
	return strings.Replace(c.Label, referee.OwnRules, "own rules", 1)
}
