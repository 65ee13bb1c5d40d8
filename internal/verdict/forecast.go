package verdict

import (
	"math"

	"kifu/internal/verdict/odds"
	"kifu/rules"
	"kifu/sgf"
)

// Count is kifu's count under some terms.
type Count struct {
	Rules        rules.Ruleset
	Komi, Margin float64
	// KomiGuessed says that neither the record nor the user gives the komi.
	KomiGuessed bool
	// HasPasses says that its prisoners include any passes, which its rules do not count.
	HasPasses bool
	// passes is how many more of those are taken to be White's than Black's.
	passes int
}

// Result is the winner and the margin.
func (c Count) Result() sgf.Result { return ResultUnder(c.Rules, c.Margin) }

func (c Count) withKomi(komi float64) Count {
	c.Komi, c.Margin = komi, Rounded(c.Margin+c.Komi-komi)
	return c
}

// ResultUnder is the result of a margin.
func ResultUnder(set rules.Ruleset, margin float64) sgf.Result {
	if margin == 0 && set.BlackWinsTies {
		return sgf.Result{Kind: sgf.Won, Winner: rules.Black}
	}
	return sgf.ResultOf(margin)
}

// Rounded removes the binary noise of a komi such as 0.1.
func Rounded(points float64) float64 {
	if halves := 2 * points; halves == float64(int32(halves)) {
		return points + 0
	}
	return math.Round(points*1e6)/1e6 + 0
}

// Source says how kifu comes by the rules of a record.
type Source uint8

// The record or its server names the rules, or they are a guess. A server may have had two ways.
const (
	Stated Source = iota
	Guessed
	GuessedByRank
)

// Lack says why the board may not be the one that the players counted.
type Lack uint8

// OpenBorder shows on the board, and the others in what the record says.
const (
	Complete Lack = iota
	OpenBorder
	MissingMoves
	Penalty
	Estimate
)

// Evidence is what is known of a counted game, but for its result.
type Evidence struct {
	Board *odds.Odds
	// Counts has a count for each way to count that the record leaves open, kifu's own first.
	// Others has a count for each of UsualRules.
	Counts, Others []Count
	Source         Source
	Lack           Lack
	// Protections holds kifu's own moves that cost a point where stones do not count.
	Protections []odds.Protection
	// OpenAt is the point at which a border is open, if there is one.
	OpenAt []rules.Point
	// ByServer says that a server worked the result out, from dead stones that the record does not show.
	ByServer     bool
	Year, Height int
}

// terms are a count that the players may have made, with its chance.
type terms struct {
	Count
	chance float64
	// isOwn says that a result which they give matches. Other terms only make one doubtful.
	isOwn bool
}

// Forecast gives each margin its chance, before the recorded one is read.
type Forecast struct {
	Evidence
	// terms has kifu's own first. Their chances add up to 1.
	terms []terms
}

// NewForecast adds the komi that the record leaves open to its ways of counting.
func NewForecast(e Evidence) *Forecast {
	f := &Forecast{Evidence: e}
	first := [...]float64{Stated: likelierWayOfSource, Guessed: guessedRules,
		GuessedByRank: guessedRulesOfProfessionals}[e.Source]
	for i, c := range e.Counts {
		t := terms{c, first, i == 0 || e.Source == Stated}
		if others := float64(len(e.Counts) - 1); others == 0 {
			t.chance = 1
		} else if i > 0 {
			t.chance = (1 - first) / others
		}
		if !c.KomiGuessed {
			f.terms = append(f.terms, t)
			continue
		}
		f.terms = append(f.terms, terms{c, t.chance * guessedKomi, t.isOwn})
		for komi := 0.0; komi <= highestKomi; komi += 0.5 {
			if komi != c.Komi {
				f.terms = append(f.terms, terms{c.withKomi(komi), t.chance * (1 - guessedKomi) / (2 * highestKomi), false})
			}
		}
	}
	for i, t := range f.terms {
		if t.HasPasses {
			f.terms[i].chance *= evenPasses
			f.terms = append(f.terms, t.withPasses(1), t.withPasses(-1))
		}
	}
	return f
}

func (t terms) withPasses(passes int) terms {
	t.passes, t.Margin = passes, t.Margin-float64(passes)
	return terms{t.Count, t.chance * (1 - evenPasses) / 2, false}
}

// lacking is the chance that the players counted another board.
func (f *Forecast) lacking() float64 {
	return [...]float64{0, lacksMovesIfOpen, lacksMovesIfSaid, lacksMovesIfSaid, lacksMovesIfSaid}[f.Lack]
}

// Confidence is the chance that the players reached kifu's own count. Since an estimate is a kind of result,
// it plays no part in that.
func (f *Forecast) Confidence() float64 {
	same := 0.0
	for _, t := range f.terms {
		if gain, isWhole := t.gainTo(f.terms[0].Margin); isWhole {
			same += float64(t.chance * f.Board.Chance(gain))
		}
	}
	if f.Lack == Estimate {
		return Significant(same)
	}
	return Significant(float64((1-f.lacking())*same) + float64(f.lacking()*min(anyResult, same)))
}

// gainTo returns what the count lacks to be a margin, and whether points on the board can make that up.
// Ing's rules share out the points of a seki in fractions, which kifu leaves to nobody.
func (c Count) gainTo(margin float64) (gain int, isWhole bool) {
	lacking := Rounded(margin - c.Margin)
	return int(lacking), lacking == math.Trunc(lacking) || sgf.ResultOf(margin).SharesPoints(c.Rules)
}
