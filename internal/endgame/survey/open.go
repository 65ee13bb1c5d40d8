package survey

import (
	"cmp"

	"kifu/internal/board"
)

// Open counts the dame that look like someone's territory behind a gap in its
// border, or like ground that nobody has played on. It also returns one of them.
func (s *Survey) Open() (count int, example board.Vertex) {
	if len(s.heads) == 0 {
		return len(s.dame), s.board.Vertex(0, 0)
	}
	// A true dame is near both colours. One that is near neither counts twice.
	const reach = 3
	for _, c := range []board.Color{board.Black, board.White} {
		s.measure(c, reach)
		for _, v := range s.dame {
			if s.scratch[v] == 0 {
				count++
				example = cmp.Or(example, v)
			}
		}
	}
	return count, example
}

// measure leaves in scratch each dame's distance from colour c, or 0 if it is above reach.
func (s *Survey) measure(c board.Color, reach board.Vertex) {
	s.queue = s.queue[:0]
	for _, v := range s.dame {
		s.scratch[v] = 0
		if s.board.Beside(v, func(n board.Vertex) bool { return s.live[n] == c }) {
			s.scratch[v] = 1
			s.queue = append(s.queue, v)
		}
	}
	for i := 0; i < len(s.queue) && s.scratch[s.queue[i]] < reach; i++ {
		for _, n := range s.board.Neighbors(s.queue[i]) {
			if s.live[n] == board.Empty && s.scratch[n] == 0 {
				s.scratch[n] = s.scratch[s.queue[i]] + 1
				s.queue = append(s.queue, n)
			}
		}
	}
}
