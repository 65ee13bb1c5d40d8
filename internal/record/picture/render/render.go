// Package render draws made-up photographs and screenshots of boards, to fit the reader of pictures and to test it.
package render

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strconv"

	"golang.org/x/image/font/basicfont"

	"kifu/internal/record/picture"
	"kifu/rules"
)

// Scene is a picture with what it shows.
type Scene struct {
	Image   image.Image
	Size    int
	Stones  []rules.Color
	Corners picture.Corners
}

type rgb [3]float64

func (c rgb) times(by float64) rgb { return rgb{c[0] * by, c[1] * by, c[2] * by} }

func (c rgb) towards(other rgb, share float64) rgb {
	share = min(max(share, 0), 1)
	return rgb{c[0] + share*(other[0]-c[0]), c[1] + share*(other[1]-c[1]), c[2] + share*(other[2]-c[2])}
}

func grey(level float64) rgb { return rgb{level, level, level} }

// piece is what lies on one point.
type piece struct {
	color rules.Color
	// off is how far from the point it lies, and label is written on it.
	off   picture.XY
	label string
	// mark is the colour of a small square, as a program draws on territory.
	mark rules.Color
}

// studio holds the choices for one picture. Lengths are in lines.
type studio struct {
	*rand.Rand
	size     int
	isScreen bool
	// pieces covers the board and the table around it, where stones lie loose.
	pieces                                       map[image.Point]piece
	wood, table, ink                             rgb
	stones                                       [3]rgb
	margin, lineWidth, radius, outline, textSize float64
	grain, gloss, roundness, shadow, glare, dusk float64
	sun, glareAt, shadeAt, grainWay              picture.XY
}

func (s *studio) between(low, high float64) float64 { return low + s.Float64()*(high-low) }

func (s *studio) oneIn(n int) bool { return s.IntN(n) == 0 }

func (s *studio) way(length float64) picture.XY {
	return picture.XY{X: length * s.NormFloat64(), Y: length * s.NormFloat64()}
}

// Stones lays out a board at random, with groups and territories, as a game might leave it.
func Stones(random *rand.Rand, size int) []rules.Color {
	game, _ := rules.NewGame(size, size) // the size is one of picture.Sizes
	fill, centres := math.Sqrt(random.Float64()), make([]rules.Point, 2+random.IntN(size))
	for i := range centres {
		centres[i] = rules.Point{X: random.IntN(size), Y: random.IntN(size)}
	}
	for range int(2.2 * fill * float64(size*size)) {
		i := random.IntN(len(centres))
		p := centres[i]
		p.X, p.Y = min(max(p.X+random.IntN(5)-2, 0), size-1), min(max(p.Y+random.IntN(5)-2, 0), size-1)
		if centres[i] = p; game.Position().At(p) == rules.Empty {
			game.Play(rules.Move{Color: rules.Color(1 + i%2), Point: p})
		}
	}
	stones, position := make([]rules.Color, size*size), game.Position()
	for i := range stones {
		stones[i] = position.At(rules.Point{X: i % size, Y: i / size})
	}
	return stones
}

// Draw gives a picture of some stones that is so many pixels wide. The same seed gives the same light, wood and angle.
func Draw(seed uint64, stones []rules.Color, width int, isScreen bool) *Scene {
	s := &studio{Rand: rand.New(rand.NewPCG(seed, 44)), size: int(math.Sqrt(float64(len(stones)))), isScreen: isScreen}
	s.chooseMaterials()
	s.lay(stones)
	scene := &Scene{Size: s.size, Stones: stones, Corners: s.aim(float64(width))}
	last := float64(s.size - 1)
	var matches []picture.Match
	for i, on := range []picture.XY{{}, {X: last}, {X: last, Y: last}, {Y: last}} {
		matches = append(matches, picture.Match{On: scene.Corners[i], In: on})
	}
	toBoard, pixels := picture.Fit(matches, 0), image.NewRGBA(image.Rect(0, 0, width, width))
	blur := last / math.Hypot(scene.Corners[1].X-scene.Corners[0].X, scene.Corners[1].Y-scene.Corners[0].Y)
	if !isScreen {
		blur *= s.between(1, 2.5)
	}
	for i := range width * width {
		c := s.colorAt(toBoard.Of(picture.XY{X: float64(i%width) + 0.5, Y: float64(i/width) + 0.5}), blur)
		level := func(k int) uint8 { return uint8(255 * min(max(c[k], 0), 1)) }
		pixels.SetRGBA(i%width, i/width, color.RGBA{level(0), level(1), level(2), 0xff})
	}
	scene.Image = pixels
	return scene
}

func (s *studio) chooseMaterials() {
	s.wood = rgb{1, s.between(0.6, 0.92), s.between(0.1, 0.7)}.times(s.between(0.35, 0.98))
	s.table = rgb{s.Float64(), s.Float64(), s.Float64()}.towards(grey(s.Float64()), s.between(0.3, 1.5))
	s.ink, s.lineWidth = s.wood.times(s.between(0, 0.7)), s.between(0.015, 0.07)
	s.stones = [3]rgb{rules.Black: grey(s.between(0.02, 0.2)), rules.White: grey(s.between(0.8, 1))}
	s.margin, s.radius, s.textSize = s.between(0.55, 1.6), s.between(0.42, 0.51), s.between(0.035, 0.06)
	s.sun, s.grainWay = s.way(0.13), s.way(4)
	switch s.IntN(12) {
	case 0:
		s.wood = grey(s.between(0.7, 1))
	case 1:
		s.table = s.wood.times(s.between(0.7, 1.1))
	}
	if !s.isScreen || s.oneIn(2) {
		s.grain, s.gloss, s.roundness, s.shadow = s.between(0, 0.08), s.between(0, 0.8), s.between(0.05, 0.45),
			s.between(0, 0.7)
	}
	if s.isScreen {
		s.outline = s.between(0, 0.06) * float64(s.IntN(2))
		if s.wood[2] > 0.69 {
			s.outline = s.between(0.03, 0.06) // on paper, nothing else shows a white stone
		}
		return
	}
	if s.oneIn(12) {
		s.wood, s.ink = rgb{s.Float64(), s.Float64(), s.Float64()}.times(0.5), grey(s.between(0.7, 0.95))
	}
	if s.oneIn(8) {
		s.stones[rules.Black][1] += s.between(0, 0.25)
		s.stones[rules.White][2] -= s.between(0, 0.3)
	}
	s.stones[rules.White] = s.stones[rules.White].towards(s.wood, s.between(0, 0.3))
	s.glare, s.dusk = max(s.between(-0.8, 0.7), 0), max(s.between(-0.4, 0.6), 0)
	s.glareAt = picture.XY{X: s.between(0, float64(s.size)), Y: s.between(0, float64(s.size))}
	s.shadeAt = picture.XY{X: s.between(0, float64(s.size)), Y: s.between(0, float64(s.size))}
}

// lay puts down the stones untidily, with loose ones on the table, or with the numbers and marks of a program.
func (s *studio) lay(stones []rules.Color) {
	const beyond = 5
	s.pieces = map[image.Point]piece{}
	untidy, parallax := s.between(0.01, 0.12), s.way(0.07)
	numbered, marked, hasNames, loose := s.isScreen && s.oneIn(3), s.isScreen &&
		s.oneIn(4), s.oneIn(2), max(s.between(-0.7, 0.7), 0)
	if hasNames {
		s.margin = max(s.margin, 1.3)
	}
	for i := range (s.size + 2*beyond) * (s.size + 2*beyond) {
		x, y := i%(s.size+2*beyond)-beyond, i/(s.size+2*beyond)-beyond
		var p piece
		switch out := max(-x, -y, x-s.size+1, y-s.size+1); {
		case out <= 0:
			p.color = stones[y*s.size+x]
			if numbered && p.color != rules.Empty || s.isScreen && s.oneIn(80) {
				p.label = strconv.Itoa(1 + s.IntN(130))
			} else if marked && p.color == rules.Empty {
				p.mark = rules.Color(x / 4 % 3)
			}
			if !s.isScreen {
				p.off = parallax.Plus(1, s.way(untidy))
			}
		case out == 1 && hasNames && min(x, y) > -2 && (x >= 0 && x < s.size) != (y >= 0 && y < s.size):
			p.label = map[bool]string{true: string(rune('A' + x)), false: strconv.Itoa(s.size - y)}[x >= 0 && x < s.size]
		case float64(out) > s.margin+0.5 && !s.isScreen && s.Float64() < loose:
			p.color, p.off = rules.Color(1+s.IntN(2)), s.way(0.3)
		}
		s.pieces[image.Pt(x, y)] = p
	}
}

// aim places the board in the picture: square to it on a screen, and at an angle in a photograph.
func (s *studio) aim(width float64) (corners picture.Corners) {
	turn, tilt, squash := 0.0, picture.XY{}, 1.0
	margin := s.between(0.5, 2.5)
	if !s.isScreen {
		turn, tilt, squash = 0.12*s.NormFloat64(), picture.XY{X: s.between(-0.06, 0.06), Y: s.between(-0.2, 0.03)},
			s.between(0.7, 1.05)
		margin = s.between(0.6, 3.5)
	}
	reach := 0.0
	for i, c := range [4]picture.XY{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		depth := 1 + tilt.X*c.X + tilt.Y*c.Y
		x, y := c.X/depth, squash*c.Y/depth
		corners[i] = picture.XY{X: x*math.Cos(turn) - y*math.Sin(turn), Y: x*math.Sin(turn) + y*math.Cos(turn)}
		reach = max(reach, math.Abs(corners[i].X), math.Abs(corners[i].Y))
	}
	lines := float64(s.size - 1)
	for i, c := range corners {
		corners[i] = picture.XY{X: width / 2, Y: width / 2}.Plus(width/2/reach*lines/(lines+2*margin), c)
	}
	return corners
}

func distance(p, q picture.XY) float64 { return math.Sqrt((p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)) }

// colorAt paints one place of the board. blur is the width of a pixel there.
func (s *studio) colorAt(at picture.XY, blur float64) rgb {
	last := float64(s.size - 1)
	// within is 1 well inside a shape's edge, and 0 well outside.
	within := func(depth float64) float64 { return min(max(depth/blur+0.5, 0), 1) }
	line := func(from float64) float64 { return within(s.lineWidth/2-from) - within(-s.lineWidth/2-from) }
	out := max(-at.X, -at.Y, at.X-last, at.Y-last)
	wave := at.X*s.grainWay.X + at.Y*s.grainWay.Y
	c := s.table.towards(s.wood, within(s.margin-out)).times(1 + s.grain*math.Sin(wave+2*math.Sin(0.37*wave)))
	near := picture.XY{X: math.Round(at.X), Y: math.Round(at.Y)}
	c = c.towards(s.ink, max(line(math.Abs(at.X-near.X)), line(math.Abs(at.Y-near.Y)))*within(s.lineWidth-out))
	if out < 0 && int(near.X)%6 == 3 && int(near.Y)%6 == 3 {
		c = c.towards(s.ink, within(0.1-distance(at, near)))
	}
	var stones []picture.XY
	for k := range 4 {
		p := picture.XY{X: math.Floor(at.X) + float64(k%2), Y: math.Floor(at.Y) + float64(k/2)}
		if one := s.pieceOn(p); one.color != rules.Empty {
			stones = append(stones, p)
			c = c.times(1 - s.shadow*min(max((s.radius-distance(at, p.Plus(1, one.off).Plus(-1, s.sun)))/0.2+0.5, 0), 1))
		}
	}
	for _, p := range stones {
		one := s.pieceOn(p)
		centre := p.Plus(1, one.off)
		from, shine := distance(at, centre), distance(at, centre.Plus(1.2, s.sun))
		stone := s.stones[one.color].times(1-s.roundness*shine*shine*3).towards(grey(1),
			s.gloss*(1-shine/(0.12+s.roundness/2)))
		c = c.towards(stone.towards(grey(0.1), within(from-s.radius+s.outline)*min(s.outline*50, 1)), within(s.radius-from))
	}
	one := s.pieceOn(near)
	if one.mark != rules.Empty {
		c = c.towards(s.stones[one.mark], within(0.17-max(math.Abs(at.X-near.X), math.Abs(at.Y-near.Y))))
	}
	if s.isInked(one.label, at.Plus(-1, near)) {
		c = c.towards(map[bool]rgb{true: grey(1), false: grey(0)}[one.color == rules.Black], 0.9)
	}
	if s.isScreen {
		return c
	}
	c = c.towards(grey(1), s.glare*(1-distance(at, s.glareAt)/(last/3)))
	return c.times(1 - s.dusk*min(max((last/2-distance(at, s.shadeAt))/2, 0), 1) + 0.03*(s.Float64()-0.5))
}

func (s *studio) pieceOn(p picture.XY) piece { return s.pieces[image.Pt(int(p.X), int(p.Y))] }

// isInked reports whether a text covers a place, which is measured from the text's middle.
func (s *studio) isInked(text string, at picture.XY) bool {
	face := basicfont.Face7x13
	size := min(s.textSize, 0.85/float64(face.Advance*len(text)))
	x, y := at.X/size+float64(face.Advance*len(text))/2, at.Y/s.textSize+float64(face.Height)/2
	if text == "" || x < 0 || y < 0 || int(x) >= face.Advance*len(text) || int(y) >= face.Height {
		return false
	}
	_, _, _, alpha := face.Mask.At(int(x)%face.Advance, int(text[int(x)/face.Advance]-' ')*face.Height+int(y)).RGBA()
	return alpha > 0
}
