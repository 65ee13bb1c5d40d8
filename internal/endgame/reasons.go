package endgame

import (
	"fmt"
	"slices"
	"strings"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/internal/record/words"
	"kifu/rules"
)

// Why is the kind of a reason.
type Why string

// The kinds of reason. ReadingWhy is for a fate that only a line shows, and JudgedWhy for one that nothing shows.
const (
	NoEye       Why = "no-eye"
	OneEye      Why = "one-eye"
	FalseEye    Why = "false-eye"
	BigEye      Why = "big-eye"
	Race        Why = "race"
	BentFourWhy Why = "bent-four"
	KoWhy       Why = "ko"
	SekiWhy     Why = "seki"
	TwoEyes     Why = "two-eyes"
	ReadingWhy  Why = "reading"
	JudgedWhy   Why = "judged"
)

// reason is what the board shows of the fate of some strings. Its why is empty if the board shows nothing plain.
type reason struct {
	why       Why
	heads     []board.Vertex
	sentences []string
	marked    []board.Vertex
}

func (r *reason) say(format string, args ...any) {
	r.sentences = append(r.sentences, fmt.Sprintf(format, args...))
}

func (r *reason) text() string { return strings.Join(r.sentences, " ") }

// mark names some points, and has the board mark them.
func (r *reason) mark(b *survey.Goban, points ...board.Vertex) string {
	r.marked = append(r.marked, points...)
	return names(b, points...)
}

func names(b *survey.Goban, points ...board.Vertex) string {
	_, height := b.Size()
	return words.Points(b.Points(points), height)
}

func colorAt(b *survey.Goban, stone board.Vertex) rules.Color { return rules.Color(b.At(stone)) }

// either picks the word for one thing, or for several.
func either(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

// stonesAt names strings of one colour: a few stones by their points, and more by the first point of each string.
func stonesAt(b *survey.Goban, heads []board.Vertex) string {
	const mostListed = 3
	stones, owner := b.StonesOf(heads...), colorAt(b, heads[0])
	if len(stones) > mostListed && len(stones) > len(heads) {
		return fmt.Sprintf("%d %s stones at %s", len(stones), owner, names(b, firstStones(b, heads)...))
	}
	return fmt.Sprintf("%s %s at %s", owner, either(len(stones), "stone", "stones"), names(b, stones...))
}

// opening is a reason that so far only gives the fate. several says whether it speaks of more than one stone.
func opening(b *survey.Goban, heads []board.Vertex, fate string) (r reason, several bool) {
	r.heads, several = heads, len(heads) > 1 || b.Stones(heads[0]) > 1
	var sides []string
	for _, own := range byColor(b, heads) {
		sides = append(sides, stonesAt(b, own))
	}
	r.say("The %s %s %s.", strings.Join(sides, " and the "), either(1+board.Bit(several), "is", "are"), fate)
	return r, several
}

// whyDead gives the reasons for the dead strings of one territory. Groups that have one kind of reason share it.
func whyDead(b *survey.Goban, heads []board.Vertex) (reasons []reason) {
	var eyeless []board.Vertex
	for _, g := range deadGroups(b, heads) {
		r := g.why(b)
		i := slices.IndexFunc(reasons, func(other reason) bool { return other.why == r.why && r.why != "" })
		switch {
		case r.why == NoEye:
			eyeless = append(eyeless, g.heads...)
		case i < 0:
			reasons = append(reasons, r)
		default:
			same := &reasons[i]
			same.heads, same.marked = append(same.heads, r.heads...), append(same.marked, r.marked...)
			same.sentences = append(same.sentences, r.sentences...)
		}
	}
	if eyeless != nil {
		reasons = append(reasons, whyEyeless(b, eyeless))
	}
	return reasons
}

func (g *deadGroup) why(b *survey.Goban) reason {
	r, _ := opening(b, g.heads, "dead")
	killer := colorAt(b, g.heads[0]).Opponent()
	own, rival := g.rival(b)
	switch inside := bentFourIn(b, g.heads...); {
	case inside != nil:
		r.why = BentFourWhy
		r.say("This is bent four in the corner: %s, with the stones at %s, can start a ko at any time.", killer,
			r.mark(b, inside...))
		r.say("Under Japanese rules no ko threat counts. Where play resumes, only a threat that %s cannot remove does.",
			killer)
	case len(g.eyes) > 1:
	case rival != board.None:
		r.why = Race
		ours, theirs := b.LibertiesOf(own), b.LibertiesOf(rival)
		r.say("They lose the race: the string at %s has %s, at %s, and the %s have %d, at %s.", names(b, b.StonesOf(own)[0]),
			either(len(ours), "1 liberty", fmt.Sprint(len(ours), " liberties")), r.mark(b, ours...),
			stonesAt(b, []board.Vertex{rival}), len(theirs), r.mark(b, theirs...))
	case len(g.eyes) == 1 && len(g.eyes[0]) > 2:
		g.describeBigEye(b, &r)
	case len(g.eyes) == 1:
		r.why = OneEye
		r.say("They have only one eye, at %s.", r.mark(b, g.eyes[0]...))
		g.describeFalseEyes(b, &r)
	case len(g.falseEyes) > 0:
		r.say("They have no real eye.")
		g.describeFalseEyes(b, &r)
	default:
		r.why = NoEye
	}
	return r
}

func (g *deadGroup) describeFalseEyes(b *survey.Goban, r *reason) {
	owner := b.At(g.heads[0])
	for _, eye := range g.falseEyes {
		r.why = FalseEye
		stones := spoilers(b, owner, eye[0], eye)
		r.say("The eye at %s is false, since %s holds %s.", r.mark(b, eye...), colorAt(b, stones[0]), r.mark(b, stones...))
	}
}

// describeBigEye says nothing unless the eye, less its false points, has a shape that makes only one.
func (g *deadGroup) describeBigEye(b *survey.Goban, r *reason) {
	owner, eye := b.At(g.heads[0]), g.eyes[0]
	space := slices.DeleteFunc(slices.Clone(eye), func(v board.Vertex) bool { return spoilers(b, owner, v, eye) != nil })
	shape, vital := survey.Nakade(&b.Board, space), survey.VitalPoint(&b.Board, space)
	switch {
	case shape == "":
		return
	case vital == board.None:
		r.why = OneEye
		r.say("They have room for only one eye, at %s.", r.mark(b, space...))
	case shape == "square four":
		r.why = BigEye
		r.say("Their only eye space, at %s, is a square four, which cannot be divided into two eyes.", r.mark(b, space...))
	case b.At(vital) == board.Empty:
		r.why = BigEye
		r.say("Their only eye space, at %s, is a %s, whose vital point is %s.", r.mark(b, space...), shape, names(b, vital))
	default:
		r.why = BigEye
		r.say("Their only eye space, at %s, is a %s, and %s holds its vital point, %s.",
			r.mark(b, space...), shape, colorAt(b, vital), names(b, vital))
	}
	for _, v := range eye {
		if stones := spoilers(b, owner, v, eye); stones != nil {
			r.say("%s is no part of the eye, since %s holds %s.", r.mark(b, v), colorAt(b, stones[0]), r.mark(b, stones...))
		}
	}
}

func whyEyeless(b *survey.Goban, heads []board.Vertex) reason {
	r, several := opening(b, heads, "dead")
	r.why = NoEye
	n := 1 + board.Bit(several)
	lacks := either(n, "It has", "They have") + " no eye"
	if len(b.LibertiesOf(heads...)) == 1 {
		lacks += " and " + either(n, "is", "are") + " in atari"
	}
	around := neighbours(b, heads)
	if around == nil {
		r.say("%s.", lacks)
		return r
	}
	verb := either(len(around), "string at %s surrounds", "strings at %s surround")
	if b.Survey.Owner(heads[0]) == board.Empty {
		verb = either(len(around), "string at %s stands beside", "strings at %s stand beside")
	}
	r.say("%s, and the living %s "+verb+" %s.", lacks, colorAt(b, around[0]), names(b, around...), either(n, "it", "them"))
	return r
}

// neighbours returns the nearest stone of each of the largest living strings around the territory of some dead ones.
func neighbours(b *survey.Goban, dead []board.Vertex) (nearest []board.Vertex) {
	const most = 3
	var border []board.Vertex
	for _, v := range b.Survey.Plot(dead[0]).Points {
		for _, n := range b.Neighbors(v) {
			if b.Survey.Live(n) == b.At(dead[0]).Opponent() {
				border = append(border, n)
			}
		}
	}
	slices.Sort(border)
	slices.SortStableFunc(border, func(v, w board.Vertex) int { return b.Distance(v, dead[0]) - b.Distance(w, dead[0]) })
	heads := b.StringsOf(border)
	slices.SortStableFunc(heads, func(x, y board.Vertex) int { return b.Stones(y) - b.Stones(x) })
	for _, head := range heads[:min(len(heads), most)] {
		nearest = append(nearest, border[slices.IndexFunc(border, func(v board.Vertex) bool { return b.Head(v) == head })])
	}
	slices.Sort(nearest)
	return nearest
}

func whyReprieved(b *survey.Goban, heads []board.Vertex, reprieve Reprieve) reason {
	r, _ := opening(b, heads, "alive for the count, as "+reprieve.Clause)
	switch r.why = reprieve.Why; r.why {
	case BentFourWhy:
		r.say("This is bent four in the corner, which is dead under Japanese rules, where no ko threat counts.")
	case KoWhy:
		r.say("Japanese rules, under which a ko is taken back only after a pass, call that dead.")
	}
	return r
}

func whySeki(b *survey.Goban, stones []board.Vertex, isProved bool) reason {
	r, _ := opening(b, b.StringsOf(stones), "in seki")
	shape, kos, shared := shapeOfSeki(b, stones)
	for c := board.Black; c <= board.White; c++ {
		isOwn := func(v board.Vertex) bool { return b.At(v) == c && slices.Contains(stones, v) }
		shared = slices.DeleteFunc(shared, func(v board.Vertex) bool { return !b.Beside(v, isOwn) })
	}
	if len(shared) > 0 {
		r.why = SekiWhy
		outcome := map[bool]string{true: "whoever starts cannot capture the other", false: "neither has two eyes"}[isProved]
		r.say("They share the %s at %s, and %s.", either(len(shared), "liberty", "liberties"), r.mark(b, shared...), outcome)
	}
	for plot := range b.Survey.Plots {
		isOwn := func(v board.Vertex) bool { return b.Survey.Leader(v) == b.Survey.Leader(plot.Points[0]) }
		if plot.Seki && slices.ContainsFunc(stones, isOwn) && !b.Survey.FalseEye(plot.Points[0]) &&
			!slices.Contains(kos, plot.Points[0]) {
			r.say("%s has an eye at %s.", rules.Color(plot.Owner), r.mark(b, slices.Sorted(slices.Values(plot.Points))...))
		}
	}
	switch shape {
	case TenThousandYearKo:
		r.why = KoWhy
		r.say("The ko at %s is a ten-thousand-year ko. Japanese rules count it as a seki, "+
			"and where play resumes either player may fight it.", r.mark(b, kos...))
	case DoubleKo, TripleKo:
		r.why = KoWhy
		r.say("The kos at %s make a %s: when one is taken, the opponent takes another. "+
			"Japanese rules count that as a seki, and superko forbids going round.", r.mark(b, kos...),
			strings.ReplaceAll(string(shape), "-", " "))
	}
	return r
}

func whyAlive(b *survey.Goban, heads []board.Vertex) reason {
	r, _ := opening(b, heads, "alive")
	head := heads[0]
	group := b.Survey.Group(head)
	if group.Eyes < 2 {
		return r
	}
	var eyes []board.Vertex
	for plot := range b.Survey.Plots {
		isOwn := b.Survey.Leader(plot.Points[0]) == b.Survey.Leader(head)
		if i := slices.IndexFunc(plot.Points, func(v board.Vertex) bool { return !b.Survey.FalseEye(v) }); isOwn && i >= 0 {
			eyes = append(eyes, plot.Points[i])
		}
	}
	r.why = TwoEyes
	once := map[bool]string{true: ", once the dead stones inside are taken off"}[group.Prisoners > 0]
	if len(eyes) == 1 {
		r.say("The group has room for two eyes in its %d points around %s%s.", group.Territory, r.mark(b, eyes...), once)
	} else {
		r.say("The group has eyes at %s%s.", r.mark(b, eyes...), once)
	}
	return r
}

// byLine gives the key move of a proof as the reason.
func (r *reason) byLine(b *survey.Goban, ruling *Ruling) {
	r.why = ReadingWhy
	plays := slices.DeleteFunc(slices.Clone(ruling.Line), func(m rules.Move) bool { return m.Pass })
	at := func(i int) string { return r.mark(b, b.VertexOf(plays[i].Point)) }
	switch {
	case ruling.Tried > 0 && len(plays) > 1 && plays[0].Color != plays[1].Color:
		r.say("If %s tries %s, %s answers at %s.", plays[0].Color, at(0), plays[1].Color, at(1))
	case ruling.Fate == Dead:
		r.say("No move helps, and the capture starts with %s at %s.", plays[0].Color, at(0))
	default:
		r.say("No attack succeeds.")
	}
}
