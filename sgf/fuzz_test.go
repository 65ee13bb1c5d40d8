package sgf_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"kifu/internal/kifutest"
	"kifu/internal/record/parsed"
	"kifu/rules"
	"kifu/sgf"
)

func essence(r *sgf.Replay) string {
	record := r.Record
	return fmt.Sprintln(
		r.Status,
		record.Rules,
		record.Komi,
		record.Handicap,
		record.Result,
		record.Moves,
		r.Black,
		r.White,
		r.Position,
	)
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
		if after := faults(again[0].Replay(sgf.ReplayOptions{})); after != "" && faults(replay) == "" {
			t.Fatalf("%q was sound, and now has %s", out.String(), after)
		}
		kifutest.Written(
			t,
			again[0],
			sgf.WriteOptions{Kept: func(value string) { t.Fatalf("%q is not clean: it has %s", out.String(), value) }},
		)
		keepsHeader(t, record, again[0], out.String())
	}
}

func keepsHeader(t *testing.T, before, after *sgf.Record, text string) {
	for name := range strings.FieldsSeq("PB PW BR WR EV RO PC GN TM OT SO US") {
		got, want := after.Property(name), before.Property(name)
		if got != want && want != "" && !strings.Contains(after.Property("GC"), name+"["+want+"]") {
			t.Fatalf("%q has %s[%s], want %q", text, name, got, want)
		}
	}
}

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
		t.Run(filepath.Base(path), func(t *testing.T) { survives(t, string(data)) })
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
			return fmt.Sprint(essence(r), r.LastPlay, r.Next, r.ClosingPasses, r.FirstPass, parsed.CourseOf(r), len(r.Findings))
		}
		if describe(quick) != describe(plain) {
			t.Fatalf("%s gives\n%s, want\n%s", text, describe(quick), describe(plain))
		}
	}
}
