package judge

import (
	_ "embed"
	"slices"
	"sync"

	"kifu/internal/endgame/forest"
)

// Stages is the number of forests. Each sees the verdicts of the one before.
const Stages = 2

// model holds the trees of every stage, equally many. tools/fit writes it.
//
//go:embed model.bin
var model []byte

var fitted = sync.OnceValue(func() []forest.Forest {
	trees := forest.MustDecode(model, FeatureHash())
	return slices.Collect(slices.Chunk(trees, len(trees)/Stages))
})
