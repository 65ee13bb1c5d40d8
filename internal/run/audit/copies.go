package audit

import (
	"fmt"
	"strings"
	"time"

	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/names"
	"kifu/internal/run/row"
	"kifu/internal/verdict"
	"kifu/sgf"
	"kifu/sgf/code"
)

// copyAgreesByChance is the chosen chance that another copy has a result that is not the true one, and is kifu's count.
const copyAgreesByChance = 0.0001

// compareCopies holds each copy of a game against the fullest that has the same facts.
func (l *List) compareCopies(g *duplicates.Group) error {
	first := g.Members[0]
	var withResult, withKomi, withDate *duplicates.Member
	for i := range g.Members {
		m := &g.Members[i]
		var clashes []string
		clash := func(what, own, others string, other *duplicates.Member) {
			clashes = append(clashes, fmt.Sprintf("this copy has %s %s, but %s has %[1]s %[4]s", what, own,
				label(other.Copy), others))
		}
		if withResult != nil && duplicates.Conflict(withResult.Recorded, m.Recorded) && !l.settle(m, withResult) &&
			!l.settle(withResult, m) {
			clash("result", m.Recorded.String(), withResult.Recorded.String(), withResult)
		}
		if withKomi != nil && m.Komi != "" && m.Komi != withKomi.Komi {
			clash("komi", m.Komi, withKomi.Komi, withKomi)
		}
		if isPairedAlike := l.comparePairings(m, &first, &clashes); isPairedAlike && withDate != nil &&
			areApart(m.Date, withDate.Date) {
			clash("date", m.Date, withDate.Date, withDate)
		}
		if clashes != nil {
			l.report(m.ID, Problem{Code: Conflict, Message: strings.Join(clashes, "; "), rank: conflicting})
		}
		if m.Recorded.Kind != sgf.NoResult && (withResult == nil || withResult.Recorded.Kind == sgf.Won) {
			withResult = m
		}
		if withKomi == nil && m.Komi != "" {
			withKomi = m
		}
		if withDate == nil && l.headers.all[m.ID].day != 0 {
			withDate = m
		}
	}
	return nil
}

func label(c *duplicates.Copy) string { return row.Label(c.File, c.Game) }

// settle weighs another copy's result in with the explanations of one's own. It reports whether that makes it the fix.
func (l *List) settle(m, other *duplicates.Member) bool {
	p, theirs := l.find(m.ID, code.Contradicts, code.Doubtful), other.Recorded.String()
	if p == nil || !l.headers.all[other.ID].matches {
		return false
	}
	p.explain(p.explanations.Given(func(e *verdict.Explanation) float64 {
		if e.Property == "RE" && e.Value == theirs {
			return 1
		}
		return copyAgreesByChance
	}))
	if p.Value != theirs {
		return false
	}
	p.Message += fmt.Sprintf("; the copy %s has %s", label(other.Copy), theirs)
	return true
}

// areApart reports whether two dates cannot be of one game. A game may take days, and be dated by any of them.
func areApart(one, other string) bool {
	const mostDays = 3
	a, hasOne := phrase.FirstDay(one)
	b, hasOther := phrase.FirstDay(other)
	if !hasOne || !hasOther || strings.HasPrefix(a, b) || strings.HasPrefix(b, a) {
		return false
	}
	first, errOne := time.Parse(time.DateOnly, min(a, b))
	last, errOther := time.Parse(time.DateOnly, max(a, b))
	return errOne != nil || errOther != nil || last.After(first.AddDate(0, 0, mostDays))
}

// comparePairings holds a copy's players and round against the fullest's. It reports whether they may be the same.
func (l *List) comparePairings(m, first *duplicates.Member, clashes *[]string) bool {
	own, theirs := [2]string{m.Black, m.White}, [2]string{first.Black, first.White}
	isLike := func(i, k int) bool { return names.Compare(own[i], theirs[k]) != names.Different }
	isOther := func(i int) bool {
		return !isLike(i, i) && own[i] != "" && theirs[i] != "" && names.InOneScript(own[i], theirs[i])
	}
	isSameEvent := m.Event != "" && m.Event == first.Event
	p := Problem{Code: TwoPairings, rank: conflicting}
	switch {
	case isOther(0) && isOther(1) && (isLike(0, 1) || isLike(1, 0)):
		*clashes = append(*clashes,
			fmt.Sprintf("this copy has %s as Black, but %s has %s", m.Black, label(first.Copy), first.Black))
		return true
	case isOther(0) || isOther(1):
		p.Message = fmt.Sprintf("%s has the same moves, as the game of %s and %s", label(first.Copy), first.Black,
			first.White)
		// Two sources may each spell a name in their own way.
		if m.Path != first.Path && !isSameEvent {
			p.rank = slight
		}
	case isSameEvent && areOtherRounds(m.Round, first.Round):
		p.Message = fmt.Sprintf("this is round %s, but %s has the same moves as round %s", m.Round, label(first.Copy),
			first.Round)
	default:
		l.confirmNames(m, first)
		l.confirmNames(first, m)
		return true
	}
	l.report(m.ID, p)
	return false
}

var roundNumber = words.Pattern(`\d+`)

// areOtherRounds goes by the numbers in them, since a round is written in many ways.
func areOtherRounds(one, other string) bool {
	a, b := strings.TrimLeft(roundNumber().FindString(one), "0"), strings.TrimLeft(roundNumber().FindString(other), "0")
	return a != "" && b != "" && a != b
}

// confirmNames takes a name for a slip if another copy has a commoner one that is nearly the same.
func (l *List) confirmNames(m, other *duplicates.Member) {
	theirs := [2]string{other.Black, other.White}
	for i, name := range []string{m.Black, m.White} {
		if names.Compare(name, theirs[i]) == names.OneSlip && l.headers.gamesOf(theirs[i]) > 2*l.headers.gamesOf(name) {
			message := fmt.Sprintf("%s is spelt %s in the copy %s, and in other games", name, theirs[i], label(other.Copy))
			l.report(m.ID, Problem{Code: OddName, Message: message, Property: nameProperties[i], Value: theirs[i], rank: odd})
		}
	}
}
