package policy

import (
	_ "embed"
	"math/bits"
	"slices"
	"sync"

	"kifu/internal/model"
	"kifu/rules"
)

// Bit is the unit of weights and of surprise: one more halves the chance.
// They are integers, so that every machine agrees.
const Bit = 16

//go:embed model.bin
var modelFile string

// Model returns the built-in model, which has a signed byte for each slot. tools/fit writes it.
func Model() model.File { return model.MustDecode(modelFile, Features()) }

var weights = sync.OnceValue(func() string { return Model().Parameters })

// MostSurprise is the surprise of a move that cannot be played.
// No other is given more, since a record may hold a real blunder.
const MostSurprise = 20 * Bit

// powers holds 2 to the power of i/Bit, in thousandths.
var powers = [Bit]uint64{1000, 1044, 1091, 1139, 1189, 1242, 1297, 1354, 1414, 1477, 1542, 1610, 1682, 1756, 1834, 1915}

func score(s *Slots) (sum int) {
	weights := weights()
	for _, slot := range s {
		sum += int(int8(weights[slot]))
	}
	return sum
}

func odds(score int) uint64 { return powers[score%Bit] << (score / Bit) }

// logarithm is the inverse of odds.
func logarithm(sum uint64) int {
	result := Bit * max(bits.Len64(sum/powers[0])-1, 0)
	for odds(result+1) <= sum {
		result++
	}
	return result
}

// Surprise is the negative logarithm of the chance that a player chooses this play.
func (g *Goban) Surprise(m rules.Move) int {
	chosen := -1
	g.scores = g.scores[:0]
	for p, slots := range g.Choices(m.Color) {
		if p == m.Point {
			chosen = len(g.scores)
		}
		g.scores = append(g.scores, score(slots))
	}
	if chosen < 0 {
		return MostSurprise
	}
	// Only the differences of scores have a meaning, and one that is this far below the best adds nothing.
	floor := slices.Max(g.scores) - MostSurprise
	var total uint64
	for _, points := range g.scores {
		total += odds(max(points-floor, 0))
	}
	return min(logarithm(total)-(g.scores[chosen]-floor), MostSurprise)
}
