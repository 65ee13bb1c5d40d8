package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
)

func (b *bench) againstPeers() error {
	const slow = 3
	dumped := 1000 * b.sample
	dump, err := b.writeDump(dumped)
	if err != nil {
		return err
	}
	printHeading("Work", "Games", "CPU a game", "The release", "Ratio", "GNU Go", "Times kifu's")
	all, finished, explained := len(b.files), spread(b.pro, 50*b.sample), spread(b.files, 30*b.sample)
	many, few, out := spread(b.files, 50*b.sample), spread(b.files, b.sample), filepath.Join(b.scratch, "out")
	for _, work := range []struct {
		name, args  string
		games, runs int
		paths       []string
		// GNU Go loads each of its games, and then gets the commands in gtp.
		gtp      string
		forGnuGo []string
	}{
		{"Validate", "validate", all, b.runs, b.dirs, "", many},
		{"Validate OGS's JSON", "validate", dumped, b.runs / slow, []string{dump}, "", many},
		{"Count a marked game, to CSV", "score --format csv --dead marks", all, b.runs, b.dirs, "", nil},
		{"Judge and count", "score --format csv --dead auto", all, b.runs / slow, b.dirs, "final_status_list dead", few},
		{
			"Finish a professional game", "score --format csv --finish", len(finished), b.runs / slow, finished,
			"final_score", spread(b.pro, b.sample),
		},
		{"Explain", "score --format jsonl --explain", len(explained), b.runs / slow, explained, "dragon_status", few},
		{"Export", "export --output " + out, all, b.runs / slow, b.dirs, "printsgf " + out + ".sgf", many},
		{"Report, to HTML", "score --format html", all, b.runs / slow, b.dirs, "", nil},
	} {
		if work.games == 0 {
			continue
		}
		t, err := measure(work.runs, command(b.kifu, work.args, work.paths...), command(b.release, work.args, work.paths...))
		if err != nil {
			return err
		}
		now, then := t[0].cpuEach(work.games), t[1].cpuEach(work.games)
		peer, err := againstGnuGo(now, work.gtp, work.forGnuGo)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %.3f ms | %.3f ms | %.2f | %s |\n", work.name, work.games, now, then, now/then, peer)
	}
	return nil
}

// againstGnuGo gives two cells: GNU Go's time for a game, and its ratio to kifu's. They are empty without GNU Go.
func againstGnuGo(kifu float64, gtp string, files []string) (string, error) {
	if _, err := exec.LookPath("gnugo"); err != nil || len(files) == 0 {
		return "|", nil //nolint:nilerr // GNU Go is optional.
	}
	const script = `for file; do printf 'loadsgf %s\n%s\n' "$file" "$0"; done | gnugo --mode gtp`
	t, err := measure(1, append([]string{"sh", "-c", script, gtp}, files...))
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%.1f ms | %.0f", t[0].cpuEach(len(files)), t[0].cpuEach(len(files))/kifu), nil
}

type entry struct {
	name        string
	games, runs int
	command     []string
}

func (b *bench) otherCommands() error {
	some := func(name string, n int, command ...string) entry {
		picked := spread(b.files, n)
		return entry{name, len(picked), 1, append(command, picked...)}
	}
	entries := []entry{
		{
			"`find -exec cat`",
			len(b.files),
			b.runs,
			slices.Concat([]string{"find"}, b.dirs, command("-type", "f -exec cat {} +")),
		},
		{"`kifu validate`", len(b.files), b.runs, command(b.kifu, "validate", b.dirs...)},
		{"`kifu score --dead auto`", len(b.files), 1, command(b.kifu, "score --format csv --dead auto", b.dirs...)},
		{"`kifu score`, one file", 1, 3 * b.runs, command(b.kifu, "score --dead auto", b.files[0])},
	}
	if b.pro != nil {
		path, games, err := b.writeSlips()
		if err != nil {
			return err
		}
		entries = append(
			entries,
			entry{"`kifu validate --suggest`, faulty games", games, 1, command(b.kifu, "validate --suggest", path)},
		)
	}
	if b.katago != "" {
		entries = append(
			entries,
			some("KataGo, dead stones", b.sample, b.kifu, "score", "--engine-timeout", "10m", "--engine", b.katago),
		)
	}
	printHeading("Command", "Games", "Wall time", "Games a second", "CPU a game")
	for _, e := range entries {
		t, err := measure(e.runs, e.command)
		if err != nil {
			return err
		}
		wall := t[0].wall.Seconds()
		fmt.Printf(
			"| %s | %d | %.3f s | %.1f | %.3f ms |\n",
			e.name,
			e.games,
			wall,
			float64(e.games)/wall,
			t[0].cpuEach(e.games),
		)
	}
	return nil
}
