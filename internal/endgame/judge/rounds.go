package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// Playouts come in rounds, each of which keeps out of the territory that the earlier ones have settled.
// The first two are always played, the third if there is doubt, and the fourth if the playouts still disagree.
var (
	largeRounds = [...]int{2, 2, 2, 6}
	// Before the dame, borders are open and playouts agree less.
	openRounds = [...]int{4, 4, 8, 16}
	// On a small board playouts are cheap, and every group is near another.
	smallRounds = [...]int{8, 0, 12, 12}
)

const (
	smallBoard = 13 * 13
	// fewestFrozenAtOnce is the size from which a space with no opposing stone in it is taken to be territory unplayed.
	fewestFrozenAtOnce = 10
	// After the first round, only a group with this much territory is left alone,
	// and only where its prisoners are this few.
	fewestFrozenEarly = 14
	mostDeadEarly     = 8
)

func (j *Judge) isSmall() bool {
	width, height := j.board.Size()
	return width*height <= smallBoard
}

func (j *Judge) playRounds(seed uint64) {
	j.playout.random = board.Random(j.board.Hash() + seed)
	j.results.reset(&j.board)
	clear(j.dead[:j.board.Len()])
	j.survey.TakeRegions(&j.board, &j.dead)
	rounds := largeRounds
	if j.isSmall() {
		rounds = smallRounds
	} else if j.isBeforeDame {
		rounds = openRounds
	}
	j.freeze(func(plot survey.Plot) bool { return !j.isSmall() && len(plot.Points) >= fewestFrozenAtOnce })
	j.playOut(rounds[0])
	if rounds[1] > 0 {
		j.freeze(func(plot survey.Plot) bool {
			return j.survey.Group(plot.Points[0]).Territory >= fewestFrozenEarly && plot.Dead <= mostDeadEarly
		})
		j.playOut(rounds[1])
	}
	for i, playouts := range rounds[2:] {
		wantsMore := func(s evidence) bool { return s.doubtful && (i == 0 || j.isSmall() || s.isContested()) }
		if !slices.ContainsFunc(j.strings, wantsMore) {
			return
		}
		j.freeze(func(survey.Plot) bool { return true })
		j.playOut(playouts)
	}
}

func (s *evidence) isContested() bool { return s.owned > 100-likelyAlive && s.owned < agreed }

// freeze keeps playouts out of the surveyed territories that pass a test and that no doubtful string touches.
func (j *Judge) freeze(isSettled func(survey.Plot) bool) {
	p, contested := &j.playout, new(board.Set)
	for i := range j.strings {
		if j.strings[i].doubtful {
			j.survey.AddRegions(contested, j.strings[i].head)
		}
	}
	p.start, p.frozen = p.start[:0], p.frozen[:0]
	for plot := range j.survey.Plots {
		if plot.Owner == board.Empty || contested.Has(j.survey.Region(plot.Points[0])) || !isSettled(plot) {
			p.start = append(p.start, plot.Points...)
			continue
		}
		p.frozen = append(p.frozen, plot.Points...)
		for _, v := range plot.Points {
			j.results.frozenOwner[v] = plot.Owner
		}
	}
	p.prepare(&j.board)
}
