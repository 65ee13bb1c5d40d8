package export

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestNameStaysInside(t *testing.T) {
	for relative, want := range map[string]string{
		"a.tar.gz/../../x.sgf": "a/x", "a.zip//etc/x.GIB": "a/etc/x", `a.zip/C:\..\x.sgf`: "a/C_/x", "b.sgf.gz": "b", "..": "game", "a\x1bb.sgf": "a_b",
	} {
		if got := filepath.ToSlash(Name(relative)); got != want {
			t.Errorf("%q is written as %q, want %q", relative, got, want)
		}
	}
}

func TestALinkDoesNotLeadOut(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	if err := os.Symlink(outside, filepath.Join(dir, "a")); err != nil {
		t.Skip(err)
	}
	folder, err := New(dir, true, nil)
	if err == nil {
		err = errors.Join(
			folder.Add(&Game{File: "a.zip/x.sgf", Relative: "a.zip/x.sgf", Number: 1, Text: []byte("(;)")}),
			folder.Close(),
		)
	}
	if written, _ := os.ReadDir(outside); !errors.Is(err, ErrRefused) || len(written) > 0 {
		t.Errorf("%v, and %v outside", err, written)
	}
}
