package cmd

import (
	"fmt"
	"testing"
)

// Earlier releases wrote these files, and every later one must read them as those did.
func TestEarlierExportsReadTheSame(t *testing.T) {
	t.Chdir("../testdata/exported")
	for file, want := range map[string]map[string]string{
		"06929e8/fox.sgf":      {"komi": "7.5", "recorded": "W+0.5", "rules": "chinese", "moves": "14", "margins": "-0.5", "verdict": "matches"},
		"06929e8/marked.sgf":   {"dead": "A9,H3", "margins": "0.5", "verdict": "matches"},
		"c3a6a68/fox.sgf":      {"komi": "7.5", "recorded": "W+0.5", "rules": "chinese", "warned": "false", "verdict": "matches"},
		"c3a6a68/diagram.sgf":  {"rules": "pass-stones", "margins": "3.5"},
		"c3a6a68/unsure.sgf":   {"unsure": "D5,A4,B4,C4,D4", "margins": "-9.5", "verdict": "doubtful"},
		"c3a6a68/finished.sgf": {"margins": "-5.5", "verdict": "doubtful"},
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
