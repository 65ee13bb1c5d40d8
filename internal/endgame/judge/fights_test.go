package judge

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/kifutest"
)

var fightsPerSize = flag.Int("fights", 30, "the number of positions of each kind and size to generate")

// sketch is a diagram in the making. A comma is an empty point of the fight, a dot one of a safe territory,
// and x a stone inside an eye.
type sketch struct {
	*rand.Rand
	rows [][]byte
}

func newSketch(seed uint64, size int) sketch {
	s := sketch{Rand: rand.New(rand.NewPCG(seed, uint64(size)))}
	for range size {
		s.rows = append(s.rows, bytes.Repeat([]byte{'.'}, size))
	}
	return s
}

func (s sketch) String() string { return string(bytes.Join(s.rows, []byte("\n"))) }

func (s sketch) fill(left, top, right, bottom int, letter byte) {
	for y := max(top, 0); y <= min(bottom, len(s.rows)-1); y++ {
		for x := max(left, 0); x <= min(right, len(s.rows)-1); x++ {
			s.rows[y][x] = letter
		}
	}
}

// shape grows a connected set of points within a rectangle.
func (s sketch) shape(left, top, right, bottom, size int) [][2]int {
	points := [][2]int{{left + s.IntN(right-left+1), top + s.IntN(bottom-top+1)}}
	for len(points) < min(size, (right-left+1)*(bottom-top+1)) {
		p := points[s.IntN(len(points))]
		p[s.IntN(2)] += 2*s.IntN(2) - 1
		if p[0] >= left && p[0] <= right && p[1] >= top && p[1] <= bottom && !slices.Contains(points, p) {
			points = append(points, p)
		}
	}
	return points
}

// eyeEach puts two groups side by side, with an eye in each and a liberty or two between them.
// Where there is room, each has an opposing group with a territory below it.
func eyeEach(s sketch) {
	size := len(s.rows)
	height, cut, end := size, size/2+s.IntN(2), size
	if size >= 7 {
		height = 2 + s.IntN(min(size-6, 2))
		cut = 3 + s.IntN(min(size-6, 3))
		end = min(cut+3+s.IntN(3), size)
		s.fill(0, height, cut-1, height, 'O')
		s.fill(cut-1, height, cut-1, size, 'O')
		s.fill(cut, height, end, height, 'X')
		s.fill(cut, height, cut, size, 'X')
		s.fill(end, 0, end, height, 'X')
	}
	s.fill(0, 0, cut-1, height-1, 'X')
	s.fill(cut, 0, end-1, height-1, 'O')
	s.fill(cut-1, 0, cut-1, s.IntN(min(height-1, 2)), ',')
	eyes := slices.Concat(
		s.shape(0, 0, max(cut-3, 0), height-2, 1+s.IntN(2)),
		s.shape(cut+1, 0, max(end-2, cut+1), height-2, 1+s.IntN(2)))
	for _, p := range eyes {
		s.rows[p[1]][p[0]] = ','
	}
}

// bigEye puts a White group in Black's territory, with one eye space that holds some Black stones.
func bigEye(s sketch) {
	size := len(s.rows)
	left, top := s.IntN(size-3), s.IntN(max(size-5, 1))
	right, bottom := left+2+s.IntN(2), top+1+s.IntN(min(size-4, 2))
	space := s.shape(left, top, right, bottom, 4+s.IntN(4))
	rings := "XO"
	if size >= 7 && s.IntN(2) == 0 {
		rings = "XdO"
	}
	for i, letter := range []byte(rings) {
		reach := len(rings) - i
		for _, p := range space {
			s.fill(p[0]-reach, p[1]-reach, p[0]+reach, p[1]+reach, letter)
		}
	}
	for i, p := range space {
		s.rows[p[1]][p[0]] = ",x"[min(s.IntN(4), 1, i)]
	}
	dame := kifutest.Find(s.String(), "d")
	s.Shuffle(len(dame), func(i, j int) { dame[i], dame[j] = dame[j], dame[i] })
	open := s.IntN(4)
	for i, p := range dame {
		s.rows[p.Y][p.X] = "X,"[board.Bit(i < open)]
	}
	// A territory that is not safe becomes part of the fight.
	if rest := kifutest.Find(s.String(), "."); len(rest) < 8 {
		for i, p := range rest {
			s.rows[p.Y][p.X] = "X,"[board.Bit(i < 4)]
		}
	}
}

// fight tries every sequence on the points of a fight. It shares no code with the judge's own search.
type fight struct {
	*board.Board
	points []board.Vertex
	// noKo is the player who may not take a ko. An answer counts only if it is the same for either.
	noKo  board.Color
	known map[[2]uint64]bool
}

// achieves reports whether a player reaches a goal, with c to move. The goal gives 0 while it is open.
func (f *fight) achieves(player, c board.Color, goal func() int) bool {
	if outcome := goal(); outcome != 0 {
		return outcome > 0
	}
	key := [2]uint64{f.Hash(), uint64(c)}
	if wins, found := f.known[key]; found {
		return wins
	}
	f.known[key] = false // going round in circles achieves nothing
	wanted := c == player
	for _, v := range f.points {
		if f.Pass(); !f.Try(c, v) {
			continue
		}
		decides := (f.Ko() == board.None || c != f.noKo) && f.achieves(player, c.Opponent(), goal) == wanted
		f.Undo()
		if decides {
			f.known[key] = wanted
			return wanted
		}
	}
	f.known[key] = !wanted && f.achieves(player, player, goal)
	return f.known[key]
}

// dies reports whether a string is captured for good, and whether that holds whoever starts and whoever wins the kos.
func (f *fight) dies(target, captor board.Vertex) (dies, settled bool) {
	owner := f.At(target)
	goal := func() int {
		if f.At(target) != owner {
			return 1
		}
		return -board.Bit(f.At(captor) == board.Empty)
	}
	var answers []bool
	for _, f.noKo = range []board.Color{board.Black, board.White} {
		for _, first := range []board.Color{board.Black, board.White} {
			f.known = map[[2]uint64]bool{}
			answers = append(answers, f.achieves(owner.Opponent(), first, goal))
		}
	}
	return answers[0], len(slices.Compact(answers)) == 1
}

// solved returns a generated board and the fates of the large strings in its fight, or nil if that is not settled.
func solved(t *testing.T, s sketch) (*board.Board, map[board.Vertex]bool) {
	diagram := s.String()
	b, isInside := kifutest.Board(t, diagram)
	f := &fight{Board: b}
	var fighters, inside []board.Vertex
	for _, p := range kifutest.Find(diagram, ",") {
		f.points = append(f.points, b.Vertex(p.X, p.Y))
	}
	for head := range b.Heads() {
		liberties := b.Liberties(nil, head, board.Cells)
		outside := slices.DeleteFunc(
			slices.Clone(liberties),
			func(v board.Vertex) bool { return slices.Contains(f.points, v) },
		)
		switch {
		case len(liberties) == 0, len(outside) > 0 && !hasRoom(b, outside):
			return nil, nil
		case len(outside) > 0:
		case isInside[head]:
			inside = append(inside, head)
			f.points = slices.AppendSeq(f.points, b.String(head))
		default:
			fighters = append(fighters, head)
		}
	}
	if len(fighters) == 0 || len(fighters) > 2 || len(fighters) == 2 && b.At(fighters[0]) == b.At(fighters[1]) {
		return nil, nil
	}
	dead := map[board.Vertex]bool{}
	for i, head := range fighters {
		dies, settled := f.dies(head, fighters[len(fighters)-1-i])
		if !settled {
			return nil, nil
		}
		dead[head] = dies
	}
	for _, head := range inside {
		if slices.ContainsFunc(b.Enemies(nil, head), func(enemy board.Vertex) bool { return dead[enemy] }) {
			dead[head] = false // it is what kills
		}
	}
	return b, dead
}

// hasRoom reports whether these liberties lead to a territory in which nothing can kill.
func hasRoom(b *board.Board, space []board.Vertex) bool {
	const plenty = 8
	for i := 0; i < len(space) && len(space) < plenty; i++ {
		for _, n := range b.Neighbors(space[i]) {
			if b.At(n) == board.Empty && !slices.Contains(space, n) {
				space = append(space, n)
			}
		}
	}
	return len(space) >= plenty
}

func TestGeneratedFightsAgreeWithExhaustiveSearch(t *testing.T) {
	for name, draw := range map[string]func(sketch){"an eye each": eyeEach, "a big eye": bigEye} {
		for size := 5; size <= 19; size++ {
			tried, wrong := 0, 0
			for seed := range uint64(*fightsPerSize) {
				s := newSketch(seed, size)
				draw(s)
				b, want := solved(t, s)
				if b == nil {
					continue
				}
				tried++
				for _, got := range Strings(b, board.Black+board.Color(seed%2), false) {
					if dead, asked := want[got.Head]; asked && dead != got.Dead {
						if wrong++; wrong == 1 {
							x, y := b.XY(got.Head)
							t.Errorf("%s: the string at %d,%d: %+v in\n%s", name, x, y, got, s)
						}
						break
					}
				}
			}
			t.Logf("%s, size %d: %d of %d wrong", name, size, wrong, tried)
			if tried < *fightsPerSize/4 {
				t.Errorf("%s: only %d settled positions of size %d", name, tried, size)
			}
		}
	}
}
