package audit

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kifu/internal/record/phrase"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/names"
	"kifu/internal/run/row"
	"kifu/sgf"
)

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
		if withResult != nil && duplicates.Conflict(withResult.Recorded, m.Recorded) {
			if l.confirmResult(m.ID, testimony(withResult, m)) || l.confirmResult(withResult.ID, testimony(m, withResult)) {
				continue
			}
			clash("result", m.Recorded.String(), withResult.Recorded.String(), withResult)
		}
		if withKomi != nil && m.Komi != "" && m.Komi != withKomi.Komi &&
			!l.isKomiFixed(m, withKomi) && !l.isKomiFixed(withKomi, m) {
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

// testimony is what a copy says of the result in another copy.
func testimony(from, about *duplicates.Member) witness {
	return witness{"the copy " + label(from.Copy), from.Recorded, areExchanged(from, about)}
}

// isKomiFixed reports whether a copy is to get the komi of another already.
func (l *List) isKomiFixed(m, other *duplicates.Member) bool {
	return slices.ContainsFunc(l.of[m.ID], func(p *Problem) bool { return p.Property == "KM" && p.Value == other.Komi })
}

// areExchanged reports whether a player of one copy has the other colour in a second copy.
func areExchanged(a, b *duplicates.Member) bool {
	isLike := func(one, other string) bool { return names.Compare(one, other) != names.Different }
	return !isLike(a.Black, b.Black) && !isLike(a.White, b.White) && (isLike(a.Black, b.White) || isLike(a.White, b.Black))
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
	isOther := func(i int) bool {
		return own[i] != "" && theirs[i] != "" && names.Compare(own[i], theirs[i]) == names.Different &&
			names.InOneScript(own[i], theirs[i])
	}
	isRespelt := func(i int) bool { return !isOther(i) || names.Resemble(own[i], theirs[i]) }
	isSameEvent := m.Event != "" && m.Event == first.Event
	p := Problem{Code: TwoPairings, rank: conflicting}
	switch {
	case isOther(0) && isOther(1) && areExchanged(m, first):
		*clashes = append(*clashes,
			fmt.Sprintf("this copy has %s as Black, but %s has %s", m.Black, label(first.Copy), first.Black))
		return true
	case isOther(0) || isOther(1):
		p.Message = fmt.Sprintf("%s has the same moves, as the game of %s and %s", label(first.Copy), first.Black,
			first.White)
		// Two sources may each spell a name in their own way.
		if m.Path != first.Path && !isSameEvent || isRespelt(0) && isRespelt(1) {
			p.rank = slight
		}
	case isSameEvent && areOtherRounds(m.Round, first.Round):
		p.Message = fmt.Sprintf("this is round %s, but %s has the same moves as round %s", m.Round, label(first.Copy),
			first.Round)
		if !areWordedAlike(m.Round, first.Round) {
			p.rank = slight
		}
	default:
		l.confirmNames(m, first)
		l.confirmNames(first, m)
		return true
	}
	l.report(m.ID, p)
	return false
}
