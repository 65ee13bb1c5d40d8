package survey

import (
	"slices"

	"kifu/internal/board"
)

// LargestNakade is the most stones that can be captured for only one eye.
const LargestNakade = 6

// centre returns the point of a shape with the most neighbours in it, their
// number, and the number of adjacent pairs in the shape.
func centre(b *board.Board, shape []board.Vertex) (best board.Vertex, most, links int) {
	for _, v := range shape {
		count := 0
		for _, n := range b.Neighbors(v) {
			count += board.Bit(slices.Contains(shape, n))
		}
		links += count
		if count > most {
			best, most = v, count
		}
	}
	return best, most, links / 2
}

// Nakade names the shape of a connected space that can be reduced to one eye. It gives "" for any other space.
func Nakade(b *board.Board, space []board.Vertex) string {
	_, most, links := centre(b, space)
	switch size := len(space); {
	case size < 3:
		return "small eye"
	case size == 3:
		return "three-point eye"
	case size == 4 && most == 3:
		return "pyramid four"
	case size == 4 && links == 4:
		return "square four"
	case size == 5 && most == 4:
		return "crossed five"
	case size == 5 && links == 5:
		return "bulky five"
	case size == 6 && most == 4 && links == 6:
		return "rabbity six"
	}
	return ""
}

// VitalPoint returns the point that decides whether a space makes one eye or two, or None.
func VitalPoint(b *board.Board, space []board.Vertex) board.Vertex {
	if v, most, _ := centre(b, space); most >= 2 && Nakade(b, space) != "" {
		return v
	}
	return board.None
}
