package phrase_test

import (
	"testing"

	"kifu/internal/record/phrase"
)

func TestComments(t *testing.T) {
	for comment, want := range map[string][2]bool{
		"Further moves unknown": {true}, "No further moves given. 250 moves": {true}, "final ko fight omitted": {true},
		"Moves after 211 not recorded": {true}, "185手以下略": {true}, "White paid a penalty of 2 points": {false, true},
		"黑超时罚点": {false, true}, "Colors unknown": {}, "A fine move. The date is unknown": {}, "": {},
	} {
		if got := [2]bool{phrase.SaysMovesAreMissing(comment), phrase.SpeaksOfPenalty(comment)}; got != want {
			t.Errorf("%q: %v", comment, got)
		}
	}
}
