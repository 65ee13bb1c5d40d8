package audit

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/entry"
	"kifu/internal/run/fixes"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/rules"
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
	// DefaultRules is the rule set with which the run reads records that name none.
	DefaultRules rules.Ruleset
}

// Case is a game that has been examined.
type Case struct {
	*row.Row
	problems []*Problem
	copy     *duplicates.Copy
	comment  string
}

// Examine is the work of a batch.Job. A game that is not selected has no problems, but serves as evidence.
func (e *Examiner) Examine(worker int, game entry.Game) *Case {
	c := e.check(worker, game, e.Where)
	for _, p := range c.problems {
		if p.Property != "" && e.tryFix(worker, c, game, p.Code, change{p.Property, p.Value}) == nil {
			p.Property, p.Value = "", ""
		}
	}
	// Other records may yet confirm a doubt about the result.
	c.problems = slices.DeleteFunc(c.problems, func(p *Problem) bool { return !e.lists(p) && p.explanations == nil })
	if c.Status != sgf.Unreadable {
		c.putAside(game)
	}
	if e.Boards && len(c.problems) > 0 {
		c.keepBoard(game.Record)
	}
	return c
}

// lists reports whether a problem is grave enough for the list. One whose code is waived never is.
func (e *Examiner) lists(p *Problem) bool {
	return (p.rank != slight || e.Verbose) && !slices.Contains(e.Replay.Ignore, p.Code)
}

// check finds the problems of one record, unless where passes it over.
func (e *Examiner) check(worker int, game entry.Game, where row.Filter) *Case {
	r := e.Referee
	r.Where, r.Suggest, r.Fingerprints = where, true, true
	c := &Case{Row: r.Row(worker, game)}
	if c.Status != sgf.Unreadable {
		c.comment = commentOf(game.Record)
	}
	if c.PassedOver {
		return c
	}
	c.checkPlay(game.Record)
	if c.Status != sgf.Unreadable {
		for _, requirement := range e.Require {
			c.require(requirement)
		}
		c.checkWarnings(game.Record)
	}
	return c
}

// putAside keeps a game with its text, since other records may yet speak against it.
func (c *Case) putAside(game entry.Game) {
	text := game.Record.Text()
	c.copy = duplicates.NewCopy(c.Row, game)
	c.copy.Round, c.copy.Comment, c.copy.Handicap = game.Record.Property("RO"), c.comment, c.Handicap
	c.copy.Text, c.copy.Encoding = bytes.Clone(text.Bytes), text.Encoding
}

func (c *Case) keepBoard(record *sgf.Record) {
	if c.copy != nil {
		c.Draw(record)
	}
	for _, p := range c.problems {
		p.Row = c.Row
	}
}

// add takes the first of each code, by which a problem is known.
func (c *Case) add(rank rank, f sgf.Finding) *Problem {
	p := &Problem{
		File: c.File, Game: c.Game, Fingerprint: fixes.Fingerprint(c.File, c.Fingerprint),
		Code: f.Code, Message: f.Message, Property: f.Property, Value: f.Value, rank: rank,
		Black: c.Black, White: c.White, Date: c.Date, Comment: c.comment,
	}
	if f.Variation == 0 {
		p.Move = f.Move
	}
	if !slices.ContainsFunc(c.problems, p.isSame) {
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
	switch {
	case found && c.lostBy(f):
		p.Message, p.rank = p.Message+"; it was really played, and lost the game", slight
	case found && f.Move > 0 && record.FromServer():
		p.Message += "; it was really played, as a server wrote the record"
	case len(c.Suggestions) > 0 && !record.PlayedAsWritten():
		s := c.Suggestions[0]
		p.Message += "; " + s.Message
		if s.Clear {
			p.Property, p.Value = fixes.Cells(s, record.Height)
		}
	}
}

// lostBy reports whether an illegal move cost its player the game, and so is no slip of the pen.
// Nobody can really play on a stone or off the board.
func (c *Case) lostBy(f sgf.Finding) bool {
	isPlayable := f.Move > 0 && f.Code != code.OffBoard && f.Code != code.Occupied
	isLosers := c.Recorded.Winner != rules.Empty && f.Color == c.Recorded.Winner.Opponent()
	return isPlayable && isLosers && (f.Move == c.Moves || c.Recorded.Kind == sgf.ByForfeit)
}

// commentOf cuts the record's comment to what fits a row.
func commentOf(record *sgf.Record) string {
	const mostLetters = 200
	comment := record.Comment()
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
		rank, isListed := warningRanks[f.Code]
		switch {
		case f.Severity != sgf.Warning, f.Code == code.Turn:
		case f.Code == code.Doubtful, f.Code == code.Contradicts:
			if judgesResult {
				p := c.add(slight, f)
				p.Move = c.Moves
				p.claim, _, _ = strings.Cut(f.Message, ";")
				p.recordChance = c.Report.RecordChance
				if p.explain(c.Report.Explanations); c.Report.Estimate != nil {
					p.rank = suspect // the user has asked for an engine's word
				}
			}
		case f.Code == code.ImpossibleMargin && (has(code.BadKomi) || has(code.Contradicts) && judgesResult):
		case !isListed, placeholder().MatchString(record.Property(properties[f.Code])):
			c.add(slight, f)
		default:
			c.add(rank, f)
		}
	}
}
