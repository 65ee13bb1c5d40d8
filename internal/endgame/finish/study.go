package finish

import (
	"slices"

	"kifu/internal/board"
)

// approach is one way of working out how a spot ends, seen from one player's side.
type approach uint8

const (
	// first gives the player the first dame; firstDeep shares the dame so too, and reads further.
	first approach = iota
	firstDeep
	// allDame gives the player every dame.
	allDame
	// encloses and timid give the player the first dame, and keep the dame that are surrounded or leave the awkward ones.
	encloses
	timid
	// spares is first, less the player's least needed move. Its outcome is nil if all are needed.
	spares
	// winsKo has the player take a ko and connect it. Its outcome is nil if there is none.
	winsKo
	approaches
)

// study is what the approaches make of one spot.
type study struct {
	spot *spot
	// outcomes is by colour and approach.
	outcomes [3][approaches]*outcome
	// options holds the first outcome of each value.
	options []*outcome
	// needed holds the protective moves of the likelier outcomes.
	needed []protection
	// falseEyes counts, by colour, the points that the board as it stands shows must be filled.
	falseEyes [3]int
	// kos counts, by colour, the stones in ko.
	kos [3]int
	// fromLast is the distance from the record's last play.
	fromLast int
	// cutShort says that a search ran into its bounds.
	cutShort bool
}

// kos lists the living stones in ko.
func (g *ground) kos() []board.Vertex {
	isNoKo := func(head board.Vertex) bool { return !g.board.InKo(head) || !g.matters(head) }
	return slices.DeleteFunc(slices.Collect(g.board.Heads()), isNoKo)
}

func (g *ground) studySpots() []*study {
	spots, kos := g.findSpots(), g.kos()
	g.findExposed(spots)
	g.fillInTurn(g.dame, board.Black, awkward)
	fair := slices.Clone(g.trail)
	g.takeBack(0)
	var studies []*study
	for len(studies) < len(spots) {
		i := len(studies)
		st := g.studySpot(spots, i, kos, fair)
		// Spots that want the same move are one after all, or it would be paid for twice.
		if k := slices.IndexFunc(studies, st.sharesMoveWith); k >= 0 {
			spots[i] = spots[k].with(spots[i])
			spots = slices.Delete(spots, k, k+1)
			studies = slices.Delete(studies, k, k+1)
			continue
		}
		studies = append(studies, st)
	}
	return studies
}

// studySpot works out one of the spots, with the dame of the others filled by these plays.
func (g *ground) studySpot(spots []*spot, i int, kos []board.Vertex, fair []play) *study {
	defer g.takeBack(0)
	st := g.glance(spots[i], kos)
	s := search{ground: g, spot: st.spot, least: awkward, known: map[uint64]*outcome{}}
	s.elsewhere = append(stonesOf(spots[:i]), stonesOf(spots[i+1:])...)
	for _, p := range fair {
		if !slices.Contains(st.spot.dame, p.at) {
			g.play(p)
		}
	}
	s.start = len(g.trail)
	st.workOut(&s, kos)
	return st
}

func (st *study) sharesMoveWith(other *study) bool {
	return slices.ContainsFunc(st.needed, func(p protection) bool {
		return slices.ContainsFunc(other.needed, func(q protection) bool { return p.at == q.at || p.attack == q.attack })
	})
}

// glance notes what can be seen of a spot without playing.
func (g *ground) glance(here *spot, kos []board.Vertex) *study {
	st := &study{spot: here, fromLast: 2 * board.MaxSize}
	for _, v := range slices.Concat(here.points, here.watched) {
		st.falseEyes[g.owner[v]] += board.Bit(g.falseEye[v])
		if slices.Contains(kos, v) {
			st.kos[g.board.At(v)]++
		}
		if g.last != board.None {
			st.fromLast = min(st.fromLast, g.board.Distance(v, g.last))
		}
	}
	return st
}

func (st *study) workOut(s *search, kos []board.Vertex) {
	black, white := &st.outcomes[board.Black], &st.outcomes[board.White]
	black[allDame] = s.greedy(board.Black)
	white[allDame] = s.greedy(board.White)
	low := min(black[allDame].worth(), white[allDame].worth())
	high := max(black[allDame].worth(), white[allDame].worth())
	for _, c := range colors {
		own := &st.outcomes[c]
		own[first] = s.inTurn(c, low, high)
		st.cutShort = st.cutShort || s.ends <= 0 || s.turns <= 0
		own[encloses] = own[first]
		if slices.ContainsFunc(st.spot.dame, s.canBeEnclosed) {
			own[encloses] = s.enclosing(c)
		}
		own[timid] = s.timid(c)
		own[spares] = s.sparing(own[first], c)
		own[winsKo] = s.koWon(c, kos)
		if c == board.White && white[first] == black[first] {
			copy(white[first:allDame], black[first:allDame])
			continue
		}
		own[firstDeep] = s.reread(own[first])
	}
	for a := range approaches {
		for _, c := range colors {
			o := st.outcomes[c][a]
			if o != nil && !slices.ContainsFunc(st.options, func(p *outcome) bool { return p.value == o.value }) {
				st.options = append(st.options, o)
			}
			if a == first || a == firstDeep {
				st.needed = append(append(st.needed, o.defences[board.Black].moves...), o.defences[board.White].moves...)
			}
		}
	}
}

// tidiest returns the outcome, of those with the value of the chosen one, that leaves the least undone.
// An area count can tell them apart.
func (st *study) tidiest(chosen *outcome) *outcome {
	for _, c := range colors {
		for _, o := range st.outcomes[c] {
			if o != nil && o.value == chosen.value && o.undone() < chosen.undone() {
				chosen = o
			}
		}
	}
	return chosen
}
