package main

import (
	"encoding/csv"
	"fmt"
	"image"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kifu/internal/board"
	"kifu/internal/model"
	"kifu/internal/record/picture"
	"kifu/internal/record/picture/network"
	"kifu/internal/record/picture/render"
	"kifu/rules"
)

const (
	renderedScenes = 700
	// The network sees so many patches, and this share of them are from real pictures.
	patchesSeen, realShare = 2_600_000, 0.5
)

// photo is a labelled picture.
type photo struct {
	name   string
	pixels *picture.Pixels
	size   int
	stones []rules.Color
	// perspective is nil unless the picture may be fitted on.
	perspective *picture.Perspective
}

// loadPhotos reads the pictures in DIR that DIR.tsv labels. Its columns are file, kind, board, corners and may_fit.
func loadPhotos(dir string) (photos []*photo, err error) {
	text, err := os.ReadFile(dir + ".tsv")
	if err != nil {
		return nil, err
	}
	table := csv.NewReader(strings.NewReader(string(text)))
	table.Comma, table.LazyQuotes = '\t', true
	rows, err := table.ReadAll()
	for i := 1; i < len(rows) && err == nil; i++ {
		var p *photo
		p, err = loadPhoto(filepath.Join(dir, rows[i][0]), rows[i][2], rows[i][3], rows[i][4] == "yes")
		photos = append(photos, p)
	}
	return photos, err
}

func loadPhoto(path, rows, cornerText string, mayFit bool) (*photo, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	p := &photo{name: filepath.Base(path), size: strings.Count(rows, "/") + 1}
	if p.pixels, err = picture.Decode(data); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, sign := range strings.ReplaceAll(rows, "/", "") {
		p.stones = append(p.stones, rules.Color(strings.IndexRune(".XO", sign)))
	}
	if !mayFit {
		return p, nil
	}
	config, _, _ := image.DecodeConfig(strings.NewReader(string(data))) // it has been decoded
	scale := max(p.pixels.Size().X, p.pixels.Size().Y) / float64(max(config.Width, config.Height))
	var c picture.Corners
	_, err = fmt.Sscanf(cornerText, "%f,%f %f,%f %f,%f %f,%f", &c[0].X, &c[0].Y, &c[1].X, &c[1].Y, &c[2].X, &c[2].Y,
		&c[3].X, &c[3].Y)
	for i := range c {
		c[i] = picture.XY{}.Plus(scale, c[i])
	}
	p.perspective = c.Perspective(p.size)
	return p, err
}

func renderPhotos(count int) []*photo {
	photos := make([]*photo, count)
	parallel(count, func(_ *worker, i int) {
		random := rand.New(rand.NewPCG(uint64(i), 1))
		size := []int{9, 13, 19, 19}[i%4]
		scene := render.Draw(uint64(i), render.Stones(random, size), (size+4)*(13+random.IntN(14)), i%3 == 0)
		photos[i] = &photo{"", picture.NewPixels(scene.Image), size, scene.Stones, scene.Corners.Perspective(size)}
	})
	return photos
}

// target is what the network should say of a patch. A weight of 0 leaves an output free.
type target struct{ values, weights [network.Outputs]float32 }

// example draws a patch of a picture as the search may come to see it: off its point, or at the wrong scale or angle.
func (p *photo) example(random *rand.Rand, patch *network.Patch) (t target) {
	x, y, noise := random.IntN(p.size), random.IntN(p.size),
		func(size float64) float64 { return size * random.NormFloat64() }
	if random.IntN(4) == 0 {
		x = []int{0, 0, -1, -1, -1, -2, -3}[random.IntN(7)]
		if random.IntN(2) == 0 {
			x = p.size - 1 - x
		}
		if y += random.IntN(3) - 1; random.IntN(2) == 0 {
			x, y = y, x
		}
	}
	f := p.perspective.Frame(picture.XY{X: float64(x), Y: float64(y)})
	inward := picture.XY{X: float64(min(max(x, 4), p.size-5)), Y: float64(min(max(y, 4), p.size-5))}
	inward.X = random.Float64()*8 - 4 + inward.X
	light := p.pixels.LightAround(p.perspective.Frame(inward))
	if random.IntN(2) == 0 {
		f.Across, f.Down = f.Down, f.Across
	}
	sign := func() float64 { return float64(2*random.IntN(2) - 1) }
	f.Across, f.Down = picture.XY{}.Plus(sign(), f.Across), picture.XY{}.Plus(sign(), f.Down)
	out := max(-x, -y, x-p.size+1, y-p.size+1)
	isOn, off, warp := out <= 0, picture.XY{X: noise(0.07), Y: noise(0.07)}, 0.03
	switch kind := random.IntN(100); {
	case kind < 9:
		stretch, twist := []float64{0.5, 2, 2, 3, 1, 0.5, 0.5}[random.IntN(7)], 0.0
		if stretch == 1 || stretch == 0.5 && random.IntN(2) == 0 {
			twist = stretch
		}
		f.Across, f.Down = picture.XY{}.Plus(stretch, f.Across).Plus(twist, f.Down),
			picture.XY{}.Plus(stretch, f.Down).Plus(-twist, f.Across)
		isOn, off = false, picture.XY{X: random.Float64(), Y: random.Float64()}
	case kind < 35:
		off, warp = picture.XY{X: 0.9*random.Float64() - 0.45, Y: 0.9*random.Float64() - 0.45}, 0.07
	}
	f.Across, f.Down = f.Across.Plus(noise(warp), f.Across).Plus(noise(warp), f.Down),
		f.Down.Plus(noise(warp), f.Down).Plus(noise(warp), f.Across)
	f.At = f.At.Plus(-off.X, f.Across).Plus(-off.Y, f.Down)
	p.pixels.Patch(patch, f, light)
	relight(random, patch)
	t.values[network.OnBoard], t.weights[network.OnBoard] = float32(board.Bit(isOn)), 1
	if isOn {
		t.values[network.Across], t.values[network.Down] = float32(4*off.X), float32(4*off.Y)
		t.values[network.OnEdge], t.values[p.stones[y*p.size+x]] = float32(board.Bit(out == 0)), 1
		t.weights[network.Across], t.weights[network.Down], t.weights[network.OnEdge] = 0.5, 0.5, 0.5
		t.weights[network.Empty] = float32(2 * board.Bit(math.Hypot(off.X, off.Y) < 0.27))
	}
	return t
}

// relight gives a patch another brightness, contrast and cast of colour, and now and then a strongly coloured light.
func relight(random *rand.Rand, patch *network.Patch) {
	var gain [network.Channels]float32
	brightness, cast := math.Exp(0.2*random.NormFloat64()), 0.06
	if random.IntN(7) == 0 {
		cast = 1.5 * random.Float64()
	}
	for c := range gain {
		gain[c] = float32(math.Exp(cast * random.NormFloat64()))
	}
	for c, most := 0, slices.Max(gain[:]); c < len(gain); c++ {
		gain[c] *= float32(1.05*brightness) / most
	}
	haze, bend, grain := float32(max(0.2*random.NormFloat64(), 0)), float32(0.15*random.NormFloat64()),
		0.08*random.Float32()
	swap := random.IntN(network.Channels) * board.Bit(random.IntN(12) == 0)
	for i := 0; i < len(patch); i += network.Channels {
		pixel, speck := [network.Channels]float32(patch[i:]), grain*(random.Float32()-0.5)
		for c := range pixel {
			value := pixel[(c+swap)%network.Channels]
			patch[i+c] = (value+bend*(1-value*value)+1+haze)/(1+haze/2)*gain[c] - 1 + speck
		}
	}
}

// fitPictures fits the network on the pictures of a folder that allow it, and on rendered ones.
func fitPictures(dir, output string) error {
	photos, err := loadPhotos(dir)
	if err != nil {
		return err
	}
	fitted := slices.DeleteFunc(slices.Clone(photos), func(p *photo) bool { return p.perspective == nil })
	if output == "" {
		measurePictures(photos, picture.Fitted())
		return nil
	}
	rendered := renderPhotos(renderedScenes)
	log.Printf("%d pictures, and %d rendered ones", len(fitted), len(rendered))
	n := train(patchesSeen, func(random *rand.Rand, patch *network.Patch) target {
		from := map[bool][]*photo{true: fitted, false: rendered}[random.Float64() < realShare]
		return from[random.IntN(len(from))].example(random, patch)
	})
	data := fmt.Sprintf("%d labelled pictures, and %d rendered ones", len(fitted), len(rendered))
	err = os.WriteFile(output, model.File{Features: picture.Features(), Data: data, Parameters: n.Encode()}.Encode(),
		0o666)
	measurePictures(photos, n)
	return err
}

// measurePictures prints each picture that is misread, and the figures on the fitted and the held-out ones.
func measurePictures(photos []*photo, n network.Network) {
	wrong, isSure := make([]int, len(photos)), make([]bool, len(photos))
	parallel(len(photos), func(_ *worker, i int) {
		r, err := photos[i].pixels.Read(n)
		if wrong[i] = len(photos[i].stones); err != nil || r.Size != photos[i].size {
			return
		}
		for at, c := range r.Stones {
			wrong[i] -= board.Bit(c == photos[i].stones[at])
		}
		isSure[i] = len(r.Unsure) == 0
	})
	s := set{}
	for i, p := range photos {
		if s.games = append(s.games, &game{heldOut: p.perspective == nil}); wrong[i] > 0 {
			fmt.Printf("%s: %d wrong, sure %t\n", p.name, wrong[i], isSure[i])
		}
	}
	s.print("exact", func(i int) (passes, counts bool) { return wrong[i] == 0, true })
	s.print("three or fewer", func(i int) (passes, counts bool) { return wrong[i] <= 3, true })
	s.print("sure", func(i int) (passes, counts bool) { return isSure[i], true })
	s.print("exact when sure", func(i int) (passes, counts bool) { return wrong[i] == 0, isSure[i] })
}
