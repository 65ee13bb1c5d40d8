package mend_test

import (
	"os"
	"slices"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/sgf"
)

func TestSuggestUndoesASlip(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	data, err := os.ReadFile("../../../testdata/games/even-19x19.sgf")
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
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	data, err := os.ReadFile("../../../testdata/games/even-19x19.sgf")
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

func TestAClearEditIsTheTrueOne(t *testing.T) {
	moves := kifutest.Replay(t, kifutest.Load(t, "../../../testdata/games/even-19x19.sgf")).Record.Moves[:64]
	found := map[string]int{}
	for at := 10; at < len(moves)-6; at += 8 {
		moved, recoloured := slices.Clone(moves), slices.Clone(moves)
		moved[at].Point.Y++
		recoloured[at].Color = moves[at].Color.Opponent()
		for _, faulty := range [][]rules.Move{moved, recoloured, slices.Delete(slices.Clone(moves), at, at+1),
			slices.Insert(slices.Clone(moves), at, moves[at])} {
			replay := kifutest.Replay(t, kifutest.Game{Width: 19, Height: 19, Moves: faulty}.SGF("RU[Japanese]"))
			if suggestions := replay.Suggest(); suggestions != nil && suggestions[0].Clear {
				found[suggestions[0].Kind]++
				if mended, _ := replay.Record.Mended(suggestions[0]); !slices.Equal(mended.Moves, moves) {
					t.Errorf("at move %d: %s", at+1, suggestions[0].Message)
				}
			}
		}
	}
	if found["color"] < 6 || found["repeated"] < 6 {
		t.Errorf("too few edits are clear: %v", found)
	}
}
