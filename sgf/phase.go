package sgf

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"

	"kifu/rules"
)

// phase follows the passes of a line of play as KataGo does. The first pass takes
// the button, and under territory rules two phases of clean-up follow the game proper.
type phase struct {
	number int
	// passes counts the passes in a row that go toward ending the phase.
	passes int
	// buttonTaken is the turn of the first pass, or 0.
	buttonTaken int
	// passedIn holds a hash of each state in which a player has passed in this phase.
	passedIn []uint64
	// kos holds the stones that took a ko in this clean-up,
	// and cannot be taken back until their opponent has passed for that.
	kos []rules.Point
}

// The phases after the game proper.
const (
	firstCleanUp = 1
	freePlay     = 2
)

// mostPassStates keeps a record of endless passes linear.
const mostPassStates = 1000

func cleansUp(set rules.Ruleset) bool { return set.PlayedOut && set.Counting == rules.Territory }

// phaseRules returns the rules that decide when a phase ends.
func (w *walker) phaseRules() rules.Ruleset {
	if w.Rules.PlayedOut {
		return w.Rules
	}
	return w.Record.Rules
}

func (w *walker) followPass(s *step) {
	p := &w.branch.phase
	p.buttonTaken = cmp.Or(p.buttonTaken, w.turn())
	if w.onMainLine() {
		w.FirstPass = cmp.Or(w.FirstPass, s.mover)
	}
	if s.forKo && p.number >= firstCleanUp {
		p.passes = 0
		p.kos = w.liftKo(p.kos, s.mover.Opponent())
		return
	}
	p.passes++
	if p.number == freePlay || p.passes < 2 && !w.passesAgain(s.mover) {
		return
	}
	*p = phase{number: p.number + 1, buttonTaken: p.buttonTaken}
	if p.number == freePlay && w.onMainLine() {
		w.BeforeFreePlay = w.position()
	}
}

// liftKo frees all of one player's kos. The record does name a ko, but a wrong guess would call a sound game illegal.
func (w *walker) liftKo(kos []rules.Point, owner rules.Color) []rules.Point {
	position := w.game.Position()
	return slices.DeleteFunc(slices.Clone(kos), func(p rules.Point) bool { return position.At(p) == owner })
}

// passesAgain reports whether a player passes in the same state as before, which ends a phase too.
func (w *walker) passesAgain(player rules.Color) bool {
	p, set := &w.branch.phase, w.phaseRules()
	if !cleansUp(set) || p.number < firstCleanUp && set.Ko != rules.SimpleKo || len(p.passedIn) == mostPassStates {
		return false
	}
	hash := fnv.New64a()
	_, _ = fmt.Fprint(hash, player, w.game.Position(), p.kos) // a hash never fails
	again := slices.Contains(p.passedIn, hash.Sum64())
	p.passedIn = append(slices.Clip(p.passedIn), hash.Sum64())
	return again
}

// playInCleanUp plays a move, and reports whether it retakes a ko that its player has not passed for.
func (w *walker) playInCleanUp(m rules.Move) (result rules.Outcome, banned bool) {
	before, prisoners := w.game.Position(), w.game.Prisoners(m.Color)
	result = w.game.Play(m)
	after, p := w.game.Position(), &w.branch.phase
	takesKo := w.game.Prisoners(m.Color) == prisoners+1
	var taken rules.Point
	for _, n := range neighbors(m.Point) {
		switch {
		case !w.Record.game.OnBoard(n):
		case before.At(n) != m.Color.Opponent():
			takesKo = false
		case after.At(n) == rules.Empty:
			taken = n
		}
	}
	banned = takesKo && slices.Contains(p.kos, taken)
	p.kos = slices.DeleteFunc(slices.Clone(p.kos), func(stone rules.Point) bool { return after.At(stone) == rules.Empty })
	if takesKo {
		p.kos = append(p.kos, m.Point)
	}
	return result, banned
}

// outcome is a play with what the phases make of it.
type outcome struct {
	rules.Outcome
	inCleanUp, retakesKo bool
	// beforeButton says that the position which the play repeats stood before the first pass.
	beforeButton bool
}

// under returns the rule of a set that the play breaks, or Legal.
func (o outcome) under(set rules.Ruleset) rules.Violation {
	violation := set.Check(o.Outcome)
	repeats := violation == rules.KoRetake || violation == rules.Superko
	switch {
	case cleansUp(set) && o.retakesKo:
		return rules.KoRetake
	case cleansUp(set) && o.inCleanUp && repeats, set.Button && o.beforeButton && violation == rules.Superko:
		return rules.Legal
	}
	return violation
}

// neighbors may be off the board.
func neighbors(p rules.Point) []rules.Point {
	return []rules.Point{{X: p.X - 1, Y: p.Y}, {X: p.X + 1, Y: p.Y}, {X: p.X, Y: p.Y - 1}, {X: p.X, Y: p.Y + 1}}
}
