// Bench times kifu beside its peers on folders of SGF files, and prints a Markdown table.
//
//	go run ./bench [-katago 'katago gtp -model M -config C'] DIR...
//
// GNU Go is included if gnugo is on the PATH. The engines get a sample of the games.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

func main() {
	katago := flag.String("katago", "", "command line of KataGo in GTP mode")
	sample := flag.Int("sample", 20, "games that the engines judge; the slower commands get 50 times as many")
	runs := flag.Int("runs", 9, "runs of each quick command, of which the median counts")
	flag.Parse()
	if err := run(flag.Args(), *katago, *sample, *runs); err != nil {
		log.Fatal(err)
	}
}

// entry is one line of the table.
type entry struct {
	name        string
	games, runs int
	command     []string
}

func run(dirs []string, katago string, sample, runs int) error {
	files, err := findFiles(dirs)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "kifu-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	kifu := filepath.Join(scratch, "kifu")
	build := exec.Command("go", "build", "-o", kifu, "kifu")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	all := func(name string, runs int, args string) entry {
		return entry{name, len(files), runs, slices.Concat([]string{kifu}, strings.Fields(args), dirs)}
	}
	some := func(name string, n int, command ...string) entry {
		picked := spread(files, n)
		return entry{name, len(picked), 1, append(command, picked...)}
	}
	entries := []entry{
		{"`find -exec cat`", len(files), runs, slices.Concat([]string{"find"}, dirs, strings.Fields("-type f -exec cat {} +"))},
		all("`kifu validate`", runs, "validate"),
		all("`kifu score`, marked stones", runs, "score --format csv --dead marks"),
		all("`kifu score --dead auto`", 1, "score --format csv --dead auto"),
		all("the same with `--jobs 1`", 1, "score --format csv --dead auto --jobs 1"),
		some("`kifu score --dead auto --finish`", 50*sample, kifu, "score", "--format", "csv", "--dead", "auto", "--finish"),
		{"`kifu score`, one file", 1, 3 * runs, []string{kifu, "score", "--dead", "auto", files[0]}},
	}
	if _, err := exec.LookPath("gnugo"); err == nil {
		entries = append(entries, some("GNU Go, replay", 50*sample, "sh", "-c", `printf 'loadsgf %s\n' "$@" | gnugo --mode gtp`, "sh"))
		entries = append(entries, some("GNU Go, dead stones", sample, kifu, "score", "--engine-timeout", "10m", "--engine", "gnugo --mode gtp"))
	}
	if katago != "" {
		entries = append(entries, some("KataGo, dead stones", sample, kifu, "score", "--engine-timeout", "10m", "--engine", katago))
	}
	return printTable(entries)
}

func findFiles(dirs []string) (files []string, err error) {
	for _, dir := range dirs {
		err = errors.Join(err, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if strings.EqualFold(filepath.Ext(path), ".sgf") {
				files = append(files, path)
			}
			return err
		}))
	}
	if err == nil && files == nil {
		err = errors.New("name a folder of SGF files")
	}
	return files, err
}

// spread picks n files at even intervals.
func spread(files []string, n int) []string {
	picked := make([]string, min(n, len(files)))
	for i := range picked {
		picked[i] = files[i*len(files)/len(picked)]
	}
	return picked
}

func printTable(entries []entry) error {
	fmt.Printf("%d cores, %s/%s, %s\n\n", runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	fmt.Println("| Command | Games | Wall time | Games a second | CPU a game | Wall time a game, against cat |\n|---|--:|--:|--:|--:|--:|")
	var floor float64
	for _, e := range entries {
		t, err := measure(e)
		if err != nil {
			return fmt.Errorf("%s: %w", e.name, err)
		}
		each := t.wall.Seconds() / float64(e.games)
		if floor == 0 {
			floor = each
		}
		fmt.Printf("| %s | %d | %.3f s | %.1f | %.3f ms | %.2f |\n", e.name, e.games, t.wall.Seconds(), 1/each, 1000*t.cpu.Seconds()/float64(e.games), each/floor)
	}
	return nil
}

type timing struct{ wall, cpu time.Duration }

// measure returns the run of median wall time. Its CPU time includes the children's.
func measure(e entry) (timing, error) {
	timings := make([]timing, e.runs)
	for i := range timings {
		c := exec.Command(e.command[0], e.command[1:]...)
		var out strings.Builder
		if slices.Contains(e.command, "--engine") {
			c.Stdout = &out
		}
		start := time.Now()
		// Exit 1 only says that a record is illegal.
		if err := c.Run(); err != nil && c.ProcessState.ExitCode() != 1 {
			return timing{}, err
		}
		if strings.Contains(out.String(), "[engine]") {
			return timing{}, errors.New("the engine failed:\n" + out.String())
		}
		timings[i] = timing{time.Since(start), c.ProcessState.UserTime() + c.ProcessState.SystemTime()}
	}
	slices.SortFunc(timings, func(a, b timing) int { return int(a.wall - b.wall) })
	return timings[len(timings)/2], nil
}
