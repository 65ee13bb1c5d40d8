package endgame

import (
	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/rules"
)

// eternalTurns is the length of the cycle in eternal life.
const eternalTurns = 4

// Cycle names the cycle that the players can go round from a position, or gives "". last is the play that led to it.
func Cycle(position rules.Position, next rules.Color, last rules.Move) Shape {
	b := survey.GobanOf(position)
	defer b.Release()
	var kos []board.Vertex
	for head := range b.Heads() {
		if b.InKoShape(head) && isFought(b, head) {
			kos = append(kos, head)
		}
	}
	// Three kos go round unless one player holds them all.
	if len(kos) > 2 && len(byColor(b, kos)) == 2 {
		return CycleOfKos(len(kos))
	}
	if at := b.Played(last); at != board.None && goesRound(b, board.Color(next), at, []uint64{b.Hash()}) {
		return EternalLife
	}
	return ""
}

// CycleOfKos names a cycle of three kos or more.
func CycleOfKos(kos int) Shape { return [...]Shape{TripleKo, QuadrupleKo, QuintupleKo}[min(kos-3, 2)] }

// isFought reports whether a stone in ko stands against a string that is short of liberties, or beside one.
func isFought(b *survey.Goban, stone board.Vertex) bool {
	const few = 4
	isShort := func(v board.Vertex) bool { return b.At(v).IsStone() && b.Stones(v) > 1 && b.IsShort(v, few) }
	return b.Beside(stone, isShort) || b.Beside(b.LastLiberty(stone), isShort)
}

// goesRound reports whether sacrifices and captures near a point bring the first of some positions back, with no ko.
func goesRound(b *survey.Goban, next board.Color, near board.Vertex, seen []uint64) bool {
	const reach = 3
	if len(seen) > eternalTurns {
		return b.Hash() == seen[0]
	}
	for v := range board.Vertex(b.Len()) {
		if b.At(v) != board.Empty || b.Distance(v, near) > reach || !b.Try(next, v) {
			continue
		}
		isForcing := b.Ko() == board.None && (b.InAtari(v) || len(b.Removed()) > 0)
		isCycle := isForcing && goesRound(b, next.Opponent(), near, append(seen, b.Hash()))
		if b.Undo(); isCycle {
			return true
		}
	}
	return false
}
