// Package audit gathers all that is wrong with an archive into one ranked list.
package audit

import (
	"cmp"

	"kifu/internal/run/row"
	"kifu/scoring"
	"kifu/sgf/code"
)

// The codes of problems that are no finding of one record.
const (
	Requirement = "requirement"
	// These go by the other records.
	Conflict    = "conflict"
	TwoPairings = "two-pairings"
	OddName     = "odd-name"

	OddDate = "odd-date"
	OddKomi = "odd-komi"
	// These go by a table of results.
	NoRecord     = "no-record"
	TwoRecords   = "two-records"
	NoPairing    = "no-pairing"
	AgainstTable = "against-table"
)

// Codes lists them all.
var Codes = []string{Requirement, Conflict, TwoPairings, OddName, OddDate, OddKomi, NoRecord, TwoRecords,
	NoPairing, AgainstTable}

// Problem is one thing that a person should put right.
type Problem struct {
	File string
	// Game is 0 for a pairing that has no record. File is then the table.
	Game          int
	Fingerprint   string
	Code, Message string
	// Property and Value are the fix that kifu proposes, as a sheet of fixes has it. They may be empty.
	Property, Value string
	// Move is where on the board it shows, or 0.
	Move int
	// Comment is the record's own, on the game as a whole.
	Black, White, Date, Comment string
	// Row is the game, if boards are wanted.
	Row *row.Row

	rank rank
	// explanations is set for a result that the game does not bear out.
	// claim is then its message without any explanation.
	explanations scoring.Explanations
	recordChance float64
	claim        string
}

// isSame reports whether two problems of one game are of one kind.
func (p *Problem) isSame(other *Problem) bool {
	return other.Code == p.Code && (p.Code != Requirement || other.Message == p.Message)
}

// rank orders the kinds of problem, the surest and gravest first.
type rank uint8

const (
	unreadable rank = iota
	illegal
	required
	unpaired
	impossible
	contradicted
	conflicting
	odd
	suspect
	// slight problems are listed only on request.
	slight
)

func compare(a, b *Problem) int {
	return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(b.explanations.FaultChance(), a.explanations.FaultChance()))
}

// explain ranks the problem of a result by the chance that the record is at fault.
func (p *Problem) explain(list scoring.Explanations) {
	const worthALook = 0.1
	p.explanations = list
	switch {
	case list.FaultChance() < worthALook:
		p.rank = slight
	case p.Code == code.Contradicts:
		p.rank = contradicted
	default:
		p.rank = suspect
	}
}

func text(name string, of func(*Problem) string) row.Fact[*Problem] {
	return row.Fact[*Problem]{Name: name, Type: row.Text, Of: func(p *Problem) any { return row.UnlessZero(of(p)) }}
}

func chance(name string, of func(*Problem) float64) row.Fact[*Problem] {
	return row.Fact[*Problem]{Name: name, Type: row.Number, Of: func(p *Problem) any {
		if p.explanations == nil {
			return nil
		}
		return of(p)
	}}
}

// Facts is a problem as programs get it.
var Facts = row.Facts[*Problem]{
	text("file", func(p *Problem) string { return p.File }),
	{Name: "game", Type: row.Number, Of: func(p *Problem) any { return row.UnlessZero(p.Game) }},
	text("code", func(p *Problem) string { return p.Code }),
	text("message", func(p *Problem) string { return p.Message }),
	text("property", func(p *Problem) string { return p.Property }),
	text("value", func(p *Problem) string { return p.Value }),
	{Name: "move", Type: row.Number, Of: func(p *Problem) any { return row.UnlessZero(p.Move) }},
	chance("record_chance", func(p *Problem) float64 { return p.recordChance }),
	text("fingerprint", func(p *Problem) string { return p.Fingerprint }),
	chance("fault_chance", func(p *Problem) float64 { return p.explanations.FaultChance() }),
	text("black", func(p *Problem) string { return p.Black }),
	text("white", func(p *Problem) string { return p.White }),
	text("date", func(p *Problem) string { return p.Date }),
	text("comment", func(p *Problem) string { return p.Comment }),
}
