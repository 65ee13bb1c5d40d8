package sgf

import (
	"fmt"
	"slices"

	"kifu/internal/record/mend"
	"kifu/internal/record/parsed"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf/code"
)

// Suggestion is one edit that makes a faulty main line legal.
type Suggestion struct {
	// Kind is "point" or "color" for a move that was written wrongly, "missing" for a move that was left out,
	// "repeated" for a move that is written twice, and "stray" for a move that was not played.
	Kind string
	// Number is the move's number in the mended record, and Move is what it is there.
	// For a move that is taken out, they are as the record has them.
	Number int
	Move   rules.Move
	// Clear says that the suggestion is the first, and right beyond reasonable doubt.
	Clear   bool
	Message string
}

func isIllegalMove(f Finding) bool { return f.Severity == Error && f.Move > 0 }
func isOutOfTurn(f Finding) bool   { return f.Code == code.Turn && f.Severity == Warning }

// Faulty reports whether the main line has an illegal move, or one out of turn.
func (r *Replay) Faulty() bool {
	return slices.ContainsFunc(r.Findings, isIllegalMove) || slices.ContainsFunc(r.Findings, isOutOfTurn)
}

// Suggest returns up to three single edits that mend a Faulty game, ranked by how much it then looks like real play.
// It looks at the 400 moves before the first fault, and finds none if the record has several slips.
func (r *Replay) Suggest() []Suggestion {
	const mostSuggestions, mostTries = 3, 8
	if !r.Faulty() {
		return nil
	}
	line := r.line()
	edits := mend.Search(line)
	var found []Suggestion
	var legal []mend.Edit
	for _, e := range edits[:min(len(edits), mostTries)] {
		s := Suggestion{Kind: string(e.Kind), Number: e.At + 1, Move: e.Move}
		if len(found) < mostSuggestions && r.isMendedBy(s) {
			found = append(found, s)
			legal = append(legal, e)
		}
	}
	for i := range found {
		was := "may instead have been"
		if i == 0 {
			found[i].Clear = line.IsSure(legal) && !r.Record.PlayedAsWritten()
			was = map[bool]string{true: "was probably", false: "may have been"}[found[i].Clear]
		}
		found[i].Message = r.Record.describe(found[i], was)
	}
	return found
}

// PlayedAsWritten reports whether even an illegal move is likely to have been played:
// a server or a program wrote the record, or the game was lost by forfeit.
func (r *Record) PlayedAsWritten() bool { return r.FromServer() || r.Result.Kind == ByForfeit }

func (r *Replay) line() *mend.Line {
	record := r.Record
	turns, _ := record.turns()
	line := &mend.Line{
		Width:    record.Width,
		Height:   record.Height,
		Turns:    turns,
		Illegal:  -1,
		Handicap: record.handicapMoves,
	}
	hasSuperko := false
	for _, f := range r.Findings {
		if isOutOfTurn(f) {
			line.Strays = append(line.Strays, f.Move-1)
		}
		if isIllegalMove(f) && line.Illegal < 0 {
			line.Illegal = f.Move - 1
		}
		hasSuperko = hasSuperko || f.Code == code.Superko
	}
	// A repetition may be excused in ways that only a whole replay knows, so that has the last word.
	line.Forbids = func(o rules.Outcome) bool {
		violation := r.Rules.Check(o)
		return violation != rules.Legal && (violation != rules.Superko || hasSuperko) &&
			!r.Waives(violationCodes[violation])
	}
	return line
}

func (r *Replay) isMendedBy(s Suggestion) bool {
	mended, err := r.Record.Mended(s)
	return err == nil && mended.Replay(ReplayOptions{Rules: r.Rules, Ignore: r.options.Ignore}).Status == Valid
}

// Mended returns a copy of the record with a suggestion applied.
func (r *Record) Mended(s Suggestion) (*Record, error) { return r.Edited(s.Edit()) }

// Edit returns the change that the suggestion makes.
func (s Suggestion) Edit() Edit {
	switch kind := mend.Kind(s.Kind); {
	case kind == mend.Missing:
		return InsertMove(s.Number, s.Move)
	case kind.Removes():
		return RemoveMove(s.Number)
	}
	return ReplaceMove(s.Number, s.Move)
}

// spell names a move, as in "Black C10".
func (r *Record) spell(m rules.Move) string { return m.Color.String() + " " + r.place(m) }

func (r *Record) place(m rules.Move) string {
	switch {
	case m.Pass:
		return "pass"
	case r.game.OnBoard(m.Point):
		return m.Point.Name(r.Height)
	}
	return "[" + parsed.FormatPoint(m.Point) + "]"
}

func (r *Record) describe(s Suggestion, was string) string {
	written, remaining := r.Moves[s.Number-1], len(r.Moves)-s.Number
	truth := r.place(s.Move)
	switch mend.Kind(s.Kind) {
	case mend.Color:
		truth = s.Move.Color.String() + "'s"
	case mend.Missing:
		written = s.Move
		truth = "left out"
		remaining++
	case mend.Repeated:
		truth = "written twice"
	case mend.Stray:
		truth = "written by mistake"
	}
	message := fmt.Sprintf("move %d, %s, %s %s", s.Number, r.spell(written), was, truth)
	switch remaining {
	case 0:
		return message
	case 1:
		return message + ": the last move is then legal"
	}
	return message + ": the remaining " + words.Plural(remaining, "move") + " are then legal"
}
