package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// outlook is how plausible the whole board looks under one set of verdicts. Players
// stop only when the borders are closed and every living group has eyes or a seki.
type outlook struct {
	dame, open int
	// eyeless and seki count living stones, and stray the dead stones outside their captor's territory.
	eyeless, seki, stray int
}

func (o outlook) less(x outlook) outlook {
	return outlook{o.dame - x.dame, o.open - x.open, o.eyeless - x.eyeless, o.seki - x.seki, o.stray - x.stray}
}

// neighbourhood is what one survey says of a cluster.
type neighbourhood struct {
	group survey.Group
	// own, dame and falseEyes count liberties, and region the points that a dead cluster lies among.
	own, dame, falseEyes, region int
	// fewestEyes and leastTerritory are of the living enemies.
	fewestEyes, leastTerritory int
}

// look reads a survey of the board under the present verdicts.
func (j *Judge) look(s *survey.Survey) (o outlook) {
	o.dame = len(s.Dame())
	o.open, _ = s.Open()
	for i := range j.strings {
		head := j.strings[i].head
		stones := j.board.Stones(head)
		switch {
		case j.dead[head]:
			o.stray += stones * board.Bit(s.Owner(head) != j.strings[i].color.Opponent())
		case s.Group(head).Seki:
			o.seki += stones
		case s.Group(head).Eyes < 2:
			o.eyeless += stones
		}
	}
	return o
}

// suppose describes the board with the verdicts on some strings the other way.
func (j *Judge) suppose(heads []board.Vertex) (outlook, neighbourhood) {
	for _, head := range heads {
		j.dead[head] = !j.dead[head]
	}
	j.supposed.Take(&j.board, &j.dead)
	defer copy(j.dead[:], j.surveyed)
	return j.look(&j.supposed), j.describeNeighbourhood(&j.supposed)
}

// compareOutlooks sets the board with the cluster alive beside that with it dead, and
// then does so with the cluster and its likeliest rivals both the other way.
func (j *Judge) compareOutlooks(facts *clusterFacts) {
	c := &j.cluster
	facts.heldDead = j.dead[c.members[0]]
	j.takeSurvey()
	now, around := j.look(&j.survey), j.describeNeighbourhood(&j.survey)
	turned, aroundTurned := j.suppose(c.members)
	rivals := slices.DeleteFunc(slices.Clone(c.enemies), func(enemy board.Vertex) bool {
		return j.dead[enemy] == facts.heldDead || !j.dead[enemy] && !j.of(enemy).doubtful
	})
	swapped := turned
	if len(rivals) > 0 {
		swapped, _ = j.suppose(append(rivals, c.members...))
	}

	facts.fewestOpen = min(now.open, turned.open)
	facts.fewestDame = min(now.dame, turned.dame)
	if facts.heldDead {
		facts.alive, facts.dead = aroundTurned, around
		facts.alone, facts.withRivals = turned.less(now), swapped.less(now)
	} else {
		facts.alive, facts.dead = around, aroundTurned
		facts.alone, facts.withRivals = now.less(turned), now.less(swapped)
	}
}

// describeNeighbourhood reads a survey around the cluster.
func (j *Judge) describeNeighbourhood(s *survey.Survey) neighbourhood {
	const plentyOfEyes, plentyOfTerritory = 9, 99
	c := &j.cluster
	head := c.members[0]
	d := neighbourhood{group: s.Group(head), region: s.RegionSize(head)}
	d.fewestEyes, d.leastTerritory = plentyOfEyes, plentyOfTerritory
	for _, v := range c.liberties {
		d.own += board.Bit(s.Owner(v) == j.board.At(head))
		d.dame += board.Bit(s.Owner(v) == board.Empty)
		d.falseEyes += board.Bit(s.FalseEye(v))
	}
	for _, enemy := range c.enemies {
		if !j.dead[enemy] {
			d.fewestEyes = min(d.fewestEyes, int(s.Group(enemy).Eyes))
			d.leastTerritory = min(d.leastTerritory, int(s.Group(enemy).Territory))
		}
	}
	return d
}
