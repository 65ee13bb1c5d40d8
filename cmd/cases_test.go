package cmd

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"

	"github.com/google/shlex"
)

func kifu(t *testing.T, args ...string) (stdout string, status int) {
	t.Helper()
	var out, errs bytes.Buffer
	if status = execute(t.Context(), args, streams{strings.NewReader(""), &out, &errs}); status > 1 {
		t.Fatalf("kifu %v: exit %d: %s", args, status, &errs)
	}
	return out.String(), status
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// facts flattens the first row of a run into the keys that expected.tsv uses.
func facts(t *testing.T, jsonl string) map[string]any {
	t.Helper()
	first, _, _ := strings.Cut(jsonl, "\n")
	var all map[string]any
	var row struct {
		Findings []struct {
			Severity, Code string
			Move           int
		}
		Dead   struct{ Points, Unsure []string }
		Scores []struct {
			Rules, Result string
			Margin        float64
		}
		Rulings     []struct{ Fate, Why string }
		Differences []struct {
			To, Cause string
			Points    float64
			Where     []string
		}
	}
	for _, into := range []any{&all, &row} {
		if err := json.Unmarshal([]byte(first), into); err != nil {
			t.Fatal(err)
		}
	}
	all["games"], all["counted"], all["warned"] = strings.Count(jsonl, "\n"), len(row.Scores) > 0, false
	all["dead"] = strings.Join(slices.Sorted(slices.Values(row.Dead.Points)), ",")
	all["unsure"] = strings.Join(row.Dead.Unsure, ",")
	for _, f := range slices.Backward(row.Findings) {
		switch f.Severity {
		case "warning":
			all["warned"] = true
		case "error":
			all["error"] = strings.TrimSuffix(fmt.Sprint(f.Code, "@", f.Move), "@0")
		}
	}
	var reasons []string
	for _, r := range row.Rulings {
		if r.Fate == "dead" {
			reasons = append(reasons, r.Why)
		}
	}
	all["reasons"] = strings.Join(slices.Compact(slices.Sorted(slices.Values(reasons))), ",")
	var margins []string
	for _, s := range row.Scores {
		margins = append(margins, fmt.Sprint(s.Margin))
		all["margins"] = strings.Join(margins, ",")
		var why []string
		for _, d := range row.Differences {
			if d.To == s.Rules {
				why = append(why, strings.Join(append([]string{d.Cause, fmt.Sprint(d.Points)}, d.Where...), ":"))
			}
		}
		slices.Sort(why)
		all[s.Rules], all["why."+s.Rules] = s.Result, strings.Join(why, ";")
	}
	return all
}

// across adds what the rows of a collection have, as each.KEY and last.KEY.
func across(t *testing.T, all map[string]any, jsonl string) {
	t.Helper()
	each := map[string][]string{}
	for line := range strings.Lines(jsonl) {
		for key, value := range facts(t, line) {
			each[key] = append(each[key], fmt.Sprint(value))
			all["each."+key] = strings.Join(each[key], ",")
			all["last."+key] = value
		}
	}
}

func TestCases(t *testing.T) {
	t.Chdir("../testdata/cases")
	tables, _ := filepath.Glob("*.tsv")
	for _, table := range tables {
		for _, line := range strings.Split(strings.TrimSpace(read(t, table)), "\n")[1:] {
			testCase(t, strings.Split(line, "\t"))
		}
	}
}

// testCase takes a file, a command, what is expected and why. After export, that is about what it wrote.
func testCase(t *testing.T, fields []string) {
	args, _ := shlex.Split(fields[1]) // a wrong command fails below
	args, written := append(args, fields[0]), ""
	if args[0] == "export" {
		written = exported(t, args[1:]...)
		args = []string{"validate", filepath.Join(t.TempDir(), "out.sgf")}
		kifutest.Save(t, args[1], written)
	}
	out, status := kifu(t, append(args, "--format", "jsonl")...)
	got := map[string]any{"games": 0}
	if out != "" {
		got = facts(t, out)
	}
	got["exit"] = status
	across(t, got, out)
	for expectation := range strings.FieldsSeq(fields[2]) {
		key, want, _ := strings.Cut(expectation, "=")
		holds := fmt.Sprint(cmp.Or(got[key], "None")) == want
		switch kind, field, _ := strings.Cut(key, "."); kind {
		case "kept":
			holds = !slices.ContainsFunc(
				strings.Split(want, ","),
				func(word string) bool { return !strings.Contains(written, word) },
			)
		case "gone":
			holds = !strings.Contains(written, want)
		case "says":
			text, _ := kifu(t, args...)
			holds = strings.Contains(strings.ToLower(strings.ReplaceAll(text, fields[0], "")), want)
		case "some":
			holds = slices.Contains(strings.Split(fmt.Sprint(got["each."+field]), ","), want)
		case "not":
			holds = fmt.Sprint(got[field]) != want
		}
		if !holds {
			t.Errorf("%s %s: %s is %v, want %s (%s)", fields[1], fields[0], key, got[key], want, fields[3])
		}
	}
}

func TestSavedOtherwise(t *testing.T) {
	clean := read(t, "../testdata/games/seki-decides.sgf")
	t.Chdir(t.TempDir())
	want := ""
	for i, text := range []string{
		clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), "\uFEFF" + clean, "\n\n  " + clean + "\x1a",
		strings.Join(strings.Split(clean, ""), "\x00") + "\x00", strings.ReplaceAll(clean, ".5", ",5"), strings.ReplaceAll(clean, ";", " ;\t"),
	} {
		if err := os.WriteFile("game.sgf", []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		if got, _ := kifu(t, "score", "game.sgf", "--format", "csv"); i == 0 {
			want = got
		} else if got != want {
			t.Errorf("variant %d gives\n%swant\n%s", i, got, want)
		}
	}
}
