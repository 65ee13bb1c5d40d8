package finish

import (
	"cmp"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
)

// proposal is one option for a spot, seen from one player's side. The model hears
// both sides and adds up what it makes of them, so that it learns each lesson once.
type proposal struct {
	*study
	option *outcome
	side   board.Color
	game   *overview
}

// overview is what the spots of one game have in common.
type overview struct {
	dame int
	// unsettled counts the spots where the first move gains, and kos the stones in ko by colour.
	unsettled int
	kos       [3]int
}

// absent stands for an approach that has no outcome.
const absent = -9

// gain is how much better for the side the option is than a value.
func (p *proposal) gain(value int) int { return p.side.ForBlack() * (p.option.value - value) }

func (p *proposal) gainOn(c board.Color, a approach) int {
	if p.outcomes[c][a] == nil {
		return absent
	}
	return p.gain(p.outcomes[c][a].value)
}

func (p *proposal) defenceOf(c board.Color) *defence { return &p.option.defences[c] }

func (p *proposal) votes() int {
	votes := 0
	for _, c := range colors {
		for a := range approaches {
			votes += board.Bit(p.gainOn(c, a) == 0)
		}
	}
	return votes
}

// swing is what the first move in the spot is worth.
func (st *study) swing() int {
	return st.outcomes[board.Black][first].value - st.outcomes[board.White][first].value
}

var approachNames = [approaches]string{
	first: "first", firstDeep: "first, deep",
	allDame: "all dame", encloses: "encloses", timid: "timid", spares: "spares", winsKo: "wins ko",
}

var protectionFeatures = func() (t forest.Table[protection]) {
	t.Add("subtlety", func(p *protection) int { return int(p.subtlety) })
	t.Add("stones", func(p *protection) int { return p.stones })
	t.Add("liberties", func(p *protection) int { return p.liberties })
	t.Add("squeezed", func(p *protection) int { return p.squeezed })
	t.Add("grown", func(p *protection) int { return p.grown })
	t.Add("sacrifice", func(p *protection) int { return board.Bit(p.sacrifice) })
	t.Add("invades", func(p *protection) int { return board.Bit(p.invades) })
	t.Add("ignored", func(p *protection) int { return board.Bit(p.ignored) })
	t.Add("answers", func(p *protection) int { return p.answers })
	t.Add("earlier answers", func(p *protection) int { return p.earlier })
	t.Add("on the point of attack", func(p *protection) int { return board.Bit(p.at == p.attack) })
	t.Add("line", func(p *protection) int { return p.line })
	t.Add("liberties after", func(p *protection) int { return p.after })
	t.Add("distance from the attack", func(p *protection) int { return p.fromAttack })
	t.Add("captures", func(p *protection) int { return board.Bit(p.captures) })
	t.Add("false eye", func(p *protection) int { return board.Bit(p.falseEye) })
	return t
}()

var defenceFeatures = func() (t forest.Table[defence]) {
	count := func(name string, test func(*protection) bool) {
		t.Add(name, func(d *defence) (n int) {
			for i := range d.moves {
				n += board.Bit(test(&d.moves[i]))
			}
			return n
		})
	}
	count("moves", func(*protection) bool { return true })
	count("moves for no atari", func(p *protection) bool { return p.subtlety > inAtari })
	count("moves for a quiet threat", func(p *protection) bool { return p.subtlety == byQuietMove })
	count("moves for a ko", func(p *protection) bool { return p.subtlety == byKo })
	count("moves for a deep threat", func(p *protection) bool { return p.subtlety == byDeepReading })
	count("moves for an invasion", func(p *protection) bool { return p.subtlety == byInvasion })
	count("moves for an ignored threat", func(p *protection) bool { return p.ignored })
	count("moves for a filled dame", func(p *protection) bool { return p.grown > 0 && p.squeezed == 0 })
	count("moves on no false eye", func(p *protection) bool { return !p.falseEye })
	count("captures", func(p *protection) bool { return p.captures })
	t.Add("conceded", func(d *defence) int { return d.conceded })
	return t
}()

// missing returns a move of the side's, in one of the other outcomes, that the option does without.
func (p *proposal) missing() *protection {
	own := len(p.defenceOf(p.side).moves)
	for _, a := range []approach{first, firstDeep, allDame} {
		for _, c := range [2]board.Color{p.side, p.side.Opponent()} {
			if d := &p.outcomes[c][a].defences[p.side]; len(d.moves) > own {
				return d.leastNeeded()
			}
		}
	}
	return &noProtection
}

// noProtection describes a move that is not there.
var noProtection = protection{danger: danger{stones: absent, liberties: absent}, line: absent}

var features = func() (t forest.Table[proposal]) {
	for a := range approaches {
		t.Add("gain on own "+approachNames[a], func(p *proposal) int { return p.gainOn(p.side, a) })
		t.Add("gain on their "+approachNames[a], func(p *proposal) int { return p.gainOn(p.side.Opponent(), a) })
	}
	t.Add("gain on the board as it stands", func(p *proposal) int {
		return p.gain(p.falseEyes[board.White] - p.falseEyes[board.Black])
	})
	t.Add("gain on no move", func(p *proposal) int { return p.gain(0) })
	t.Add("votes", (*proposal).votes)
	t.Add("options", func(p *proposal) int { return len(p.options) })
	t.Add("swing", func(p *proposal) int { return p.swing() })
	t.Add("to move", func(p *proposal) int { return board.Bit(p.side == board.Black) })
	t.Add("distance from the last play", func(p *proposal) int { return p.fromLast })
	t.Add("cut short", func(p *proposal) int { return board.Bit(p.cutShort) })
	t.Add("dame here", func(p *proposal) int { return len(p.spot.dame) })
	t.Add("threatened stones", func(p *proposal) int { return len(p.spot.stones) })
	t.Add("own kos here", func(p *proposal) int { return p.kos[p.side] })
	t.Add("own kos", func(p *proposal) int { return p.game.kos[p.side] })
	t.Add("their kos", func(p *proposal) int { return p.game.kos[p.side.Opponent()] })
	t.Add("dame", func(p *proposal) int { return p.game.dame })
	t.Add("unsettled spots", func(p *proposal) int { return p.game.unsettled })
	t.Add("own points enclosed", func(p *proposal) int { return p.option.enclosed[p.side] })
	t.Add("their points enclosed", func(p *proposal) int { return p.option.enclosed[p.side.Opponent()] })
	t.Add("own points freed of dead stones", func(p *proposal) int { return p.option.freed[p.side] })
	t.Add("dame left", func(p *proposal) int { return p.option.open })
	forest.Include(&t, "own", defenceFeatures, func(p *proposal) *defence { return p.defenceOf(p.side) })
	forest.Include(&t, "their", defenceFeatures, func(p *proposal) *defence { return p.defenceOf(p.side.Opponent()) })
	forest.Include(&t, "least needed move:", protectionFeatures, func(p *proposal) *protection {
		return cmp.Or(p.defenceOf(p.side).leastNeeded(), &noProtection)
	})
	forest.Include(&t, "missing move:", protectionFeatures, (*proposal).missing)
	return t
}()

// Features names those that a model must have been fitted on.
func Features() []string { return features.Names }
