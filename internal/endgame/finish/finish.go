// Package finish plays out what professional records leave unsaid: the dame, the
// protective moves that filling them forces, and the last small kos.
//
// It finds the spots where a point may change hands, searches the dame of each in
// several ways, lets a fitted model choose among the results, and puts the plays in order.
package finish

import (
	_ "embed"
	"slices"
	"sync"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/survey"
	"kifu/internal/model"
	"kifu/internal/verdict/odds"
	"kifu/rules"
)

// Ending is a game played out.
type Ending struct {
	Moves []board.Play
	// Doubts holds, for each spot that could have ended otherwise, the other ways.
	// Their gains are in territory and prisoners, and their points those on which they differ.
	Doubts []odds.Doubt
}

// mostDame is the number of neutral points above which a game is not nearly over.
const mostDame = 80

//go:embed model.bin
var modelFile string

// Model returns the built-in model. tools/fit writes it.
func Model() model.File { return model.MustDecode(modelFile, Features()) }

var fitted = sync.OnceValue(func() forest.Forest { return forest.Decode(Model().Parameters) })

var finishers = sync.Pool{New: func() any { return new(Finisher) }}

// Play finishes the game on b, which it leaves as it is. last may be None. Neither
// side exploits a slip, and no verdict changes. It reports false for a game that is far from over.
func Play(b *board.Board, dead *survey.Marks, next board.Color, last board.Vertex) (Ending, bool) {
	f := finishers.Get().(*Finisher)
	defer finishers.Put(f)
	if !f.Study(b, dead, next, last) {
		return Ending{}, false
	}
	return f.Choose(fitted()), true
}

// Finisher holds the study of one position. It is reusable.
type Finisher struct {
	ground
	given   *board.Board
	view    board.View
	studies []*study
	game    overview
}

// Study works out the ways in which each spot can end. It reports false for a game that is far from over.
func (f *Finisher) Study(b *board.Board, dead *survey.Marks, next board.Color, last board.Vertex) bool {
	f.load(b, dead, next, last)
	f.findDame()
	if len(f.dame) > mostDame {
		return false
	}
	f.setSekiAside()
	f.studies = f.studySpots()
	f.game = overview{dame: len(f.dame)}
	for _, st := range f.studies {
		f.game.unsettled += board.Bit(st.swing() > 0)
		for _, c := range colors {
			f.game.kos[c] += st.kos[c]
		}
	}
	return true
}

func (f *Finisher) load(b *board.Board, dead *survey.Marks, next board.Color, last board.Vertex) {
	f.given, f.view = b, b.Standard(next, last)
	f.view.Show(&f.board, b)
	f.last = board.None
	f.solver.Nodes = nodesPerGame
	f.reader.Forget(&f.board)
	f.invasions = map[uint64]board.Vertex{}
	f.unreadable = map[uint64]bool{}
	f.trail = f.trail[:0]
	clear(f.dead[:f.board.Len()])
	for v := range board.Vertex(f.board.Len()) {
		if !f.board.At(v).IsStone() {
			continue
		}
		original := f.view.Original(v)
		if dead[b.Head(original)] {
			f.dead[v] = f.board.At(v)
		}
		if original == last {
			f.last = v
		}
	}
}

// Option is one way to finish a spot, as the model sees it.
type Option struct {
	// Value is what it adds to Black's lead in territory and prisoners.
	Value int
	// Rows describe it from each player's side. Their predictions add up.
	Rows [2][]int16
}

// Odds is the logarithm of the option's odds against the others of its spot.
func (o Option) Odds(trees forest.Forest) int {
	return trees.Predict(o.Rows[0]) + trees.Predict(o.Rows[1])
}

// Lead is Black's lead in territory and dead stones before any option is taken.
func (f *Finisher) Lead() int {
	lead := 0
	for v := range board.Vertex(f.board.Len()) {
		lead -= f.dead[v].ForBlack()
		if !f.inSeki[v] {
			lead += f.owner[v].ForBlack()
		}
	}
	return lead * f.view.Color(board.Black).ForBlack()
}

// Options returns the options of each spot. A model without trees chooses the first.
func (f *Finisher) Options() [][]Option {
	spots := make([][]Option, len(f.studies))
	for i, st := range f.studies {
		for _, o := range st.options {
			option := Option{Value: o.value * f.view.Color(board.Black).ForBlack()}
			if len(st.options) > 1 {
				for k, side := range colors {
					option.Rows[k] = features.Row(&proposal{st, o, side, &f.game})
				}
			}
			spots[i] = append(spots[i], option)
		}
	}
	return spots
}

// Choose finishes each spot in the way that a model finds likeliest.
func (f *Finisher) Choose(trees forest.Forest) Ending {
	var ending Ending
	q := sequence{ground: &f.ground, free: slices.Clone(f.dame)}
	for i, options := range f.Options() {
		st := f.studies[i]
		merits := make([]int, len(options))
		for k := 0; k < len(options) && len(options) > 1; k++ {
			merits[k] = options[k].Odds(trees)
		}
		best := slices.Index(merits, slices.Max(merits))
		q.plan(st, st.tidiest(st.options[best]))
		var others odds.Doubt
		for k, o := range options {
			if k != best {
				others = append(others, odds.Way{
					Cause: odds.Spot, Gain: o.Value - options[best].Value, Cost: float64(merits[best]-merits[k]) / forest.Unit,
					Points: f.differing(st.options[k], st.options[best]),
				})
			}
		}
		if others != nil {
			ending.Doubts = append(ending.Doubts, others)
		}
	}
	ending.Moves = q.turns()
	for i, m := range ending.Moves {
		ending.Moves[i] = board.Play{Color: f.view.Color(m.Color), At: f.view.Original(m.At)}
	}
	return ending
}

// differing lists the points that only one of two outcomes plays on, or else those that they share out differently.
func (f *Finisher) differing(a, b *outcome) []rules.Point {
	var played, shared []rules.Point
	for _, pair := range [2][2]*outcome{{a, b}, {b, a}} {
		for _, p := range pair[0].plays {
			x, y := f.given.XY(f.view.Original(p.at))
			if i := slices.IndexFunc(pair[1].plays, func(other play) bool { return other.at == p.at }); i < 0 {
				played = append(played, rules.Point{X: x, Y: y})
			} else if pair[0] == a && pair[1].plays[i] != p {
				shared = append(shared, rules.Point{X: x, Y: y})
			}
		}
	}
	if played == nil {
		return shared
	}
	return played
}
