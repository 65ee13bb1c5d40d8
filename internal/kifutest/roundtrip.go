package kifutest

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"kifu/sgf"
)

// Essence spells what makes a game the one that it is.
func Essence(r *sgf.Replay) string {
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

// Survives checks that any text gives a verdict with a reason, and that what is written reads back as the same game.
func Survives(t *testing.T, text string) {
	for _, record := range ReadAll(t, text) {
		replay := record.Replay(sgf.ReplayOptions{})
		if replay.Status != sgf.Valid && Faults(replay) == "" {
			t.Fatalf("%s without a finding", replay.Status)
		}
		var out strings.Builder
		if err := record.Write(&out, sgf.WriteOptions{}); (err == nil) != record.Readable() {
			t.Fatalf("Write: %v", err)
		} else if err != nil {
			continue
		}
		again := ReadAll(t, out.String())
		if len(again) != 1 || !utf8.ValidString(out.String()) {
			t.Fatalf("%q reads as %d games", out.String(), len(again))
		}
		if got, want := Essence(again[0].Replay(sgf.ReplayOptions{})), Essence(replay); got != want {
			t.Fatalf("%q reads back as\n%s, want\n%s", out.String(), got, want)
		}
		if after := Faults(again[0].Replay(sgf.ReplayOptions{})); after != "" && Faults(replay) == "" {
			t.Fatalf("%q was sound, and now has %s", out.String(), after)
		}
		Written(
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

// Spoken lists the moves of a record as players name them.
func Spoken(r *sgf.Record) string {
	text := fmt.Sprint(r.Width, " ", r.Result)
	for _, m := range r.Moves {
		name := "pass"
		if !m.Pass {
			name = m.Point.Name(r.Height)
		}
		text += " " + m.Color.String()[:1] + ":" + name
	}
	return text
}
