package sgf

import (
	"cmp"
	"sync"

	"kifu/rules"
	"kifu/sgf/code"
)

// walker plays a tree's nodes in file order, and rewinds at each fork.
type walker struct {
	*Replay
	findings *findings
	until    int
	// calledOff excuses a long cycle.
	calledOff bool
	game      *rules.Game
	// skimmed is the final position, if game has been spared the plays.
	skimmed *rules.Position
	branch  branch
	// unrecorded holds the turns of the current line that are unrecorded passes.
	unrecorded []int
	// variation counts the branches so far, and branchedAt is the move that the current one follows.
	variation, branchedAt int
	cycled                bool
}

const beforeFirstMove = -1

// branch is the state of a line of play that the game itself does not keep.
type branch struct {
	moves      int
	unrecorded int
	// passes counts those in a row.
	passes int
	phase  phase
	// next is whose turn it is. It is Empty at the start and after setup, when either may move.
	next rules.Color
}

// fork is a node with several children, and the state after it.
type fork struct {
	node   int32
	game   rules.Checkpoint
	branch branch
}

var games = sync.Pool{New: func() any { return new(rules.Game) }}

func (w *walker) walk() {
	record := w.Record
	steps := record.script.steps
	w.game = games.Get().(*rules.Game)
	defer games.Put(w.game)
	if w.game.Reset(record.Width, record.Height) != nil {
		w.Status = Unreadable
		w.Countable = false
		return
	}
	for _, p := range record.implied {
		w.setUp(rules.Black, p)
	}
	main := record.game.MainLine
	var forks []fork
	var isFork []bool
	if main < len(steps) && w.until == 0 {
		isFork = make([]bool, len(steps))
		for i, s := range steps[1:] {
			isFork[s.parent] = isFork[s.parent] || int(s.parent) != i
		}
	}
	play := func(n int) bool {
		more := w.step(&steps[n], record.script.setupsOf(n))
		if isFork != nil && isFork[n] {
			forks = append(forks, fork{int32(n), w.game.Checkpoint(), w.branch})
		}
		return more
	}
	for n := 0; n < main && play(n); n++ {
		if isFork == nil && w.until == 0 && w.branch.moves == 0 && n+1 < main && steps[n+1].mover != rules.Empty {
			n = w.skim(n)
		}
	}
	w.closeMainLine()
	for n := main; n < len(isFork); n++ {
		if parent := steps[n].parent; int(parent) != n-1 {
			for forks[len(forks)-1].node != parent {
				forks = forks[:len(forks)-1]
			}
			f := forks[len(forks)-1]
			w.game.Rewind(f.game)
			w.branch = f.branch
			w.unrecorded = w.unrecorded[:f.branch.unrecorded]
			w.variation++
			w.branchedAt = f.branch.moves
		}
		play(n)
	}
}

func (w *walker) position() rules.Position {
	if w.skimmed != nil {
		return *w.skimmed
	}
	return w.game.Position()
}

func (w *walker) onMainLine() bool { return w.variation == 0 }

func (w *walker) tallyOf(c rules.Color) *Tally {
	if c == rules.Black {
		return &w.Black
	}
	return &w.White
}

func (w *walker) closeMainLine() {
	w.Position = w.position()
	if handicap := w.Record.Handicap; w.Record.handicapMoves > 0 || w.Black.Setup > 0 {
		w.Black.Handicap = handicap
		w.Black.Setup -= handicap
	}
	for _, c := range []rules.Color{rules.Black, rules.White} {
		w.tallyOf(c).Prisoners += w.game.Prisoners(c) + w.Record.prisoners[c]
		w.tallyOf(c.Opponent()).Setup += w.Record.prisoners[c]
	}
	first := rules.Black
	if w.Black.Handicap > 0 {
		first = rules.White
	}
	w.Next = cmp.Or(w.branch.next, w.LastPlay.Color.Opponent(), first)
}

// step plays one node, its setup before its move. It reports false once the last move wanted is past.
func (w *walker) step(s *step, setups []setup) bool {
	if w.until > 0 && w.branch.moves == w.until {
		return false
	}
	if len(setups) > 0 {
		w.arrange(setups)
	}
	switch {
	case s.mover == rules.Empty:
		// Beside a move, as DGS writes it, PL says nothing more.
		w.branch.next = cmp.Or(s.player, w.branch.next)
	case w.until == beforeFirstMove:
		return false
	default:
		w.move(s)
	}
	return true
}

func (w *walker) arrange(setups []setup) {
	for _, s := range setups {
		for p := range s.area.Points {
			w.setUp(s.color, p)
			w.branch.next = rules.Empty
		}
	}
	if w.onMainLine() {
		w.checkLiberties(setups)
	}
}

func (w *walker) setUp(c rules.Color, p rules.Point) {
	was := w.game.Setup(c, p)
	if w.onMainLine() && was != rules.Empty {
		w.tallyOf(was).Setup--
	}
	if w.onMainLine() && c != rules.Empty {
		w.tallyOf(c).Setup++
	}
}

// checkLiberties reports the first string that a node's setup leaves without a liberty.
func (w *walker) checkLiberties(setups []setup) {
	if w.White.Setup == 0 && w.branch.moves == 0 && w.Black.Setup < w.Record.Width*w.Record.Height {
		return // a handicap
	}
	for _, s := range setups {
		if s.color == rules.Empty || !w.findings.wants(code.NoLiberties) {
			continue
		}
		for p := range s.area.Points {
			for _, q := range append([]rules.Point{p}, neighbors(p)...) {
				if !w.game.HasLiberty(q) {
					name := q.Name(w.Record.Height)
					w.findings.add(Finding{Severity: Warning, Code: code.NoLiberties, Point: name, at: s.at,
						Message: "setup leaves the string at " + name + " without liberties"})
					return
				}
			}
		}
	}
}

// turn counts the turns so far, unrecorded passes included.
func (w *walker) turn() int { return w.branch.moves + w.branch.unrecorded }

func (w *walker) move(s *step) {
	m := s.move()
	w.branch.moves++
	placesHandicap := w.branch.moves <= w.Record.handicapMoves
	if w.branch.next == m.Color.Opponent() && w.branch.moves > 1 && !placesHandicap {
		w.unrecordedPass(s.at, m)
	}
	w.branch.next = m.Color.Opponent()
	if m.Pass {
		w.branch.passes++
		w.game.Play(m)
		if !placesHandicap {
			w.followPass(s)
		}
	} else {
		w.play(s.at, m)
	}
	if !w.onMainLine() {
		return
	}
	if !m.Pass {
		w.LastPlay = m
	}
	switch tally := w.tallyOf(m.Color); {
	case placesHandicap && m.Pass:
	case placesHandicap:
		tally.Setup++
	case m.Pass:
		tally.Passes++
		w.ClosingPasses++
	default:
		tally.Plays++
		if w.branch.phase.number == freePlay {
			tally.FreePlays++
		}
		w.ClosingPasses = 0
	}
}

func (w *walker) play(at int32, m rules.Move) {
	w.branch.passes = 0
	w.branch.phase.passes = 0
	if w.skimmed != nil {
		return
	}
	o := outcome{inCleanUp: w.branch.phase.number >= firstCleanUp}
	if o.inCleanUp && cleansUp(w.phaseRules()) {
		o.Outcome, o.retakesKo = w.playInCleanUp(m)
	} else {
		o.Outcome = w.game.Play(m)
	}
	if o.Outcome != (rules.Outcome{}) || o.retakesKo {
		turn, repeats := o.Repeats(rules.PositionalSuperko)
		o.beforeButton = repeats && turn < w.branch.phase.buttonTaken
		w.judge(at, m, o)
	}
}

func (w *walker) unrecordedPass(at int32, m rules.Move) {
	passer := m.Color.Opponent()
	w.game.Play(rules.Move{Color: passer, Pass: true})
	w.unrecorded = append(w.unrecorded, w.branch.moves+len(w.unrecorded))
	w.branch.unrecorded++
	// Variations of reviews place stones freely, so only the game itself is held to turns.
	if w.onMainLine() {
		w.tallyOf(passer).Passes++
		w.reportTurn(at, m)
	}
}
