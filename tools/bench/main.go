// Bench times kifu beside its peers, and prints Markdown tables.
//
//	go run ./bench [-release REVISION] [-pro DIR] [-scale] [-katago 'katago gtp -model M -config C'] DIR...
//
// Each DIR holds SGF files whose dead stones are marked, and -pro games that stop before the dame. GNU Go
// is included if gnugo is on the PATH. The engines get a sample of the games.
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
	"strings"
)

// bench is a run's programs and games.
type bench struct {
	kifu, release, katago string
	// scratch is a folder that is removed at the end.
	scratch          string
	dirs, files, pro []string
	runs, sample     int
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	b := new(bench)
	revision := flag.String("release", "b3a243a", "the revision of kifu to compare with")
	pro := flag.String("pro", "", "a folder of professional games")
	scale := flag.Bool(
		"scale",
		false,
		"also run a million games, and the inputs that could grow too fast; needs 3 GB of disk",
	)
	flag.StringVar(&b.katago, "katago", "", "command line of KataGo in GTP mode")
	flag.IntVar(&b.sample, "sample", 20, "games that the engines judge; the slower commands get 50 times as many")
	flag.IntVar(
		&b.runs,
		"runs",
		9,
		"runs of each quick command, of which the median counts; the slower get a third as many",
	)
	flag.Parse()
	b.dirs = flag.Args()
	b.files, err = findFiles(b.dirs...)
	if err == nil && *pro != "" {
		b.pro, err = findFiles(*pro)
	}
	if err != nil {
		return err
	}
	b.scratch, err = os.MkdirTemp("", "kifu-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.scratch) }()
	if err := b.build(*revision); err != nil {
		return err
	}
	fmt.Printf("%d cores, %s/%s, %s\n", runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	tables := []func() error{b.againstPeers, b.otherCommands, b.auditAgainstItsParts, b.photograph}
	if *scale {
		tables = append(tables, b.million, b.growth)
	}
	for _, table := range tables {
		if err := table(); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) build(revision string) error {
	b.kifu = filepath.Join(b.scratch, "kifu")
	b.release = filepath.Join(b.scratch, "release")
	const script = `cd .. && go build -o "$1" . && mkdir "$2.src" &&
		git archive "$3" | tar -x -C "$2.src" && go -C "$2.src" build -o "$2" .`
	build := exec.Command("sh", "-c", script, "sh", b.kifu, b.release, revision)
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	return nil
}

func findFiles(dirs ...string) (files []string, err error) {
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
