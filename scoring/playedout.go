package scoring

import (
	"kifu/internal/endgame/survey"
	"kifu/rules"
)

// playsOut reports whether a rule set takes this game's board as KataGo does. A game that
// people ended by agreement is counted under KataGo's rules with the dead stones that they agreed on.
func (g game) playsOut(set rules.Ruleset, agreed bool) bool {
	return set.PlayedOut && !set.FriendlyPass && g.options.Dead == "" && !agreed && g.replay.PlayedOut()
}

// needsNoJudge reports whether a rule set says itself which stones of this game are dead.
func (g game) needsNoJudge(set rules.Ruleset, agreed bool) bool {
	return set.AllAlive || g.playsOut(set, agreed)
}

// playedOut is the map of the same stones as KataGo counts them.
func (m *Map) playedOut(selfCapture bool) *Map {
	b := m.goban()
	defer b.Release()
	counted := survey.PlayOut(&b.Board, selfCapture)
	out := &Map{
		width:  m.width,
		height: m.height,
		cells:  make([]Cell, len(m.cells)),
		sekis:  m.sekis,
		groups: counted.Groups,
	}
	for i := range m.cells {
		v := b.Vertex(i%m.width, i/m.width)
		cell := Cell{Kind: Territory, Owner: rules.Color(counted.Owner[v]), Dead: rules.Color(b.At(v))}
		switch {
		case cell.Owner == rules.Empty:
			cell.Kind = Dame
		case cell.Owner == cell.Dead:
			cell = Cell{Kind: Stone, Owner: cell.Owner}
		case counted.InSeki[v]:
			cell.Kind = Seki
		}
		out.set(i, cell)
		if counted.InSeki[v] && b.At(v).IsStone() {
			out.loose = append(out.loose, b.Point(v))
		}
	}
	return out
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
		case cell.stone() != player:
		case cell.Kind == Stone && !stood:
			points--
		case cell.Kind != Stone && stood && !countsKind(s.rules, Seki):
			points++
		}
	}
	return points
}
