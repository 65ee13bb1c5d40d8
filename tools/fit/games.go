package main

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"kifu/internal/board"
	"kifu/rules"
	"kifu/sgf"
)

// set is the counted games of one folder.
type set struct {
	name   string
	weight float64
	games  []*game
	// checksum is of the final positions, so that a model can say which games it has seen.
	checksum uint32
}

func (s set) String() string {
	return fmt.Sprintf("%s, %d games, checksum %08x, weight %g", s.name, len(s.games), s.checksum, s.weight)
}

type game struct {
	// replay is of the record without its result, so that nothing can depend on it. margin is that result.
	replay          *sgf.Replay
	margin          float64
	weight          float64
	marked, heldOut bool
	hash            uint32
}

// load reads the first game of each SGF file at any depth in DIR[=WEIGHT], and keeps the games that were counted.
func load(arg string) (set, error) {
	dir, text, _ := strings.Cut(arg, "=")
	weight, err := strconv.ParseFloat(cmp.Or(text, "1"), 64)
	if err != nil {
		return set{}, err
	}
	var paths []string
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".sgf") {
			paths = append(paths, filepath.Join(dir, path))
		}
		return err
	})
	if err != nil {
		return set{}, fmt.Errorf("%s: %w", dir, err)
	}
	s := set{name: filepath.Base(dir), weight: weight}
	for _, path := range paths {
		record, err := readFirst(path)
		if err != nil {
			return set{}, err
		}
		replay := record.Replay(sgf.ReplayOptions{})
		margin, counted := record.Result.Points()
		if counted && replay.Countable {
			black, white := record.Marks()
			// By position, so that a game that is in two sets is on the same side in both.
			hash := crc32.ChecksumIEEE([]byte(replay.Position.String()))
			s.checksum += hash
			record.Result = sgf.Result{}
			s.games = append(s.games, &game{replay, margin, weight, black != nil || white != nil, hash%4 == 0, hash})
		}
	}
	return s, nil
}

func readFirst(path string) (*sgf.Record, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	reader, err := sgf.NewReader(bytes.NewReader(data), sgf.ReadOptions{DefaultRules: rules.Japanese})
	if err != nil {
		return nil, err
	}
	return reader.Read()
}

// print gives the share of the games that count which pass a test, for the fitted and the held-out games.
func (s set) print(what string, test func(i int) (passes, counts bool)) {
	var passed, counted [2]int
	for i, g := range s.games {
		passes, counts := test(i)
		passed[board.Bit(g.heldOut)] += board.Bit(passes && counts)
		counted[board.Bit(g.heldOut)] += board.Bit(counts)
	}
	percent := func(part int) float64 { return 100 * float64(passed[part]) / float64(counted[part]) }
	fmt.Printf(
		"  %-16s fitted %.2f%% of %d, held out %.2f%% of %d\n",
		what,
		percent(0),
		counted[0],
		percent(1),
		counted[1],
	)
}
