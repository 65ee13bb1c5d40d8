package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"golang.org/x/image/draw"

	"kifu/internal/record/picture/render"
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

func (b *bench) writeDump(count int) (string, error) {
	games, err := evenGames(spread(b.files, 50*b.sample))
	if err != nil {
		return "", err
	}
	path := filepath.Join(b.scratch, "dump.json")
	return path, writeFile(path, func(dump *bufio.Writer) (err error) {
		for i := 0; i < count && err == nil; i++ {
			err = writeOGS(dump, i, games[i%len(games)])
		}
		return err
	})
}

// photograph sets the reading of a rendered picture of 12 megapixels beside its decoding.
func (b *bench) photograph() error {
	const width, height, quality = 4000, 3000, 92
	scene := render.Draw(1, render.Stones(rand.New(rand.NewPCG(1, 1)), 19), height/4, false)
	large, path := image.NewRGBA(image.Rect(0, 0, width, height)), filepath.Join(b.scratch, "board.jpg")
	draw.ApproxBiLinear.Scale(large, image.Rect(0, 0, height, height), scene.Image, scene.Image.Bounds(), draw.Src, nil)
	var data bytes.Buffer
	err := errors.Join(jpeg.Encode(&data, large, &jpeg.Options{Quality: quality}), os.WriteFile(path, data.Bytes(), 0o666))
	if err != nil {
		return err
	}
	var decoding []time.Duration
	for range max(b.runs, 1) {
		start := time.Now()
		_, _ = jpeg.Decode(bytes.NewReader(data.Bytes())) // it has just been encoded
		decoding = append(decoding, time.Since(start))
	}
	slices.Sort(decoding)
	debug.FreeOSMemory() // a child's peak starts at its parent's size
	t, err := measure(b.runs, command(b.kifu, "validate", path))
	if err == nil {
		read, decode := t[0].cpu.Seconds(), decoding[len(decoding)/2].Seconds()
		printHeading("Picture", "Reading", "Decoding alone", "Ratio", "Peak memory")
		fmt.Printf("| 12 megapixels | %.2f s | %.2f s | %.2f | %d MB |\n", read, decode, read/decode, t[0].peak)
	}
	return err
}
