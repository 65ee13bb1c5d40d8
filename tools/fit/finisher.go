package main

import (
	"fmt"
	"log"
	"maps"
	"math"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/finish"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/judge"
	"kifu/internal/endgame/survey"
	"kifu/internal/model"
	"kifu/rules"
)

var finisherPace = pace{trees: 500, rate: 0.06, ridge: 10}

// unexplained is the chance given to a result that no choice of options yields, as when a record lacks its last moves.
const unexplained = 0.02

// lesson is a game whose official result says what the values of its chosen options add up to.
type lesson struct {
	// spots holds the spots with several options, and sum what they must add up to.
	spots   [][]finish.Option
	sum     int
	heldOut bool
	hash    uint32
}

// lessonOf returns nil for a game that was not counted by territory, or that the finisher would not play out.
func lessonOf(w *worker, g *game) *lesson {
	replay := g.replay
	if set := replay.Record.Rules; set.Counting != rules.Territory || set.PassStones || !replay.Record.StatesKomi() {
		return nil
	}
	w.board.Load(board.Snapshot(replay.Position))
	dead := new(survey.Marks)
	for _, s := range judge.Strings(&w.board, board.Color(replay.Next), true) {
		dead[s.Head] = s.Dead
	}
	last := board.None
	if replay.LastPlay.Color != rules.Empty {
		last = w.board.Vertex(replay.LastPlay.Point.X, replay.LastPlay.Point.Y)
	}
	if !w.finisher.Study(&w.board, dead, board.Color(replay.Next), last) {
		return nil
	}
	l := &lesson{heldOut: g.heldOut, hash: g.hash}
	l.sum = int(g.margin+replay.Record.Komi) - replay.Black.Prisoners + replay.White.Prisoners - w.finisher.Lead()
	for _, options := range w.finisher.Options() {
		if len(options) == 1 {
			l.sum -= options[0].Value
		} else {
			l.spots = append(l.spots, options)
		}
	}
	return l
}

// chances turns the odds of a spot's rows, two to an option, into the chance of each option.
func chances(odds []int) []float64 {
	chance := make([]float64, len(odds)/2)
	total := 0.0
	for i := range chance {
		chance[i] = math.Exp(float64(odds[2*i]+odds[2*i+1]) / forest.Unit)
		total += chance[i]
	}
	for i := range chance {
		chance[i] /= total
	}
	return chance
}

// chanceOf is the chance that the values in all spots but one add up to sum.
func (l *lesson) chanceOf(sum int, prior [][]float64, except int) float64 {
	sums := map[int]float64{0: 1}
	for s, options := range l.spots {
		if s == except {
			continue
		}
		next := map[int]float64{}
		for _, before := range slices.Sorted(maps.Keys(sums)) {
			for i, o := range options {
				next[before+o.Value] += sums[before] * prior[s][i]
			}
		}
		sums = next
	}
	return sums[sum]
}

func (l *lesson) rows() (rows [][]int16) {
	for _, options := range l.spots {
		for _, o := range options {
			rows = append(rows, o.Rows[:]...)
		}
	}
	return rows
}

// gradient moves each option's chance toward what it is once the result is known.
func (l *lesson) gradient(odds []int, slope, curve []float64) {
	prior := make([][]float64, len(l.spots))
	for s, options := range l.spots {
		prior[s] = chances(odds[:2*len(options)])
		odds = odds[2*len(options):]
	}
	whole := l.chanceOf(l.sum, prior, -1) + unexplained
	row := 0
	for s, options := range l.spots {
		for i, o := range options {
			p := prior[s][i]
			posterior := p * (l.chanceOf(l.sum-o.Value, prior, s) + unexplained) / whole
			for range o.Rows {
				slope[row] = posterior - p
				curve[row] = p * (1 - p)
				row++
			}
		}
	}
}

// studied holds the lessons of each set, since fitting and measuring both want them.
var studied = map[string][]*lesson{}

func (s set) lessons() []*lesson {
	if studied[s.String()] == nil {
		lessons := make([]*lesson, len(s.games))
		parallel(len(s.games), func(w *worker, i int) { lessons[i] = lessonOf(w, s.games[i]) })
		studied[s.String()] = lessons
	}
	return studied[s.String()]
}

// fitFinisher takes professional games that were counted by territory.
func fitFinisher(sets []set) string {
	var lessons []*lesson
	for _, s := range sets {
		lessons = append(lessons, s.lessons()...)
	}
	seen := map[uint32]bool{}
	lessons = slices.DeleteFunc(lessons, func(l *lesson) bool {
		if l == nil || l.heldOut || seen[l.hash] {
			return true
		}
		seen[l.hash] = true
		return false
	})
	var rows [][]int16
	starts := make([]int, len(lessons))
	for i, l := range lessons {
		starts[i] = len(rows)
		rows = append(rows, l.rows()...)
	}
	log.Printf("%d games, %d options", len(lessons), len(rows)/2)
	return boost(rows, func(odds []int, slope, curve []float64) {
		parallel(len(lessons), func(_ *worker, i int) {
			lessons[i].gradient(odds[starts[i]:], slope[starts[i]:], curve[starts[i]:])
		})
	}, finisherPace).Encode()
}

// isRight reports whether the model's choices give the official result.
func (l *lesson) isRight(trees forest.Forest) bool {
	sum := 0
	for _, options := range l.spots {
		sum += slices.MaxFunc(options, func(a, b finish.Option) int { return a.Odds(trees) - b.Odds(trees) }).Value
	}
	return sum == l.sum
}

// bits is the model's surprise at the official result.
func (l *lesson) bits(trees forest.Forest) float64 {
	prior := make([][]float64, len(l.spots))
	for s, options := range l.spots {
		var odds []int
		for _, o := range options {
			odds = append(odds, o.Odds(trees), 0)
		}
		prior[s] = chances(odds)
	}
	return -math.Log2(l.chanceOf(l.sum, prior, -1) + unexplained)
}

func measureFinisher(sets []set, file model.File) {
	trees := forest.Decode(file.Parameters)
	for _, s := range sets {
		lessons := s.lessons()
		fmt.Println(s.name)
		s.print("right", func(i int) (right, counts bool) { return lessons[i] != nil && lessons[i].isRight(trees), true })
		var bits, games float64
		for _, l := range lessons {
			if l != nil && l.heldOut {
				bits += l.bits(trees)
				games++
			}
		}
		fmt.Printf("  %.4f bits of surprise at a held-out result\n", bits/games)
	}
}
