package judge

import (
	_ "embed"
	"slices"
	"sync"

	"kifu/internal/endgame/forest"
	"kifu/internal/model"
)

// Stages is the number of forests. Each sees the verdicts of the one before.
const Stages = 2

//go:embed model.bin
var modelFile string

// Model returns the built-in model, which holds the trees of every stage, equally many. tools/fit writes it.
func Model() model.File { return model.MustDecode(modelFile, Features()) }

// StagesOf returns the forests of a model.
func StagesOf(file model.File) []forest.Forest {
	trees := forest.Decode(file.Parameters)
	return slices.Collect(slices.Chunk(trees, len(trees)/Stages))
}

var fitted = sync.OnceValue(func() []forest.Forest { return StagesOf(Model()) })
