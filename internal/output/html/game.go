package html

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/output"
	"kifu/internal/output/diagram"
	"kifu/internal/output/prose"
	"kifu/internal/record/safe"
	"kifu/internal/record/words"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// filter is a button that picks some games. Its name is that of a kind of --only, or of a status.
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
	// ID is what links and ticks know the game by.
	ID       string   `json:"id"`
	File     string   `json:"file"`
	Black    string   `json:"black"`
	White    string   `json:"white"`
	Kinds    []string `json:"kinds"`
	Remarks  string   `json:"remarks"`
	Recorded cell     `json:"recorded"`
	// Results has a cell for each rule set of the run, and Fields one for each field asked for.
	Results []cell   `json:"results,omitempty"`
	Fields  []cell   `json:"fields,omitempty"`
	Problem *problem `json:"problem,omitempty"`
	Gap     float64  `json:"gap"`

	Terms string `json:"terms"`
	// Verdict and Errors come before the counts, and Story after them.
	Verdict []string   `json:"verdict,omitempty"`
	Errors  []string   `json:"errors,omitempty"`
	Counts  [][]string `json:"counts,omitempty"`
	Story   []string   `json:"story,omitempty"`

	NoBoard string `json:"noBoard,omitempty"`
	Width   int    `json:"width,omitempty"`
	Height  int    `json:"height,omitempty"`
	Views   []view `json:"views,omitempty"`
	// Steps is the record's line, with Added more at its end.
	Steps string `json:"steps,omitempty"`
	Added int    `json:"added,omitempty"`
	// Faults holds the numbers of the illegal moves.
	Faults []int `json:"faults,omitempty"`
}

type cell struct {
	Text  string `json:"text"`
	Signs string `json:"signs,omitempty"`
	// Key is for sorting, where the text stands for a number.
	Key *float64 `json:"key,omitempty"`
}

// view is one or two boards that are shown together, at a move of the game.
type view struct {
	Label   string   `json:"label"`
	Move    int      `json:"move"`
	Figures []figure `json:"figures"`
	// Steps is set for a view that has a line of its own, and Line says which that is.
	Steps string `json:"steps,omitempty"`
	Line  string `json:"line,omitempty"`
	// Group holds the places of the stones that a ruling is on.
	Group []int `json:"group,omitempty"`
}

type figure struct {
	Caption string `json:"caption"`
	// Points is left out if the game's first figure has the same, as most rule sets draw the same board.
	Points string `json:"points,omitempty"`
}

func (p *Page) describe(r *row.Row) *game {
	recorded := output.RecordedCell(r)
	margin, _ := r.Recorded.Points()
	g := &game{
		ID: p.identify(r), File: safe.Text(r.Label()),
		Black: safe.Text(r.Black), White: safe.Text(r.White), Kinds: []string{},
		Recorded: cell{Text: recorded.Text, Signs: recorded.Signs}, Remarks: strings.Join(prose.Remarks(r), "; "),
	}
	if recorded.Text != "" {
		g.Recorded.Key = &margin
	}
	for _, filter := range filters {
		if filter.is(r) {
			g.Kinds = append(g.Kinds, filter.name)
		}
	}
	if f, found := r.First(sgf.Warning); found && g.Remarks == "" {
		g.Remarks = "warning: " + f.Code
	}
	for _, f := range p.asked {
		c := cell{Text: safe.Text(f.Written(r))}
		if number := f.Type.Number(f.Of(r)); !math.IsNaN(number) {
			c.Key = &number
		}
		g.Fields = append(g.Fields, c)
	}
	p.tell(g, r)
	if !r.Counted() {
		return g
	}
	g.Gap = r.Gap()
	g.Counts = output.CountRows(r)
	for i := range p.Rules {
		s := r.Score(&p.Rules[i])
		result := output.ResultCell(r, s)
		g.Results = append(g.Results, cell{result.Text, result.Signs, new(s.Margin())})
	}
	return g
}

func (p *Page) tell(g *game, r *row.Row) {
	if r.Status != sgf.Unreadable {
		g.Terms = prose.Terms(r)
		g.Story = prose.Reasons(r)
		if r.Report != nil {
			g.Verdict = []string{prose.Outcome(r)}
		}
	}
	for _, f := range r.Findings {
		text := safe.Text(fmt.Sprintf("%s: %s [%s]", f.Severity, f.Message, f.Code))
		if f.Line > 0 {
			text += fmt.Sprintf(", at line %d, column %d", f.Line, f.Column)
		}
		switch {
		case f.Code == code.Doubtful, f.Code == code.Contradicts:
			g.Verdict = append(g.Verdict, "Verdict: "+f.Code+", as "+f.Message+".")
		case f.Severity == sgf.Error:
			g.Errors = append(g.Errors, text)
		case f.Severity == sgf.Warning || p.Verbose:
			g.Story = append(g.Story, text)
		}
	}
	g.Verdict = append(g.Verdict, prose.Judgement(r)...)
	// The suggestions follow the first error, which they are about.
	for i, advice := range prose.Advice(r) {
		g.Errors = slices.Insert(g.Errors, min(i+1, len(g.Errors)), "suggestion: "+advice)
	}
}

// draw puts first the view that a reader came for: an illegal move, if there is one.
func (p *Page) draw(g *game, r *row.Row) {
	const mostScenes = 3
	g.Width = r.Width
	g.Height = r.Height
	g.Steps = spellSteps(r.Steps)
	g.Added = max(len(r.Steps)-1-r.Moves, 0)
	for _, f := range r.Findings {
		if f.Severity == sgf.Error && f.Move > 0 && f.Variation == 0 {
			g.Faults = append(g.Faults, f.Move)
		}
	}
	p.palette.addWood(r.Width, r.Height)
	add := func(label string, move int, figures ...output.Figure) {
		v := view{Label: label, Move: move}
		for _, f := range figures {
			points := p.palette.spell(f.Diagram)
			if len(g.Views) > 0 && points == g.Views[0].Figures[0].Points {
				points = ""
			}
			v.Figures = append(v.Figures, figure{safe.Text(f.Caption), points})
		}
		g.Views = append(g.Views, v)
	}
	addScenes := func(severity sgf.Severity, most int) {
		for i, f := range r.Findings {
			if figures := output.SceneFigures(r, i); figures != nil && f.Severity == severity && len(g.Views) < most {
				figures[len(figures)-1].Caption += ": " + strings.TrimPrefix(f.Message, fmt.Sprintf("move %d, ", f.Move))
				add(fmt.Sprintf("Move %d: %s", f.Move, f.Code), f.Move, figures...)
			}
		}
	}
	addScenes(sgf.Error, mostScenes)
	for i, mending := range r.Mendings {
		add(fmt.Sprint("Suggestion ", i+1), r.Suggestions[i].Number, output.MendingFigure(r, i)...)
		v := &g.Views[len(g.Views)-1]
		v.Steps, v.Line, v.Move = spellSteps(mending.Steps), fmt.Sprint("as mended by suggestion ", i+1), mending.Moves
	}
	if r.Counted() {
		for i := range r.Report.Scores {
			s := &r.Report.Scores[i]
			add(
				s.Rules.Name+" "+output.ResultCell(r, s).String(),
				r.Moves+g.Added,
				output.Figure{Caption: "The count under " + words.Rules(s.Rules.Name) + " rules", Diagram: output.BoardUnder(r, i)},
			)
		}
	} else {
		add("End", r.Moves, output.Figure{Caption: "The final board", Diagram: output.Board(r)})
	}
	addScenes(sgf.Warning, len(g.Views)+1)
	for i := 0; r.Counted() && i < len(r.Report.Rulings); i++ {
		ruling := &r.Report.Rulings[i]
		d := diagram.OfPosition(r.Report.Map.Position()).Mark(diagram.Disputed, ruling.Points...)
		add(ruling.Points[0].Name(r.Height)+" "+string(ruling.Fate), 0, output.Figure{Caption: output.RulingCaption(r, ruling), Diagram: d})
		v := &g.Views[len(g.Views)-1]
		v.Steps, v.Line = spellSteps(row.StepsFrom(r.Report.Map.Position(), ruling.Line)), "in the proof"
		for _, p := range ruling.Points {
			v.Group = append(v.Group, d.Index(p))
		}
	}
}

// spellSteps ends each step with a semicolon. A change is X, O or a dot, and then two letters as in SGF. B or W alone
// is a move that places no stone.
func spellSteps(steps []row.Step) string {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	var text []byte
	for _, step := range steps {
		if step.Move.Color != rules.Empty && !slices.Contains(step.Changes, step.Move) {
			text = append(text, ".BW"[step.Move.Color])
		}
		for _, change := range step.Changes {
			text = append(text, ".XO"[change.Color], letters[change.Point.X], letters[change.Point.Y])
		}
		text = append(text, ';')
	}
	return string(text)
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
