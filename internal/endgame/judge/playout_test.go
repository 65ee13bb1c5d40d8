package judge

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/kifutest"
)

// playoutOf starts a playout on a diagram, and returns the vertex of its p.
func playoutOf(t *testing.T, diagram string) (*playout, board.Vertex) {
	t.Helper()
	b, _ := kifutest.Board(t, diagram)
	p := new(playout)
	for v, c := range b.Colors() {
		if c == board.Empty {
			p.start = append(p.start, board.Vertex(v))
		}
	}
	p.prepare(b)
	p.board.CopyFrom(b)
	p.around = p.aroundAtStart
	at := kifutest.Find(diagram, "p")[0]
	return p, b.Vertex(at.X, at.Y)
}

func TestWhatBlackMakesOfAPoint(t *testing.T) {
	for name, c := range map[string]struct {
		diagram string
		want    sense
	}{
		"open ground":                      {"...\n.p.\n...", sensible},
		"his own eye":                      {"pX.\nXX.\n...", pointless},
		"a false eye":                      {"pX.\nXO.\n...", sensible},
		"White's eye":                      {"pO.\nOO.\n...", pointless},
		"a capture":                        {"pOX\nOOX\nXX.", sensible},
		"a throw-in":                       {"p.O.\nOOO.\n....", sensible},
		"a self-atari of many stones":      {"XXXXXXp.O\nOOOOOOOOO\n.........", notYet},
		"one that makes a nakade":          {"XXp.OX\nOOOOOX\nXXXXX.", sensible},
		"four in a row, which do not kill": {"XXXp.OX\nOOOOOOX\nXXXXXX.", notYet},
		"a nakade in a roomy group":        {"XXp.O.\nOOOOO.\n......", notYet},
		"a nakade with an eye of its own":  {".XpO.\nXXOOX\nOOOXX", notYet},
	} {
		if p, v := playoutOf(t, c.diagram); p.sense(board.Black, v) != c.want {
			t.Errorf("%s: %d", name, p.sense(board.Black, v))
		}
	}
}

func TestUrgentReplies(t *testing.T) {
	// White plays on w, and Black answers on p.
	for name, diagram := range map[string]string{
		"running from an atari":         "..O..\n.OXp.\n..w..\n.....",
		"capturing, rather than to run": "pOX..\nXOX..\nOXw..\nO....",
		"the vital point of a capture":  "XpXwO.\nOOOOO.\n......",
	} {
		for seed := range uint64(8) {
			p, want := playoutOf(t, diagram)
			if name == "the vital point of a capture" {
				p.board.Play(board.Black, want)
			}
			w := kifutest.Find(diagram, "w")[0]
			last := p.board.Vertex(w.X, w.Y)
			p.random = board.Random(seed)
			if p.play(board.White, last); p.reply(board.Black, last) != want {
				t.Errorf("%s: Black does not, with seed %d", name, seed)
			}
		}
	}
}

func TestAContactPlayIsMostlyAnswered(t *testing.T) {
	p, last := playoutOf(t, ".....\n.X...\n..p..\n...X.\n.....")
	p.play(board.White, last)
	answers := map[board.Vertex]int{}
	for range 16_000 {
		answers[p.reply(board.Black, last)]++
	}
	around := p.board.Neighbors(last)
	for v, times := range answers {
		if v != board.None && !slices.Contains(around[:], v) || times < 2700 || times > 4300 {
			t.Errorf("the answers are %v", answers)
		}
	}
}

func TestAPlayoutLeavesNoSensibleMove(t *testing.T) {
	unfinished := 0
	for seed := range uint64(60) {
		p, _ := playoutOf(t, "p......\n.......\n..X.O..\n.......\n..O.X..\n.......\n.......")
		p.random = board.Random(seed)
		p.run(board.Black)
		b, isLeft := &p.board, false
		for _, v := range p.start {
			if b.At(v) == board.Empty && p.around[v] != b.Count(b.Neighbors(v)) {
				t.Fatalf("seed %d: the census of %d is wrong", seed, v)
			}
			isLeft = isLeft || p.sense(board.Black, v) == sensible || p.sense(board.White, v) == sensible
		}
		unfinished += board.Bit(isLeft)
		for head := range p.from.Heads() {
			if b.At(head) != p.from.At(head) && !p.lost[head] || p.lost[head] != slices.Contains(p.opened, head) {
				t.Fatalf("seed %d: the capture of %d is not noted", seed, head)
			}
		}
	}
	if unfinished > 3 { // a cycle of kos is cut short
		t.Errorf("%d playouts stop early", unfinished)
	}
}

func TestWhatPlayoutsMakeOfSettledStrings(t *testing.T) {
	j := posed(t, `
		. O . O X . O X . X .
		O O O O X . O X X X o
		. O . O X X O X . X X
		O O O O O O X X X X .`)
	j.playRounds(0)
	for name, c := range map[string]struct{ x, y, owned, captured, shared int }{
		"two eyes": {1, 0, 100, 0, 0}, "a stone in an eye": {10, 1, 0, 100, 0},
		"Black in seki": {4, 0, 100, 0, 100}, "White in seki": {6, 0, 100, 0, 100},
	} {
		if s := j.at(c.x, c.y); s.owned != c.owned || s.captured != c.captured || s.shared != c.shared {
			t.Errorf("%s: %+v", name, s)
		}
	}
	for x, want := range map[int]int{0: 0, 5: 50, 8: 100} {
		if got := j.results.ownership(j.board.Vertex(x, 0), board.Black); got != want {
			t.Errorf("Black owns %d per cent of point %d", got, x)
		}
	}
}

func TestASacrificeOfStonesWithAnEyeSpoilsASeki(t *testing.T) {
	for diagram, want := range map[string]bool{
		".XO.\nXpO.\nOOOX": true,
		"XXO.\n.pOX\nOOOX": false,
		".pO.\nXOO.\nOXXX": false,
	} {
		p, v := playoutOf(t, diagram)
		shape := []board.Vertex{v}
		for _, n := range p.board.Neighbors(v) {
			if p.board.At(n) == board.Black {
				shape = slices.AppendSeq(shape, p.board.String(n))
			}
		}
		if got := spoilsSeki(&p.board, board.Black, shape); got != want {
			t.Errorf("%v for\n%s", got, diagram)
		}
	}
}
