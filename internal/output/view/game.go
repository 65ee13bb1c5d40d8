// Package view is how one game is shown to people: its boards, cells and counts, and the markup and script
// that the report and the page share.
package view

import (
	"fmt"
	"slices"
	"strings"

	"kifu/internal/output/diagram"
	"kifu/internal/output/prose"
	"kifu/internal/record/builder"
	"kifu/internal/record/safe"
	"kifu/internal/record/words"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
	"kifu/sgf/code"
)

// Game is what the script shows of a game.
type Game struct {
	File  string `json:"file"`
	Black string `json:"black"`
	White string `json:"white"`
	Terms string `json:"terms"`
	// Verdict, Errors and the Advice on the first error come before the counts, and Story after them.
	Verdict []string   `json:"verdict,omitempty"`
	Errors  []string   `json:"errors,omitempty"`
	Advice  []string   `json:"advice,omitempty"`
	Counts  [][]string `json:"counts,omitempty"`
	// Signs explains the signs in Counts.
	Signs [][2]string `json:"signs,omitempty"`
	Story []string    `json:"story,omitempty"`

	NoBoard string `json:"noBoard,omitempty"`
	Width   int    `json:"width,omitempty"`
	Height  int    `json:"height,omitempty"`
	Views   []View `json:"views,omitempty"`
	// Steps is the record's line, with Added more at its end.
	Steps string `json:"steps,omitempty"`
	Added int    `json:"added,omitempty"`
	// Faults holds the numbers of the illegal moves.
	Faults []int `json:"faults,omitempty"`
}

// View is one or two boards that are shown together, at a move of the game.
type View struct {
	Label   string        `json:"label"`
	Move    int           `json:"move"`
	Figures []SpeltFigure `json:"figures"`
	// Steps is set for a view that has a line of its own, and Line says which that is.
	Steps string `json:"steps,omitempty"`
	Line  string `json:"line,omitempty"`
	// IsCount says that it shows the count under one rule set.
	IsCount bool `json:"isCount,omitempty"`
	// Group holds the places of the stones that a ruling is on.
	Group []int `json:"group,omitempty"`
}

// SpeltFigure is a Figure in the letters of a Palette.
type SpeltFigure struct {
	Caption string `json:"caption"`
	// Points is left out if the game's first figure has the same, as most rule sets draw the same board.
	Points string `json:"points,omitempty"`
}

// Options says how much Tell says.
type Options struct {
	// Verbose adds the notes. NamesFlags is for a reader who has the command line.
	// ForPlayers gives findings as plain sentences, without their codes.
	Verbose, NamesFlags, ForPlayers bool
}

// Tell gives the words and the counts of a game. Draw adds its boards.
func Tell(r *row.Row, options Options) *Game {
	r = r.OwnFirst()
	g := &Game{File: safe.Text(r.Label()), Black: safe.Text(r.Black), White: safe.Text(r.White)}
	if r.Counted() {
		g.Counts, g.Signs = CountRows(r), signsOf(r)
	}
	if r.Status != sgf.Unreadable {
		g.Terms = prose.Terms(r)
		if recorded := r.Recorded.String(); recorded != "" {
			g.Terms += ", recorded as " + recorded
		}
		g.Terms = safe.Text(g.Terms + ". " + prose.Particulars(r))
		g.Story = prose.Reasons(r, options.NamesFlags)
		if r.Report != nil {
			g.Verdict = []string{prose.Outcome(r)}
		}
	}
	for _, f := range r.Findings {
		text := safe.Text(fmt.Sprintf("%s: %s [%s]", f.Severity, f.Message, f.Code))
		if f.Line > 0 {
			text += fmt.Sprintf(", at line %d, column %d", f.Line, f.Column)
		}
		if options.ForPlayers {
			text = safe.Text(words.Sentence(prose.Placed(f)) + ".")
		}
		switch isVerdict := f.Code == code.Doubtful || f.Code == code.Contradicts; {
		case isVerdict && options.ForPlayers:
			g.Verdict = append(g.Verdict, text)
		case isVerdict:
			g.Verdict = append(g.Verdict, "Verdict: "+f.Code+", as "+f.Message+".")
		case f.Severity == sgf.Error:
			g.Errors = append(g.Errors, text)
		case f.Severity == sgf.Warning || options.Verbose:
			g.Story = append(g.Story, text)
		}
	}
	g.Verdict = append(g.Verdict, prose.Judgement(r)...)
	for _, advice := range prose.Advice(r) {
		g.Advice = append(g.Advice, map[bool]string{true: "A suggestion: ", false: "suggestion: "}[options.ForPlayers]+advice)
	}
	return g
}

// Draw puts first the view that a reader came for: an illegal move, if there is one.
func (p *Palette) Draw(g *Game, r *row.Row) {
	const mostScenes = 3
	r = r.OwnFirst()
	g.Width = r.Width
	g.Height = r.Height
	g.Steps = spellSteps(r.Steps)
	if r.Counted() && r.Steps != nil {
		g.Added = len(r.Report.Added)
	}
	for _, f := range r.Findings {
		if f.Severity == sgf.Error && f.Move > 0 && f.Variation == 0 {
			g.Faults = append(g.Faults, f.Move)
		}
	}
	p.addWood(r.Width, r.Height)
	add := func(label string, move int, figures ...Figure) {
		v := View{Label: label, Move: move}
		for _, f := range figures {
			points := p.spell(f.Diagram)
			if len(g.Views) > 0 && points == g.Views[0].Figures[0].Points {
				points = ""
			}
			v.Figures = append(v.Figures, SpeltFigure{safe.Text(f.Caption), points})
		}
		g.Views = append(g.Views, v)
	}
	addScenes := func(severity sgf.Severity, most int) {
		for i, f := range r.Findings {
			if figures := SceneFigures(r, i); figures != nil && f.Severity == severity && len(g.Views) < most {
				figures[len(figures)-1].Caption += ": " + withoutNumber(f)
				add(fmt.Sprintf("Move %d: %s", f.Move, f.Code), f.Move, figures...)
			}
		}
	}
	addScenes(sgf.Error, mostScenes)
	for i, mending := range r.Mendings {
		add(fmt.Sprint("Suggestion ", i+1), r.Suggestions[i].Number, MendingFigure(r, i)...)
		v := &g.Views[len(g.Views)-1]
		v.Steps, v.Line, v.Move = spellSteps(mending.Steps), fmt.Sprint("as mended by suggestion ", i+1), mending.Moves
	}
	if r.Counted() {
		for i := range r.Report.Scores {
			s := &r.Report.Scores[i]
			count := Figure{"The count under " + words.Rules(s.Rules.Name) + " rules", BoardUnder(r, i)}
			add(s.Rules.Name+" "+s.Result().String(), r.Report.Moves+g.Added, count)
			g.Views[len(g.Views)-1].IsCount = true
		}
	} else {
		add("End", r.Moves, Figure{Caption: "The final board", Diagram: Board(r)})
	}
	addScenes(sgf.Warning, len(g.Views)+1)
	for i := 0; r.Counted() && i < len(r.Report.Rulings); i++ {
		ruling := &r.Report.Rulings[i]
		under := slices.IndexFunc(r.Report.Scores, func(s scoring.Score) bool { return s.Rules.Name == ruling.Rules[0] })
		d := diagram.OfStones(r.Report.Scores[under].Map).Mark(diagram.Explained, ruling.Points...)
		d.Mark(diagram.Reason, ruling.Marked...).Mark(diagram.Overruled, r.Report.Overruled...)
		add(ruling.Points[0].Name(r.Height)+" "+string(ruling.Fate), 0, Figure{Caption: RulingCaption(r, ruling), Diagram: d})
		v := &g.Views[len(g.Views)-1]
		v.Steps, v.Line = spellSteps(row.StepsFrom(r.Report.Map.Position(), ruling.Line)), "in the proof"
		for _, p := range ruling.Points {
			v.Group = append(v.Group, d.Index(p))
		}
	}
}

// withoutNumber turns "move 4, Black G7, is" into "Black G7 is".
func withoutNumber(f sgf.Finding) string {
	if rest, hasNumber := strings.CutPrefix(f.Message, fmt.Sprintf("move %d, ", f.Move)); hasNumber {
		return strings.Replace(rest, ",", "", 1)
	}
	return f.Message
}

// spellSteps ends each step with a semicolon. A change is X, O or a dot, and then two letters as in SGF. B or W alone
// is a move that places no stone.
func spellSteps(steps []row.Step) string {
	var text []byte
	for _, step := range steps {
		if step.Move.Color != rules.Empty && !slices.Contains(step.Changes, step.Move) {
			text = append(text, ".BW"[step.Move.Color])
		}
		for _, change := range step.Changes {
			text = append(text, ".XO"[change.Color], builder.Letters[change.Point.X], builder.Letters[change.Point.Y])
		}
		text = append(text, ';')
	}
	return string(text)
}

// Show adds a view that is only a board.
func (p *Palette) Show(g *Game, f Figure) {
	g.Width, g.Height = f.Width, f.Height
	p.addWood(f.Width, f.Height)
	g.Views = append(g.Views, View{Figures: []SpeltFigure{{f.Caption, p.spell(f.Diagram)}}})
}
