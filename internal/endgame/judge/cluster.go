package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// clusters groups the doubtful strings that will live or die together. They have
// one colour and one present verdict, and share a liberty or a dead neighbour.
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
	b, c := &j.board, &j.cluster
	color := b.At(head)
	c.taken[head] = true
	c.members = append(c.members[:0], head)
	c.liberties = c.liberties[:0]
	c.enemies = c.enemies[:0]
	meet := func(v board.Vertex) {
		c.enemies = b.HeadsOf(c.enemies, color.Opponent(), v)
		if h := b.Head(v); b.At(v) == color && !c.taken[h] && j.of(h).doubtful &&
			j.dead[h] == j.dead[head] && len(c.members) < mostInCluster {
			c.taken[h] = true
			c.members = append(c.members, h)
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
			meet(enemy)
			if j.dead[enemy] && !j.dead[head] {
				for _, friend := range j.of(enemy).enemies {
					meet(friend)
				}
			}
		}
	}
}

// clusterFacts is what the model is told of a cluster.
type clusterFacts struct {
	points, empty int
	toMove        bool
	// owned, captured, shared and life are summed over the stones.
	strings, stones, owned, captured, shared, life int
	leastOwned, mostOwned                          int
	largest, rival                                 stringFacts
	liberties                                      libertyFacts
	// doubtfulEnemies and deadEnemies count stones, and doubtfulLife is summed over the former.
	enemies, doubtfulEnemies, doubtfulLife, deadEnemies, strongestEnemy int

	heldDead               bool
	fewestOpen, fewestDame int
	// alone and withRivals are the outlook with the cluster alive, less that with it dead.
	alone, withRivals outlook
	alive, dead       neighbourhood
}

// describeCluster describes j.cluster.
func (j *Judge) describeCluster() *clusterFacts {
	b, c := &j.board, &j.cluster
	color := b.At(c.members[0])
	width, height := b.Size()
	largest := slices.MaxFunc(c.members, func(x, y board.Vertex) int { return b.Stones(x) - b.Stones(y) })
	f := &clusterFacts{
		points:     width * height,
		empty:      len(j.playout.start) + len(j.playout.frozen),
		toMove:     color == toMove,
		strings:    len(c.members),
		leastOwned: 100,
		largest:    j.describeString(j.of(largest)),
		rival:      j.describeRival(c.enemies),
		liberties:  j.describeLiberties(c.liberties, color),
		enemies:    len(c.enemies),
	}
	for _, head := range c.members {
		s, stones := j.of(head), b.Stones(head)
		f.stones += stones
		f.owned += stones * s.owned
		f.captured += stones * s.captured
		f.shared += stones * s.shared
		f.life += stones * s.life()
		f.leastOwned = min(f.leastOwned, s.owned)
		f.mostOwned = max(f.mostOwned, s.owned)
	}
	for _, head := range c.enemies {
		enemy, stones := j.of(head), b.Stones(head)
		if enemy.doubtful {
			f.doubtfulEnemies += stones
			f.doubtfulLife += stones * enemy.life()
		}
		f.deadEnemies += stones * board.Bit(j.dead[head])
		f.strongestEnemy = max(f.strongestEnemy, enemy.life())
	}
	j.compareOutlooks(f)
	return f
}
