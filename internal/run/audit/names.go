package audit

import (
	"fmt"
	"slices"

	"kifu/internal/record/words"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/names"
)

// A name is rare beside a name with rarer times its games. A name that stands once is rare beside fewestOfCommon games.
// These limits were set on whole professional events.
const rarer, fewestOfCommon = 10, 3

// compareNames lists each rare name that is one slip from a common name. It proposes no fix,
// since two people may have like names. Servers are left out, as their handles are often alike.
func (l *List) compareNames() {
	hs := &l.headers
	var common names.Index
	for _, name := range hs.names.texts {
		if hs.gamesOf(name) >= fewestOfCommon {
			common.Add(name)
		}
	}
	commonFor := map[int32]string{}
	for id, h := range hs.all {
		for side, player := range h.players {
			if h.isExact {
				break
			}
			if _, isKnown := commonFor[player]; !isKnown {
				commonFor[player] = l.commonerName(hs.names.texts[player], &common)
			}
			if like := commonFor[player]; like != "" && like != hs.names.texts[h.players[1-side]] {
				l.reportRareName(int32(id), hs.names.texts[player], like)
			}
		}
	}
}

// commonerName returns the commonest name of which a rare one may be a slip, or "".
func (l *List) commonerName(name string, common *names.Index) string {
	games := l.headers.gamesOf
	like := slices.DeleteFunc(common.Near(name), func(other string) bool {
		return games(name) > 1 && games(name)*rarer > games(other)
	})
	if len(like) == 0 {
		return ""
	}
	return slices.MaxFunc(like, func(a, b string) int { return int(games(a) - games(b)) })
}

func (l *List) reportRareName(id int32, name, like string) {
	if l.find(id, OddName, TwoPairings, Conflict, AgainstTable) != nil {
		return
	}
	p := Problem{Code: OddName, rank: odd}
	if names.HaveSameWords(name, like) || l.Table != nil {
		p.rank = slight // it is only written otherwise, or the table has vouched for it
	}
	p.Message = fmt.Sprintf("%s is in %s, and is spelt much like %s, who is in %d",
		name, words.Plural(int(l.headers.gamesOf(name)), "game"), like, l.headers.gamesOf(like))
	l.report(id, p)
}

// confirmNames takes a name for a slip if another copy has a commoner name that is nearly the same.
func (l *List) confirmNames(m, other *duplicates.Member) {
	theirs := [2]string{other.Black, other.White}
	for side, name := range []string{m.Black, m.White} {
		if names.Compare(name, theirs[side]) == names.OneSlip && l.headers.gamesOf(theirs[side]) > 2*l.headers.gamesOf(name) {
			message := fmt.Sprintf("%s is spelt %s in the copy %s, and in other games", name, theirs[side], label(other.Copy))
			l.reportName(m.ID, Problem{Code: OddName, Message: message, rank: odd}, side, theirs[side])
		}
	}
}

// reportName lists a wrong name, with the right one as its fix if the record is then no worse.
func (l *List) reportName(id int32, p Problem, side int, right string) {
	if l.tryFix(id, p.Code, change{nameProperties[side], right}) != nil {
		p.Property, p.Value = nameProperties[side], right
	}
	l.report(id, p)
}
