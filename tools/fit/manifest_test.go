package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kifu/internal/kifutest"
)

func TestAPlanNeedsTheListedGames(t *testing.T) {
	root := t.TempDir()
	kifutest.Save(t, filepath.Join(root, "club/2024/round 1/a.SGF"), "(;SZ[5]RE[B+0.5];B[cc])")
	kifutest.Save(t, filepath.Join(root, "club/notes.txt"), "no game")
	s, err := load(filepath.Join(root, "club"))
	if err != nil || len(s.games) != 1 {
		t.Fatalf("%v, and %v", s, err)
	}
	text := fmt.Sprintf("titles\njudge club 1 1 %08x\nodds club 0.5 1 %08[1]x\n", s.checksum)
	steps, err := plan(text, root)
	if got := strings.ReplaceAll(fmt.Sprint(steps), root, ""); err != nil || got != "[{judge [/club=1]} {odds [/club=0.5]}]" {
		t.Errorf("%s, and %v", got, err)
	}
	kifutest.Save(t, filepath.Join(root, "club/2024/round 1/a.SGF"), "(;SZ[5]RE[B+0.5];B[cd])")
	if _, err := plan(text, root); err == nil {
		t.Error("another game is accepted")
	}
}

func TestTheManifestNamesEveryModel(t *testing.T) {
	for name, subject := range subjects {
		if _, err := os.Stat(filepath.Join("..", subject.path)); err != nil || !strings.Contains(manifest, "\n"+name+"\t") {
			t.Errorf("%s is not listed, or: %v", name, err)
		}
	}
}
