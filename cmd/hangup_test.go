//go:build unix

package cmd

import (
	"cmp"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestAClosedTerminalIsAnInterrupt(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM} {
		for command, left := range map[string]string{"validate - --output rows.csv": "rows.csv.partial", "export - --output .": ""} {
			var stderr strings.Builder
			run := exec.Command("kifu", strings.Fields(command)...)
			run.Dir, run.Stderr = t.TempDir(), &stderr
			stdin, err := run.StdinPipe()
			if err = cmp.Or(err, run.Start()); err != nil {
				t.Fatal(err)
			}
			// More than its buffers hold, so that it is well under way once this returns.
			if _, err := io.WriteString(stdin, strings.Repeat("(;C["+strings.Repeat("x", 1000)+"])", 5000)); err != nil {
				t.Fatal(err)
			}
			if err := run.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			_ = run.Wait() // its status is what is tested
			entries, _ := os.ReadDir(run.Dir)
			names := ""
			for _, entry := range entries {
				names += entry.Name()
			}
			if run.ProcessState.ExitCode() != 130 || names != left || !strings.Contains(stderr.String(), "the last was - #") {
				t.Errorf("%s, %s: %s, leaving %q: %s", command, signal, run.ProcessState, names, &stderr)
			}
		}
	}
}
