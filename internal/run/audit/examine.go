package audit

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/record/parsed"
	"kifu/internal/record/words"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/entry"
	"kifu/internal/run/fixes"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/internal/verdict"
	"kifu/sgf"
	"kifu/sgf/code"
)

// Examiner finds the problems that one game shows. It is safe for concurrent use.
type Examiner struct {
	row.Referee
	// Require must all be true of every game.
	Require query.All
	// Verbose lists slight problems too, and Boards keeps the row of each game that has any.
	Verbose, Boards bool
}

// Case is a game that has been examined.
type Case struct {
	*row.Row
	problems []*Problem
	copy     *duplicates.Copy
	comment  string
	ranks    [2]string
}

// Examine is the work of a batch.Job.
func (e *Examiner) Examine(worker int, game entry.Game) *Case {
	r := e.Referee
	r.Suggest, r.Fingerprints = true, true
	c := &Case{Row: r.Row(worker, game)}
	if c.PassedOver {
		return c
	}
	if c.Status != sgf.Unreadable {
		c.comment, c.ranks = commentOf(game.Record), [2]string{game.Record.Property("BR"), game.Record.Property("WR")}
	}
	c.checkPlay(game.Record)
	if c.Status != sgf.Unreadable {
		for _, requirement := range e.Require {
			c.require(requirement)
		}
		c.checkWarnings(game.Record)
		c.copy = duplicates.NewCopy(c.Row, game)
		c.copy.Round, c.copy.Comment, c.copy.Handicap = game.Record.Property("RO"), c.comment, c.Handicap
	}
	c.problems = slices.DeleteFunc(
		c.problems,
		func(p *Problem) bool { return p.rank == slight && !e.Verbose && p.explanations == nil },
	)
	if e.Boards {
		c.keepBoard(game.Record)
	}
	return c
}

// keepBoard puts the text of a game aside, since it may yet turn out to conflict with another.
func (c *Case) keepBoard(record *sgf.Record) {
	if c.copy != nil {
		var text bytes.Buffer
		_ = record.Write(&text, sgf.WriteOptions{NoComments: true, NoVariations: true}) // it is readable
		c.copy.Text = text.Bytes()
		if len(c.problems) > 0 {
			c.Draw(record)
		}
	}
	for _, p := range c.problems {
		p.Row = c.Row
	}
}

// add takes the first of each code, by which a problem is known.
func (c *Case) add(rank rank, f sgf.Finding) *Problem {
	p := &Problem{
		File: c.File, Game: c.Game, Fingerprint: c.Fingerprint,
		Code: f.Code, Message: f.Message, Property: f.Property, Value: f.Value, rank: rank,
		Black: c.Black, White: c.White, Date: c.Date, Comment: c.comment,
	}
	if f.Variation == 0 {
		p.Move = f.Move
	}
	isSame := func(other *Problem) bool {
		return other.Code == f.Code && (f.Code != Requirement || other.Message == f.Message)
	}
	if !slices.ContainsFunc(c.problems, isSame) {
		c.problems = append(c.problems, p)
	}
	return p
}

// checkPlay takes only the first illegal move, since one slip leads to others.
func (c *Case) checkPlay(record *sgf.Record) {
	f, found := c.First(sgf.Error)
	rank := illegal
	switch turn := slices.IndexFunc(c.Findings, isOutOfTurn); {
	case c.Status == sgf.Unreadable && found:
		if f.Line > 1 {
			f.Message += fmt.Sprintf(" (line %d)", f.Line)
		}
		c.add(unreadable, f)
		return
	case !found && turn < 0:
		return
	case !found && record.PlayedAsWritten():
		f, rank = c.Findings[turn], slight
	case !found:
		f, rank = c.Findings[turn], suspect
	}
	p := c.add(rank, f)
	if why := c.whyPlayed(f, record); why != "" && found {
		p.Message += "; it was really played, " + why
	} else if len(c.Suggestions) > 0 && !record.PlayedAsWritten() {
		s := c.Suggestions[0]
		p.Message += "; " + s.Message
		if s.Clear {
			p.Property, p.Value = fixes.Cells(s, record.Height)
		}
	}
}

// whyPlayed says what shows that an illegal move is no slip of the pen, or gives "".
func (c *Case) whyPlayed(f sgf.Finding, record *sgf.Record) string {
	endsTheGame := f.Move == c.Moves && f.Color == c.Recorded.Winner.Opponent() && f.Code != code.OffBoard &&
		f.Code != code.Occupied
	switch {
	case f.Move == 0:
		return ""
	case record.FromServer():
		return "as a server wrote the record"
	case c.Recorded.Kind == sgf.ByForfeit:
		return "as the game was lost by forfeit"
	case endsTheGame:
		return "as it is the loser's, and ends the game"
	}
	return ""
}

// commentOf cuts the record's comment to what fits a row.
func commentOf(record *sgf.Record) string {
	const mostLetters = 200
	comment := parsed.Of(record).Comment()
	if short := fmt.Sprintf("%.*s", mostLetters, comment); short != comment {
		return short + "…"
	}
	return comment
}

func isOutOfTurn(f sgf.Finding) bool { return f.Code == code.Turn && f.Severity == sgf.Warning }

// require goes by what the record states, since an assumption of kifu's meets no requirement.
func (c *Case) require(requirement *query.Where) {
	stated := c.AsStated()
	if requirement.Is(stated) {
		return
	}
	var values []string
	for _, f := range requirement.Failing(stated) {
		values = append(values, f.Name+" is "+cmp.Or(f.Written(stated), "not recorded"))
	}
	message := cmp.Or(strings.Join(values, " and "), "the game fails") + fixes.RequirementIs + requirement.Text
	c.add(required, sgf.Finding{Code: Requirement, Message: message})
}

var warningRanks = map[string]rank{
	code.BadDate: impossible, code.BadKomi: impossible, code.BadResult: impossible, code.SamePlayers: impossible,
	code.ImpossibleMargin: impossible, code.Handicap: suspect, code.NoLiberties: suspect,
	code.Engine: suspect,
}

// A placeholder stands where a value was not known. It misleads nobody.
var (
	placeholder = words.Pattern(`(?i)^(?:[-?x+_./0\s]+|unknown|none|n/?a|tbd)$`)
	properties  = map[string]string{code.BadDate: "DT", code.BadResult: "RE", code.BadKomi: "KM"}
)

func (c *Case) checkWarnings(record *sgf.Record) {
	has := func(kind string) bool {
		return slices.ContainsFunc(
			c.Findings,
			func(f sgf.Finding) bool { return f.Code == kind && f.Severity == sgf.Warning },
		)
	}
	// A result means nothing until the moves and the komi are right.
	judgesResult := c.Status == sgf.Valid && !has(code.BadKomi)
	for _, f := range c.Findings {
		rank, isGrave := warningRanks[f.Code]
		switch {
		case f.Severity != sgf.Warning, f.Code == code.Turn:
		case f.Code == code.Doubtful, f.Code == code.Contradicts:
			if judgesResult {
				p := c.add(slight, f)
				p.Move = c.Moves
				if p.explain(verdict.Of(c.Report).List); c.Report.Estimate != nil {
					p.rank = suspect // the user has asked for an engine's word
				}
			}
		case f.Code == code.ImpossibleMargin && (has(code.BadKomi) || has(code.Contradicts) && judgesResult):
		case !isGrave, placeholder().MatchString(record.Property(properties[f.Code])):
			c.add(slight, f)
		default:
			c.add(rank, f)
		}
	}
}
