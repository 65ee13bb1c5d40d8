package cmd

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"kifu/internal/kifutest"
)

func TestGNUGoAsEngine(t *testing.T) {
	engine := "'" + kifutest.Program(t, "gnugo") + "' --mode gtp --level 1"
	out, _ := kifu(t, "score", "../testdata/games/last-pass-stone.sgf", "--engine", engine, "--format", "jsonl")
	if got := facts(t, out); got["dead"] != "E2,F1,F2" || got["verdict"] != "matches" {
		t.Errorf("dead %v, in %s", got["dead"], out)
	}
}

func TestGNUGoLoadsExports(t *testing.T) {
	gnugo, dir := kifutest.Program(t, "gnugo"), t.TempDir()
	kifu(t, "export", "../testdata/cases", "--mark", "--output", dir)
	for name, want := range map[string]string{
		"enc-sjis-trail-5c": "G7 G3", "syn-unescaped-bracket": "G7 G3", "syn-missing-open": "G7 G3", "syn-lowercase-props": "G7 G3",
		"komi-fox-375": "R16 Q3", "score-handicap-3": "D7 B6 D6 D5 D4 D3 B2 D2 D1",
	} {
		run := exec.Command(gnugo, "--mode", "gtp")
		run.Stdin = strings.NewReader("loadsgf " + filepath.Join(dir, name+".sgf") + "\nlist_stones black\n")
		if out, err := run.Output(); err != nil || !strings.Contains(string(out), "= "+want) {
			t.Errorf("%s: %q, %v", name, out, err)
		}
	}
}

func TestDamagedSolid7z(t *testing.T) {
	archive := filepath.Join(t.TempDir(), "a.7z")
	if out, err := exec.Command(kifutest.Program(t, "7z"), "a", archive, "../testdata/games").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	data := []byte(read(t, archive))
	data[len(data)/3] ^= 0x55
	if err := os.WriteFile(archive, data, 0o666); err != nil {
		t.Fatal(err)
	}
	if out, status := kifu(t, "validate", archive); status != 1 || !strings.Contains(out, "more files are lost") {
		t.Errorf("exit %d:\n%s", status, out)
	}
}

func TestArchivesGiveTheRowsOfTheFolder(t *testing.T) {
	t.Chdir("../testdata")
	want, _ := kifu(t, "validate", "games", "--format", "csv")
	files, _ := filepath.Glob("games/*.sgf")
	for name, pack := range map[string][]string{
		"a.tar": {"tar", "cf"}, "a.tgz": {"tar", "czf"}, "a.tar.bz2": {"tar", "cjf"}, "a.tar.xz": {"tar", "cJf"}, "a.zip": {"zip", "-q"}, "a.7z": {"7z", "a"},
	} {
		t.Run(name, func(t *testing.T) {
			archive := filepath.Join(t.TempDir(), name)
			out, err := exec.Command(kifutest.Program(t, pack[0]),
				append([]string{pack[1], archive}, files...)...).CombinedOutput()
			if err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			got, _ := kifu(t, "validate", filepath.Dir(archive), "--format", "csv")
			if strings.ReplaceAll(got, archive+"/", "") != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
			if got, _ := kifu(t, "show", archive+"/games/even-13x13.sgf"); !strings.Contains(got, "13x13") {
				t.Errorf("the member shows as\n%s", got)
			}
		})
	}
}
