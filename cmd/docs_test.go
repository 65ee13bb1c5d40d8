package cmd

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/shlex"
	"github.com/spf13/pflag"

	"kifu/sgf/code"
)

// A sample that ends in three dots shows only the lines before the first blank one.
func TestSamplesShowRealOutput(t *testing.T) {
	t.Chdir("..")
	t.Setenv("COLUMNS", "")
	for _, path := range []string{"README.md", "docs/recipes.md"} {
		page := read(t, path)
		samples := regexp.MustCompile("(?s)```console\n\\$ kifu ([^\n]*)\n(.*?)```").FindAllStringSubmatch(page, -1)
		if len(samples) == 0 {
			t.Fatalf("%s has no sample", path)
		}
		for _, sample := range samples {
			got, _ := kifu(t, strings.Fields(sample[1])...)
			if strings.HasSuffix(sample[2], "...\n") {
				head, _, _ := strings.Cut(got, "\n\n")
				got = head + "\n...\n"
			}
			if *update {
				page = strings.Replace(page, sample[0], "```console\n$ kifu "+sample[1]+"\n"+got+"```", 1)
			} else if got != sample[2] {
				t.Errorf("kifu %s prints\n%s", sample[1], got)
			}
		}
		if *update {
			write(t, path, page)
		}
	}
	picture := "docs/board.svg"
	if !*update {
		picture = t.TempDir() + "/board.svg"
	}
	kifu(t, "show", "testdata/games/seki-decides.sgf", "--output", picture)
	if read(t, picture) != read(t, "docs/board.svg") {
		t.Error("docs/board.svg is out of date")
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func TestRecipes(t *testing.T) {
	commands := regexp.MustCompile("```sh\nkifu (.*)\n").FindAllStringSubmatch(read(t, "../docs/recipes.md"), -1)
	dir := t.TempDir()
	for name, header := range map[string]string{
		"games/seki-decides": "DT[1999]", "games/half-point": "DT[1999]", "games/even-13x13": "DT[2005]",
		"cases/score-wrong-record": "", "cases/unsettled-group": "",
	} {
		write(t, filepath.Join(dir, "archive", filepath.Base(name)+".sgf"), strings.Replace(read(t, "../testdata/"+name+".sgf"), ";", ";"+header, 1))
	}
	t.Chdir(dir)
	t.Setenv("COLUMNS", "")
	// Each recipe prints, or writes into a file, what a pattern matches.
	answers := []struct{ file, pattern string }{
		{"train.jsonl", `^\{"file":"archive.half-point.*"ownership":.*\n\{"file":"archive.seki-decides.*"ownership":.*\n$`},
		{"by-year.csv", `winner_changes_percent.*\n1999,2,2,.*,1,50,1,50,1,50,.*\n2005,1,1,`},
		{"", `(?s)seki-decides.sgf.*With seki +[12] +[24]0.0%`},
		{"", `record_gap.*\n.*\narchive.score-wrong-record.sgf .* 6 +contradicts\n\n`},
		{"review/unsettled-group.sgf", `KU\[`},
	}
	if len(commands) != len(answers) {
		t.Fatalf("%d recipes, and %d answers", len(commands), len(answers))
	}
	for i, answer := range answers {
		args, err := shlex.Split(commands[i][1])
		got, status := kifu(t, args...)
		if answer.file != "" {
			got = read(t, answer.file)
		}
		if err != nil || status != 0 || !regexp.MustCompile(answer.pattern).MatchString(got) {
			t.Errorf("kifu %s exits with %d, and gives\n%s", commands[i][1], status, got)
		}
	}
}

func TestDocsAreComplete(t *testing.T) {
	findings, commands := read(t, "../docs/findings.md"), read(t, "../docs/commands.md")
	for _, name := range code.All {
		if !strings.Contains(findings, "| `"+name+"` |") {
			t.Errorf("docs/findings.md lacks %s", name)
		}
	}
	for _, c := range newRoot(streams{}).Commands() {
		if c.Example == "" {
			t.Errorf("the help of %s has no example", c.Name())
		}
		c.Flags().VisitAll(func(f *pflag.Flag) {
			if !strings.Contains(commands, "`--"+f.Name) {
				t.Errorf("docs/commands.md lacks --%s", f.Name)
			}
		})
	}
}
