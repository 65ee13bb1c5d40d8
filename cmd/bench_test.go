package cmd

import (
	"io"
	"os"
	"strings"
	"testing"
)

// BenchmarkCommands is the work that default.pgo is a profile of. KIFU_GAMES is a
// folder of games with marks, and KIFU_PRO one of games that stop before the dame.
func BenchmarkCommands(b *testing.B) {
	for _, work := range []struct{ name, args, folder string }{
		{"validate", "validate", "KIFU_GAMES"},
		{"count", "score --format csv --dead marks", "KIFU_GAMES"},
		{"judge", "score --format csv --dead auto", "KIFU_GAMES"},
		{"finish", "score --format csv", "KIFU_PRO"},
	} {
		b.Run(work.name, func(b *testing.B) {
			folder := os.Getenv(work.folder)
			if folder == "" {
				b.Skipf("%s is not set", work.folder)
			}
			args := append(strings.Fields(work.args), folder)
			for b.Loop() {
				if status := execute(b.Context(), args, streams{os.Stdin, io.Discard, io.Discard}); status > 1 {
					b.Fatalf("exit status %d", status)
				}
			}
		})
	}
}
