package output

import (
	"bytes"
	"encoding/json"
	"fmt"

	"kifu/internal/safe"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

type gameJSON struct {
	File   string     `json:"file"`
	Game   int        `json:"game"`
	Status sgf.Status `json:"status"`
	*recordJSON
	Findings     []findingJSON `json:"findings"`
	Ending       string        `json:"ending,omitempty"`
	Dead         *deadJSON     `json:"dead,omitempty"`
	Scores       []scoreJSON   `json:"scores,omitzero"`
	Matches      *bool         `json:"matches_record,omitempty"`
	Verdict      string        `json:"verdict,omitempty"`
	VerdictRules string        `json:"verdict_rules,omitempty"`
	// Differences and Scores are empty, not absent, for a game that is not counted.
	Differences []differenceJSON `json:"differences,omitzero"`
	OpenDame    *int             `json:"open_dame,omitempty"`
	Added       []moveJSON       `json:"added,omitempty"`
}

type recordJSON struct {
	Width    int     `json:"width"`
	Height   int     `json:"height"`
	Black    string  `json:"black"`
	White    string  `json:"white"`
	Date     string  `json:"date"`
	Rules    string  `json:"rules"`
	Komi     float64 `json:"komi"`
	Handicap int     `json:"handicap"`
	Moves    int     `json:"moves"`
	Recorded string  `json:"recorded,omitempty"`
}

type findingJSON struct {
	Severity  sgf.Severity `json:"severity"`
	Code      string       `json:"code"`
	Message   string       `json:"message"`
	Line      int          `json:"line,omitempty"`
	Column    int          `json:"column,omitempty"`
	Move      int          `json:"move,omitempty"`
	Color     string       `json:"color,omitempty"`
	Point     string       `json:"point,omitempty"`
	Repeats   int          `json:"repeats,omitempty"`
	Variation int          `json:"variation,omitempty"`
}

type deadJSON struct {
	Source       scoring.DeadSource `json:"source"`
	Points       []string           `json:"points"`
	Unsure       []string           `json:"unsure"`
	WinnerUnsure bool               `json:"winner_unsure"`
}

type scoreJSON struct {
	Rules  string    `json:"rules"`
	Legal  bool      `json:"legal"`
	Result string    `json:"result"`
	Margin float64   `json:"margin"`
	Black  countJSON `json:"black"`
	White  countJSON `json:"white"`
	Dead   []string  `json:"dead,omitzero"`
}

type countJSON struct {
	Stones       int     `json:"stones"`
	Territory    int     `json:"territory"`
	Prisoners    int     `json:"prisoners"`
	PassStones   int     `json:"pass_stones"`
	Komi         float64 `json:"komi"`
	Compensation int     `json:"compensation"`
	Total        float64 `json:"total"`
}

type differenceJSON struct {
	From   string        `json:"from"`
	To     string        `json:"to"`
	Cause  scoring.Cause `json:"cause"`
	Points float64       `json:"points"`
	Where  []string      `json:"where,omitempty"`
}

type moveJSON struct {
	Color string `json:"color"`
	Point string `json:"point"`
}

func colorName(c rules.Color) string { return [3]string{"", "black", "white"}[c] }

func countOf(c scoring.Count) countJSON {
	return countJSON{c.Stones, c.Territory, c.Prisoners, c.PassStones, c.Komi, c.Compensation, c.Total()}
}

func (r *Row) json() gameJSON {
	g := gameJSON{File: r.File, Game: r.Game, Status: r.Status, Findings: make([]findingJSON, len(r.Findings))}
	if r.Status != sgf.Unreadable {
		g.recordJSON = &recordJSON{r.Width, r.Height, r.Black, r.White, r.Date, r.Rules, r.Komi, r.Handicap, r.Moves, r.Recorded.String()}
	}
	for i, f := range r.Findings {
		g.Findings[i] = findingJSON{f.Severity, f.Code, f.Message, f.Line, f.Column, f.Move, colorName(f.Color), f.Point, f.Repeats, f.Variation}
	}
	report := r.Report
	if report == nil {
		return g
	}
	g.Ending, g.Scores, g.Differences = string(report.Ending), []scoreJSON{}, []differenceJSON{}
	if !r.Counted() {
		return g
	}
	g.Dead = &deadJSON{report.Source, r.Names(report.Map.Dead()), r.Names(report.Unsure), report.WinnerUnsure}
	g.OpenDame = &report.OpenDame
	if report.Verdict != scoring.NotCompared {
		g.Matches = new(report.Verdict == scoring.Matches)
		g.Verdict = report.Verdict.String()
		g.VerdictRules = report.VerdictRules.Name
	}
	for _, s := range report.Scores {
		score := scoreJSON{s.Rules.Name, s.Legal, sgf.ResultOf(s.Margin()).String(), s.Margin(), countOf(s.Black), countOf(s.White), nil}
		if s.Map != report.Map {
			score.Dead = r.Names(s.Map.Dead())
		}
		g.Scores = append(g.Scores, score)
	}
	for _, d := range report.Differences {
		g.Differences = append(g.Differences, differenceJSON{d.From, d.To, d.Cause, d.Points, r.Names(d.Where)})
	}
	for _, m := range report.Added {
		g.Added = append(g.Added, moveJSON{colorName(m.Color), r.moveName(m)})
	}
	return g
}

// AppendJSON writes a value with <, > and & escaped, and with every character
// that a terminal might act on escaped too. It panics on a value that JSON cannot hold.
func AppendJSON(out *bytes.Buffer, value any) {
	start := out.Len()
	if err := json.NewEncoder(out).Encode(value); err != nil {
		panic(err)
	}
	out.Truncate(out.Len() - 1)
	if bytes.ContainsFunc(out.Bytes()[start:], func(r rune) bool { return r >= 0x7f && safe.Active(r) }) {
		text := string(out.Bytes()[start:])
		out.Truncate(start)
		for _, r := range text {
			if safe.Active(r) {
				fmt.Fprintf(out, `\u%04x`, r)
			} else {
				out.WriteRune(r)
			}
		}
	}
}

// JSONLines prints one object for each game, and no summary.
type JSONLines struct{}

// Row implements Format.
func (JSONLines) Row(out *bytes.Buffer, row *Row) {
	AppendJSON(out, row.json())
	out.WriteByte('\n')
}

// End implements Format.
func (JSONLines) End(*bytes.Buffer, *Summary) {}

// JSON prints one document: the games, then the summary.
type JSON struct{ started bool }

const jsonOpening = "{\"games\":[\n"

// Row implements Format.
func (j *JSON) Row(out *bytes.Buffer, row *Row) {
	if j.started {
		out.WriteString(",\n")
	} else {
		out.WriteString(jsonOpening)
	}
	j.started = true
	AppendJSON(out, row.json())
}

// End implements Format.
func (j *JSON) End(out *bytes.Buffer, summary *Summary) {
	if !j.started {
		out.WriteString(jsonOpening)
	}
	out.WriteString("\n],\"summary\":")
	AppendJSON(out, summary)
	out.WriteString("}\n")
}
