// Package picture reads the stones of a board from a photograph or a screenshot.
//
// It guesses the spacing of the lines from how the picture repeats. A small network then says, for the patch around
// any place, where the nearest point is and what stands on it. So the grid is grown from one point to the edges.
package picture

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"sync"

	"kifu/internal/model"
	"kifu/internal/record/picture/network"
	"kifu/rules"
)

// Sizes lists the numbers of lines that a board in a picture may have.
var Sizes = []int{9, 13, 19}

// The errors of Read.
var (
	ErrNoBoard = errors.New("no board of 9, 13 or 19 lines is found in the picture; " +
		"take it again from above, in even light, with the whole board in view")
	ErrPartOfBoard = errors.New("only part of a board of 9, 13 or 19 lines is found in the picture; " +
		"take it again in even, white light, with all four edges in view")
)

//go:embed model.bin
var modelFile string

// Features names what a model must have been fitted on.
func Features() []string {
	features := []string{fmt.Sprint("patches of ", patchLines, " lines")}
	for _, l := range network.New() {
		features = append(features, fmt.Sprintf("%d channels of %dx%[2]d", l.Out, l.Across()))
	}
	return features
}

// Model returns the built-in model. tools/fit writes it.
func Model() model.File { return model.MustDecode(modelFile, Features()) }

// Fitted returns the built-in network.
var Fitted = sync.OnceValue(func() network.Network { return network.Decode(Model().Parameters) })

// Reading is the stones in a picture.
type Reading struct {
	Size int
	// Stones is row by row from the top. Unsure holds the places there of the points that may be misread.
	Stones  []rules.Color
	Unsure  []int
	Corners Corners
}

// Read finds the board in a picture, and reads its stones.
func (p *Pixels) Read(n network.Network) (*Reading, error) {
	// mostLooks bounds the time that a picture without a board takes, and fewestInPart points are no chance.
	const mostLooks, fewestInPart, enough = 5000, 40, 0.85
	e, best := &eye{Pixels: p, network: n}, new(grid)
	for _, s := range p.seeds() {
		if e.looks > mostLooks || best.share(best.square) >= enough && best.isWhole() {
			break
		}
		// A piece of a board, or a grid at half the scale, is borne out by fewer points than the board itself.
		if g := e.find(s.Frame); g != nil && g.support(g.square) > best.support(best.square) {
			best = g
		}
	}
	switch {
	case best.isWhole():
		return e.read(best.square.Dx(), best.corners()), nil
	case len(best.matches()) >= fewestInPart:
		return nil, ErrPartOfBoard
	}
	return nil, ErrNoBoard
}

// Text is the reading as a typed board.
func (r *Reading) Text() string {
	var text strings.Builder
	for at, c := range r.Stones {
		if text.WriteByte(".XO"[c]); (at+1)%r.Size == 0 {
			text.WriteByte('\n')
		}
	}
	for i, at := range r.Unsure {
		text.WriteString(map[bool]string{true: "Unsure: ", false: " "}[i == 0])
		text.WriteString(rules.Point{X: at % r.Size, Y: at / r.Size}.Name(r.Size))
	}
	return text.String()
}
