//go:build unix

package engine

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"kifu/internal/kifutest"
	"kifu/rules"
)

func TestSplit(t *testing.T) {
	got, err := split(` "C:\Program Files\go.exe"  -x 'a b'c $HOME;ls ""`)
	if want := []string{`C:\Program Files\go.exe`, "-x", "a bc", "$HOME;ls", ""}; err != nil || !slices.Equal(got, want) {
		t.Errorf("%q, %v", got, err)
	}
	if _, err := split(`engine "open`); err == nil {
		t.Error("an unclosed quote is accepted")
	}
}

// The wrapper's child holds a pipe open, which reaches its end only when that child is gone.
func TestAWrappersChildEndsWithIt(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	opened, gone := make(chan struct{}), make(chan error)
	go func() {
		f, err := os.Open(pipe)
		if close(opened); err == nil {
			_, err = io.ReadAll(f)
		}
		gone <- err
	}()
	engine, err := NewGTP(
		t.Context(),
		`sh -c 'sleep 100 > "$0" & while read line; do printf "=\n\n"; done' '`+pipe+`'`,
		time.Minute,
	)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := engine.DeadStones(kifutest.Replay(t, "(;SZ[5];B[aa])").Position, 0, rules.Black); err != nil {
		t.Fatal(err)
	}
	<-opened
	engine.Close()
	select {
	case err := <-gone:
		if err != nil {
			t.Error(err)
		}
	case <-time.After(30 * time.Second):
		t.Error("the child outlived the engine")
	}
}
