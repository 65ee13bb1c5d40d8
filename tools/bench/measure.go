package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// timing includes a command's children. peak is its memory in MB, where the system tells.
type timing struct {
	wall, cpu time.Duration
	peak      int
}

func (t timing) cpuEach(games int) float64 { return 1000 * t.cpu.Seconds() / float64(games) }

func command(program, args string, paths ...string) []string {
	return slices.Concat([]string{program}, strings.Fields(args), paths)
}

// measure runs the commands in turn, so that a busy moment slows them all,
// and returns for each the run of median CPU time.
func measure(runs int, commands ...[]string) ([]timing, error) {
	all := make([][]timing, len(commands))
	for range max(runs, 1) {
		for i, c := range commands {
			t, err := once(c)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", strings.Join(c[:2], " "), err)
			}
			all[i] = append(all[i], t)
		}
	}
	medians := make([]timing, len(commands))
	for i, timings := range all {
		slices.SortFunc(timings, func(a, b timing) int { return cmp.Compare(a.cpu, b.cpu) })
		medians[i] = timings[len(timings)/2]
	}
	return medians, nil
}

func once(args []string) (timing, error) {
	c := exec.Command(args[0], args[1:]...)
	var out strings.Builder
	if slices.Contains(args, "--engine") {
		c.Stdout = &out
	}
	// Each export starts from an empty folder, as a first one does.
	if i := slices.Index(args, "--output"); i >= 0 {
		if err := os.RemoveAll(args[i+1]); err != nil {
			return timing{}, err
		}
	}
	start := time.Now()
	// Exit 1 only says that a record is illegal.
	if err := c.Run(); err != nil && c.ProcessState.ExitCode() != 1 {
		return timing{}, err
	}
	if strings.Contains(out.String(), "[engine]") {
		return timing{}, errors.New("the engine failed:\n" + out.String())
	}
	return timing{time.Since(start), c.ProcessState.UserTime() + c.ProcessState.SystemTime(), peakOf(c.ProcessState)}, nil
}

func printHeading(titles ...string) {
	fmt.Printf("\n| %s |\n|---|%s\n", strings.Join(titles, " | "), strings.Repeat("--:|", len(titles)-1))
}
