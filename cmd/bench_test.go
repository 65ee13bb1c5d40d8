package cmd

import (
	"io"
	"os"
	"strings"
	"testing"
)

// BenchmarkCommands is the work that default.pgo is a profile of. KIFU_GAMES is a folder of games with marks,
// KIFU_PRO one of games that stop before the dame, and KIFU_JSON a file of OGS's JSON.
func BenchmarkCommands(b *testing.B) {
	for _, work := range []struct{ name, args, input string }{
		{"validate", "validate", "KIFU_GAMES"},
		{"json", "validate", "KIFU_JSON"},
		{"count", "score --format csv --dead marks", "KIFU_GAMES"},
		{"report", "score --format html", "KIFU_GAMES"},
		{"judge", "score --format csv --dead auto", "KIFU_GAMES"},
		{"finish", "score --format csv", "KIFU_PRO"},
		{"export", "export --force --output " + b.TempDir(), "KIFU_GAMES"},
	} {
		b.Run(work.name, func(b *testing.B) {
			input := os.Getenv(work.input)
			if input == "" {
				b.Skipf("%s is not set", work.input)
			}
			args := append(strings.Fields(work.args), input)
			for b.Loop() {
				if status := execute(b.Context(), args, streams{os.Stdin, io.Discard, io.Discard}); status > 1 {
					b.Fatalf("exit status %d", status)
				}
			}
		})
	}
}
