package judge

import (
	"kifu/internal/board"
	"kifu/internal/endgame/reading"
)

// tactics is enough to see ladders, snapbacks and short races.
var tactics = reading.Effort{Quiet: 1, Nodes: 30}

// read notes whether a string falls to the opponent moving first, and holds if its owner does.
func (j *Judge) read(s *evidence) {
	if s.read || s.odds == -Settled {
		return
	}
	s.read = true
	j.reader.Guarded[s.head] = true
	s.attackable = j.reader.Attack(&j.board, s.head, tactics) != board.None
	s.defensible = !s.attackable || j.reader.Defensible(&j.board, s.head, tactics)
	j.reader.Guarded[s.head] = false
}
