package sgf_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/sgf"
)

func TestSuggestUndoesASlip(t *testing.T) {
	data, err := os.ReadFile("../testdata/games/even-19x19.sgf")
	if err != nil {
		t.Fatal(err)
	}
	sound := kifutest.Replay(t, string(data))
	if sound.Faulty() || sound.Suggest() != nil {
		t.Fatal("a sound record is faulty")
	}
	game := kifutest.Game{Width: 19, Height: 19, Moves: sound.Record.Moves}
	tried, first := 0, 0
	for at := 10; at < len(game.Moves)-10; at += 6 {
		faulty := game
		faulty.Moves = slices.Clone(game.Moves)
		faulty.Moves[at].Point.X++
		replay := kifutest.Replay(t, faulty.SGF("RU[Japanese]"))
		if replay.Status != sgf.Illegal {
			continue
		}
		tried++
		s := replay.Suggest()[0]
		mended, err := replay.Record.Mended(s)
		if err != nil || mended.Replay(sgf.ReplayOptions{}).Faulty() {
			t.Fatalf("%s: %v", s.Message, err)
		}
		if slices.Equal(mended.Moves, game.Moves) {
			first++
		}
	}
	if tried < 10 || 4*first < 3*tried {
		t.Errorf("%d of %d slips are undone by the first suggestion", first, tried)
	}
}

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

func TestOnlyACertainEditIsClear(t *testing.T) {
	const twice = ";B[cc];W[gg];W[gg];B[gc])"
	for text, want := range map[string]bool{
		"(;SZ[9]" + twice:                        true,
		"(;SZ[9]RE[B+F]" + twice:                 false,
		"(;SZ[9]PC[The KGS Go Server]" + twice:   false,
		"(;SZ[9];B[cc];W[gg];B[gc];B[cg];W[ee])": false,
	} {
		if got := kifutest.Replay(t, text).Suggest()[0]; got.Clear != want {
			t.Errorf("%s: %+v", text, got)
		}
	}
}

func TestTwoMovesLeftOutAreNotMended(t *testing.T) {
	data, err := os.ReadFile("../testdata/games/even-19x19.sgf")
	if err != nil {
		t.Fatal(err)
	}
	moves, faulty, mended := kifutest.Replay(t, string(data)).Record.Moves, 0, 0
	for at := 20; at < len(moves)-10; at++ {
		game := kifutest.Game{Width: 19, Height: 19, Moves: slices.Delete(slices.Clone(moves), at, at+2)}
		if suggestions := kifutest.Replay(t, game.SGF("RU[Japanese]")).Suggest(); suggestions != nil {
			faulty++
			if suggestions[0].Clear {
				mended++
			}
		}
	}
	if faulty < 5 || 10*mended > faulty {
		t.Errorf("%d of %d are turned into another game", mended, faulty)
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
