package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/verdict"
	"kifu/sgf/code"
)

// What an event must show for one of its games to stand out. These were set on whole professional events.
const (
	// fewestDated games must lie within nearYears of the middle one, and be all but one in oddDates.
	fewestDated, oddDates = 5, 5
	nearYears, farYears   = 2, 5
	// fewestWithKomi games must have one komi, and be all but one in oddKomi.
	// Fewer can only confirm what a count suggests.
	fewestWithKomi, oddKomi = 7, 15
)

func (l *List) compareEvents() {
	all := l.headers.all
	ids := upTo(len(all))
	event := func(id int32) int32 { return all[id].event }
	slices.SortStableFunc(ids, func(a, b int32) int { return cmp.Compare(event(a), event(b)) })
	for games := range runs(ids, event) {
		l.compareDates(slices.DeleteFunc(slices.Clone(games), func(id int32) bool { return all[id].day == 0 }))
		l.compareKomi(slices.DeleteFunc(slices.Clone(games), func(id int32) bool {
			return math.IsNaN(float64(all[id].komi))
		}))
	}
}

func (l *List) compareDates(games []int32) {
	if len(games) == 0 {
		return
	}
	year := func(id int32) int32 { return l.headers.all[id].year() }
	slices.SortStableFunc(games, func(a, b int32) int { return cmp.Compare(year(a), year(b)) })
	middle := year(games[len(games)/2])
	distance := func(id int32) int32 { return max(year(id)-middle, middle-year(id)) }
	near := slices.DeleteFunc(slices.Clone(games), func(id int32) bool { return distance(id) > nearYears })
	if len(near) < fewestDated || oddDates*(len(games)-len(near)) > len(games) {
		return
	}
	years := slices.Compact([]string{fmt.Sprint(year(near[0])), fmt.Sprint(year(near[len(near)-1]))})
	for _, id := range games {
		if distance(id) >= farYears && l.find(id, code.BadDate) == nil {
			message := fmt.Sprintf("it is dated %d, but %d of the %d dated games of its event are from %s",
				year(id), len(near), len(games), strings.Join(years, " to "))
			l.report(id, Problem{Code: OddDate, Message: message, rank: odd})
		}
	}
}

func (l *List) compareKomi(games []int32) {
	numbers, usual := map[float32]int{}, float32(0)
	for _, id := range games {
		komi := l.headers.all[id].komi
		if numbers[komi]++; numbers[komi] > numbers[usual] {
			usual = komi
		}
	}
	others := len(games) - numbers[usual]
	if others > max(len(games)/oddKomi, 1) || numbers[usual] <= others {
		return
	}
	komi := verdict.Rounded(float64(usual))
	evidence := fmt.Sprintf("%d of the %d even games of its event have a komi of %s",
		numbers[usual], len(games), words.Number(komi))
	for _, id := range games {
		h := &l.headers.all[id]
		if h.komi == usual || l.find(id, code.BadKomi) != nil || l.confirmKomi(id, komi, evidence) ||
			numbers[usual] < fewestWithKomi {
			continue
		}
		p := Problem{Code: OddKomi, Message: "its komi is " + words.Number(verdict.Rounded(float64(h.komi))) + ", but " +
			evidence, rank: odd}
		if h.matches {
			p.Message, p.rank = p.Message+"; yet the count bears out its own", slight
		}
		l.report(id, p)
	}
}
