package cmd

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Earlier releases wrote these files, and every later one must read them as those did.
func TestEarlierExportsReadTheSame(t *testing.T) {
	t.Chdir("../testdata/exported")
	for file, want := range map[string]map[string]string{
		"06929e8/fox.sgf":       {"komi": "7.5", "recorded": "W+0.5", "rules": "chinese", "moves": "14", "margins": "-0.5", "verdict": "matches"},
		"06929e8/marked.sgf":    {"dead": "A9,H3", "margins": "0.5", "verdict": "matches"},
		"c3a6a68/fox.sgf":       {"komi": "7.5", "recorded": "W+0.5", "rules": "chinese", "warned": "false", "verdict": "matches"},
		"c3a6a68/diagram.sgf":   {"rules": "pass-stones", "margins": "3.5"},
		"c3a6a68/unsure.sgf":    {"unsure": "D5,A4,B4,C4,D4", "margins": "6.5", "verdict": "matches"},
		"c3a6a68/finished.sgf":  {"margins": "-5.5", "verdict": "doubtful"},
		"4db768e/unsure.sgf":    {"unsure": "D5,A4,B4,C4,D4", "margins": "6.5", "verdict": "matches"},
		"4db768e/finished.sgf":  {"moves": "2", "margins": "-5.5", "verdict": "doubtful"},
		"4db768e/neutral.sgf":   {"margins": "3.5", "verdict": "matches"},
		"4db768e/estimate.sgf":  {"recorded": "B+3.5", "margins": "4.5", "verdict": "doubtful"},
		"b3a243a/finished.sgf":  {"moves": "2", "margins": "-5.5", "verdict": "doubtful"},
		"b3a243a/estimate.sgf":  {"recorded": "B+3.5", "margins": "4.5", "verdict": "doubtful"},
		"b3a243a/one-stone.sgf": {"handicap": "1", "margins": "3.5", "verdict": "matches"},
		"b3a243a/ogs.sgf":       {"moves": "4", "margins": "4.5"},
		"4db768e/mended.sgf":    {"moves": "5", "warned": "false"},
	} {
		out, _ := kifu(t, "score", file, "--rules", "record", "--format", "jsonl")
		got := facts(t, out)
		for key := range want {
			if fmt.Sprint(got[key]) != want[key] {
				t.Errorf("%s: %s is %v, want %s", file, key, got[key], want[key])
			}
		}
	}
}

func TestEarlierExportsKeepEveryValue(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/exported/*/*.sgf")
	for _, path := range paths {
		again := strings.ReplaceAll(exported(t, path), "\n", "")
		for _, value := range regexp.MustCompile(`\[[^\]\\]+`).FindAllString(strings.ReplaceAll(read(t, path), "\n", ""), -1) {
			if !strings.Contains(again, value[1:]) {
				t.Errorf("%s loses %s", path, value)
			}
		}
	}
}

func TestAnEarlierAuditServesAsBaselineAndAsFixes(t *testing.T) {
	t.Chdir("..")
	for release, fix := range map[string]string{"4db768e": "RE[W+2.5]", "b3a243a": "KM[6.5]"} {
		sheet := "testdata/exported/" + release + "/audit.csv"
		if out, status := kifu(t, "audit", "testdata/messy", "--baseline", sheet); status != 0 {
			t.Errorf("the baseline of %s leaves:\n%s", release, out)
		}
		text := exported(t, "testdata/messy", "--apply", sheet)
		if !strings.Contains(text, "DT[2024-05-01]") || !strings.Contains(text, fix) || strings.Contains(text, "KM[65]") {
			t.Errorf("the fixes of %s give\n%s", release, text)
		}
	}
}

func TestSignedMarksAreFollowedOnRequest(t *testing.T) {
	out, _ := kifu(t, "score", "../testdata/exported/b3a243a/overruled.sgf", "--dead", "marks", "--format", "jsonl")
	if dead := facts(t, out)["dead"]; dead != "A4,D1,D2,D3,D4,D5" {
		t.Errorf("the dead stones are %s", dead)
	}
}
