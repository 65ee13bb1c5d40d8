package finish

import (
	"kifu/internal/board"
	"kifu/internal/survey"
)

type Move struct {
	Color    board.Color
	At       board.Vertex
	Captured int
}

func Play(b *board.Board, dead *survey.Marks, next board.Color) []Move { return nil }
