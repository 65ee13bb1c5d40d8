package scoring

import (
	"cmp"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/finish"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/survey"
	"kifu/internal/verdict/odds"
	"kifu/rules"
)

// final is the end of a game, ready to count.
type final struct {
	m      *Map
	ledger ledger
	source DeadSource
	// amended says that the user has had a say on the dead stones, which outranks that of a rule set.
	amended bool
	// agreed says that a person has settled them.
	agreed bool
	// finished says that the game was played out, with the moves in added.
	finished bool
	added    []rules.Move
	// spots holds those that the players may have finished otherwise,
	// and lifeDoubts the strings that they may have judged otherwise.
	spots, lifeDoubts []odds.Doubt
	// reprieves holds the dead stones that stay on the board where play resumes.
	reprieves []reprieve
	// dame counts the neutral points of the recorded board, and strings its living strings.
	dame, strings int
	// open counts the points of the recorded board that lie behind a gap in a border, and openAt is one of them.
	open   int
	openAt rules.Point
	// openDame counts the dame that a player could still fill.
	openDame int
}

// stopsBeforeDame reports whether the result came from a finished board that the record does not show.
func (g game) stopsBeforeDame(source DeadSource) bool {
	if ending(g.record.Result) != Counted || source == DeadMarks || source == DeadNone {
		return false
	}
	return g.replay.StopsBeforeDame()
}

// mostOpenToFinish is more on a large board, where one gap in a border can open a wide territory.
func (g game) mostOpenToFinish() int {
	const oneIn = 4
	return max(mostOpenBeforeDame, (g.record.Width*g.record.Height-9*9)/oneIn)
}

// conclude plays the game out if it needs that, and draws the map.
func (g game) conclude(recorded *goban, fates *fates) *final {
	end := &final{ledger: openLedger(g.replay), source: fates.source, amended: fates.amended, agreed: fates.isAgreed()}
	end.reprieves = fates.reprieves
	recorded.survey.Take(&recorded.Board, &fates.dead)
	open, example := recorded.survey.Open()
	end.open = open
	end.openAt = recorded.point(example)
	end.dame = len(recorded.survey.Dame())
	end.strings = recorded.survey.Strings()
	end.lifeDoubts = recorded.lifeDoubts(fates)

	byDefault := !g.options.NoFinish && open <= g.mostOpenToFinish() && g.stopsBeforeDame(fates.source)
	hasOwnFinish := g.marked != nil && g.marked.added != nil
	if g.options.Finish || byDefault || hasOwnFinish {
		ending, nearlyOver := finish.Play(&recorded.Board, &fates.dead, board.Color(g.replay.Next), g.lastPlay(recorded))
		end.finished = nearlyOver
		end.spots = recorded.spots(ending)
		if nearlyOver {
			ending.Moves = finish.Secure(&recorded.Board, &fates.dead, fates.fought(), board.Color(g.replay.Next), ending.Moves)
		}
		if hasOwnFinish || g.marked != nil && !g.options.Finish {
			ending.Moves = g.finishAsMarked(recorded, fates, end, ending.Moves)
		}
		if len(ending.Moves) > 0 {
			end.play(recorded, &fates.dead, ending.Moves)
			return end
		}
	}
	end.m = recorded.drawSurvey()
	if end.agreed {
		end.m.giveToNobody(fates.neutral)
	}
	end.ledger.close(g.replay.Next, g.replay.ClosingPasses)
	if !end.finished {
		end.openDame = recorded.openDame(end.m)
	}
	return end
}

func (b *goban) spots(ending finish.Ending) []odds.Doubt {
	spots := make([]odds.Doubt, len(ending.Doubts))
	for i, others := range ending.Doubts {
		for _, other := range others {
			way := odds.Way{
				Cause:  odds.Spot,
				Gain:   other.Gain,
				Cost:   float64(other.Cost) / forest.Unit,
				Points: b.points(other.At),
			}
			spots[i] = append(spots[i], way)
		}
	}
	return spots
}

func (g game) lastPlay(recorded *goban) board.Vertex {
	if g.replay.LastPlay.Color == rules.Empty {
		return board.None
	}
	return recorded.vertex(g.replay.LastPlay.Point)
}

// play makes the finishing moves on a copy of the board, books them, and draws the map.
func (f *final) play(recorded *goban, dead *survey.Marks, moves []finish.Move) {
	b := newGoban()
	defer b.release()
	b.CopyFrom(&recorded.Board)
	for _, m := range moves {
		move := b.move(m.Color, m.At)
		if move.Pass {
			b.Pass()
			f.ledger.passes[move.Color]++
			f.ledger.firstPass = cmp.Or(f.ledger.firstPass, move.Color)
		} else {
			b.Play(m.Color, m.At)
			f.ledger.plays[move.Color]++
			f.ledger.prisoners[move.Color] += len(b.Removed())
		}
		f.added = append(f.added, move)
	}
	// Nothing is added to a dead string, so it keeps its head.
	var stillDead survey.Marks
	for head := range b.Heads() {
		stillDead[head] = b.At(head) == recorded.At(head) && dead[recorded.Head(head)]
	}
	f.m = b.draw(&stillDead)
	f.ledger.close(f.added[len(f.added)-1].Color.Opponent(), 0)
}

// withLoser is the same end with one player's stones dead on these points, and the other's alive.
func (f *final) withLoser(loser rules.Color, points []rules.Point) *final {
	other := *f
	other.m = f.m.withLoser(loser, points)
	return &other
}

// openDame reads the survey. It leaves out the liberties inside a seki, which neither side gains by filling.
func (b *goban) openDame(m *Map) (count int) {
	var inSeki survey.Marks
	for _, p := range slices.Concat(m.Sekis()...) {
		inSeki[b.vertex(p)] = true
	}
	for _, v := range b.survey.Dame() {
		var seki, other [board.Edge + 1]bool
		for _, n := range b.Neighbors(v) {
			seki[b.At(n)], other[b.At(n)] = seki[b.At(n)] || inSeki[n], other[b.At(n)] || !inSeki[n]
		}
		isInside := seki[board.Black] && seki[board.White] ||
			(seki[board.Black] || seki[board.White]) && !other[board.Black] && !other[board.White]
		if b.At(v) == board.Empty && !b.IsShared(v) && !isInside {
			count++
		}
	}
	return count
}
