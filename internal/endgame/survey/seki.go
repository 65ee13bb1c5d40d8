package survey

import (
	"slices"

	"kifu/internal/board"
)

// findSeki marks the groups that live without two eyes beside an opposing group
// that does too. The 1989 text asks only for a dame, but records leave dame open.
func (s *Survey) findSeki() {
	s.rivals = s.rivals[:0]
	for _, head := range s.heads {
		if s.groups[s.root(head)].Eyes >= 2 {
			continue
		}
		for v := range s.board.String(head) {
			for _, n := range s.board.Neighbors(v) {
				s.meet(head, n)
				if s.live[n] != board.Empty {
					continue
				}
				for _, beyond := range s.board.Neighbors(n) {
					s.meet(head, beyond)
				}
			}
		}
	}
}

// meet puts a group without two eyes in seki with the group on v, if that is an opposing one without them too.
func (s *Survey) meet(head, v board.Vertex) {
	if s.live[v] != s.live[head].Opponent() || s.groups[s.root(v)].Eyes >= 2 {
		return
	}
	pair := [2]board.Vertex{s.root(head), s.root(v)}
	s.groups[pair[0]].Seki = true
	s.groups[pair[1]].Seki = true
	if len(s.rivals) == 0 || s.rivals[len(s.rivals)-1] != pair {
		s.rivals = append(s.rivals, pair)
	}
}

// Sekis returns the living stones of each seki, row by row.
func (s *Survey) Sekis() [][]board.Vertex {
	if len(s.rivals) == 0 {
		return nil
	}
	united := &s.scratch
	for _, head := range s.heads {
		united[head] = head
	}
	for _, pair := range s.rivals {
		united.Join(pair[0], pair[1])
	}
	var leaders []board.Vertex
	var sekis [][]board.Vertex
	for v := range board.Vertex(s.board.Len()) {
		if !s.live[v].IsStone() || !s.groups[s.root(v)].Seki {
			continue
		}
		leader := united.Root(s.root(v))
		if !slices.Contains(leaders, leader) {
			leaders, sekis = append(leaders, leader), append(sekis, nil)
		}
		i := slices.Index(leaders, leader)
		sekis[i] = append(sekis[i], v)
	}
	return sekis
}
