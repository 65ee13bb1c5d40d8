package main

import (
	"fmt"
	"os/exec"
	"slices"
)

func (b *bench) againstRelease() error {
	const slow = 3
	printHeading("Work", "Games", "CPU a game", "The release", "Ratio")
	finished := spread(b.pro, 50*b.sample)
	for _, work := range []struct {
		name, args  string
		games, runs int
		paths       []string
	}{
		{"Validate", "validate", len(b.files), b.runs, b.dirs},
		{"Count a marked game, to CSV", "score --format csv --dead marks", len(b.files), b.runs, b.dirs},
		{"Judge and count", "score --format csv --dead auto", len(b.files), b.runs / slow, b.dirs},
		{"Report, to HTML", "score --format html", len(b.files), b.runs / slow, b.dirs},
		{"Export", "export --unique --force -o " + b.scratch + "/out", len(b.files), b.runs / slow, b.dirs},
		{"Finish a professional game", "score --format csv --finish", len(finished), b.runs / slow, finished},
	} {
		if work.games == 0 {
			continue
		}
		t, err := measure(work.runs, command(b.kifu, work.args, work.paths...), command(b.release, work.args, work.paths...))
		if err != nil {
			return err
		}
		now, then := t[0].cpuEach(work.games), t[1].cpuEach(work.games)
		fmt.Printf("| %s | %d | %.3f ms | %.3f ms | %.2f |\n", work.name, work.games, now, then, now/then)
	}
	return nil
}

type entry struct {
	name        string
	games, runs int
	command     []string
}

func (b *bench) againstOthers() error {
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
	if _, err := exec.LookPath("gnugo"); err == nil {
		entries = append(
			entries,
			some("GNU Go, replay", 50*b.sample, "sh", "-c", `printf 'loadsgf %s\n' "$@" | gnugo --mode gtp`, "sh"),
		)
		entries = append(
			entries,
			some("GNU Go, dead stones", b.sample, b.kifu, "score", "--engine-timeout", "10m", "--engine", "gnugo --mode gtp"),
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
