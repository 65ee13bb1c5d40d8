package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"kifu/rules"
	"kifu/sgf"
)

// writeFile leaves the errors of a bufio.Writer to its Flush.
func writeFile(path string, write func(*bufio.Writer) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	return errors.Join(write(out), out.Flush(), file.Close())
}

func (b *bench) writeCollection() (string, error) {
	path := filepath.Join(b.scratch, "collection.sgf")
	return path, writeFile(path, func(out *bufio.Writer) error {
		for _, file := range b.files {
			data, err := os.ReadFile(file)
			if err != nil {
				return err
			}
			_, _ = out.Write(data)
		}
		return nil
	})
}

// evenGames reads the moves of those games that are 19x19, start on an empty board and are long.
func evenGames(files []string) (games [][]rules.Move, err error) {
	const long = 100
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		reader, _ := sgf.NewReader(bytes.NewReader(data), sgf.ReadOptions{}) // only an encoding can be wrong
		r, err := reader.Read()
		if err == nil && r.Width == 19 && r.Height == 19 && r.Handicap == 0 && len(r.Moves) > long {
			games = append(games, r.Moves)
		}
	}
	if games == nil {
		return nil, errors.New("there is no long even game on 19x19")
	}
	return games, nil
}

func writeGame(out *bufio.Writer, header string, moves []rules.Move) {
	_, _ = out.WriteString("(;GM[1]SZ[19]KM[6.5]RU[Japanese]" + header)
	for _, m := range moves {
		node := []byte{';', m.Color.String()[0], '[', byte('a' + m.Point.X), byte('a' + m.Point.Y), ']'}
		if m.Pass {
			node = append(node[:3], ']')
		}
		_, _ = out.Write(node)
	}
	_, _ = out.WriteString(")\n")
}

// playOn appends a move if it is legal.
func playOn(game *rules.Game, moves []rules.Move, m rules.Move) []rules.Move {
	before := game.Checkpoint()
	if rules.Chinese.Check(game.Play(m)) != rules.Legal {
		game.Rewind(before)
		return moves
	}
	return append(moves, m)
}

// writeSlips moves one stone of each game to the next point, and keeps the games that are then illegal.
func (b *bench) writeSlips() (path string, count int, err error) {
	games, err := evenGames(spread(b.pro, 20*b.sample))
	if err != nil {
		return "", 0, err
	}
	path = filepath.Join(b.scratch, "slips.sgf")
	random, game := rand.New(rand.NewPCG(1, 1)), new(rules.Game)
	err = writeFile(path, func(out *bufio.Writer) error {
		for _, moves := range games {
			p := &moves[random.IntN(len(moves))].Point
			p.X = max(p.X-1, 1-p.X)
			_ = game.Reset(19, 19)
			if slices.ContainsFunc(moves, func(m rules.Move) bool { return rules.Japanese.Check(game.Play(m)) != rules.Legal }) {
				writeGame(out, "", moves)
				count++
			}
		}
		return nil
	})
	return path, count, err
}

// writeDistinct writes legal games that have real openings and go on at random.
// Every tenth is the one before, cut short.
func (b *bench) writeDistinct(count int) (string, error) {
	const openings, opening, length, size = 1000, 30, 200, 19
	games, err := evenGames(spread(b.files, openings))
	if err != nil {
		return "", err
	}
	path := filepath.Join(b.scratch, "distinct.sgf")
	random, game := rand.New(rand.NewPCG(1, 1)), new(rules.Game)
	return path, writeFile(path, func(out *bufio.Writer) error {
		var moves []rules.Move
		for n := range count {
			header := fmt.Sprintf(
				"PB[Player %d]PW[Player %d]DT[%d-01-01]RE[B+R]",
				random.IntN(50_000),
				random.IntN(50_000),
				2000+n%25,
			)
			if n%10 == 9 {
				writeGame(out, header, moves[:len(moves)-random.IntN(length/4)])
				continue
			}
			_ = game.Reset(size, size)
			moves = moves[:0]
			var used [size * size]bool
			for _, m := range games[random.IntN(len(games))][:opening] {
				moves = playOn(game, moves, m)
				used[m.Point.Y*size+m.Point.X] = true
			}
			for _, at := range random.Perm(size * size) {
				if len(moves) < length && !used[at] {
					moves = playOn(
						game,
						moves,
						rules.Move{Color: moves[len(moves)-1].Color.Opponent(), Point: rules.Point{X: at % size, Y: at / size}},
					)
				}
			}
			writeGame(out, header, moves)
		}
		return nil
	})
}
