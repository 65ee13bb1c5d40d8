package scoring

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/record/words"
	"kifu/rules"
)

// item is a difference with what it lies between.
type item struct {
	*ledger
	end      *final
	from, to Score
	Difference
}

// explanation says where one cause shows on the board, and words it in whole sentences.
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

// causes has them in the order in which differences are listed.
var causes = [...]explanation{
	{CauseDeadStones, deadInOne, whyDeadInOne},
	{CauseSeki, withheldByOne(Seki), func(i item) string {
		return i.eyesByOwner() + " in seki. " + i.withholding(Seki)
	}},
	{CauseFalseEye, withheldByOne(FalseEye), func(i item) string {
		return i.subject("is a false eye", "are false eyes") + " that must be filled in the end. " + i.withholding(FalseEye)
	}},
	{CausePassStones, nil, func(i item) string {
		costs, free := i.sides(func(s Score) bool { return s.Rules.PassStones })
		more := lead(i.passes)
		verb := " passed "
		if !i.hasPassed {
			verb = ", to end the game, would have to pass "
		}
		return leader(more).String() + verb + times(abs(more)) + " more than " + leader(-more).String() + ". " +
			"That costs " + words.Plural(abs(more), "point") + " under " + costs + " rules, " +
			"and nothing under " + free + " rules."
	}},
	{CauseLastMove, nil, func(i item) string {
		extra := int(i.Points)
		if !countsKind(i.to.Rules, Stone) {
			extra = -extra
		}
		played := leader(extra).String() + " played " + words.Plural(abs(extra), "more stone")
		return played + " than " + leader(-extra).String() + ". " + i.stonesCount()
	}},
	{CauseHandicap, nil, func(i item) string {
		return fmt.Sprintf("Black had a handicap of %d. Under %s rules %s. Under %s rules %s.",
			i.handicap, words.Rules(i.From), handicapTerms(i.from), words.Rules(i.To), handicapTerms(i.to))
	}},
	{CauseSetup, nil, func(i item) string { return "Some stones were set up, and not played. " + i.stonesCount() }},
	{CauseGroupTax, nil, func(i item) string {
		taxes, _ := i.sides(func(s Score) bool { return s.Rules.GroupTax })
		return fmt.Sprintf("Black has %s and White %d. Each costs two points under %s rules.",
			words.Plural(i.to.Map.groups[rules.Black], "group"), i.to.Map.groups[rules.White], taxes)
	}},
	{CauseButton, nil, func(i item) string {
		has, _ := i.sides(func(s Score) bool { return s.Rules.Button })
		return i.firstPass.String() + " passed first. That is worth half a point under " + has + " rules."
	}},
	{CauseCleanUp, nil, func(i item) string {
		has, _ := i.sides(func(s Score) bool { return s.Black.CleanUp != s.White.CleanUp })
		return "Under " + has + " rules, plays after the fourth pass cost nothing, " +
			"and stones in seki count as they stood then."
	}},
	{CauseKomi, nil, func(i item) string {
		return fmt.Sprintf("The komi is %s under %s rules, and %s under %s rules.",
			words.Number(i.from.White.Komi), words.Rules(i.From), words.Number(i.to.White.Komi), words.Rules(i.To))
	}},
	{CauseCorrection, nil, func(i item) string {
		free, costs := i.sides(func(s Score) bool { return byArea(s.Rules) })
		return "KataGo sees a protective move otherwise. " +
			"Such a move costs a point under " + costs + " rules, and nothing under " + free + " rules."
	}},
}

// sides names the rule set of which something is true, and then the other.
func (i item) sides(is func(Score) bool) (one, other string) {
	if is(i.to) {
		return words.Rules(i.To), words.Rules(i.From)
	}
	return words.Rules(i.From), words.Rules(i.To)
}

func (i item) withholding(kind Kind) string {
	withholds, counts := i.sides(func(s Score) bool {
		return withheld(!countsKind(s.Rules, kind), s.Map.At(i.Where[0]), kind) != rules.Empty
	})
	return "Such a point counts under " + counts + " rules, but not under " + withholds + " rules."
}

// eyesByOwner words the points of an item, as in "A9 is Black's eye, and J9 and J8 are White's eyes".
func (i item) eyesByOwner() string {
	var clauses []string
	all := i.Where
	for _, owner := range players {
		i.Where = slices.DeleteFunc(slices.Clone(all), func(p rules.Point) bool {
			return cmp.Or(withheld(true, i.from.Map.At(p), Seki), i.to.Map.At(p).Owner) != owner
		})
		if len(i.Where) > 0 {
			clauses = append(clauses, i.subject("is "+owner.String()+"'s eye", "are "+owner.String()+"'s eyes"))
		}
	}
	return strings.Join(clauses, ", and ")
}

func (i item) stonesCount() string {
	counts, other := i.sides(func(s Score) bool { return countsKind(s.Rules, Stone) })
	return "Stones on the board count under " + counts + " rules, but not under " + other + " rules."
}

func times(n int) string {
	if n <= 2 {
		return [...]string{"never", "once", "twice"}[n]
	}
	return words.Plural(n, "time")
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

func (i item) names() string { return words.Points(i.Where, i.from.Map.height) }

func (i item) subject(one, several string) string {
	if len(i.Where) == 1 {
		return i.names() + " " + one
	}
	return i.names() + " " + several
}

func handicapTerms(s Score) string {
	switch {
	case s.White.Compensation > 0:
		return "the stones count, and White gets " + words.Plural(s.White.Compensation, "point") + " for them"
	case s.Rules.Counting == rules.Area:
		return "the stones count, and White gets nothing for them"
	case s.Rules.PassStones:
		return "only the first stone counts"
	}
	return "the stones do not count"
}

// withheld returns the owner who goes without a point because it is of this kind, or Empty.
func withheld(withholds bool, c Cell, kind Kind) rules.Color {
	if withholds && c.Kind == kind {
		return c.Owner
	}
	return rules.Empty
}
