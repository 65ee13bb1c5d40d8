// Package cmd is the command line of kifu: flags in, library call, output.
package cmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"kifu/internal/output/wrap"
	"kifu/internal/record/safe"
)

// version is set by the release build.
var version string

// streams are a command's standard files.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

func (s streams) complain(format string, args ...any) {
	width, _ := terminal(s.err)
	// There is nowhere else to say it.
	_, _ = fmt.Fprintln(s.err, wrap.Hanging("kifu: "+safe.Text(fmt.Sprintf(format, args...)), width))
}

// exitStatus is an error that has been reported already.
type exitStatus int

func (e exitStatus) Error() string { return fmt.Sprint("exit status ", int(e)) }

const (
	exitProblems    exitStatus = 1
	exitUsage       exitStatus = 2
	exitInterrupted exitStatus = 130
	exitClosedPipe  exitStatus = 141
)

// Main runs kifu with the process's arguments and streams, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	// Caught, so that a closed pipe is an error that lets engines be stopped.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	collectAt(150) // more saves little time, and takes a large archive past 50 MB
	return execute(ctx, os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr})
}

func execute(ctx context.Context, args []string, s streams) int {
	root := newRoot(s)
	root.SetArgs(args)
	var status exitStatus
	switch err := root.ExecuteContext(ctx); {
	case err == nil, errors.As(err, &status):
	case isClosedPipe(err):
		status = exitClosedPipe
	case errors.Is(err, context.Canceled):
		status = exitInterrupted
	default:
		for line := range strings.Lines(err.Error()) {
			line = strings.TrimSpace(line)
			if line != "" {
				s.complain("%s", line)
			}
		}
		status = exitUsage
	}
	return int(status)
}

func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}

func newRoot(s streams) *cobra.Command {
	root := &cobra.Command{
		Use:   "kifu",
		Short: "A referee for Go game records",
		Long: `kifu checks that Go game records are legal, counts them under several rule
sets, and shows where those disagree and why.

A PATH is a record (SGF, GIB, NGF, UGF, OGS's JSON, a list of moves or a typed
diagram), a folder, an archive, a member of one, or - for standard input.

Exit status: 0 all is well; 1 a record is illegal or unreadable, audit lists a
problem, or --check or --strict failed; 2 wrong usage, a missing PATH, or
output that could not be written.`,
		Example: `  kifu validate round3/
  kifu score games.zip --only winner
  kifu compare game.sgf`,
		Version:       buildVersion(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetIn(s.in)
	root.SetOut(s.out)
	root.SetErr(s.err)
	root.SetFlagErrorFunc(func(c *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, c.CommandPath())
	})
	root.AddCommand(
		newValidate(s),
		newScore(s),
		newCompare(s),
		newAudit(s),
		newShow(s),
		newExport(s),
		newDuplicates(s),
		newRules(s),
		newManual(s),
	)
	groupFlagsInHelp(root)
	refuseUnknownTopics(root)
	return root
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

// collectAt lets the heap grow by a percentage between collections, unless the user has set one.
func collectAt(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
