package row

import (
	"cmp"
	"slices"

	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// These are the parts of a game that JSON nests.
type (
	finding struct {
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
	dead struct {
		Source       scoring.DeadSource `json:"source"`
		Points       []string           `json:"points"`
		Unsure       []string           `json:"unsure"`
		WinnerUnsure bool               `json:"winner_unsure"`
		WhatIf       []whatIf           `json:"what_if,omitempty"`
		Unamended    []result           `json:"unamended,omitempty"`
	}
	whatIf struct {
		Color  string   `json:"color"`
		Stones []string `json:"stones"`
		Dead   bool     `json:"dead"`
		Scores []result `json:"scores"`
	}
	result struct {
		Rules  string  `json:"rules"`
		Result string  `json:"result"`
		Margin float64 `json:"margin"`
	}
	score struct {
		Rules  string   `json:"rules"`
		Legal  bool     `json:"legal"`
		Result string   `json:"result"`
		Margin float64  `json:"margin"`
		Winner string   `json:"winner"`
		Black  count    `json:"black"`
		White  count    `json:"white"`
		Dead   []string `json:"dead,omitzero"`
	}
	count struct {
		Stones       int      `json:"stones"`
		Territory    int      `json:"territory"`
		Prisoners    int      `json:"prisoners"`
		PassStones   int      `json:"pass_stones"`
		Komi         float64  `json:"komi"`
		Compensation int      `json:"compensation"`
		GroupTax     *int     `json:"group_tax,omitempty"`
		Button       *float64 `json:"button,omitempty"`
		CleanUp      int      `json:"clean_up,omitempty"`
		Correction   int      `json:"correction,omitempty"`
		Total        float64  `json:"total"`
	}
	difference struct {
		From   string        `json:"from"`
		To     string        `json:"to"`
		Cause  scoring.Cause `json:"cause"`
		Points float64       `json:"points"`
		Where  []string      `json:"where,omitempty"`
	}
	move struct {
		Kind  string `json:"kind,omitempty"`
		Move  int    `json:"move,omitempty"`
		Color string `json:"color"`
		Point string `json:"point"`
	}
	seki struct {
		Stones []string `json:"stones"`
	}
	ruling struct {
		Points  []string     `json:"points"`
		Fate    scoring.Fate `json:"fate"`
		Rules   []string     `json:"rules"`
		Proved  bool         `json:"proved"`
		Line    []string     `json:"line"`
		Reason  string       `json:"reason"`
		Why     string       `json:"why"`
		Assumes []string     `json:"assumes"`
	}
	ownership struct {
		// Map has a row of the board to a list, from the top: 1 for Black, -1 for White and 0 for neither.
		Map    [][]int  `json:"map"`
		Unsure []string `json:"unsure"`
	}
)

// each never returns nil, which JSON would write as null.
func each[T, D any](list []T, describe func(T) D) []D {
	described := make([]D, len(list))
	for i, item := range list {
		described[i] = describe(item)
	}
	return described
}

func colorName(c rules.Color) string {
	return [...]string{rules.Black: "black", rules.White: "white"}[c]
}

func winnerName(result sgf.Result) string { return cmp.Or(colorName(result.Winner), "draw") }

func (r *Row) findingDetails() any {
	return each(r.Findings, func(f sgf.Finding) finding {
		color := colorName(f.Color)
		return finding{f.Severity, f.Code, f.Message, f.Line, f.Column, f.Move, color, f.Point, f.Repeats, f.Variation}
	})
}

func (r *Row) deadDetails() any {
	report := r.Report
	whatIfs := each(report.WhatIfs, func(w scoring.WhatIf) whatIf {
		return whatIf{colorName(w.Color), r.Names(w.Stones), w.Dead, results(w.Scores)}
	})
	points, unsure := r.Names(report.Map.Dead()), r.Names(report.Unsure)
	return dead{report.Source, points, unsure, report.WinnerUnsure, whatIfs, results(report.Unamended)}
}

func results(scores []scoring.Score) []result {
	return each(scores, func(s scoring.Score) result { return result{s.Rules.Name, s.Result().String(), s.Margin()} })
}

func (r *Row) sekiDetails() any {
	return each(r.Sekis(), func(stones []rules.Point) seki { return seki{r.Names(stones)} })
}

func (r *Row) ownershipDetails() any {
	owners := make([][]int, r.Height)
	for y := range owners {
		owners[y] = make([]int, r.Width)
		for x := range owners[y] {
			owner := r.Report.Map.At(rules.Point{X: x, Y: y}).Owner
			owners[y][x] = [...]int{rules.Black: 1, rules.White: -1}[owner]
		}
	}
	return ownership{owners, r.Names(r.Report.UnsurePoints())}
}

func (r *Row) suggestionDetails() any {
	if r.Suggestions == nil {
		return nil
	}
	return each(r.Suggestions, func(s sgf.Suggestion) move {
		return move{s.Kind, s.Number, colorName(s.Move.Color), r.MoveName(s.Move)}
	})
}

func (r *Row) scoreDetails() any {
	return each(r.Report.Scores, func(s scoring.Score) score {
		details := score{
			Rules: s.Rules.Name, Legal: s.Legal, Result: s.Result().String(), Margin: s.Margin(),
			Winner: winnerName(s.Result()),
			Black:  countDetails(s.Rules, s.Black), White: countDetails(s.Rules, s.White),
		}
		if s.Map != r.Report.Map && !slices.Equal(s.Map.Dead(), r.Report.Map.Dead()) {
			details.Dead = r.Names(s.Map.Dead())
		}
		return details
	})
}

func countDetails(set rules.Ruleset, c scoring.Count) count {
	details := count{
		Stones: c.Stones, Territory: c.Territory, Prisoners: c.Prisoners, PassStones: c.PassStones,
		Komi: c.Komi, Compensation: c.Compensation, CleanUp: c.CleanUp, Correction: c.Correction, Total: c.Total(),
	}
	if set.GroupTax {
		details.GroupTax = new(c.GroupTax)
	}
	if set.Button {
		details.Button = new(c.Button)
	}
	return details
}

func (r *Row) differenceDetails() any {
	return each(r.Report.Differences, func(d scoring.Difference) difference {
		return difference{d.From, d.To, d.Cause, d.Points, r.Names(d.Where)}
	})
}

func (r *Row) addedDetails() any {
	if len(r.Report.Added) == 0 {
		return nil
	}
	return each(r.Report.Added, func(m rules.Move) move { return move{Color: colorName(m.Color), Point: r.MoveName(m)} })
}

func (r *Row) rulingDetails() any {
	return each(r.Report.Rulings, func(one scoring.Ruling) ruling {
		line := each(one.Line, r.spellMove)
		return ruling{r.Names(one.Points), one.Fate, one.Rules, one.Proved, line, one.Reason, one.Why, r.Names(one.Assumes)}
	})
}
