package cmd

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"kifu/internal/run"
	"kifu/internal/run/input"
	"kifu/sgf"
	"kifu/sgf/code"
)

// inputs holds the flags that say which games are read, and how.
type inputs struct {
	given
	paths                             []string
	filesFrom, encoding, defaultRules string
	ignore                            []string
	jobs, game                        int
	typed                             typed
	// ownCodes lists what --ignore takes beside the codes of findings.
	ownCodes []string

	// waits says that workers wait on engines, so that more of them than cores can help.
	waits    bool
	games    run.Games
	progress *progress
}

func (in *inputs) addFlags(c *cobra.Command, many bool) {
	flags := c.Flags()
	in.flags = flags
	flags.StringVar(&in.encoding, "encoding", "", "read all text in this encoding, such as GBK or Shift_JIS")
	flags.StringVar(
		&in.defaultRules,
		"default-rules",
		"",
		"the rule set of records that name none (default: a guess, as a rule pass-stones)",
	)
	flags.StringSliceVar(&in.ignore, "ignore", nil, "waive the findings with these codes")
	flags.Var((*decimal)(&in.game), "game", "take only game `N` of each collection")
	complete(c, "default-rules", ruleNames())
	complete(c, "ignore", slices.Concat(code.All, in.ownCodes))
	if !many {
		in.jobs = 1
		return
	}
	flags.StringVar(&in.filesFrom, "files-from", "", "read more paths from `FILE`, one on each line; - is standard input")
	flags.VarP((*decimal)(&in.jobs), "jobs", "j", "number of workers (default: one for each core)")
}

func (in *inputs) prepare(paths []string) (err error) {
	const mostJobs = 1024
	in.paths = paths
	in.games.Walker.Stdin = in.in
	in.games.Read.Encoding = in.encoding
	if runtime.GOOS == "windows" {
		in.paths = expand(paths)
	}
	switch {
	case len(paths) == 0 && in.filesFrom == "":
		return eris.New("name a file, a folder, an archive, or - for standard input")
	case in.filesFrom == input.Stdin && slices.Contains(paths, input.Stdin):
		return eris.New("standard input cannot hold both --files-from and records")
	case in.jobs < 0 || in.jobs > mostJobs:
		return eris.Errorf("--jobs must be from 1 to %d", mostJobs)
	case in.game < 0:
		return eris.New("--game counts from 1")
	case in.jobs == 0:
		in.jobs = runtime.GOMAXPROCS(0)
	}
	if in.changed("default-rules") {
		if in.games.Read.DefaultRules, err = in.parseRules("default-rules", in.defaultRules); err != nil {
			return err
		}
	}
	if _, err := sgf.NewReader(nil, in.games.Read); err != nil {
		return eris.Wrap(err, "--encoding")
	}
	if err := choose("ignore", slices.Concat(code.All, in.ownCodes), in.ignore...); err != nil {
		return err
	}
	return cmp.Or(in.typed.apply(&in.games.Read, in.changed), in.checkPaths())
}

// expand replaces wildcards, which the shells of Windows leave to the program.
func expand(paths []string) (expanded []string) {
	for _, path := range paths {
		if matches, _ := filepath.Glob(path); matches != nil && strings.ContainsAny(path, "*?") {
			expanded = append(expanded, matches...)
		} else {
			expanded = append(expanded, path)
		}
	}
	return expanded
}

// checkPaths ends a run that has nothing to read before it prints empty tables.
func (in *inputs) checkPaths() error {
	if in.filesFrom == input.Stdin {
		return nil
	}
	if in.filesFrom != "" {
		_, err := os.Stat(in.filesFrom)
		return eris.Wrap(err, "--files-from")
	}
	var missing []error
	for _, path := range in.paths {
		if _, _, _, err := input.Locate(path); path == input.Stdin || !errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		missing = append(missing, eris.Errorf("%s: no such file or folder", path))
	}
	return errors.Join(missing...)
}

// eachPath gives the arguments, and then the paths of --files-from.
func (in *inputs) eachPath(visit func(string) error) error {
	for _, path := range in.paths {
		if err := visit(path); err != nil {
			return err
		}
	}
	if in.filesFrom == "" {
		return nil
	}
	list := in.in
	if in.filesFrom != input.Stdin {
		f, err := os.Open(in.filesFrom)
		if err != nil {
			return eris.Wrap(err, "--files-from")
		}
		defer f.Close()
		list = f
	}
	return eachLine(list, visit)
}

func eachLine(list io.Reader, visit func(string) error) error {
	lines := bufio.NewScanner(transform.NewReader(list, unicode.BOMOverride(transform.Nop)))
	for lines.Scan() {
		if path := listedPath(lines.Text()); path != "" {
			if err := visit(path); err != nil {
				return err
			}
		}
	}
	return eris.Wrap(lines.Err(), "--files-from")
}

// listedPath drops the spaces around a line, unless they are part of a file's name.
func listedPath(line string) string {
	trimmed := strings.TrimSpace(line)
	if trimmed != line && trimmed != "" {
		if _, err := os.Lstat(line); err == nil {
			return line
		}
	}
	return trimmed
}

// allPaths reads --files-from to its end now, for a run that must know its inputs before it writes.
func (in *inputs) allPaths() (paths []string, err error) {
	err = in.eachPath(func(path string) error {
		paths = append(paths, path)
		return nil
	})
	in.paths = paths
	in.filesFrom = ""
	return paths, err
}

// each does a task on every game, with a progress bar.
func each[T run.Result](ctx context.Context, in *inputs, task run.Task[T]) error {
	in.games.Paths, in.games.Only, in.games.Workers = in.eachPath, in.game, in.jobs
	if !in.waits {
		in.games.Workers = min(in.jobs, runtime.GOMAXPROCS(0)) // more would only hold memory
	}
	in.progress = in.newProgress(ctx)
	defer in.progress.clear()
	return run.Each(ctx, &in.games, in.progress, task)
}

// reportPassedOver is for runs whose output has no summary to say it in.
func (in *inputs) reportPassedOver() {
	if files, archives := in.games.Walker.OtherFiles.Load(), in.games.Walker.NestedArchives.Load(); files+archives > 0 {
		in.complain("passed over: %d other files, %d archives in archives", files, archives)
	}
	if copies := in.games.Walker.SetAside.Load(); copies > 0 {
		in.complain("passed over: %d files of spare copies; name the folder %s to read them", copies, input.CopiesFolder)
	}
}

// conclude gives the exit status of a run that got to its end.
func (in *inputs) conclude(failed bool) error {
	in.ignores(!in.games.SawDiagram, "as no input is a typed diagram", typedFlags...)
	switch missing := in.games.Walker.Missing.Load(); {
	case missing > 0:
		return eris.Errorf("%d of the paths named do not exist", missing)
	case in.games.Count == 0 && in.game > 0:
		return eris.Errorf("there is no game %d", in.game)
	case in.games.Count == 0:
		in.complain("no game records were found")
	case failed, in.games.Untested:
		return exitProblems
	}
	return nil
}

func (in *inputs) reportInterruption() {
	if in.games.Last == nil {
		in.complain("interrupted before the first game")
		return
	}
	in.complain("interrupted after %d games; the last was %s", in.games.Count, in.games.Last.Label())
}

// endEarly keeps what an interrupted run has printed.
func (in *inputs) endEarly(to *destination) error {
	const suffix = ".partial"
	toFile := to.file != nil
	if err := to.commit(suffix); err != nil {
		return err
	}
	in.reportInterruption()
	if toFile {
		in.complain("the rows so far are in %s", to.path+suffix)
	}
	return exitInterrupted
}
