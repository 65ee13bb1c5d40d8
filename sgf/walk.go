package sgf

import (
	"bytes"
	"cmp"
	"sync"

	"kifu/internal/code"
	"kifu/rules"
)

// walker plays a tree's nodes in file order, and rewinds at each fork.
type walker struct {
	*Replay
	findings *findings
	until    int
	voided   bool
	game     *rules.Game
	line     line
	// unrecorded holds the turns of the current line that are unrecorded passes.
	unrecorded []int
	// variation counts the branches so far, and branchedAt is the move that the current one follows.
	variation, branchedAt int
	cycled                bool
}

const beforeFirstMove = -1

// line is the state of a line of play that the game itself does not keep.
type line struct {
	moves      int
	unrecorded int
	// next is whose turn it is. It is Empty at the start and after setup, when either may move.
	next rules.Color
}

// fork is a node with several children, and the state after it.
type fork struct {
	node int32
	game rules.Checkpoint
	line line
}

var games = sync.Pool{New: func() any { return new(rules.Game) }}

func (w *walker) walk() {
	record := w.Record
	t := &record.tree
	w.game = games.Get().(*rules.Game)
	defer games.Put(w.game)
	if w.game.Reset(record.Width, record.Height) != nil {
		w.Status, w.Countable = Unreadable, false
		return
	}
	for _, p := range record.implied {
		w.setUp(rules.Black, p)
	}
	main := t.mainLine()
	var forks []fork
	var isFork []bool
	if main < len(t.nodes) && w.until == 0 {
		isFork = make([]bool, len(t.nodes))
		for i, n := range t.nodes[1:] {
			isFork[n.parent] = isFork[n.parent] || int(n.parent) != i
		}
	}
	play := func(n int) bool {
		more := w.node(t.valuesOf(n))
		if isFork != nil && isFork[n] {
			forks = append(forks, fork{int32(n), w.game.Checkpoint(), w.line})
		}
		return more
	}
	for n := range main {
		if !play(n) {
			break
		}
	}
	w.closeMainLine()
	for n := main; n < len(isFork); n++ {
		if parent := t.nodes[n].parent; int(parent) != n-1 {
			for forks[len(forks)-1].node != parent {
				forks = forks[:len(forks)-1]
			}
			f := forks[len(forks)-1]
			w.game.Rewind(f.game)
			w.line, w.unrecorded = f.line, w.unrecorded[:f.line.unrecorded]
			w.variation, w.branchedAt = w.variation+1, f.line.moves
		}
		play(n)
	}
}

func (w *walker) onMainLine() bool { return w.variation == 0 }

func (w *walker) tally(c rules.Color) *Tally {
	if c == rules.Black {
		return &w.Black
	}
	return &w.White
}

func (w *walker) closeMainLine() {
	w.Position = w.game.Position()
	w.Black.Prisoners, w.White.Prisoners = w.game.Prisoners(rules.Black), w.game.Prisoners(rules.White)
	if handicap := w.Record.Handicap; w.Record.handicapMoves > 0 || w.Black.Setup > 0 {
		w.Black.Handicap = handicap
		w.Black.Setup -= handicap
	}
	first := rules.Black
	if w.Black.Handicap > 0 {
		first = rules.White
	}
	w.Next = cmp.Or(w.line.next, w.LastPlay.Color.Opponent(), first)
}

// node plays one node, its setup before its move. It reports false once the last move wanted is past.
func (w *walker) node(values []value) bool {
	move, arranged := -1, false
	if w.until > 0 && w.line.moves == w.until {
		return false
	}
	for i, v := range values {
		switch {
		case v.id.isMove():
			move = i
		case v.id.isSetup():
			area, _ := w.Record.rectangle(v)
			for p := range area.points {
				w.setUp(setupColor(v.id), p)
				arranged, w.line.next = true, rules.Empty
			}
		}
	}
	if arranged && w.onMainLine() {
		w.checkLiberties(values)
	}
	switch {
	case move < 0:
		w.readPlayer(values)
	case w.until == beforeFirstMove:
		return false
	default:
		w.move(values[move])
	}
	return true
}

// readPlayer follows PL. Beside a move, as DGS writes it, it says nothing more.
func (w *walker) readPlayer(values []value) {
	for _, v := range values {
		if v.id == propPL {
			switch string(bytes.ToUpper(bytes.TrimSpace(w.Record.tree.raw(v)))) {
			case "B", "1":
				w.line.next = rules.Black
			case "W", "2":
				w.line.next = rules.White
			}
		}
	}
}

func (w *walker) setUp(c rules.Color, p rules.Point) {
	was := w.game.Setup(c, p)
	if w.onMainLine() && was != rules.Empty {
		w.tally(was).Setup--
	}
	if w.onMainLine() && c != rules.Empty {
		w.tally(c).Setup++
	}
}

// checkLiberties reports the first string that a node's setup leaves without a liberty.
func (w *walker) checkLiberties(values []value) {
	for _, v := range values {
		if v.id != propAB && v.id != propAW || !w.findings.wants(code.NoLiberties) {
			continue
		}
		area, _ := w.Record.rectangle(v)
		for p := range area.points {
			for _, q := range []rules.Point{p, {X: p.X - 1, Y: p.Y}, {X: p.X + 1, Y: p.Y}, {X: p.X, Y: p.Y - 1}, {X: p.X, Y: p.Y + 1}} {
				if !w.game.HasLiberty(q) {
					name := q.Name(w.Record.Height)
					w.findings.add(Finding{Severity: Warning, Code: code.NoLiberties, Point: name, at: v.at,
						Message: "setup leaves the string at " + name + " without liberties"})
					return
				}
			}
		}
	}
}

func (w *walker) move(v value) {
	m, _ := w.Record.move(v)
	w.line.moves++
	placesHandicap := w.line.moves <= w.Record.handicapMoves
	if w.line.next == m.Color.Opponent() && w.line.moves > 1 && !placesHandicap {
		w.unrecordedPass(v, m)
	}
	w.line.next = m.Color.Opponent()
	if outcome := w.game.Play(m); outcome != (rules.Outcome{}) {
		w.judge(v, m, outcome)
	}
	if !w.onMainLine() {
		return
	}
	if !m.Pass {
		w.LastPlay = m
	}
	switch tally := w.tally(m.Color); {
	case placesHandicap && m.Pass:
	case placesHandicap:
		tally.Setup++
	case m.Pass:
		tally.Passes++
		w.ClosingPasses++
	default:
		tally.Plays++
		w.ClosingPasses = 0
	}
}

func (w *walker) unrecordedPass(v value, m rules.Move) {
	passer := m.Color.Opponent()
	w.game.Play(rules.Move{Color: passer, Pass: true})
	w.unrecorded = append(w.unrecorded, w.line.moves+len(w.unrecorded))
	w.line.unrecorded++
	// Variations of reviews place stones freely, so only the game itself is held to turns.
	if w.onMainLine() {
		w.tally(passer).Passes++
		w.reportTurn(v, m)
	}
}
