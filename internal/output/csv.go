package output

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/safe"
	"kifu/internal/words"
	"kifu/scoring"
	"kifu/sgf"
)

var (
	recordColumns = []string{"file", "game", "status", "errors", "warnings", "problem",
		"width", "height", "black", "white", "date", "rules", "komi", "handicap", "moves", "recorded"}
	countColumns = []string{"ending", "dead_source", "dead", "unsure", "winner_unsure", "open_dame", "added",
		"matches_record", "disagree", "winner_changes", "differences"}
)

// CSV prints one row for each game, failures included.
type CSV struct {
	Options
	writer  *csv.Writer
	columns int
	cells   []string
}

func (c *CSV) start(out *bytes.Buffer) {
	if c.writer != nil {
		return
	}
	if c.BOM {
		out.WriteString("\uFEFF")
	}
	header := slices.Clone(recordColumns)
	if len(c.Rules) > 0 {
		header = append(header, countColumns...)
	}
	for _, name := range c.Rules {
		name = strings.ReplaceAll(name, "-", "_")
		header = append(header, name+"_result", name+"_margin", name+"_legal")
	}
	if len(c.Rules) > 0 {
		header = append(header, "verdict", "verdict_rules")
	}
	c.writer, c.columns = csv.NewWriter(out), len(header)
	c.write(header)
}

func (c *CSV) write(cells []string) {
	for len(cells) < c.columns {
		cells = append(cells, "")
	}
	_ = c.writer.Write(cells) // a bytes.Buffer never fails
	c.writer.Flush()
	c.cells = cells[:0]
}

// Row implements Format.
func (c *CSV) Row(out *bytes.Buffer, r *Row) {
	c.start(out)
	errors, warnings := 0, 0
	for _, f := range r.Findings {
		tick(&errors, f.Severity == sgf.Error)
		tick(&warnings, f.Severity == sgf.Warning)
	}
	problem, found := r.First(sgf.Error)
	if !found {
		problem, found = r.First(sgf.Warning)
	}
	if found {
		problem.Message = problem.Code + ": " + problem.Message
	}
	itoa := strconv.Itoa
	c.cells = append(c.cells[:0], safe.Cell(r.File), itoa(r.Game), string(r.Status), itoa(errors), itoa(warnings), safe.Cell(problem.Message))
	if r.Status != sgf.Unreadable {
		c.cells = append(c.cells, itoa(r.Width), itoa(r.Height), safe.Cell(r.Black), safe.Cell(r.White), safe.Cell(r.Date),
			r.Rules, words.Number(r.Komi), itoa(r.Handicap), itoa(r.Moves), r.Recorded.String())
		if r.Report != nil {
			c.cells = append(c.cells, string(r.Report.Ending))
		}
	}
	if r.Counted() {
		c.addCount(r)
	}
	c.write(c.cells)
}

func (c *CSV) addCount(r *Row) {
	report, truth := r.Report, strconv.FormatBool
	matches := ""
	if report.Verdict != scoring.NotCompared {
		matches = truth(report.Verdict == scoring.Matches)
	}
	differences := make([]string, len(report.Differences))
	for i, d := range report.Differences {
		differences[i] = r.item(d)
	}
	c.cells = append(c.cells, string(report.Source), strings.Join(r.Names(report.Map.Dead()), " "), strings.Join(r.Names(report.Unsure), " "),
		truth(report.WinnerUnsure), strconv.Itoa(report.OpenDame), r.added(), matches,
		truth(report.Disagree()), truth(report.WinnerChanges()), strings.Join(differences, "; "))
	for _, name := range c.Rules {
		s, _ := r.score(name)
		c.cells = append(c.cells, sgf.ResultOf(s.Margin()).String(), words.Number(s.Margin()), truth(s.Legal))
	}
	c.cells = append(c.cells, report.Verdict.String(), report.VerdictRules.Name)
}

// End implements Format.
func (c *CSV) End(out *bytes.Buffer, _ *Summary) { c.start(out) }

// item is a difference in brief, such as "japanese: seki -2 A9 J9".
func (r *Row) item(d scoring.Difference) string {
	points := words.Number(d.Points)
	if d.Points > 0 {
		points = "+" + points
	}
	return strings.Join(append([]string{d.To + ":", string(d.Cause), points}, r.Names(d.Where)...), " ")
}

// added lists the moves that finished the game, such as "B D4, W pass".
func (r *Row) added() string {
	moves := make([]string, len(r.Report.Added))
	for i, m := range r.Report.Added {
		moves[i] = m.Color.String()[:1] + " " + r.moveName(m)
	}
	return strings.Join(moves, ", ")
}
