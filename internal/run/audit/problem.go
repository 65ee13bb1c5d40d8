// Package audit gathers all that is wrong with an archive into one ranked list.
package audit

import (
	"cmp"

	"kifu/internal/run/row"
)

// The codes of problems that are no finding of one record.
const (
	Requirement = "requirement"
	Conflict    = "conflict"
)

// Problem is one thing that a person should put right.
type Problem struct {
	File          string
	Game          int
	Fingerprint   string
	Code, Message string
	// Property and Value are the fix that kifu proposes, as a sheet of fixes has it. They may be empty.
	Property, Value string
	// Move is where on the board it shows, or 0.
	Move int
	// RecordChance is set for a result that the game does not bear out.
	RecordChance *float64
	// Row is the game, if boards are wanted.
	Row *row.Row

	rank rank
	// event and komi are set for a result that this other komi would explain.
	event string
	komi  float64
}

// rank orders the kinds of problem, the surest and gravest first.
type rank uint8

const (
	unreadable rank = iota
	illegal
	required
	impossible
	contradicted
	conflicting
	suspect
	// slight problems are listed only on request.
	slight
)

func compare(a, b *Problem) int {
	chance := func(p *Problem) float64 { return *cmp.Or(p.RecordChance, new(float64)) }
	return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(chance(a), chance(b)))
}

// Facts is a problem as programs get it.
var Facts = row.Facts[*Problem]{
	{Name: "file", Type: row.Text, Of: func(p *Problem) any { return p.File }},
	{Name: "game", Type: row.Number, Of: func(p *Problem) any { return p.Game }},
	{Name: "code", Type: row.Text, Of: func(p *Problem) any { return p.Code }},
	{Name: "message", Type: row.Text, Of: func(p *Problem) any { return p.Message }},
	{Name: "property", Type: row.Text, Of: func(p *Problem) any { return row.UnlessZero(p.Property) }},
	{Name: "value", Type: row.Text, Of: func(p *Problem) any { return row.UnlessZero(p.Value) }},
	{Name: "move", Type: row.Number, Of: func(p *Problem) any { return row.UnlessZero(p.Move) }},
	{Name: "record_chance", Type: row.Number, Of: func(p *Problem) any {
		if p.RecordChance == nil {
			return nil
		}
		return *p.RecordChance
	}},
	{Name: "fingerprint", Type: row.Text, Of: func(p *Problem) any { return row.UnlessZero(p.Fingerprint) }},
}
