package html

import (
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"kifu/internal/output/prose"
	"kifu/internal/output/view"
	"kifu/internal/record/safe"
	"kifu/internal/run/names"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/sgf"
)

// filter is a button that picks some games. It is named after a kind of --only, or a status.
type filter struct {
	name, label string
	is          func(*row.Row) bool
}

var filters = []filter{
	{"disagree", "Disagree", query.Test("disagree")},
	{"winner", "Winner changes", query.Test("winner")},
	{"matches", "Matches", query.Test("matches")},
	{"doubtful", "Doubtful", query.Test("doubtful")},
	{"contradicts", "Contradicts", query.Test("contradicts")},
	{"unsure", "Unsure", query.Test("unsure")},
	{"seki", "Seki", query.Test("seki")},
	{"illegal", "Illegal", query.Test(`status == "illegal"`)},
	{"unreadable", "Unreadable", query.Test(`status == "unreadable"`)},
	{"problems", "Problems", query.Test("problems")},
}

var isNoteworthy = query.Test("winner || doubtful || contradicts || unsure || problems")

type game struct {
	*view.Game
	// ID is what links and ticks know the game by.
	ID      string   `json:"id"`
	Kinds   []string `json:"kinds"`
	Remarks cell     `json:"remarks"`
	// Players holds Black's and White's names as the standings have them, if either is written otherwise.
	Players  []string `json:"players,omitempty"`
	Recorded cell     `json:"recorded"`
	// Results has a cell for each rule set of the run, and Fields one for each field asked for.
	Results []cell   `json:"results,omitempty"`
	Fields  []cell   `json:"fields,omitempty"`
	Problem *problem `json:"problem,omitempty"`
	Gap     float64  `json:"gap"`
}

type cell struct {
	Text  string `json:"text"`
	Signs string `json:"signs,omitempty"`
	// Emphasis is "bad" or "differs" for a cell that stands out.
	Emphasis string `json:"emphasis,omitempty"`
	// Key is for sorting, where the text stands for a number.
	Key *float64 `json:"key,omitempty"`
}

func cellOf(c view.Cell) cell {
	switch {
	case strings.ContainsAny(c.Signs, "!x#"):
		return cell{Text: c.Text, Signs: c.Signs, Emphasis: "bad"}
	case strings.ContainsAny(c.Signs, "*~"):
		return cell{Text: c.Text, Signs: c.Signs, Emphasis: "differs"}
	}
	return cell{Text: c.Text, Signs: c.Signs}
}

func (p *Page) describe(r *row.Row) *game {
	recorded := view.RecordedCell(r)
	margin, _ := r.Recorded.Points()
	g := &game{
		ID: p.identify(r), Game: view.Tell(r, view.Options{Verbose: p.Verbose, NamesFlags: true}), Kinds: []string{},
		Recorded: cellOf(recorded), Remarks: cell{Text: strings.Join(prose.Remarks(r), "; ")},
	}
	if r.Status != sgf.Valid {
		g.Remarks.Emphasis = "bad"
	}
	if black, white := names.Player(g.Black), names.Player(g.White); black != g.Black || white != g.White {
		g.Players = []string{black, white}
	}
	if recorded.Text != "" {
		g.Recorded.Key = &margin
	}
	for _, filter := range filters {
		if filter.is(r) {
			g.Kinds = append(g.Kinds, filter.name)
		}
	}
	if f, found := r.First(sgf.Warning); found && g.Remarks.Text == "" {
		g.Remarks.Text = "warning: " + f.Code
	}
	for _, f := range p.asked {
		c := cell{Text: safe.Text(f.Written(r))}
		if number := f.Type.Number(f.Of(r)); !math.IsNaN(number) {
			c.Key = &number
		}
		g.Fields = append(g.Fields, c)
	}
	if !r.Counted() {
		return g
	}
	g.Gap = r.Gap()
	for i := range p.Rules {
		s := r.Score(&p.Rules[i])
		result := cellOf(view.ResultCell(r, s))
		result.Key = new(s.Margin())
		g.Results = append(g.Results, result)
	}
	return g
}

// identify names a game by its file and its record, so that the name outlasts another spelling of the folder, and never
// passes to another game. Copies that are alike even in that are numbered.
func (p *Page) identify(r *row.Row) string {
	id := safe.Text(filepath.Base(r.File)) + "~" + r.Fingerprint
	places, place := p.places[id], r.Label()
	if places == nil {
		places = map[string]int{}
		p.places[id] = places
	}
	if places[place] == 0 {
		places[place] = len(places) + 1
	}
	if places[place] > 1 {
		id += "~" + strconv.Itoa(places[place])
	}
	return id
}
