package scoring

import (
	"kifu/internal/endgame/survey"
	"kifu/rules"
)

// playsOut reports whether a rule set takes this game's board as KataGo does. A game that
// people ended by agreement is counted under KataGo's rules with the dead stones that they agreed on.
func (g *game) playsOut(set rules.Ruleset, agreed bool) bool {
	return set.PlayedOut && !set.FriendlyPass && g.options.Dead == "" && !agreed && g.replay.PlayedOut()
}

// needsNoJudge reports whether a rule set says itself which stones of this game are dead.
func (g *game) needsNoJudge(set rules.Ruleset, agreed bool) bool {
	return set.AllAlive || g.playsOut(set, agreed)
}

// playedOutMap is the map of a position as KataGo counts it.
func playedOutMap(position rules.Position, selfCapture bool) *Map {
	b := survey.GobanOf(position)
	defer b.Release()
	m, counted := blankMap(b), survey.PlayOut(&b.Board, selfCapture)
	m.groups = counted.Groups
	for i := range m.cells {
		p := rules.Point{X: i % m.width, Y: i / m.width}
		v := b.VertexOf(p)
		cell := Cell{Kind: Territory, Owner: rules.Color(counted.Owner[v]), Dead: position.At(p)}
		switch {
		case cell.Owner == rules.Empty:
			cell.Kind = Dame
		case cell.Owner == cell.Dead:
			cell = Cell{Kind: Stone, Owner: cell.Owner}
		case counted.InSeki[v]:
			cell.Kind = Seki
		}
		m.set(p, cell)
		if counted.InSeki[v] && b.At(v).IsStone() {
			m.loose = append(m.loose, p)
		}
	}
	return m
}

// cleanUp is what KataGo's last phase adds to a plain count by territory. Plays in it are free, and a
// stone in seki that scores for nobody else scores for its player only if it stood before that phase.
func (s *reckoning) cleanUp(player rules.Color) int {
	points := s.freePlays[player]
	width, _ := s.beforeFreePlay.Size()
	for _, p := range s.m.loose {
		cell := s.m.At(p)
		stood := width == 0 || s.beforeFreePlay.At(p) == player
		switch {
		case s.m.position.At(p) != player:
		case cell.Kind == Stone && !stood:
			points--
		case cell.Kind != Stone && stood && !countsKind(s.rules, Seki):
			points++
		}
	}
	return points
}
