package sgf_test

import (
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/sgf"
)

func TestSuggestions(t *testing.T) {
	for text, want := range map[string]string{
		"(;SZ[9];B[cc];W[gg];W[gc];W[cg];B[ee])":             "move 3, White G7, was probably Black's: the remaining 2 moves are then legal",
		"(;SZ[9];B[cc];W[gg];B[gc];B[cg];W[ee])":             "move 4, White ",
		"(;SZ[9];B[cc];W[gg];W[gg];B[gc])":                   "move 3, White G3, was probably written twice",
		"(;SZ[9];B[cc];W[gg];W[ee];B[gc];W[cg];B[ee];W[ec])": "move 3, White E5, ",
		"(;SZ[9];B[cc];W[cc];B[gg];W[gg];B[ee];W[ee])":       "",
		"(;SZ[9]AP[foxwq];B[cc];W[gg];B[gc];B[cg])":          "",
		"(;SZ[9]HA[2];B[cc];B[gg];W[gc])":                    "",
	} {
		got := ""
		if suggestions := kifutest.Replay(t, text).Suggest(); suggestions != nil {
			got = suggestions[0].Message
		}
		if !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestStepsLeadToEachPosition(t *testing.T) {
	for seed := range uint64(40) {
		game := kifutest.Random(seed)
		record := kifutest.ReadAll(t, game.SGF(""))[0]
		board, _ := rules.NewGame(game.Width, game.Height)
		moves := 0
		for _, changes := range record.Steps() {
			for _, change := range changes {
				board.Setup(change.Color, change.Point)
			}
			want := record.Start()
			if moves > 0 {
				want = record.Replay(sgf.ReplayOptions{Until: moves}).Position
			}
			if board.Position().String() != want.String() {
				t.Fatalf("seed %d differs after move %d", seed, moves)
			}
			moves++
		}
		if moves != 1+len(game.Moves) {
			t.Fatalf("seed %d has %d steps", seed, moves)
		}
	}
}
