package main

import (
	"archive/zip"
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const million = 1_000_000

func (b *bench) million() error {
	distinct, err := b.writeDistinct(million)
	if err != nil {
		return err
	}
	collection, err := b.writeCollection()
	if err != nil {
		return err
	}
	marked := slices.Repeat([]string{collection}, (million+len(b.files)-1)/len(b.files))
	printHeading("A million games", "Wall time", "Against the line above", "Peak memory")
	for _, pair := range []struct {
		plain, other string
		paths        []string
	}{
		{"validate", "duplicates --format csv", []string{distinct}},
		{"score --format csv", "audit --format csv", []string{distinct}},
		{"score --format csv", "score --format csv --by year,komi", marked},
	} {
		t, err := measure(1, command(b.kifu, pair.plain, pair.paths...), command(b.kifu, pair.other, pair.paths...))
		if err != nil {
			return err
		}
		plain, other := t[0].wall.Seconds(), t[1].wall.Seconds()
		fmt.Printf("| `%s` | %.1f s | | %d MB |\n", pair.plain, plain, t[0].peak)
		fmt.Printf("| `%s` | %.1f s | %.2f | %d MB |\n", pair.other, other, other/plain, t[1].peak)
	}
	return nil
}

const tinyGame = "(;GM[1]SZ[9];B[cc];W[gg])\n"

// growth times inputs that are easy to read in quadratic time, at one size and at ten times that.
func (b *bench) growth() error {
	printHeading("Input", "Size", "CPU", "At ten times the size", "Peak memory then")
	for _, c := range []struct {
		name string
		size int
		make func(dir string, n int) (args []string, err error)
	}{
		{"Games with no closing parenthesis", 20_000, unclosedGames},
		{"Zip members named by `--files-from`", 3000, namedMembers},
		{"Exported files that share a name", 2000, sharedNames},
		{"`export --unique`, each game twice", 2000, b.copies},
		{"Fixes for one game", 2000, manyFixes},
		{"`--jobs`, on 100,000 games", 100, manyJobs},
	} {
		var commands [][]string
		for _, n := range []int{c.size, 10 * c.size} {
			dir, err := os.MkdirTemp(b.scratch, "")
			if err != nil {
				return err
			}
			args, err := c.make(dir, n)
			if err != nil {
				return err
			}
			commands = append(commands, append([]string{b.kifu}, args...))
		}
		t, err := measure(1, commands...)
		if err != nil {
			return err
		}
		small, large := t[0].cpu.Seconds(), t[1].cpu.Seconds()
		fmt.Printf("| %s | %d | %.2f s | %.2f s | %d MB |\n", c.name, c.size, small, large, t[1].peak)
	}
	return nil
}

func unclosedGames(dir string, n int) ([]string, error) {
	path, games := filepath.Join(dir, "games.sgf"), strings.Repeat(strings.ReplaceAll(tinyGame, ")", ""), n)
	return []string{"validate", path}, os.WriteFile(path, []byte(games), 0o666)
}

func (b *bench) copies(dir string, n int) ([]string, error) {
	distinct, err := b.writeDistinct(n)
	path := filepath.Join(dir, "games.sgf")
	args := []string{"export", "--unique", path, path, "--output", filepath.Join(dir, "out")}
	return args, errors.Join(err, os.Rename(distinct, path))
}

func manyJobs(dir string, n int) ([]string, error) {
	path, games := filepath.Join(dir, "games.sgf"), strings.Repeat(tinyGame, 100_000)
	return []string{"validate", "--jobs", strconv.Itoa(n), path}, os.WriteFile(path, []byte(games), 0o666)
}

// manyFixes gives one game n passes too many, and a sheet that removes each.
func manyFixes(dir string, n int) ([]string, error) {
	path, sheet := filepath.Join(dir, "game.sgf"), filepath.Join(dir, "fixes.csv")
	game := "(;GM[1]SZ[9]" + strings.Repeat(";B[];W[]", n/2) + ";B[cc];W[gg])"
	rows := []byte("file,property,value\n")
	for i := range n {
		rows = fmt.Appendf(rows, "%s,%d,remove\n", path, i+1)
	}
	args := []string{"export", path, "--apply", sheet, "--output", filepath.Join(dir, "out")}
	return args, errors.Join(os.WriteFile(path, []byte(game), 0o666), os.WriteFile(sheet, rows, 0o666))
}

func namedMembers(dir string, n int) ([]string, error) {
	path, list := filepath.Join(dir, "games.zip"), filepath.Join(dir, "list")
	var names strings.Builder
	err := writeFile(path, func(out *bufio.Writer) error {
		archive := zip.NewWriter(out)
		for i := range n {
			fmt.Fprintf(&names, "%s/%d.sgf\n", path, i)
			member, err := archive.CreateHeader(&zip.FileHeader{Name: strconv.Itoa(i) + ".sgf"})
			if err == nil {
				_, err = member.Write([]byte(tinyGame))
			}
			if err != nil {
				return err
			}
		}
		return archive.Close()
	})
	return []string{"validate", "--files-from", list}, errors.Join(err, os.WriteFile(list, []byte(names.String()), 0o666))
}

func sharedNames(dir string, n int) ([]string, error) {
	path, list := filepath.Join(dir, "game.sgf"), filepath.Join(dir, "list")
	err := errors.Join(
		os.WriteFile(path, []byte(tinyGame), 0o666),
		os.WriteFile(list, []byte(strings.Repeat(path+"\n", n)), 0o666),
	)
	return []string{"export", "--files-from", list, "--output", filepath.Join(dir, "out")}, err
}
