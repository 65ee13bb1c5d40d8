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

var causes = [causeKinds]explanation{
	ofDeadStones: {CauseDeadStones, deadInOne, func(i item) string {
		if i.to.Map.At(i.Where[0]).Dead == rules.Empty {
			return "it leaves " + i.names() + " on the board"
		}
		return "it removes " + i.names() + " as dead"
	}},
	ofSeki: {CauseSeki, withheldByOne(Seki), func(i item) string {
		if i.to.Map.At(i.Where[0]).Kind != Seki {
			return "it finds no seki at " + i.names()
		}
		return i.subject("is an eye", "are eyes") + " in seki, which it " + i.counts(Seki)
	}},
	ofFalseEye: {CauseFalseEye, withheldByOne(FalseEye), func(i item) string {
		if i.to.Map.At(i.Where[0]).Kind != FalseEye {
			return "it finds no false eye at " + i.names()
		}
		return i.subject("is a false eye", "are false eyes") + " that must be filled, which it " + i.counts(FalseEye)
	}},
	ofPassStones: {CausePassStones, nil, func(i item) string {
		has := "has no"
		if i.to.Rules.PassStones {
			has = "has"
		}
		more := lead(i.passes)
		return fmt.Sprintf("%s passed %s, closing passes included, and it %s pass stones", leader(more), words.Plural(abs(more), "more time"), has)
	}},
	ofLastMove: {CauseLastMove, nil, func(i item) string {
		extra := int(i.Points)
		if !countsKind(i.to.Rules, Stone) {
			extra = -extra
		}
		return fmt.Sprintf("%s played %s, which it %s", leader(extra), words.Plural(abs(extra), "more stone"), i.counts(Stone))
	}},
	ofHandicap: {CauseHandicap, nil, func(i item) string {
		return fmt.Sprintf("for a handicap of %d it %s, while %s %s", i.handicap, handicapTerms(i.to), i.From, handicapTerms(i.from))
	}},
	ofSetup: {CauseSetup, nil, func(i item) string { return "the game has setup stones, which it " + i.counts(Stone) }},
	ofGroupTax: {CauseGroupTax, nil, func(i item) string {
		if i.to.Rules.GroupTax {
			return groupsOf(i.to.Map) + ", and it takes two points for each"
		}
		return groupsOf(i.from.Map) + ", which it does not tax"
	}},
	ofButton: {CauseButton, nil, func(i item) string {
		if i.to.Rules.Button {
			return i.firstPass.String() + " passes first, and so takes its button of half a point"
		}
		return i.firstPass.String() + " passes first, and it has no button"
	}},
	ofCleanUp: {CauseCleanUp, nil, func(i item) string {
		if i.to.Black.CleanUp != i.to.White.CleanUp {
			return "it charges nothing for plays after the fourth pass, and leaves stones in seki as they stood then"
		}
		return "it has no clean-up phase"
	}},
	ofKomi: {CauseKomi, nil, func(i item) string {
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
			return withheld(from, c, kind) != withheld(to, i.to.Map.At(p), kind)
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

// withheld returns the owner who goes without a point because it is of this kind, or Empty.
func withheld(withholds bool, c Cell, kind Kind) rules.Color {
	if withholds && c.Kind == kind {
		return c.Owner
	}
	return rules.Empty
}

func groupsOf(m *Map) string {
	return fmt.Sprintf("Black has %s and White %d", words.Plural(m.groups[rules.Black], "group"), m.groups[rules.White])
}
