//go:build unix

package atomicfile

import (
	"errors"
	"os"
	"strings"
	"testing"

	"kifu/internal/kifutest"
)

func TestAFileAppearsWholeOrNotAtAll(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("out", []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"old", "new"} {
		file, err := Create("out")
		if err != nil {
			t.Fatal(err)
		}
		_, err = file.WriteString("new")
		if want == "new" {
			err = errors.Join(err, file.Commit("out"))
		} else {
			file.Discard()
		}
		entries, _ := os.ReadDir(".")
		info, _ := os.Stat("out")
		if got := kifutest.Load(t, "out"); err != nil || got != want || len(entries) != 1 || info.Mode() != 0o600 {
			t.Errorf("%q with mode %v among %v, and %v", got, info.Mode(), entries, err)
		}
	}
}

func TestFailuresNameThePathAndLeaveNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := Create("gone/out"); err == nil || !strings.Contains(err.Error(), "gone/out") {
		t.Errorf("got %v", err)
	}
	file, _ := Create("out")
	err := file.Commit("gone/out")
	if entries, _ := os.ReadDir("."); err == nil || len(entries) > 0 {
		t.Errorf("%v is left, and %v", entries, err)
	}
}

func TestLinksAreFollowedAsAShellDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.Mkdir("sub", 0o777), os.Symlink("../new", "sub/link"), os.Symlink("loop", "loop"), os.Symlink(os.DevNull, "null"))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{"plain": "plain", "sub/link": "new", "null": "null", "loop": ""} {
		if got, err := FollowLinks(path); got != want || (err != nil) != (want == "") {
			t.Errorf("%s leads to %q, and %v", path, got, err)
		}
	}
	if file, err := Create("null"); err != nil || !file.direct || file.Commit("null") != nil {
		t.Errorf("a device is not written as it is: %v", err)
	}
}
