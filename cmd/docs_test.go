package cmd

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/shlex"
	"github.com/spf13/pflag"

	"kifu/internal/kifutest"
	"kifu/internal/record/dialect"
	"kifu/internal/run/audit"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/scoring"
	"kifu/sgf/code"
)

func manual(t *testing.T) (paths []string) {
	t.Helper()
	for _, pattern := range []string{"../README.md", "../docs/*.md", "../docs/*/*.md"} {
		found, _ := filepath.Glob(pattern)
		for _, path := range found {
			absolute, _ := filepath.Abs(path)
			paths = append(paths, absolute)
		}
	}
	return paths
}

var (
	fenced    = regexp.MustCompile("(?s)```(sh|console|text \\S+)\n(.*?)```")
	generated = regexp.MustCompile(`(?s)<!-- (kifu .*?) -->\n(.*?)<!-- end -->`)
)

// Each page is followed from its top, in a folder of its own. A block of text with a name is saved under that name.
func TestTheManualsCommands(t *testing.T) {
	data, _ := filepath.Abs("../testdata")
	ci := read(t, "../.ci/run")
	for _, path := range manual(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Chdir(t.TempDir())
			t.Setenv("COLUMNS", "")
			if err := os.CopyFS("testdata", os.DirFS(data)); err != nil {
				t.Fatal(err)
			}
			page := read(t, path)
			fresh := fenced.ReplaceAllStringFunc(page, func(block string) string { return follow(t, block, ci) })
			fresh = generated.ReplaceAllStringFunc(fresh, func(block string) string {
				m := generated.FindStringSubmatch(block)
				return "<!-- " + m[1] + " -->\n" + runLine(t, m[1]) + "<!-- end -->"
			})
			if *update {
				kifutest.Save(t, path, fresh)
			} else if fresh != page {
				t.Errorf("the page is out of date; with today's output it is\n%s", fresh)
			}
		})
	}
}

// follow returns the block with today's output.
// A sample that ends in three dots shows the first paragraph, and between further dots any that it starts to quote.
func follow(t *testing.T, block, ci string) string {
	m := fenced.FindStringSubmatch(block)
	switch kind, name, _ := strings.Cut(m[1], " "); kind {
	case "text":
		kifutest.Save(t, name, m[2])
	case "console":
		line, _, _ := strings.Cut(m[2], "\n")
		got := runLine(t, strings.TrimPrefix(line, "$ "))
		if strings.HasSuffix(m[2], "...\n") {
			paragraphs := strings.Split(got, "\n\n")
			got = paragraphs[0] + "\n...\n"
			for _, quoted := range strings.Split(m[2], "...\n")[1:] {
				word, _, _ := strings.Cut(quoted, " ")
				isQuoted := func(p string) bool { return word != "" && strings.HasPrefix(p, word+" ") }
				if i := slices.IndexFunc(paragraphs, isQuoted); i >= 0 {
					got += paragraphs[i] + "\n...\n"
				}
			}
		}
		return "```console\n" + line + "\n" + got + "```"
	default:
		for line := range strings.Lines(m[2]) {
			line, _, _ = strings.Cut(line, " #")
			line = strings.Replace(strings.TrimSpace(line), "go run . ", "kifu ", 1)
			switch program, _, _ := strings.Cut(line, " "); {
			case program == "kifu":
				runLine(t, line)
			case program == "git":
				runGit(t, line)
			case !strings.Contains(ci, line):
				t.Errorf(".ci/run does not run %s", line)
			}
		}
	}
	return block
}

func runGit(t *testing.T, line string) {
	t.Helper()
	args, _ := shlex.Split(line)
	author := []string{"-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"}
	if out, err := exec.Command(kifutest.Program(t, "git"), append(author, args[1:]...)...).CombinedOutput(); err != nil {
		t.Errorf("%s: %v\n%s", line, err, out)
	}
}

// runLine fails on a warning, and on any exit status but 0 unless the command is there to find faults.
func runLine(t *testing.T, line string) string {
	t.Helper()
	line, from, hasInput := strings.Cut(line, " < testdata")
	input := ""
	if hasInput {
		input = read(t, "testdata"+from)
	}
	// The scripted KataGo takes any file.
	args, err := shlex.Split(strings.ReplaceAll(line, "$NETWORK", "testdata/README.md"))
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(line, "gnugo") {
		kifutest.Program(t, "gnugo")
	}
	var out, complaints bytes.Buffer
	status := execute(t.Context(), args[1:], streams{strings.NewReader(input), &out, &complaints})
	findsFaults := regexp.MustCompile(`^kifu (audit testdata|audit round|validate testdata/illegal)`).MatchString(line) &&
		!strings.Contains(line, "--baseline") && !strings.Contains(line, "--summary")
	if findsFaults != (status == 1) || status > 1 || strings.Contains(complaints.String(), "warning") {
		t.Errorf("%s exits with %d:\n%s%s", line, status, &out, &complaints)
	}
	return out.String()
}

func TestTheReferenceIsComplete(t *testing.T) {
	wants := func(page, before, after string, names ...string) {
		t.Helper()
		text := read(t, "../docs/"+page)
		for _, name := range names {
			if !strings.Contains(text, before+name+after) {
				t.Errorf("docs/%s lacks %s", page, name)
			}
		}
	}
	wants("findings.md", "| `", "` |", code.All...)
	wants("selecting.md", "`", "`", query.KindNames(true)...)
	wants("rules.md", "`", "`", dialect.RuleNames[1:]...)
	wants("output.md", "`", "`", slices.Concat(audit.Facts.Names(), duplicates.MemberFacts.Names())...)
	for _, cause := range scoring.Causes() {
		wants("rules.md", "`", "`", string(cause))
	}
	fields := row.NewCatalog([]row.Column{{Label: "NAME"}}).Fields
	for _, f := range append(fields, row.Suggestions, row.Rulings, row.Ownership, row.Estimate, row.Correction,
		row.Corrected) {
		wants(map[bool]string{false: "output.md", true: "selecting.md"}[f.Shown == row.Nowhere], "`", "`", f.Name)
	}
	for _, c := range newRoot(streams{}).Commands() {
		if c.Example == "" {
			t.Errorf("the help of %s has no example", c.Name())
		}
		c.Flags().VisitAll(func(f *pflag.Flag) { wants("commands.md", "`--", "", f.Name) })
	}
}

func TestTheManualsLinksLead(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^:)#]*)(?:#([^)]*))?\)`)
	for _, path := range manual(t) {
		page := read(t, path)

		for _, m := range link.FindAllStringSubmatch(page, -1) {
			target := read(t, filepath.Join(filepath.Dir(path), cmp.Or(m[1], filepath.Base(path))))
			headings := strings.NewReplacer(" ", "-", "'", "", ":", "").Replace(strings.ToLower(target))
			if m[2] != "" && !strings.Contains(headings, "#-"+m[2]+"\n") {
				t.Errorf("%s: %s leads nowhere", path, m[0])
			}
		}
	}

}
