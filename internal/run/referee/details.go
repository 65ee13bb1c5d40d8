package referee

import (
	"slices"
	"strings"

	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// Object is a JSON object that keeps its order.
type Object []Member

// Names lists those of the members.
func (o Object) Names() []string {
	names := make([]string, len(o))
	for i, member := range o {
		names[i] = member.Name
	}
	return names
}

// Member is a value under its name. One that is nil is left out.
type Member struct {
	Name  string
	Value any
}

// unlessZero leaves a member out when it does not apply.
func unlessZero[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

func objects[T any](list []T, describe func(T) Object) []Object {
	described := make([]Object, len(list))
	for i, item := range list {
		described[i] = describe(item)
	}
	return described
}

func colorName(c rules.Color) string {
	return [...]string{rules.Black: "black", rules.White: "white"}[c]
}

func (r *Row) findingDetails() any {
	return objects(r.Findings, func(f sgf.Finding) Object {
		return Object{
			{"severity", string(f.Severity)}, {"code", f.Code}, {"message", f.Message},
			{"line", unlessZero(f.Line)}, {"column", unlessZero(f.Column)},
			{"move", unlessZero(f.Move)}, {"color", unlessZero(colorName(f.Color))}, {"point", unlessZero(f.Point)},
			{"repeats", unlessZero(f.Repeats)}, {"variation", unlessZero(f.Variation)},
		}
	})
}

func (r *Row) deadDetails() any {
	report := r.Report
	return Object{
		{"source", string(report.Source)}, {"points", r.Names(report.Map.Dead())},
		{"unsure", r.Names(report.Unsure)}, {"winner_unsure", report.WinnerUnsure},
		{"what_if", unlessEmpty(objects(report.WhatIfs, r.whatIfDetails))}, {"unamended", unlessEmpty(results(report.Unamended))},
	}
}

func unlessEmpty(list []Object) any {
	if len(list) == 0 {
		return nil
	}
	return list
}

func results(scores []scoring.Score) []Object {
	return objects(scores, func(s scoring.Score) Object {
		return Object{{"rules", s.Rules.Name}, {"result", s.Result().String()}, {"margin", s.Margin()}}
	})
}

func (r *Row) whatIfDetails(w scoring.WhatIf) Object {
	return Object{{"color", colorName(w.Color)}, {"stones", r.Names(w.Stones)}, {"dead", w.Dead}, {"scores", results(w.Scores)}}
}

func (r *Row) sekiDetails() any {
	return objects(r.Sekis(), func(stones []rules.Point) Object { return Object{{"stones", r.Names(stones)}} })
}

// ownershipDetails has a row of the board to a list, from the top: 1 for Black, -1 for White and 0 for neither.
func (r *Row) ownershipDetails() any {
	owners := make([][]int, r.Height)
	for y := range owners {
		owners[y] = make([]int, r.Width)
		for x := range owners[y] {
			owners[y][x] = [...]int{rules.Black: 1, rules.White: -1}[r.Report.Map.At(rules.Point{X: x, Y: y}).Owner]
		}
	}
	return Object{{"map", owners}, {"unsure", r.Names(r.Report.UnsurePoints())}}
}

func (r *Row) suggestionDetails() any {
	if r.Suggestions == nil {
		return nil
	}
	return objects(r.Suggestions, func(s sgf.Suggestion) Object {
		return Object{{"kind", s.Kind}, {"move", s.Number}, {"color", colorName(s.Move.Color)}, {"point", r.MoveName(s.Move)}}
	})
}

func (r *Row) scoreDetails() any {
	return objects(r.Report.Scores, func(s scoring.Score) Object {
		score := Object{
			{"rules", s.Rules.Name}, {"legal", s.Legal}, {"result", s.Result().String()}, {"margin", s.Margin()},
			{"black", countDetails(s, rules.Black, s.Black)}, {"white", countDetails(s, rules.White, s.White)},
		}
		if s.Map != r.Report.Map && !slices.Equal(s.Map.Dead(), r.Report.Map.Dead()) {
			score = append(score, Member{"dead", r.Names(s.Map.Dead())})
		}
		return score
	})
}

// usualLines are in every count, in this order. Any other line follows where it counts.
var usualLines = []string{"Stones", "Territory", "Prisoners", "Pass stones", "Komi", "Compensation"}

var lineKey = strings.NewReplacer(" ", "_", "-", "_")

func countDetails(s scoring.Score, player rules.Color, count scoring.Count) Object {
	details := make(Object, len(usualLines), len(usualLines)+2)
	for _, line := range s.Lines(player) {
		member := Member{strings.ToLower(lineKey.Replace(line.Name)), line.Points}
		if i := slices.Index(usualLines, line.Name); i >= 0 {
			details[i] = member
		} else if line.Counts {
			details = append(details, member)
		}
	}
	return append(details, Member{"total", count.Total()})
}

func (r *Row) differenceDetails() any {
	return objects(r.Report.Differences, func(d scoring.Difference) Object {
		difference := Object{{"from", d.From}, {"to", d.To}, {"cause", string(d.Cause)}, {"points", d.Points}}
		if len(d.Where) > 0 {
			difference = append(difference, Member{"where", r.Names(d.Where)})
		}
		return difference
	})
}

func (r *Row) addedDetails() any {
	if len(r.Report.Added) == 0 {
		return nil
	}
	return objects(r.Report.Added, func(m rules.Move) Object { return Object{{"color", colorName(m.Color)}, {"point", r.MoveName(m)}} })
}
