package duplicates

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"kifu/internal/record/phrase"
	"kifu/rules"
)

// orientation is how a copy lies against another:
// bit 0 mirrors left and right, bit 1 top and bottom, and bit 2 then swaps the axes.
type orientation uint8

var orientationNames = [...]string{
	"same", "mirrored left to right", "mirrored top to bottom", "turned half round",
	"mirrored on the falling diagonal", "turned right", "turned left", "mirrored on the rising diagonal",
}

func (o orientation) swapsAxes() bool { return o&4 != 0 }

// undo turns a stone of a copy back.
func (o orientation) undo(s stone, c *Copy) stone {
	x, y := s.xy()
	if s == pass || x >= c.Width || y >= c.Height {
		return s
	}
	if o&1 != 0 {
		x = c.Width - 1 - x
	}
	if o&2 != 0 {
		y = c.Height - 1 - y
	}
	if o.swapsAxes() {
		x, y = y, x
	}
	return stone(y<<7|x<<1) | s&white
}

// turn is undo for points.
func (o orientation) turn(c *Copy) func(rules.Point) rules.Point {
	return func(p rules.Point) rules.Point {
		p.X, p.Y = o.undo(stoneOf(rules.Move{Color: rules.Black, Point: p}), c).xy()
		return p
	}
}

// How alike two records must be.
// Different games have been seen to share their first 73 moves, but then go their own ways.
const (
	// With nothing in the headers to go by, this many plays must be the same. The same
	// date takes off a step, and so do the same two names. Another date adds one.
	usualPlays  = 50
	playsStep   = 10
	fewestPlays = 30
	// Beyond those, one play in so many may differ.
	oneIn = 7
	// drift is how many moves earlier or later a play may come.
	drift = 16
	// On a small board, people replay a line against a program until near its end.
	// There the last plays must be the same too.
	smallBoard = 13 * 13
	lastPlays  = 6
	oneTurn    = 2
)

// fold leaves the letters and digits of a name, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func day(date string) string {
	const iso = len("2006-01-02")
	if len(date) >= iso && date[4] == '-' && date[7] == '-' {
		return date[:iso]
	}
	if date == "" {
		return ""
	}
	read, _ := phrase.Date(date)
	return cmp.Or(read, date)
}

// allowance is how many stones of the shorter copy may be lacking in the other.
// It is negative if only an exact copy will do.
func allowance(short, long *Copy) int {
	needed := usualPlays
	for _, names := range [][2]string{{short.Black, long.Black}, {short.White, long.White}} {
		if names[0] != "" && strings.EqualFold(names[0], names[1]) {
			needed -= playsStep / 2
		}
	}
	switch one, other := day(short.Date), day(long.Date); {
	case one == "" || other == "":
	case one == other:
		needed -= playsStep
	default:
		needed += playsStep
	}
	spare := short.Plays - needed
	if spare < 0 {
		return -1
	}
	return spare / oneIn
}

func hasSameHeader(a, b *Copy) bool {
	return fold(a.Black) == fold(b.Black) && fold(a.White) == fold(b.White) && day(a.Date) == day(b.Date)
}

// hasSameTerms is false if both records give a komi, rules or a result, and differ on it.
func hasSameTerms(a, b *Copy) bool {
	differ := func(one, other string) bool { return one != "" && other != "" && one != other }
	return !differ(a.Komi, b.Komi) && !differ(a.Rules, b.Rules) && !Conflict(a.Recorded, b.Recorded)
}

// matcher looks up when the stones of one copy come.
type matcher struct {
	long *Copy
	// wary keeps apart any two records that end otherwise.
	wary bool
	// latest holds one more than the last index of each stone, and earlier holds the same for the stones before an index.
	latest  [stoneKinds]int16
	earlier []int16
}

func (m *matcher) index(long *Copy) {
	if m.long == long {
		return
	}
	if m.long != nil {
		for _, s := range m.long.Stones {
			m.latest[s%stoneKinds] = 0
		}
	}
	m.long = long
	m.earlier = slices.Grow(m.earlier[:0], len(long.Stones))[:len(long.Stones)]
	for i, s := range long.Stones {
		if s != pass {
			m.earlier[i] = m.latest[s]
			m.latest[s] = int16(i + 1)
		}
	}
}

// time is the place of an index in the order of play.
func (c *Copy) time(i int) int { return max(i-c.Opening, -1) }

func (m *matcher) has(s stone, time, slack int) bool {
	for i := m.latest[s]; i > 0; i = m.earlier[i-1] {
		if gap := m.long.time(int(i-1)) - time; gap <= slack {
			return gap >= -slack
		}
	}
	return false
}

// lacking counts the stones of a copy that the indexed one does not have at about the same time.
// It stops once they are more than most.
func (m *matcher) lacking(short *Copy, o orientation, slack, most int) (n int) {
	for i := len(short.Stones) - 1; i >= 0 && n <= most; i-- {
		if s := short.Stones[i]; s != pass && !m.has(o.undo(s, short), short.time(i), slack) {
			n++
		}
	}
	return n
}

// fit returns the orientation in which the fewest stones of short are lacking in long,
// and reports whether those are no more than most.
func (m *matcher) fit(short, long *Copy, slack, most int) (best orientation, fits bool) {
	m.index(long)
	for o := range orientation(len(orientationNames)) {
		width, height := short.Width, short.Height
		if o.swapsAxes() {
			width, height = height, width
		}
		if width != long.Width || height != long.Height || most < 0 {
			continue
		}
		if n := m.lacking(short, o, slack, most); n <= most {
			best, fits = o, true
			most = n - 1
		}
	}
	return best, fits
}

// endsAlike reports whether the indexed copy has the last plays of another, each at its time or the turn beside that.
func (m *matcher) endsAlike(short *Copy, o orientation, slips int) bool {
	seen := 0
	for i, s := range slices.Backward(short.Stones) {
		if s == pass || seen == lastPlays {
			continue
		}
		seen++
		if !m.has(o.undo(s, short), short.time(i), oneTurn) {
			slips--
		}
	}
	return slips >= 0
}

// isExactCopy is for records that have no slips. Programs can play the same moves for long, and then part or resign.
func (m *matcher) isExactCopy(short, long *Copy) bool {
	if !hasSameTerms(short, long) {
		return false
	}
	_, fits := m.fit(short, long, oneTurn, 0)
	return fits
}

// isOneGame takes the less full copy first.
func (m *matcher) isOneGame(short, long *Copy) bool {
	if short.Fingerprint == long.Fingerprint {
		return true
	}
	if most := allowance(short, long); most >= 0 {
		if short.Exact && long.Exact {
			return m.isExactCopy(short, long)
		}
		if short.Sketch.lacking(long.Sketch) > most {
			return false
		}
		o, fits := m.fit(short, long, drift, most)
		if short.Width*short.Height <= smallBoard {
			return fits && m.endsAlike(short, o, 0)
		}
		return fits && (!m.wary || m.endsAlike(short, o, 1))
	}
	if short.Plays != long.Plays || short.Opening != long.Opening || short.Wording != long.Wording ||
		!hasSameHeader(short, long) || !hasSameTerms(short, long) {
		return false
	}
	_, fits := m.fit(short, long, 0, 0)
	return fits
}
