package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/survey"
)

// clusters groups the doubtful strings that will live or die together: those of
// one colour and one present verdict that share a liberty or a dead neighbour.
type clusters struct {
	taken     survey.Marks
	members   []board.Vertex
	liberties []board.Vertex
	// enemies holds the opposing strings that touch a member or one of its liberties.
	enemies []board.Vertex
}

// mostInCluster bounds the work on a board of scattered stones.
const mostInCluster = 40

// gather fills j.cluster with the cluster of a string that is in none yet.
func (j *Judge) gather(head board.Vertex) {
	b, c := j.board, &j.cluster
	color := b.At(head)
	c.taken[head], c.members, c.liberties, c.enemies = true, append(c.members[:0], head), c.liberties[:0], c.enemies[:0]
	meet := func(v board.Vertex) {
		switch h := b.Head(v); {
		case b.At(v) == color.Opponent() && !slices.Contains(c.enemies, h):
			c.enemies = append(c.enemies, h)
		case b.At(v) == color && !c.taken[h] && j.of(h).doubtful && j.dead[h] == j.dead[head] && len(c.members) < mostInCluster:
			c.taken[h], c.members = true, append(c.members, h)
		}
	}
	for i := 0; i < len(c.members); i++ {
		known := len(c.liberties)
		c.liberties = b.Liberties(c.liberties, c.members[i], 4*mostInCluster)
		for _, liberty := range c.liberties[known:] {
			for _, n := range b.Neighbors(liberty) {
				meet(n)
			}
		}
		for _, enemy := range j.of(c.members[i]).enemies {
			if meet(enemy); j.dead[enemy] && !j.dead[head] {
				for _, friend := range j.of(enemy).enemies {
					meet(friend)
				}
			}
		}
	}
}

// outlook is how plausible the whole board looks under one set of verdicts. Players
// stop only when the borders are closed and every living group has eyes or a seki.
type outlook struct {
	dame, open int
	// eyeless and seki count living stones, and stray the dead stones outside their captor's territory.
	eyeless, seki, stray int
}

// look surveys the board under the present verdicts.
func (j *Judge) look() (o outlook) {
	s := &j.survey
	s.Take(j.board, &j.dead)
	o.dame = len(s.Dame())
	o.open, _ = s.Open()
	for i := range j.strings {
		head := j.strings[i].head
		switch stones := j.board.Stones(head); {
		case j.dead[head]:
			if s.Owner(head) != j.strings[i].color.Opponent() {
				o.stray += stones
			}
		case s.Group(head).Seki:
			o.seki += stones
		case s.Group(head).Eyes < 2:
			o.eyeless += stones
		}
	}
	return o
}

func (j *Judge) flip(heads []board.Vertex) {
	for _, head := range heads {
		j.dead[head] = !j.dead[head]
	}
}
