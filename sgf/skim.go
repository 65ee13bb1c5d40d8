package sgf

import (
	"sync"

	"kifu/internal/board"
	"kifu/rules"
)

// skim is a short cut for most games: those that have no setup after node n, and no doubtful move. It spares
// game the plays, and counts the plays that open the game in turn. It returns the last node that is done.
func (w *walker) skim(n int) int {
	r := w.Record
	steps := r.script.steps[:r.game.MainLine]
	if steps[len(steps)-1].endSetup != steps[n].endSetup {
		return n
	}
	first, plays := steps[n+1].mover, 0
	next := first
	for r.handicapMoves == 0 && n+1+plays < len(steps) && steps[n+1+plays].mover == next && !steps[n+1+plays].pass {
		next = rules.Black + rules.White - next
		plays++
	}
	if w.needsBoards(r.Moves[plays:]) {
		return n
	}
	end, black, white, ok := after(w.game.Position(), r.Moves)
	if !ok {
		return n
	}
	w.skimmed = &end
	w.Black.Prisoners = black
	w.White.Prisoners = white
	if plays > 0 {
		w.tallyOf(first).Plays = (plays + 1) / 2
		w.tallyOf(first.Opponent()).Plays = plays / 2
		w.LastPlay = r.Moves[plays-1]
		w.branch.moves = plays
		w.branch.next = next
	}
	return n + plays
}

// needsBoards reports whether the phases may ask for a position that some of these moves come after.
func (w *walker) needsBoards(moves []rules.Move) bool {
	passes, pairs := 0, 0
	for i, m := range moves {
		if !m.Pass && passes > 0 && (pairs >= freePlay || cleansUp(w.phaseRules())) {
			return true
		}
		if m.Pass {
			passes++
		}
		if m.Pass && i > 0 && moves[i-1].Pass {
			pairs++
		}
	}
	return false
}

type skimmer struct {
	board.Skimmer
	plays []board.Play
}

var skimmers = sync.Pool{New: func() any { return new(skimmer) }}

// after is a quick way through a line of moves that every rule set allows. It returns the position that they
// lead to, and the prisoners that each player takes. It reports false for any other line, and for some
// that are long: a Game then tells what happens. It does not check whose turn it is.
func after(start rules.Position, moves []rules.Move) (end rules.Position, black, white int, ok bool) {
	s := skimmers.Get().(*skimmer)
	defer skimmers.Put(s)
	plays, snapshot := s.plays[:0], board.Snapshot(start)
	for i := range moves {
		m := &moves[i]
		if m.Pass {
			continue
		}
		at := snapshot.Vertex(m.Point.X, m.Point.Y)
		if at == board.None {
			return rules.Position{}, 0, 0, false
		}
		plays = append(plays, board.Play{Color: board.Color(m.Color), At: at})
	}
	s.plays = plays
	stones, ok := s.After(snapshot, plays)
	return rules.Position(stones), s.Taken[board.Black], s.Taken[board.White], ok
}
