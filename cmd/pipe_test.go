package cmd

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"kifu/internal/kifutest"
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

func TestTheManualsPythonKeepsAPipeOpen(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds kifu")
	}
	_, script, _ := strings.Cut(read(t, "../docs/programmer.md"), "```python\n")
	script, _, _ = strings.Cut(script, "```")
	dir := t.TempDir()
	if out, err := exec.Command("go", "build", "-o", dir, "kifu").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	const games = `print(*map(winner, ["(;SZ[5]KM[0]AB[ca:ce]AW[da:de];B[];W[])", "(;RE[B+R];B[aa])", "(;SZ[0])"]))`
	python := exec.Command(kifutest.Program(t, "python3"), "-c", script+games)
	python.Env = append(os.Environ(), "PATH="+dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	if out, err := python.Output(); string(out) != "black None None\n" {
		t.Errorf("got %q, %v", out, err)
	}
}
