package scoring

import (
	"fmt"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
	"kifu/internal/record/words"
	"kifu/rules"
)

// Fate is what a Ruling makes of some stones.
type Fate string

// The fates.
const (
	Dead   Fate = "dead"
	Alive  Fate = "alive"
	InSeki Fate = "seki"
)

// Ruling is the fate of a group, with the line of play behind it.
type Ruling struct {
	Points []rules.Point
	Fate   Fate
	// Rules names the rule sets that rule so.
	Rules []string
	// Proved says that the loser loses even if he starts. Otherwise the fate is a judgement, or a person's word.
	Proved bool
	// Line starts from the final board, with the player whose turn it is. A dead group's ends in its capture.
	Line []rules.Move
	// Reason is one sentence for a player.
	Reason string
}

// hearing works out the rulings of one rule set.
type hearing struct {
	game
	end     *final
	score   *Score
	b       *goban
	referee *proof.Referee
	next    rules.Color
}

// rulings explains the maps that were counted. Rule sets that rule alike share an entry.
func (g game) rulings(r *Report, end *final) (list []Ruling) {
	for i := range r.Scores {
		s := &r.Scores[i]
		if g.playsOut(s.Rules, end.agreed) || g.keepsAll(s.Rules, end) {
			continue
		}
		h := hearing{game: g, end: end, score: s, b: s.Map.goban(), next: g.replay.Next}
		if len(end.added) > 0 {
			h.next = end.added[len(end.added)-1].Color.Opponent()
		}
		list = h.add(list, slices.DeleteFunc(slices.Concat(r.Unsure, g.options.ExplainAt), func(p rules.Point) bool {
			return s.Map.At(p).stone() == rules.Empty
		}))
		h.b.release()
	}
	return list
}

func (h *hearing) add(list []Ruling, unsure []rules.Point) []Ruling {
	var dead survey.Marks
	for _, p := range h.score.Map.Dead() {
		dead[h.b.Head(h.b.vertex(p))] = true
	}
	h.referee = proof.NewReferee(&h.b.Board, &dead)
	defer h.referee.Release()
	var ruled []rules.Point
	rule := func(fate Fate, stones []rules.Point) {
		for len(stones) > 0 && !slices.Contains(ruled, stones[0]) {
			i := slices.IndexFunc(list, func(r Ruling) bool {
				return r.Fate == fate && slices.Contains(r.Points, h.largest(stones))
			})
			if i < 0 {
				i, list = len(list), append(list, h.hear(fate, stones))
			}
			list[i].Rules, ruled = append(list[i].Rules, h.score.Rules.Name), append(ruled, list[i].Points...)
			stones = slices.DeleteFunc(slices.Clone(stones), func(p rules.Point) bool { return slices.Contains(ruled, p) })
		}
	}
	for _, p := range h.score.Map.Dead() {
		rule(Dead, h.b.stones(h.referee.Group(h.b.vertex(p))...))
	}
	for _, p := range h.end.m.Dead() {
		rule(Alive, h.b.stones(h.b.vertex(p)))
	}
	for _, stones := range h.score.Map.Sekis() {
		rule(InSeki, slices.DeleteFunc(slices.Clone(stones), func(p rules.Point) bool { return slices.Contains(ruled, p) }))
	}
	for _, p := range unsure {
		rule(Alive, h.b.stones(h.b.vertex(p)))
	}
	return list
}

// largest returns a stone of the largest string among some.
func (h *hearing) largest(stones []rules.Point) rules.Point {
	return slices.MaxFunc(stones, func(p, q rules.Point) int {
		return h.b.Stones(h.b.vertex(p)) - h.b.Stones(h.b.vertex(q))
	})
}

// hear rules on some stones. If a line captures only some of those that are dead, the ruling is on those.
func (h *hearing) hear(fate Fate, stones []rules.Point) Ruling {
	r, stone, rule := Ruling{Points: stones, Fate: fate}, h.largest(stones), proof.Hypothetical
	if resumes(h.score.Rules) {
		rule = proof.Resumed
	}
	line, proved := h.referee.Show(h.b.vertex(stone), rule)
	r.Proved = proved
	owner := h.score.Map.At(stone).stone()
	rivals := slices.DeleteFunc(slices.Clone(stones), func(p rules.Point) bool {
		return h.score.Map.At(p).stone() == owner
	})
	if proved && len(rivals) > 0 {
		_, r.Proved = h.referee.Show(h.b.vertex(h.largest(rivals)), rule)
	}
	moves, captured := h.follow(line, stones)
	if fate != Dead && r.Proved {
		r.Line = moves
	} else if slices.Contains(captured, stone) {
		r.Line, r.Points = moves, captured
	}
	r.Reason = h.reason(&r, owner)
	return r
}

// follow holds a line to the rules, as far as it keeps them. It also returns those of some stones that it captures.
func (h *hearing) follow(line []proof.Move, stones []rules.Point) (moves []rules.Move, captured []rules.Point) {
	if len(line) > 0 && rules.Color(line[0].Color) != h.next {
		if line[0].At == board.None {
			line = line[1:]
		} else {
			line = slices.Insert(line, 0, proof.Move{Color: board.Color(h.next)})
		}
	}
	start := h.score.Map.Position()
	game := rules.GameFrom(start)
	for _, m := range line {
		move := h.b.move(m.Color, m.At)
		if h.score.Rules.Check(game.Play(move)) != rules.Legal {
			break
		}
		moves = append(moves, move)
		now := game.Position()
		captured = slices.DeleteFunc(slices.Clone(stones), func(p rules.Point) bool {
			return now.At(p) == start.At(p) && !slices.Contains(captured, p)
		})
	}
	return moves, captured
}

func (h *hearing) reason(r *Ruling, owner rules.Color) string {
	names := words.Points(r.Points, h.record.Height)
	subject, them := fmt.Sprintf("The %s stones at %s are", owner, names), "them"
	if len(r.Points) == 1 {
		subject, them = fmt.Sprintf("The %s stone at %s is", owner, names), "it"
	}
	if r.Fate == InSeki {
		subject, them = "The stones at "+names+" are in", "the other"
	}
	subject += " " + string(r.Fate)
	if r.Fate == Alive && h.end.m.At(r.Points[0]).Dead != rules.Empty {
		return subject + " for the count, as " + h.whyKept(r.Points[0]) + "."
	}
	switch {
	case !r.Proved && h.end.agreed:
		return subject + " by agreement. kifu has no proof of it."
	case !r.Proved:
		return subject + " in kifu's judgement. It has no proof of that."
	case r.Fate == Dead:
		return fmt.Sprintf("%s: even if %s starts, %s captures %s.", subject, owner, owner.Opponent(), them)
	case r.Fate == InSeki:
		return subject + ": whoever starts cannot capture " + them + "."
	}
	return fmt.Sprintf("%s: even if %s starts, %s keeps %s or takes the place back.", subject, owner.Opponent(),
		owner, them)
}

func (h *hearing) whyKept(stone rules.Point) string {
	for _, r := range h.end.reprieves {
		if resumes(h.score.Rules) && slices.Contains(r.stones, stone) {
			return r.why
		}
	}
	return "a dead stone inside a seki is a prisoner only if it is captured in play"
}
