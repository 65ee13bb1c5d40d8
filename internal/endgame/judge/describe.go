package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
)

// Sample describes a doubtful string to the model.
type Sample struct {
	// Head is on the board that was given to Examine.
	Head     board.Vertex
	Features []int16
	of       *evidence
}

// subject is all that the model is told of one string.
type subject struct {
	cluster    *clusterFacts
	own, rival stringFacts
	liberties  libertyFacts
	captured   int
	// weakestEnemy is a number of liberties, and so is afterMove: the most that one move gives the string.
	onEdge, weakestEnemy, afterMove, bestFriend int
}

type stringFacts struct {
	life, owned, shared, stones, liberties int
	attackable, defensible                 bool
	attacked, defended                     proof.Fate
}

// noRival describes a string that is not there as safer than any that is.
var noRival = stringFacts{life: 101, owned: 101}

// libertyFacts sorts liberties by who can play on them, and by what they lead to.
type libertyFacts struct {
	all, eyes, private, shared, forUs, forThem int
	// links counts those that connect to a settled living string. owned sums their ownership, and best is the highest.
	links, owned, best int
}

// Samples describes the doubtful strings under the present verdicts. On a large board, it leaves out the clusters that
// a stage has made plain.
func (j *Judge) Samples() []Sample {
	var samples []Sample
	clear(j.cluster.taken[:j.board.Len()])
	for i := range j.strings {
		first := &j.strings[i]
		isPlain := j.stage > 0 && first.certainty() >= plain && !j.isSmall()
		if !first.doubtful || isPlain || j.cluster.taken[first.head] {
			continue
		}
		j.gather(first.head)
		cluster := j.describeCluster()
		for _, head := range j.cluster.members {
			s := j.of(head)
			samples = append(samples, Sample{j.originalHead(head), features.Row(j.describe(s, cluster)), s})
		}
	}
	return samples
}

func (j *Judge) describe(s *evidence, cluster *clusterFacts) *subject {
	const mostLiberties = 16
	b := &j.board
	liberties := b.Liberties(make([]board.Vertex, 0, mostLiberties), s.head, mostLiberties)
	d := &subject{
		cluster:      cluster,
		own:          j.describeString(s),
		rival:        j.describeRival(s.enemies),
		liberties:    j.describeLiberties(liberties, s.color),
		captured:     s.captured,
		weakestEnemy: b.FewestLiberties(s.enemies),
	}
	for v := range b.String(s.head) {
		d.onEdge += b.Count(b.Neighbors(v)).Of(board.Edge)
	}
	d.afterMove, d.bestFriend = j.describeRescue(s, liberties)
	return d
}

func (j *Judge) describeString(s *evidence) stringFacts {
	j.read(s)
	return stringFacts{
		life: s.life(), owned: s.owned, shared: s.shared,
		stones: j.board.Stones(s.head), liberties: j.board.CountLiberties(s.head, board.MostCounted),
		attackable: s.attackable, defensible: s.defensible, attacked: s.trial.Attacked, defended: s.trial.Defended,
	}
}

// describeRival describes the opposing string most likely to be dead.
func (j *Judge) describeRival(enemies []board.Vertex) stringFacts {
	if len(enemies) == 0 {
		return noRival
	}
	rival := slices.MaxFunc(enemies, func(x, y board.Vertex) int { return j.of(x).odds - j.of(y).odds })
	return j.describeString(j.of(rival))
}

func (j *Judge) describeLiberties(liberties []board.Vertex, color board.Color) libertyFacts {
	b := &j.board
	l := libertyFacts{all: len(liberties)}
	isSettledFriend := func(v board.Vertex) bool { return b.At(v) == color && !j.of(v).doubtful && !j.isDead(v) }
	for _, v := range liberties {
		weCan := !b.SelfAtari(color, v)
		l.eyes += board.Bit(b.IsEye(color, v))
		l.private += board.Bit(b.Count(b.Neighbors(v)).Of(color.Opponent()) == 0)
		l.shared += board.Bit(b.IsShared(v))
		l.forUs += board.Bit(weCan)
		l.forThem += board.Bit(!b.SelfAtari(color.Opponent(), v))
		l.links += board.Bit(weCan && b.Beside(v, isSettledFriend))
		l.owned += j.results.ownership(v, color)
		l.best = max(l.best, j.results.ownership(v, color))
	}
	return l
}

// describeRescue looks at what one move can do for the string: how many liberties, and a link to how lively a friend.
func (j *Judge) describeRescue(s *evidence, liberties []board.Vertex) (most, friend int) {
	const mostTried = 4
	b := &j.board
	for _, v := range liberties[:min(len(liberties), mostTried)] {
		for _, n := range b.Neighbors(v) {
			if b.At(n) == s.color && b.Head(n) != s.head {
				friend = max(friend, j.of(n).life())
			}
		}
		most = max(most, b.LibertiesAfter(s.color, v))
	}
	return most, friend
}
