package cmd

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"kifu/internal/record/code"
)

func TestReadmeShowsRealOutput(t *testing.T) {
	t.Chdir("..")
	t.Setenv("COLUMNS", "")
	readme := read(t, "README.md")
	samples := regexp.MustCompile("(?s)```console\n\\$ kifu ([^\n]*)\n(.*?)```").FindAllStringSubmatch(readme, -1)
	if len(samples) == 0 {
		t.Fatal("the README has no sample")
	}
	for _, sample := range samples {
		got, _ := kifu(t, strings.Fields(sample[1])...)
		if *update {
			readme = strings.Replace(readme, sample[0], "```console\n$ kifu "+sample[1]+"\n"+got+"```", 1)
			if err := os.WriteFile("README.md", []byte(readme), 0o666); err != nil {
				t.Fatal(err)
			}
		} else if got != sample[2] {
			t.Errorf("kifu %s prints\n%s", sample[1], got)
		}
	}
	picture := "docs/board.svg"
	if !*update {
		picture = t.TempDir() + "/board.svg"
	}
	if kifu(t, "show", "testdata/games/seki-decides.sgf", "--output", picture); read(t, picture) != read(t, "docs/board.svg") {
		t.Error("docs/board.svg is out of date")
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
