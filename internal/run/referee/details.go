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
	}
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
