package audit

import (
	"bytes"
	"slices"

	"kifu/internal/run/duplicates"
	"kifu/internal/run/entry"
	"kifu/internal/run/fixes"
	"kifu/sgf"
)

// change is one row of a sheet of fixes.
type change struct{ property, value string }

// tryFix examines a record as it would be after some changes, and returns that case.
// It returns nil if the problem with a code remains, or if the record would have a new problem.
func (e *Examiner) tryFix(worker int, was *Case, game entry.Game, code string, changes ...change) *Case {
	var edits []sgf.Edit
	for _, c := range changes {
		edit, _, err := fixes.Edit(game.Record, c.property, c.value)
		if err != nil {
			return nil
		}
		edits = append(edits, edit)
	}
	edited, err := game.Record.Edited(edits...)
	if err != nil {
		return nil
	}
	game.Record = edited
	fixed := e.check(worker, game, nil)
	for _, p := range fixed.problems {
		if p.rank != slight && (p.Code == code || !was.had(p)) {
			return nil
		}
	}
	return fixed
}

// had reports whether a problem was there before a fix, even if a graver one kept it off the list.
func (c *Case) had(p *Problem) bool {
	return slices.ContainsFunc(c.Findings, func(f sgf.Finding) bool { return f.Code == p.Code }) ||
		slices.ContainsFunc(c.problems, p.isSame)
}

// tryFix is Examiner.tryFix for a game that has been put aside.
func (l *List) tryFix(id int32, code string, changes ...change) *Case {
	game := l.examiner.reread(l.load(id))
	if game.Err != nil {
		return nil
	}
	return l.examiner.tryFix(0, l.examiner.check(0, game, nil), game, code, changes...)
}

func (e *Examiner) reread(c *duplicates.Copy) entry.Game {
	game := entry.Game{Name: c.File, Number: c.Game}
	options := sgf.ReadOptions{Encoding: c.Encoding, DefaultRules: e.DefaultRules}
	var reader *sgf.Reader
	if reader, game.Err = sgf.NewReader(bytes.NewReader(c.Text), options); game.Err == nil {
		game.Record, game.Err = reader.Read()
	}
	return game
}
