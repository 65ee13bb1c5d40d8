package scoring

import (
	"fmt"
	"strconv"

	"kifu/internal/record/words"
	"kifu/rules"
)

// item is a difference with what it lies between.
type item struct {
	*ledger
	from, to Score
	Difference
}

// explanation says where one cause shows on the board, and words it from the side of the second rule set, which is "it".
type explanation struct {
	cause  Cause
	where  func(item) []rules.Point // may be nil
	reason func(item) string
}

func (e explanation) describe(i item) Difference {
	if e.where != nil {
		i.Where = e.where(i)
	}
	i.Reason = e.reason(i)
	return i.Difference
}

// causes is in the order in which differences are listed.
var causes = []explanation{
	{CauseDeadStones, deadInOne, func(i item) string {
		if i.to.Map.At(i.Where[0]).Dead == rules.Empty {
			return "it leaves " + i.names() + " on the board"
		}
		return "it removes " + i.names() + " as dead"
	}},
	{CauseSeki, withheldByOne(Seki), func(i item) string {
		return i.subject("is an eye", "are eyes") + " in seki, which it " + i.counts(Seki)
	}},
	{CauseFalseEye, withheldByOne(FalseEye), func(i item) string {
		return i.subject("is a false eye", "are false eyes") + " that must be filled, which it " + i.counts(FalseEye)
	}},
	{CausePassStones, nil, func(i item) string {
		has := "has no"
		if i.to.Rules.PassStones {
			has = "has"
		}
		more := lead(i.passes)
		return fmt.Sprintf("%s passed %s, closing passes included, and it %s pass stones", leader(more), words.Plural(abs(more), "more time"), has)
	}},
	{CauseLastMove, nil, func(i item) string {
		extra := int(i.Points)
		if !countsKind(i.to.Rules, Stone) {
			extra = -extra
		}
		return fmt.Sprintf("%s played %s, which it %s", leader(extra), words.Plural(abs(extra), "more stone"), i.counts(Stone))
	}},
	{CauseHandicap, nil, func(i item) string {
		return fmt.Sprintf("for a handicap of %d it %s, while %s %s", i.handicap, handicapTerms(i.to), i.From, handicapTerms(i.from))
	}},
	{CauseSetup, nil, func(i item) string { return "the game has setup stones, which it " + i.counts(Stone) }},
	{CauseKomi, nil, func(i item) string {
		return fmt.Sprintf("its komi is %s, not %s", words.Number(i.to.White.Komi), words.Number(i.from.White.Komi))
	}},
}

func deadInOne(i item) []rules.Point {
	return i.from.Map.where(func(p rules.Point, c Cell) bool { return c.Dead != i.to.Map.At(p).Dead })
}

func withheldByOne(kind Kind) func(item) []rules.Point {
	return func(i item) []rules.Point {
		from, to := !countsKind(i.from.Rules, kind), !countsKind(i.to.Rules, kind)
		return i.from.Map.where(func(p rules.Point, c Cell) bool {
			return (from && c.Kind == kind) != (to && i.to.Map.At(p).Kind == kind)
		})
	}
}

func (i item) names() string { return listPoints(i.Where, i.from.Map.height) }

func (i item) subject(one, several string) string {
	if len(i.Where) == 1 {
		return i.names() + " " + one
	}
	return i.names() + " " + several
}

func (i item) counts(kind Kind) string {
	if countsKind(i.to.Rules, kind) {
		return "counts"
	}
	return "does not count"
}

func handicapTerms(s Score) string {
	switch {
	case s.White.Compensation > 0:
		return "counts the stones and gives White " + strconv.Itoa(s.White.Compensation)
	case s.Rules.Counting == rules.Area:
		return "counts the stones and gives White nothing"
	case s.Rules.PassStones:
		return "in effect counts only the first stone"
	}
	return "does not count the stones"
}
