package finish

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/reading"
)

// outcome is one way to finish a spot.
type outcome struct {
	plays []play
	// value is what the plays add to Black's lead in territory and prisoners.
	value int
	// defences and enclosed, the dame that end as territory, are by colour.
	defences [3]defence
	enclosed [3]int
	// freed counts the enclosed dame that held a dead stone.
	freed [3]int
	// open counts the dame that nobody filled.
	open int
}

// concession is what the search charges for a string that a line leaves beyond rescue:
// more than protecting it would have cost.
const concession = 3

// worth is the value as the players compare it.
func (o *outcome) worth() int {
	return o.value + concession*(o.defences[board.White].conceded-o.defences[board.Black].conceded)
}

// undone counts the open dame and the strings that are left to their fate.
func (o *outcome) undone() int {
	return o.open + o.defences[board.White].conceded + o.defences[board.Black].conceded
}

// Past these bounds the search follows only the most urgent dame.
const (
	endsPerSearch  = 10
	turnsPerSearch = 200
)

// search plays out the dame of one spot, with all the others filled.
//
// It leaves protection to the end. The board is the same whenever a protective move
// is played, so this finds the fewest that a player with foresight needs.
type search struct {
	*ground
	spot *spot
	// elsewhere holds the threatened stones of the other spots.
	elsewhere []board.Vertex
	// start is the length of the trail before the spot's own plays.
	start int
	// known holds the outcomes at the usual effort, by the board with the dame filled.
	known map[uint64]*outcome
	// encloses lets a player keep even a dame or two that he surrounds. Players who stopped saw no point left to gain, so
	// as a rule he fills those.
	encloses bool
	// least is the ease with which a dame must be filled.
	least ease
	// ends and turns are what the present search may still try.
	ends, turns int
}

// conclude protects what needs it, and returns the outcome. It leaves the board as it was.
func (s *search) conclude(effort reading.Effort) *outcome {
	filled, o := len(s.trail), new(outcome)
	defer s.takeBack(filled)
	if !s.encloses {
		s.fillEnclosed(s.spot.dame)
	}
	s.guard(s.spot.watched, s.elsewhere)
	// A protective move can open a dame, or give the liberties for an attack on the other side.
	for before := -1; before != len(s.trail); {
		before = len(s.trail)
		for _, c := range colors {
			s.protect(c, s.spot, effort, &o.defences[c])
		}
		s.fillInTurn(s.spot.dame, board.Black, s.least)
	}
	o.plays = slices.Clone(s.trail[s.start:])
	for _, v := range s.spot.dame {
		owner := s.ownerNow(v)
		o.value += owner.ForBlack()
		o.enclosed[owner]++
		o.freed[owner] += board.Bit(s.dead[v] != board.Empty)
		o.open += board.Bit(s.board.At(v) == board.Empty && owner == board.Empty)
	}
	for _, p := range o.plays {
		switch {
		case p.purpose == takesKo:
			o.value += 2 * p.color.ForBlack() // a prisoner, and the point played on
		case p.purpose == protects && !s.inSeki[p.at]:
			o.value -= s.owner[p.at].ForBlack()
		}
	}
	return o
}

func (s *search) end() *outcome {
	hash := s.board.Hash()
	if s.known[hash] == nil {
		s.known[hash] = s.conclude(usual)
		s.ends--
	}
	return s.known[hash]
}

// greedy is the outcome if c gets all the dame.
func (s *search) greedy(c board.Color) *outcome {
	defer s.takeBack(len(s.trail))
	s.fillGreedily(s.spot.dame, c)
	return s.end()
}

// inTurn is the outcome of best play with first to move, which lies between two worths.
func (s *search) inTurn(first board.Color, low, high int) *outcome {
	s.ends = endsPerSearch
	s.turns = turnsPerSearch
	return s.best(first, low, high, false)
}

// best is an alpha-beta search over who gets which dame.
func (s *search) best(c board.Color, low, high int, passed bool) *outcome {
	s.turns--
	start := len(s.trail)
	var best *outcome
	for _, v := range s.choices(c, passed) {
		s.play(play{c, v, fillsDame})
		o := s.best(c.Opponent(), low, high, v == board.None)
		s.takeBack(start)
		if best == nil || c.ForBlack()*(o.worth()-best.worth()) > 0 {
			best = o
		}
		if c == board.Black {
			low = max(low, best.worth())
		} else {
			high = min(high, best.worth())
		}
		if low >= high || s.ends <= 0 || s.turns <= 0 {
			break
		}
	}
	if best == nil {
		return s.end()
	}
	return best
}

// choices lists c's fills, and None for a pass if they are all awkward. Somebody
// has to fill each dame, since stones beside an open one would be in seki.
func (s *search) choices(c board.Color, passed bool) []board.Vertex {
	if fills := s.fills(s.spot.dame, c, comfortable); len(fills) > 0 {
		return fills
	}
	fills := s.fills(s.spot.dame, c, awkward)
	if !passed && len(s.fills(s.spot.dame, c.Opponent(), awkward)) > 0 {
		return slices.Insert(fills, 0, board.None)
	}
	return fills
}

// enclosing is the outcome if the players fill in turn, and keep every dame that they surround.
func (s search) enclosing(first board.Color) *outcome {
	defer s.takeBack(len(s.trail))
	s.encloses = true
	s.fillInTurn(s.spot.dame, first, awkward)
	return s.conclude(usual)
}

// timid is the outcome if the dame that take a connection first are left open.
func (s search) timid(first board.Color) *outcome {
	defer s.takeBack(len(s.trail))
	s.least = comfortable
	s.fillInTurn(s.spot.dame, first, comfortable)
	return s.conclude(usual)
}

// reread is an outcome with the same dame, and protection after deep reading.
func (s *search) reread(o *outcome) *outcome {
	defer s.takeBack(len(s.trail))
	for _, p := range o.plays {
		if p.purpose == protects {
			break
		}
		s.play(p)
	}
	return s.conclude(deep)
}

// koWon is the outcome if c takes a ko and connects it, or nil if c has none to take here.
func (s *search) koWon(c board.Color, kos []board.Vertex) *outcome {
	defer s.takeBack(len(s.trail))
	for _, stone := range kos {
		if s.living(stone) != c.Opponent() || !slices.Contains(s.spot.stones, stone) || !s.board.InAtari(stone) {
			continue
		}
		start := len(s.trail)
		if s.play(play{c, s.board.LastLiberty(stone), takesKo}) && len(s.board.Removed()) == 1 &&
			s.play(play{c, stone, protects}) {
			s.fillInTurn(s.spot.dame, c.Opponent(), awkward)
			return s.conclude(usual)
		}
		s.takeBack(start)
	}
	return nil
}
