package judge

import (
	"fmt"
	"hash/crc32"
	"testing"

	"kifu/internal/board"
	"kifu/internal/kifutest"
)

// A model that hears other numbers than it was fitted on is wrong in silence, as only their names are in its file.
// After a change to this sum, measure the judge, and fit it again if it is worse.
func TestTheModelHearsWhatItWasMeasuredWith(t *testing.T) {
	sum, samples, j, b := crc32.NewIEEE(), 0, new(Judge), new(board.Board)
	for i, replay := range kifutest.Endgames(t) {
		b.Load(board.Snapshot(replay.Position))
		j.isBeforeDame = i%2 == 0
		j.Examine(b, board.Color(replay.Next), 0)
		for _, stage := range fitted() {
			for _, s := range j.Samples() {
				samples++
				_, _ = fmt.Fprint(sum, s.Head, s.Features)
			}
			j.Apply(stage)
		}
		_, _ = fmt.Fprint(sum, j.Verdicts())
	}
	if got := fmt.Sprintf("%d samples, %08x", samples, sum.Sum32()); got != "808 samples, 9506cf41" {
		t.Error(got)
	}
}
