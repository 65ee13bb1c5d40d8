package cmd

import (
	"bufio"
	"io"
	"strings"
	"testing"
)

// The test would hang if a row waited for the pipe to close.
func TestARowFollowsItsGameAtOnce(t *testing.T) {
	for _, game := range []string{"(;SZ[9];B[ee])", `{"width":9,"height":9,"moves":[[4,4]]}` + "\n"} {
		in, games := io.Pipe()
		out, rows := io.Pipe()
		ended := make(chan int)
		go func() {
			ended <- execute(t.Context(), []string{"score", "-", "--format", "jsonl"}, streams{in, rows, io.Discard})
		}()
		lines := bufio.NewScanner(out)
		for range 20 {
			_, err := io.WriteString(games, game)
			if err != nil || !lines.Scan() || !strings.Contains(lines.Text(), `"moves":1`) {
				t.Fatalf("%v: %s", err, lines.Text())
			}
		}
		if err := games.Close(); err != nil || <-ended != 0 {
			t.Errorf("it does not end well: %v", err)
		}
	}
}
