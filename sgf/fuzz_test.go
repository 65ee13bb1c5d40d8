package sgf_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/sgf"
)

// TestRoundTripOfAFolder is for a curator's own records: KIFU_RECORDS=DIR go test ./sgf.
func TestRoundTripOfAFolder(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("KIFU_RECORDS"), "../testdata/games"), "*"))
	if paths == nil {
		t.Fatal("the folder has no files")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) { kifutest.Survives(t, string(data)) })
	}
}

func FuzzSGF(f *testing.F) {
	paths, _ := filepath.Glob("../testdata/cases/*.sgf")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	f.Fuzz(kifutest.Survives)
}

func FuzzGIB(f *testing.F) { f.Add(gibSample); f.Fuzz(kifutest.Survives) }
func FuzzNGF(f *testing.F) { f.Add(ngfSample); f.Fuzz(kifutest.Survives) }
func FuzzUGF(f *testing.F) { f.Add(ugfSample); f.Fuzz(kifutest.Survives) }

// A comment on every node keeps a record off the parser's short cuts, and Until keeps it off the replay's.
func TestShortCutsChangeNothing(t *testing.T) {
	for seed := range uint64(300) {
		game := kifutest.Random(seed)
		for i := range int(seed % 4) {
			at := len(game.Moves) * (i + 1) / 3
			game.Moves = slices.Insert(
				game.Moves,
				at,
				rules.Move{Color: rules.Black, Pass: true},
				rules.Move{Color: rules.White, Pass: true},
			)
		}
		text := game.SGF("")
		quick := kifutest.Replay(t, text)
		plain := kifutest.ReadAll(t, strings.ReplaceAll(text, ";", ";C[]"))[0].Replay(
			sgf.ReplayOptions{Until: len(game.Moves)},
		)
		describe := func(r *sgf.Replay) string {
			return fmt.Sprint(kifutest.Essence(r), r.LastPlay, r.Next, r.ClosingPasses,
				r.FirstPass, r.BeforeFreePlay, len(r.Findings))
		}
		if describe(quick) != describe(plain) {
			t.Fatalf("%s gives\n%s, want\n%s", text, describe(quick), describe(plain))
		}
	}
}
