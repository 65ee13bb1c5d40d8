package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"kifu/rules"
)

func (b *bench) auditAgainstItsParts() error {
	printHeading("Games", "`audit`", "`score` and `duplicates`", "Ratio", "Peak memory")
	for _, files := range [][]string{b.files, spread(b.pro, 100*b.sample)} {
		if len(files) == 0 {
			continue
		}
		var commands [][]string
		for _, name := range []string{"audit", "score", "duplicates"} {
			commands = append(commands, command(b.kifu, name+" --format csv", files...))
		}
		t, err := measure(b.runs/3, commands...)
		if err != nil {
			return err
		}
		audit, parts := t[0].wall.Seconds(), (t[1].wall + t[2].wall).Seconds()
		fmt.Printf("| %d | %.2f s | %.2f s | %.2f | %d MB |\n", len(files), audit, parts, audit/parts, t[0].peak)
	}
	return nil
}

// writeOGS writes a game as a line of OGS's dump, with a time for each move.
func writeOGS(out *bufio.Writer, id int, moves []rules.Move) error {
	list := make([][3]int, len(moves))
	for i, m := range moves {
		list[i] = [3]int{m.Point.X, m.Point.Y, 900 + 37*i}
		if m.Pass {
			list[i][0], list[i][1] = -1, -1
		}
	}
	return json.NewEncoder(out).Encode(map[string]any{
		"game_id": id, "width": 19, "height": 19, "komi": 6.5, "rules": "japanese", "phase": "finished", "moves": list,
		"initial_player": "black", "black_player_id": 1, "white_player_id": 2, "winner": 2, "outcome": "Resignation",
	})
}

func (b *bench) jsonAgainstSGF() error {
	count := 5000 * b.sample
	games, err := evenGames(spread(b.files, 50*b.sample))
	if err != nil {
		return err
	}
	asJSON, asSGF := filepath.Join(b.scratch, "dump.json"), filepath.Join(b.scratch, "dump.sgf")
	err = writeFile(asJSON, func(dump *bufio.Writer) error {
		return writeFile(asSGF, func(collection *bufio.Writer) (err error) {
			for i := 0; i < count && err == nil; i++ {
				writeGame(collection, "RE[W+R]", games[i%len(games)])
				err = writeOGS(dump, i, games[i%len(games)])
			}
			return err
		})
	})
	if err != nil {
		return err
	}
	t, err := measure(b.runs/3, command(b.kifu, "validate", asSGF), command(b.kifu, "validate", asJSON),
		command(b.kifu, "validate", slices.Repeat([]string{asJSON}, 3)...))
	if err != nil {
		return err
	}
	printHeading("`validate`", "Wall time", "Peak memory")
	names := []string{fmt.Sprint(count, " games as SGF"), "The same as OGS's JSON", "Three times as many, as JSON"}
	for i, name := range names {
		fmt.Printf("| %s | %.2f s | %d MB |\n", name, t[i].wall.Seconds(), t[i].peak)
	}
	return nil
}
