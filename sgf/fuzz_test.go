package sgf_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"kifu/internal/kifutest"
	"kifu/sgf"
)

func essence(r *sgf.Replay) string {
	record := r.Record
	return fmt.Sprintln(r.Status, record.Rules, record.Komi, record.Handicap, record.Result, record.Moves, r.Black, r.White, r.Position)
}

// survives checks that any text gives a verdict with a reason, and that what is written reads back as the same game.
func survives(t *testing.T, text string) {
	for _, record := range kifutest.ReadAll(t, text) {
		replay := record.Replay(sgf.ReplayOptions{})
		if replay.Status != sgf.Valid && faults(replay) == "" {
			t.Fatalf("%s without a finding", replay.Status)
		}
		var out strings.Builder
		if err := record.Write(&out, sgf.WriteOptions{}); (err == nil) != record.Readable() {
			t.Fatalf("Write: %v", err)
		} else if err != nil {
			continue
		}
		again := kifutest.ReadAll(t, out.String())
		if len(again) != 1 || !utf8.ValidString(out.String()) {
			t.Fatalf("%q reads as %d games", out.String(), len(again))
		}
		if got, want := essence(again[0].Replay(sgf.ReplayOptions{})), essence(replay); got != want {
			t.Fatalf("%q reads back as\n%s, want\n%s", out.String(), got, want)
		}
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
	f.Fuzz(survives)
}

func FuzzGIB(f *testing.F) { f.Add(gib); f.Fuzz(survives) }
func FuzzNGF(f *testing.F) { f.Add(ngf); f.Fuzz(survives) }
func FuzzUGF(f *testing.F) { f.Add(ugf); f.Fuzz(survives) }
