package export

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
)

func patchOf(t *testing.T, sheet string, files ...string) (diff string, refusals []string) {
	t.Helper()
	var out strings.Builder
	reported := 0
	patch := &Patch{Out: &out, Report: func(*Game) { reported++ },
		Refuse: func(why string) { refusals = append(refusals, why) }}
	edit(t, &Editor{Patch: true}, sheet, patch.Add, files...)
	if err := patch.Close(); err != nil || reported != patch.Games || patch.Files != strings.Count("\n"+out.String(), "\n+++ ") {
		t.Fatalf("%d games in %d files, and %v", patch.Games, patch.Files, err)
	}
	return out.String(), refusals
}

// sample is a collection in some encoding, as it is and as it should be after the rows of a sheet.
func sample(t *testing.T, chance *rand.Rand, name string) (before, after, sheet string) {
	styles := []struct{ encoding, mark, old, fresh string }{
		{"utf-8", "", "Zoë", "王小明"}, {"utf-8", "\uFEFF", "Zoë", "Łukasz"}, {"windows-1252", "", "Müller", "José"},
		{"shift_jis", "", "山田の表", "予定表"}, {"gbk", "", "王小明", "白方乗"}, {"big5", "", "黑方許功", "白方也"},
		{"euc-kr", "", "김민수", "박지영"}, {"utf-16le", "\uFEFF", "Zoë", "王小明"}, {"utf-16be", "\uFEFF", "Zoë", "上"},
	}
	style := styles[chance.IntN(len(styles))]
	gap := []string{"", "\n", "\r\n", "\r", " \n\n"}[chance.IntN(5)]
	before, after = style.mark, style.mark
	for game := range 1 + chance.IntN(4) {
		header := "note" + gap + "(;CA[" + style.encoding + "]PW[" + style.old + "]" + gap
		before, after = before+header, after+header
		for _, part := range [][4]string{
			{"KM[5.5]", "KM[7.5]", "KM", "7.5"}, {"PB[" + style.old + "]", "PB[" + style.fresh + "]", "PB", style.fresh},
			{";B[aa]", ";B[ss]", "1", "T1"}, {";W[bb]", "", "2", "remove"}, {";B[cc]", ";W[dd];B[cc]", "3", "insert D16"},
		} {
			before += part[0] + gap
			if chance.IntN(3) > 0 {
				after += part[0] + gap
				continue
			}
			after += part[1] + gap
			sheet += fmt.Sprintf("%s,%d,%s,%s\n", name, game+1, part[2], part[3])
		}
		before, after = before+")"+gap, after+")"+gap
	}
	return kifutest.Encode(t, style.encoding, before), kifutest.Encode(t, style.encoding, after), sheet
}

func TestAPatchChangesNothingButItsTarget(t *testing.T) {
	for _, tool := range [][]string{{"git", "apply"}, {"patch", "-p1"}} {
		kifutest.Program(t, tool[0])
		t.Chdir(t.TempDir())
		chance, wanted, rows := rand.New(rand.NewPCG(7, 0)), map[string]string{}, ""
		for i := range 200 {
			name := fmt.Sprintf([]string{"games/%d.sgf", "round 1/%d.sgf", "对局%d.sgf"}[i%3], i)
			before, after, sheet := sample(t, chance, name)
			kifutest.Save(t, name, before)
			wanted[name], rows = after, rows+sheet
		}
		diff, refusals := patchOf(t, rows, slices.Sorted(maps.Keys(wanted))...)
		c := exec.Command(tool[0], tool[1:]...)
		c.Stdin = strings.NewReader(diff)
		if out, err := c.CombinedOutput(); err != nil || refusals != nil {
			t.Fatalf("%s: %v, %q\n%s", tool, err, refusals, out)
		}
		for name, want := range wanted {
			if got := kifutest.Load(t, name); got != want {
				t.Errorf("%s leaves %s as\n%q, want\n%q", tool, name, got, want)
			}
		}
	}
}

func TestAPatchShowsOnlyTheLinesThatChange(t *testing.T) {
	t.Chdir(t.TempDir())
	kifutest.Save(t, "a.sgf", strings.Repeat("(;KM[5.5]\nC[two\nlines])\n", 300))
	sheet := ""
	for game := 1; game <= 300; game++ {
		sheet += fmt.Sprintf("a.sgf,%d,KM,6.5\n", game)
	}
	for rows, want := range map[string]int{sheet: 300, "a.sgf,2,C,one": 2, "a.sgf,2,KM,5.5": 0} {
		if diff, _ := patchOf(t, rows, "a.sgf", "a.sgf"); strings.Count(diff, "\n-") != want {
			t.Errorf("want %d lines to go in:\n%.400s", want, diff)
		}
	}
}

func TestWhatCannotBePatchedIsRefusedWithTheCure(t *testing.T) {
	t.Chdir(t.TempDir())
	kifutest.Save(t, "outside.sgf", "(;)")
	kifutest.Save(t, "in/list.txt", "1. E5\n2. C3\n3. D4\n")
	kifutest.Save(t, "in/latin.sgf", "(;PW[M\xfcller])")
	t.Chdir("in")
	for file, want := range map[string]string{
		"../outside.sgf": "run kifu in a folder above it", "list.txt": "not SGF; give --output a folder", "latin.sgf": "cannot hold the new value",
	} {
		if diff, refusals := patchOf(t, file+",1,PB,王", file); diff != "" || len(refusals) != 1 || !strings.Contains(refusals[0], want) {
			t.Errorf("%s: %q and %q", file, diff, refusals)
		}
	}
}
