package proof

import (
	"math/bits"

	"kifu/internal/board"
)

// The first numbers of a position change only how soon the search knows. They were chosen to make it quick
// on the fights of professional games.
const (
	perLiberty, perEyePoint, enoughLiberties = 6, 2, 6
	// A play is tried later by these.
	forSelfAtari, perStoneInAtari, forNoCapture, forNoAtari, forTwoLiberties = 4, 2, 6, 1, 3
	forNewReply, forDistance, forFewWins, manyWins                           = 4, 1, 2, 6
)

// guess gives a new position its first numbers.
func (p *prover) guess(at *position, o *glance, e effect) (toWin [2]int32) {
	liberties := int32(0)
	if standing := at.stones[defender] & p.targets; standing != 0 {
		_, next := p.floodBeside(standing, at.stones[defender])
		liberties = int32((next & p.empty(at)).count())
	}
	toWin[attacker] = 1 + perLiberty*liberties + perEyePoint*int32(o.eyeSpace[defender])
	toWin[defender] = 1 + max(enoughLiberties-liberties, 0)
	mover := at.turn.other()
	wins := int32(bits.Len32(uint32(p.wins[mover][e.place.first()%mostPlaces])))
	toWin[mover] += int32(e.delay()) + forFewWins*max(manyWins-wins, 0)
	return toWin
}

// delay says how much later than others a play is tried.
func (e *effect) delay() int {
	delay := forNewReply*board.Bit(!e.isReply) + forDistance*board.Bit(!e.isNear)
	if e.captured == 0 {
		delay += forNoCapture + forNoAtari*board.Bit(e.ataris == 0)
		delay += (forSelfAtari + perStoneInAtari*e.stones) * board.Bit(e.liberties == 1)
	}
	return delay + forTwoLiberties*board.Bit(e.liberties == 2)
}
