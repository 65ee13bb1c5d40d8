package audit

import (
	"cmp"
	"fmt"
	"slices"

	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/internal/run/names"
	"kifu/sgf/code"
)

// appearance is one side of one game.
type appearance struct {
	id   int32
	side int8
}

// What the other games of a player must show. These were set on whole professional events.
const (
	// A name is rare beside one with rarer times its games. One that stands once is rare beside fewestOfCommon.
	rarer, fewestOfCommon = 10, 3
	longCareer            = 6
	// A rank must fall by leastFall, since sources often differ by one around a promotion.
	leastFall = 2
)

// careers holds the games of each player by date. Servers are left out, whose handles are alike, and whose ranks swing.
func (l *List) careers() map[string][]appearance {
	all := l.headers.all
	var list []appearance
	for id := range all {
		if !all[id].isExact {
			list = append(list, appearance{int32(id), 0}, appearance{int32(id), 1})
		}
	}
	player := func(a appearance) int32 { return all[a.id].players[a.side] }
	slices.SortFunc(list, func(a, b appearance) int {
		return cmp.Or(cmp.Compare(player(a), player(b)), cmp.Compare(all[a.id].day, all[b.id].day), cmp.Compare(a.id, b.id))
	})
	careers := map[string][]appearance{}
	for career := range runs(list, player) {
		careers[l.headers.names.texts[player(career[0])]] = career
	}
	return careers
}

func (l *List) compareCareers() {
	careers := l.careers()
	var common names.Index
	for _, name := range l.headers.names.texts {
		if len(careers[name]) >= fewestOfCommon {
			common.Add(name)
		}
	}
	for _, name := range l.headers.names.texts {
		l.compareRanks(name, careers[name])
		if own := len(careers[name]); own > 0 {
			like := slices.DeleteFunc(common.Near(name), func(other string) bool {
				return own > 1 && own*rarer > len(careers[other])
			})
			for _, a := range careers[name] {
				l.compareName(a, name, like, careers)
			}
		}
	}
}

// isInQuestion reports whether a game's players or date are, so that it says nothing of a career.
func (l *List) isInQuestion(a appearance) bool {
	return l.find(a.id, TwoPairings, Conflict, AgainstTable, OddDate, code.BadDate) != nil
}

// agreement is how well a game fits the career of another name.
type agreement uint8

const (
	disagrees agreement = iota
	unknown
	agrees
)

// agreement looks for a game of the career at about the same time, with the same rank.
// The same event is as good as a date.
func (l *List) agreement(a appearance, career []appearance) agreement {
	own, best, isDated := &l.headers.all[a.id], disagrees, false
	for _, other := range career {
		h := &l.headers.all[other.id]
		if other.id == a.id {
			return disagrees // they played each other
		}
		isDated = isDated || h.day != 0
		isNear := own.day != 0 && max(h.year()-own.year(), own.year()-h.year()) <= 1 || own.event != 0 && own.event == h.event
		if rank := own.ranks[a.side]; isNear && (rank == 0 || h.ranks[other.side] == 0) {
			best = max(best, unknown)
		} else if isNear && rank == h.ranks[other.side] {
			best = agrees
		}
	}
	if own.day == 0 || !isDated {
		return max(best, unknown)
	}
	return best
}

func (l *List) compareName(a appearance, name string, like []string, careers map[string][]appearance) {
	if len(like) == 0 || l.isInQuestion(a) || l.find(a.id, OddName) != nil {
		return
	}
	best, fitting := disagrees, []string(nil)
	for _, other := range like {
		if fit := l.agreement(a, careers[other]); fit > best {
			best, fitting = fit, []string{other}
		} else if fit == best {
			fitting = append(fitting, other)
		}
	}
	p := Problem{Code: OddName, rank: [...]rank{disagrees: slight, unknown: odd, agrees: odd}[best]}
	p.Message = fmt.Sprintf("%s is in %s, and is spelt much like %s, who is in %d",
		name, words.Plural(len(careers[name]), "game"), fitting[0], len(careers[fitting[0]]))
	if best == agrees && len(fitting) == 1 && l.isKnownWell(a, careers[fitting[0]]) {
		p.Message += ", with the same rank at that time"
		p.Property, p.Value = nameProperties[a.side], fitting[0]
	}
	l.report(a.id, p)
}

// isKnownWell reports whether a career is long, or is in a game's own event.
// Otherwise two people may just have like names.
func (l *List) isKnownWell(a appearance, career []appearance) bool {
	event := l.headers.all[a.id].event
	return len(career) >= longCareer ||
		event != 0 && slices.ContainsFunc(career, func(other appearance) bool {
			return l.headers.all[other.id].event == event
		})
}

// compareRanks finds a rank that falls, and in the player's next game is what it was.
// After the last game it cannot return,
// but a professional's does not fall at all.
func (l *List) compareRanks(name string, career []appearance) {
	rank := func(a appearance) int { return int(l.headers.all[a.id].ranks[a.side]) }
	career = slices.DeleteFunc(slices.Clone(career), func(a appearance) bool {
		return rank(a) == 0 || l.headers.all[a.id].day == 0 || l.isInQuestion(a)
	})
	for i := 1; i < len(career); i++ {
		before, own, after := rank(career[i-1]), rank(career[i]), rank(career[min(i+1, len(career)-1)])
		if i == len(career)-1 && phrase.IsProfessional(phrase.RankName(own)) {
			after = before
		}
		if i > 1 {
			before = min(before, rank(career[i-2])) // one rank that is too high makes no fall
		}
		if min(before, after)-own < leastFall {
			continue
		}
		p := Problem{Code: OddRank, rank: odd}
		p.Message = fmt.Sprintf("%s is %s here, but at least %s in the games around it",
			name, phrase.RankName(own), phrase.RankName(min(before, after)))
		if before == after {
			p.Property, p.Value = rankProperties[career[i].side], phrase.RankName(before)
		}
		l.report(career[i].id, p)
	}
}
