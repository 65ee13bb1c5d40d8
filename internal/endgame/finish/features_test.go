package finish

import (
	"fmt"
	"hash/crc32"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/judge"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
)

// A model that hears other numbers than it was fitted on is wrong in silence, as only their names are in its file.
// After a change to this sum, measure the finisher, and fit it again if it is worse.
func TestTheModelHearsWhatItWasMeasuredWith(t *testing.T) {
	sum, spots, f := crc32.NewIEEE(), 0, new(Finisher)
	for _, replay := range kifutest.Endgames(t) {
		b, next := survey.GobanOf(replay.Position), board.Color(replay.Next)
		for _, s := range judge.Strings(&b.Board, next, true) {
			b.Dead[s.Head] = s.Dead
		}
		if f.Study(&b.Board, &b.Dead, next, b.Played(replay.LastPlay)) {
			spots += len(f.studies)
			_, _ = fmt.Fprint(sum, f.Lead(), f.Options(), f.Choose(fitted()))
		}
		b.Release()
	}
	if got := fmt.Sprintf("%d spots, %08x", spots, sum.Sum32()); got != "81 spots, a8a70096" {
		t.Error(got)
	}
}
