package judge

import (
	"slices"

	"kifu/internal/board"
)

// Features describes a doubtful string to the model. Their order is the model's
// own: any change to this file, or to the playouts, needs a new fit.
type Features [featureCount]int16

const featureCount = 104

// Sample is the description of one string.
type Sample struct {
	Head     board.Vertex
	Features Features
}

// list collects features in order.
type list struct {
	Features
	n int
}

func (l *list) add(values ...int) {
	for _, value := range values {
		l.Features[l.n] = int16(value)
		l.n++
	}
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}

// life is the present belief that a string lives, from 0 to 100.
func (s *evidence) life() int { return 50 - 50*s.odds/(max(s.odds, -s.odds)+Unit) }

// Samples describes the doubtful strings under the present verdicts.
func (j *Judge) Samples() []Sample {
	var samples []Sample
	clear(j.cluster.taken[:j.board.Len()])
	for i := range j.strings {
		if s := &j.strings[i]; !s.doubtful || j.cluster.taken[s.head] {
			continue
		}
		j.gather(j.strings[i].head)
		var shared list
		j.describeCluster(&shared)
		j.describeOutlooks(&shared)
		for _, head := range j.cluster.members {
			own := shared
			j.describeString(&own, j.of(head))
			samples = append(samples, Sample{head, own.Features})
		}
	}
	return samples
}

func (j *Judge) libertiesOf(head board.Vertex) int {
	var buffer [12]board.Vertex
	return len(j.board.Liberties(buffer[:0], head, len(buffer)))
}

// rival is the opposing string most likely to be dead, or nil.
func (j *Judge) rival(enemies []board.Vertex) (rival *evidence) {
	for _, head := range enemies {
		if e := j.of(head); rival == nil || e.odds > rival.odds {
			rival = e
		}
	}
	return rival
}

func (j *Judge) describeCluster(l *list) {
	b, c := j.board, &j.cluster
	color := b.At(c.members[0])
	var stones, owned, captured, shared, life, lowest, highest int
	lowest = 100
	for _, head := range c.members {
		s, n := j.of(head), b.Stones(head)
		stones, owned, captured, shared, life = stones+n, owned+n*s.owned, captured+n*s.captured, shared+n*s.shared, life+n*s.life()
		lowest, highest = min(lowest, s.owned), max(highest, s.owned)
	}
	width, height := b.Size()
	l.add(width*height, 100*(len(j.playout.start)+len(j.playout.frozen))/(width*height), flag(color == j.next))
	l.add(len(c.members), stones, owned/stones, captured/stones, shared/stones, life/stones, lowest, highest)
	l.add(j.solve(j.of(slices.MaxFunc(c.members, func(x, y board.Vertex) int { return b.Stones(x) - b.Stones(y) }))))
	j.describeLiberties(l, c.liberties, color)

	var doubtful, doubtfulLife, deadStones, strongest int
	for _, head := range c.enemies {
		e, n := j.of(head), b.Stones(head)
		doubtful, doubtfulLife = doubtful+n*flag(e.doubtful), doubtfulLife+n*flag(e.doubtful)*e.life()
		deadStones, strongest = deadStones+n*flag(j.dead[head]), max(strongest, e.life())
	}
	l.add(len(c.enemies), doubtful, (doubtfulLife+100)/(doubtful+1), deadStones, strongest)
	j.describeRival(l, j.rival(c.enemies), len(c.liberties))
}

// describeLiberties sorts liberties by who can play on them, and by what they lead to.
func (j *Judge) describeLiberties(l *list, liberties []board.Vertex, color board.Color) {
	b := j.board
	var eyes, private, mutual, forUs, forThem, links, owned, best int
	for _, v := range liberties {
		around, link := count(b, b.Neighbors(v)), false
		for _, n := range b.Neighbors(v) {
			link = link || b.At(n) == color && !j.of(n).doubtful && !j.dead[b.Head(n)]
		}
		weCan, theyCan := !b.SelfAtari(color, v), !b.SelfAtari(color.Opponent(), v)
		eyes += flag(around.of(color)+around.of(board.Edge) == 4 && isEye(b, color, v))
		private += flag(around.of(color.Opponent()) == 0)
		mutual, forUs, forThem = mutual+flag(!weCan && !theyCan), forUs+flag(weCan), forThem+flag(theyCan)
		links += flag(link && weCan)
		owned, best = owned+j.tally.ownership(v, color), max(best, j.tally.ownership(v, color))
	}
	l.add(len(liberties), eyes, private, mutual, forUs, forThem, links, owned/max(len(liberties), 1), best)
}

func (j *Judge) describeRival(l *list, rival *evidence, liberties int) {
	if rival == nil {
		l.add(101, 101, 0, 0, 0, 0, 0, 0, 0, 0)
		return
	}
	theirs := j.libertiesOf(rival.head)
	attackable, defensible := j.read(rival)
	l.add(rival.life(), rival.owned, rival.shared, j.board.Stones(rival.head), theirs, liberties-theirs, attackable, defensible)
	l.add(j.solve(rival))
}

// describeOutlooks compares the board with the cluster alive and with it dead, and
// then with the cluster and its likeliest rivals both the other way.
func (j *Judge) describeOutlooks(l *list) {
	c := &j.cluster
	head, wasDead := c.members[0], j.dead[c.members[0]]
	var outlooks [2]outlook
	var local [2]list
	for range 2 {
		state := flag(j.dead[head])
		outlooks[state] = j.look()
		j.describeSurroundings(&local[state])
		j.flip(c.members)
	}
	compare := func(alive, dead outlook) {
		l.add(alive.dame-dead.dame, alive.open-dead.open, alive.eyeless-dead.eyeless, alive.seki-dead.seki, alive.stray-dead.stray)
	}
	l.add(flag(wasDead), min(outlooks[0].open, outlooks[1].open))
	compare(outlooks[0], outlooks[1])
	for _, around := range local {
		for _, value := range around.Features[:around.n] {
			l.add(int(value))
		}
	}

	swapped := append([]board.Vertex(nil), c.members...)
	for _, enemy := range c.enemies {
		if j.dead[enemy] != wasDead && (j.dead[enemy] || j.of(enemy).doubtful) {
			swapped = append(swapped, enemy)
		}
	}
	if len(swapped) > len(c.members) {
		j.flip(swapped)
		outlooks[flag(!wasDead)] = j.look()
		j.flip(swapped)
	}
	compare(outlooks[0], outlooks[1])
}

// describeSurroundings reads the current survey around the cluster.
func (j *Judge) describeSurroundings(l *list) {
	s, c := &j.survey, &j.cluster
	head := c.members[0]
	group, color := s.Group(head), j.board.At(head)
	var own, dame, falseEyes int
	for _, v := range c.liberties {
		own, dame, falseEyes = own+flag(s.Owner(v) == color), dame+flag(s.Owner(v) == board.Empty), falseEyes+flag(s.FalseEye(v))
	}
	fewestEyes, leastTerritory := 9, 99
	for _, enemy := range c.enemies {
		if !j.dead[enemy] {
			g := s.Group(enemy)
			fewestEyes, leastTerritory = min(fewestEyes, int(g.Eyes)), min(leastTerritory, int(g.Territory))
		}
	}
	l.add(int(group.Eyes), int(group.Territory), flag(group.Seki), own, dame, falseEyes+s.RegionSize(head), fewestEyes, leastTerritory)
}

func (j *Judge) describeString(l *list, s *evidence) {
	b := j.board
	var buffer [16]board.Vertex
	liberties := b.Liberties(buffer[:0], s.head, len(buffer))
	attackable, defensible := j.read(s)
	onEdge, fewest := 0, 12
	for v := range b.String(s.head) {
		for _, n := range b.Neighbors(v) {
			onEdge += flag(b.At(n) == board.Edge)
		}
	}
	for _, enemy := range s.enemies {
		fewest = min(fewest, j.libertiesOf(enemy))
	}
	l.add(b.Stones(s.head), s.owned, s.captured, s.shared, s.life(), attackable, defensible, onEdge, fewest)
	l.add(j.solve(s))
	j.describeLiberties(l, liberties, s.color)
	j.describeRival(l, j.rival(s.enemies), len(liberties))
	j.describeRescue(l, s, liberties)
}

// describeRescue looks at what one move can do for the string: how many liberties, and a link to what.
func (j *Judge) describeRescue(l *list, s *evidence, liberties []board.Vertex) {
	b := j.board
	most, friend := 0, 0
	for _, v := range liberties[:min(len(liberties), 4)] {
		for _, n := range b.Neighbors(v) {
			if b.At(n) == s.color && b.Head(n) != s.head {
				friend = max(friend, j.of(n).life())
			}
		}
		if b.Try(s.color, v) {
			most = max(most, j.libertiesOf(v))
			b.Undo()
		}
	}
	l.add(most, friend)
}
