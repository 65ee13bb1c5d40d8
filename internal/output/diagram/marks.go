package diagram

import (
	"image/color"
	"slices"
)

// Marks is all that is drawn on one point.
type Marks uint32

// The marks, in the order in which they are painted.
const (
	Star Marks = 1 << iota
	Black
	White
	DeadBlack
	DeadWhite
	BlackTerritory
	WhiteTerritory
	BlackSekiEye
	WhiteSekiEye
	BlackFalseEye
	WhiteFalseEye
	Dame
	InSeki
	Last
	Added
	Disputed
	Unsure
	Corrected
	Named
	Written
	Fault
	Reason
	Gap
	Explained
	Overruled
	Misread
)

// mark describes one for every medium.
type mark struct {
	is Marks
	// meaning is its line of the legend, where it is shown on a point that has the marks in on.
	meaning string
	on      Marks
	// letter is the point itself in text, and the first mark with one gives it. before and after stand beside it, and the
	// last mark with one gives those.
	letter, before, after string
	// ink is the letter's in a terminal.
	ink   string
	paint func(c canvas, at xy, all Marks)
}

// Every mark has its own shape, so that none depends on colour.
var marks = []mark{
	{is: Star, paint: func(c canvas, at xy, _ Marks) { c.disc(lineInk, at, 3) }},
	{is: Black, meaning: "Black", letter: "X", ink: black, paint: stone(slate)},
	{is: White, meaning: "White", letter: "O", ink: white, paint: stone(shell)},
	{is: DeadBlack, meaning: "dead Black", letter: "x", ink: black, paint: deadStone(slate)},
	{is: DeadWhite, meaning: "dead White", letter: "o", ink: white, paint: deadStone(shell)},
	{is: BlackTerritory, meaning: "Black's territory", letter: "b", ink: black, paint: owned(square, slate, slate)},
	{is: WhiteTerritory, meaning: "White's territory", letter: "w", ink: white, paint: owned(square, shell, lineInk)},
	{is: BlackSekiEye, meaning: "eye in seki", letter: "s", ink: black, paint: owned(diamond, slate, red)},
	{is: WhiteSekiEye, meaning: "eye in seki", letter: "s", ink: white, paint: owned(diamond, shell, red)},
	{is: BlackFalseEye, meaning: "false eye", letter: "f", ink: black, paint: owned(triangle, slate, red)},
	{is: WhiteFalseEye, meaning: "false eye", letter: "f", ink: white, paint: owned(triangle, shell, red)},
	{is: Dame, meaning: "dame", paint: func(c canvas, at xy, _ Marks) { c.ring(dameGrey, at, 4.5, 2) }},
	{
		is:      InSeki,
		meaning: "in seki",
		on:      Black,
		after:   "~",
		paint:   func(c canvas, at xy, all Marks) { c.text(contrast(all), at, 20, centred, "~") },
	},
	{
		is:      Last,
		meaning: "last move",
		on:      Black,
		before:  "(",
		after:   ")",
		paint:   func(c canvas, at xy, all Marks) { c.ring(contrast(all), at, 9, 2) },
	},
	{is: Added, meaning: "added to finish", on: Black, after: "'", paint: badge(blue, "+", xy{-8, -8})},
	{
		is:      Disputed,
		meaning: "disputed",
		after:   "*",
		paint:   func(c canvas, at xy, _ Marks) { c.ring(red, at, stoneRadius-1, 2.5) },
	},
	{is: Unsure, meaning: "unsure", on: Black, after: "?", paint: badge(red, "?", xy{8, -8})},
	{is: Corrected, meaning: "corrected by KataGo", after: "!", paint: badge(blue, "!", xy{8, 8})},
	{is: Named, meaning: "named in the verdict", after: "^", paint: badge(red, "^", xy{-8, 8})},
	{is: Written, meaning: "as the record has it", before: "<", after: ">", paint: badge(red, "×", xy{})},
	{is: Fault, meaning: "the move in question", before: "[", after: "]", paint: frame},
	{is: Reason, meaning: "named in the reason", after: "*", paint: owned(triangle, blue, shell)},
	{is: Gap, meaning: "the border is open", before: "[", after: "]", paint: frame},
	{is: Explained, meaning: "explained", paint: func(c canvas, at xy, _ Marks) { c.ring(blue, at, stoneRadius-1, 3) }},
	{is: Overruled, meaning: "overruled", on: Black, after: "=", paint: badge(blue, "=", xy{8, -8})},
	{is: Misread, meaning: "may be misread", before: "{", after: "}", paint: badge(blue, "?", xy{-8, -8})},
}

// each returns the descriptions of the marks in a set.
func (m Marks) each() []mark {
	return slices.DeleteFunc(slices.Clone(marks), func(one mark) bool { return m&one.is == 0 })
}

func (m Marks) paint(c canvas, at xy) {
	for _, one := range m.each() {
		one.paint(c, at, m)
	}
}

// Key is one line of a legend.
type Key struct {
	Sample  Marks
	Meaning string
}

// Legend explains a set of marks.
func (m Marks) Legend() (keys []Key) {
	for _, one := range m.each() {
		if one.meaning != "" && (keys == nil || keys[len(keys)-1].Meaning != one.meaning) {
			keys = append(keys, Key{one.is | one.on, one.meaning})
		}
	}
	return keys
}

const stoneRadius = step*0.5 - 1

func contrast(all Marks) color.NRGBA {
	if all&Black != 0 {
		return shell
	}
	return slate
}

func stone(fill color.NRGBA) func(canvas, xy, Marks) {
	return func(c canvas, at xy, _ Marks) {
		c.disc(shadow, xy{at.x + 1, at.y + 1.5}, stoneRadius)
		c.disc(fill, at, stoneRadius)
		c.ring(lineInk, at, stoneRadius-0.3, 0.7)
	}
}

func deadStone(fill color.NRGBA) func(canvas, xy, Marks) {
	const half = 0x80
	edge := lineInk
	fill.A = half
	edge.A = half
	return func(c canvas, at xy, _ Marks) {
		c.disc(fill, at, stoneRadius)
		c.ring(edge, at, stoneRadius-0.3, 0.7)
	}
}

// Outlines around a point, of size 1.
var (
	square   = []xy{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}
	diamond  = []xy{{0, -1.6}, {1.6, 0}, {0, 1.6}, {-1.6, 0}}
	triangle = []xy{{0, -1.8}, {1.6, 1.1}, {-1.6, 1.1}}
)

func placed(outline []xy, at xy, size float64) []xy {
	corners := make([]xy, len(outline))
	for i, corner := range outline {
		corners[i] = xy{at.x + size*corner.x, at.y + size*corner.y}
	}
	return corners
}

func owned(outline []xy, fill, edge color.NRGBA) func(canvas, xy, Marks) {
	return func(c canvas, at xy, _ Marks) {
		c.polygon(edge, placed(outline, at, 6)...)
		c.polygon(fill, placed(outline, at, 5)...)
	}
}

func badge(fill color.NRGBA, sign string, offset xy) func(canvas, xy, Marks) {
	return func(c canvas, at xy, _ Marks) {
		centre := xy{at.x + offset.x, at.y + offset.y}
		c.disc(fill, centre, 7.5)
		c.text(shell, centre, 13, centred, sign)
	}
}

func frame(c canvas, at xy, _ Marks) {
	const side, thickness = step, 3.5
	left, top := at.x-side/2, at.y-side/2
	rectangle(c, red, left, top, side, thickness)
	rectangle(c, red, left, top+side-thickness, side, thickness)
	rectangle(c, red, left, top, thickness, side)
	rectangle(c, red, left+side-thickness, top, thickness, side)
}
