package export

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"kifu/internal/kifutest"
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

func TestAFolderReplacesOnlyWhatItMay(t *testing.T) {
	t.Chdir(t.TempDir())
	kifutest.Save(t, "out/input.sgf", "(;)")
	export := func(force bool, names ...string) (outcome string) {
		folder, err := New("out", force, []string{"out/input.sgf"})
		if err != nil {
			t.Fatal(err)
		}
		defer folder.Discard()
		for _, name := range names {
			if err := folder.Add(&Game{File: name, Relative: path.Base(name), Number: 1, Text: []byte(name)}); err != nil {
				outcome += err.Error() + ". "
			}
		}
		failure := folder.Close()
		manifest, err := folder.WriteManifest()
		return fmt.Sprint(outcome, folder.Files, " ", filepath.Base(manifest), " ", errors.Join(failure, err))
	}
	for _, step := range []struct {
		force bool
		names []string
		want  string
	}{
		{false, []string{"x/a.sgf", "x/b.gib"}, "2 . <nil>"},
		{false, []string{"x/a.sgf"}, "only --force replaces a file. 0 . <nil>"},
		{true, []string{"x/input.sgf"}, "it is an input. 0 . <nil>"},
		{true, []string{"x/a.sgf", "y/A.sgf", "z/a.sgf"}, "3 manifest.csv <nil>"},
		{false, []string{"x/c.sgf", "y/d.sgf"}, "2 manifest-2.csv <nil>"},
		{true, []string{"x/e?.sgf"}, "1 manifest.csv <nil>"},
	} {
		if got := export(step.force, step.names...); !strings.HasSuffix(got, step.want) {
			t.Errorf("%v: got %q, want %q", step.names, got, step.want)
		}
	}
	if got := kifutest.Load(t, "out/a-3.sgf"); got != "z/a.sgf" {
		t.Errorf("the third of one name has %q", got)
	}
}

func TestAnEarlierExportInTheFolderIsNoInput(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"out/a.sgf": "(;AP[kifu:1])", "out/own.sgf": "(;)", "b.sgf": "(;AP[kifu:1])"} {
		kifutest.Save(t, name, text)
		folder, err := New("out", false, []string{"."})
		if err != nil || folder.IsOutput(name) != (name == "out/a.sgf") {
			t.Errorf("%s is taken for what it is not, or: %v", name, err)
		}
	}
}
