package scoring

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/finish"
	"kifu/internal/endgame/judge"
	"kifu/internal/record/parsed"
	"kifu/internal/verdict/odds"
	"kifu/rules"
	"kifu/sgf"
)

// ownMarks is the end that an export gave a record. The count follows it. Yet it is only kifu's opinion,
// so the doubt is worked out afresh, on the board from which that opinion was formed.
type ownMarks struct {
	added []rules.Move
	// final is the board after them.
	final   rules.Position
	binding bool
}

// beforeOwnMarks takes the game back to where it stood when kifu marked it, if it did.
func (g game) beforeOwnMarks() game {
	own := parsed.Of(g.record).OwnMarks()
	if !own.Sealed || g.options.Dead != "" && g.options.Dead != DeadMarks {
		return g
	}
	g.marked = &ownMarks{final: g.replay.Position, binding: own.Binding || g.options.Dead == DeadMarks}
	played := len(g.record.Moves) - own.Added
	// The user names points of the final board.
	if own.Added == 0 || played == 0 || g.options.amends() || g.replay.Status != sgf.Valid {
		return g
	}
	g.marked.added = g.record.Moves[played:]
	g.replay = g.record.Replay(sgf.ReplayOptions{Rules: g.replay.Rules, Until: played})
	return g
}

// followOwnMarks takes the fates from the marks, and their odds from the judge. Where the two differ, it is a toss-up.
func (g game) followOwnMarks(b *goban, f *fates) {
	black, white := g.record.Marks()
	f.mark(b, black, board.White)
	f.mark(b, white, board.Black)
	verdicts := g.judge(b)
	for i, s := range verdicts {
		isCaptured := g.marked.final.At(b.point(s.Head)) != rules.Color(b.At(s.Head))
		if !isCaptured && s.Dead != f.dead[s.Head] {
			verdicts[i] = judge.String{Head: s.Head, Dead: !s.Dead, Unsure: true}
		}
	}
	f.follow(verdicts)
	g.resume(b, f, g.practice.Rules)
	f.source = DeadAuto
	f.binding = g.marked.binding
}

// finishAsMarked puts the record's own last moves in the place of those that the finisher would play today.
func (g game) finishAsMarked(recorded *goban, f *fates, end *final, today []finish.Move) []finish.Move {
	var moves []finish.Move
	for _, m := range g.marked.added {
		at := board.None
		if !m.Pass {
			at = recorded.vertex(m.Point)
		}
		moves = append(moves, finish.Move{Color: board.Color(m.Color), At: at})
	}
	if slices.Equal(moves, today) {
		return moves
	}
	end.finished = moves != nil
	if moves == nil || today == nil {
		end.spots = nil
		return moves
	}
	margin := func(line []finish.Move) float64 {
		other := *end
		other.play(recorded, &f.dead, line)
		return g.score(rules.Japanese, &other).Margin()
	}
	if gain := int(margin(today) - margin(moves)); gain != 0 {
		end.spots = append(end.spots, odds.Doubt{{Cause: odds.Spot, Gain: gain}})
	}
	return moves
}
