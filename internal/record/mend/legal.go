package mend

import (
	"slices"

	"kifu/rules"
)

// trial plays edited lines out.
type trial struct {
	*Line
	game  rules.Game
	plays int
}

// legalEdits works back from the fault, so that a search that runs out of plays has tried the nearest edits. They come
// back in the order of the game.
func (l *Line) legalEdits(edits func(at int) []Edit) (legal []Edit) {
	t := &trial{Line: l}
	if t.game.Reset(l.Width, l.Height) != nil {
		return nil
	}
	before := make([]rules.Checkpoint, l.fault()+1)
	for at := range before {
		t.setUp(at)
		before[at] = t.game.Checkpoint()
		t.game.Play(l.Turns[at].Move)
	}
	for at := l.fault(); at >= max(l.fault()-span, 0); at-- {
		for _, e := range edits(at) {
			if t.plays > mostPlays || l.Illegal < 0 && l.straysAfter(e) > 0 {
				continue
			}
			t.game.Rewind(before[at])
			if t.isLegal(e) {
				legal = append(legal, e)
			}
		}
	}
	slices.Reverse(legal)
	return legal
}

func (t *trial) setUp(at int) {
	for _, stone := range t.Turns[at].Setup {
		t.game.Setup(stone.Color, stone.Point)
	}
	t.plays += len(t.Turns[at].Setup)
}

func (t *trial) isLegal(e Edit) bool {
	if !e.Kind.Removes() && !t.play(e.Move) {
		return false
	}
	for at := e.rest(); at < len(t.Turns); at++ {
		if at > e.At {
			t.setUp(at)
		}
		if !t.play(t.Turns[at].Move) {
			return false
		}
	}
	return true
}

func (t *trial) play(m rules.Move) (legal bool) {
	t.plays++
	outcome := t.game.Play(m)
	return outcome == rules.Outcome{} || !t.Forbids(outcome)
}
