package verdict

import (
	"math"
	"slices"

	"kifu/internal/verdict/odds"
	"kifu/rules"
	"kifu/sgf"
)

// Explain is the only step that reads the recorded result, which is a margin or names a winner.
func (f *Forecast) Explain(recorded sgf.Result) List {
	l, kept := List{Count: f.terms[0].Count}, 1-f.lacking()
	// The record is held to whichever terms suit it best, since a guess of kifu's is no evidence against it.
	best, shown := 0.0, 0.0
	for _, t := range f.terms {
		gain, chance := f.reach(t.Count, recorded)
		best = max(best, chance)
		isSame := t.gives(recorded)
		if isSame && t.isOwn && l.Verdict != Matches {
			l.Verdict, l.Count = Matches, t.Count
		}
		shown += f.addReached(&l, t, gain, float64(kept*t.chance)*chance, isSame)
	}
	beside := float64(f.lacking() * anyResult)
	l.add(Explanation{Kind: OtherBoard, Chance: beside, Says: f.describeLack(), Points: f.OpenAt})
	sure := float64(kept * f.Board.Chance(0))
	if l.Verdict != Matches {
		beside += f.addOtherRules(&l, recorded, sure)
		l.add(Explanation{Kind: Unseen, Chance: unforeseen})
	}
	l.RecordChance = Significant(l.total(func(Kind) bool { return true }))
	f.addFaults(&l, recorded, kept)
	l.normalise()
	if l.Verdict != Matches {
		l.Verdict = Doubtful
		// A server only adds up the players' marks. Other marks that give its result exactly outweigh a fault of its own.
		if f.slip()*sure > contradicting*(float64(kept*best)+beside) && (!f.ByServer || shown < slipOnServer) {
			l.Verdict = Contradicts
		}
	}
	return l
}

func (f *Forecast) slip() float64 {
	if f.ByServer {
		return slipOnServer
	}
	return slip
}

// gives reports whether a count is a result, which may name only a winner.
func (c Count) gives(result sgf.Result) bool {
	if margin, counted := result.Points(); counted {
		gain, isWhole := c.gainTo(margin)
		return gain == 0 && isWhole
	}
	return c.Result().Winner == result.Winner
}

// reach returns the chance that the board gives a result under some terms, and the likeliest gain that does so.
func (f *Forecast) reach(c Count, result sgf.Result) (gain int, chance float64) {
	if margin, counted := result.Points(); counted {
		if gain, isWhole := c.gainTo(margin); isWhole {
			return gain, f.Board.Chance(gain)
		}
		return 0, 0
	}
	most := 0.0
	for other := -f.Board.Reach(); other <= f.Board.Reach(); other++ {
		if ResultUnder(c.Rules, c.Margin+float64(other)).Winner != result.Winner {
			continue
		}
		if chance += f.Board.Chance(other); f.Board.Chance(other) > most {
			gain, most = other, f.Board.Chance(other)
		}
	}
	return gain, chance
}

// addReached shares out the chance that the players reached the result under some terms.
// It returns the part that one ending on the board explains in full.
func (f *Forecast) addReached(l *List, t terms, gain int, chance float64, isSame bool) (shown float64) {
	switch {
	case isSame && t.isOwn:
		l.add(Explanation{Kind: SameCount, Chance: chance})
	case isSame:
		l.add(Explanation{Kind: OtherTerms, Chance: chance, Says: f.describe(t.Count, odds.Path{})})
	case l.Verdict == Matches, chance == 0:
		l.add(Explanation{Kind: Unseen, Chance: chance})
	default:
		path := f.Board.Likeliest(gain)
		seen := 0.0
		if path.Ways != nil {
			seen = chance * min(path.Odds/f.Board.Chance(gain), 1)
		}
		e := Explanation{Kind: OtherEnding, Chance: seen, Says: f.describe(t.Count, path)}
		for _, way := range path.Ways {
			e.Points = append(e.Points, way.Points...)
		}
		unseen := Explanation{Kind: Unseen, Chance: chance - seen, Says: f.describeUnseen(t.Count, gain)}
		if says, points := f.describeSpared(t.Count, gain, e.Points); says != "" && len(path.Ways) == 1 &&
			slices.Equal(points, e.Points) {
			e.Says = says
		}
		if says, points := f.describeSpared(t.Count, gain, nil); says != "" {
			unseen.Says, unseen.Points = says, points
		}
		l.add(e)
		l.add(unseen)
		if path.Unseen == 0 {
			return seen
		}
	}
	return 0
}

// addOtherRules takes only a count that is the result as it stands, since two mishaps at once explain anything.
func (f *Forecast) addOtherRules(l *List, recorded sgf.Result, sure float64) (chance float64) {
	for _, c := range f.Others {
		if c.gives(recorded) && (f.Year == 0 || f.Year >= rulesInUse[c.Rules.Name]) {
			l.add(Explanation{Kind: OtherTerms, Chance: otherRules * sure, Says: f.describe(c, odds.Path{})})
			return otherRules * sure
		}
	}
	return 0
}

func (f *Forecast) addFaults(l *List, recorded sgf.Result, kept float64) {
	own, rate := l.Count, f.slip()*kept
	sure := float64(f.terms[0].chance * f.Board.Chance(0))
	margin, counted := recorded.Points()
	if counted {
		share := 1.0
		if l.Verdict == Matches || own.Margin == -margin {
			share -= sure // the margin is wrong only if kifu's is too
		}
		l.add(Explanation{Kind: WrongMargin, Chance: rate * share * wrongBy(own.Margin-margin)})
	}
	if l.Verdict == Matches {
		return
	}
	swapped, chance := recorded, 0.0
	swapped.Winner, swapped.Estimate = recorded.Winner.Opponent(), false
	for _, t := range f.terms {
		if _, reached := f.reach(t.Count, swapped); recorded.Winner != rules.Empty {
			chance += float64(t.chance * reached)
		}
	}
	for _, kind := range []Kind{WrongWinner, ExchangedNames} {
		l.add(Explanation{Kind: kind, Chance: rate * chance, Says: "the winner may be swapped, or the names exchanged"})
	}
	others := f.otherKomi(own)
	for _, c := range others {
		if counted && c.gives(recorded) {
			l.add(Explanation{Kind: WrongKomi, Chance: rate * sure / float64(len(others)), Says: f.describe(c, odds.Path{})})
		}
	}
}

// wrongBy is the share of wrong margins that are so many points off.
func wrongBy(points float64) float64 {
	far := max(math.Ceil(math.Abs(points)), 1) + marginSpread
	return (1 + marginSpread) / (2 * far * (far + 1))
}

// otherKomi lists the counts with each that a record of the time may have meant in place of its own.
func (f *Forecast) otherKomi(own Count) (others []Count) {
	if own.KomiGuessed {
		return nil
	}
	for _, other := range komiInUse {
		if other.komi != own.Komi && (f.Year == 0 || f.Year >= other.since) {
			others = append(others, own.withKomi(other.komi))
		}
	}
	if math.Abs(own.Komi) > 1 {
		others = append(others, own.withKomi(-own.Komi))
	}
	return others
}
