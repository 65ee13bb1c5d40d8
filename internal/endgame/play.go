package endgame

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/verdict/odds"
)

// mostInFight bounds the plays that one fight gets.
const mostInFight = 3

var protecting = proof.Effort{Empty: 20, Nodes: 5000}

// playOut makes the finisher's moves on the final board, which starts as the recorded one. It adds the plays that keep
// dead strings dead once the dame are gone, and takes those in a seki, which are no prisoners until then.
func (o *Outcome) playOut(plays []board.Play, judged []String) {
	b := o.Final
	for _, play := range plays {
		o.play(play)
	}
	o.keepDead(judged)
	o.markDead()
	var inSeki []board.Vertex
	for head := range b.Heads() {
		if b.Dead[head] && b.Survey.Plot(head).Seki {
			inSeki = append(inSeki, head)
		}
	}
	for _, stone := range inSeki {
		o.capture(stone)
	}
	if inSeki != nil {
		o.markDead()
	}
}

// play has the opponent pass first, if it is his turn.
func (o *Outcome) play(play board.Play) {
	b := o.Final
	if play.Color != o.next {
		o.play(board.Play{Color: o.next})
	}
	if b.Pass(); play.At != board.None {
		if o.Recorded.Survey.Owner(play.At) == play.Color {
			isKo := b.Beside(play.At, func(v board.Vertex) bool { return b.At(v) == play.Color && b.InKo(v) })
			o.Protections = append(o.Protections, odds.Protection{Move: b.Move(play), FillsKo: isKo})
		}
		b.Play(play.Color, play.At)
		o.Prisoners[play.Color] += len(b.Removed())
	}
	o.Added, o.next = append(o.Added, b.Move(play)), play.Color.Opponent()
}

// markDead flags the final board's dead strings, and surveys it. Nothing is added to one, so it keeps its head.
func (o *Outcome) markDead() {
	for head := range o.Final.Heads() {
		o.Final.Dead[head] = o.isRecorded(head) && o.Recorded.IsDead(head)
	}
	o.Final.Look()
}

// isRecorded reports whether the final board still has the recorded one's stone on a vertex.
func (o *Outcome) isRecorded(v board.Vertex) bool { return o.Final.At(v) == o.Recorded.At(v) }

// keepDead plays wherever a dead string that was in real doubt could otherwise live.
func (o *Outcome) keepDead(judged []String) {
	solver := newSolver()
	defer solvers.Put(solver)
	for _, s := range judged {
		killer := o.Recorded.At(s.Head).Opponent()
		for i := 0; s.Fought && s.Dead && i < mostInFight && o.isRecorded(s.Head); i++ {
			o.markDead()
			solver.Take(&o.Final.Board, &o.Final.Dead, &o.Final.Survey)
			trial, _ := solver.Try(s.Head, protecting)
			if !o.Final.Playable(killer, trial.Attack) {
				break
			}
			o.play(board.Play{Color: killer, At: trial.Attack})
		}
	}
}

// capture takes a string off, unless a play on the way would leave the captor in atari.
func (o *Outcome) capture(stone board.Vertex) {
	trial, captor := o.Final.Copy(), o.Recorded.At(stone).Opponent()
	defer trial.Release()
	liberties := trial.LibertiesOf(stone)
	fails := func(v board.Vertex) bool { return !trial.Try(captor, v) || trial.InAtari(v) }
	if o.isRecorded(stone) && !slices.ContainsFunc(liberties, fails) {
		for _, v := range liberties {
			o.play(board.Play{Color: captor, At: v})
		}
	}
}
