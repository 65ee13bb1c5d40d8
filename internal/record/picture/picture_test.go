package picture_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kifu/internal/record/picture"
	"kifu/internal/record/picture/render"
)

// The seeds start beyond those that the model is fitted on.
const firstSeed = 100_000

func scene(seed uint64, size int, isScreen bool) *render.Scene {
	stones := render.Stones(rand.New(rand.NewPCG(seed, 9)), size)
	return render.Draw(firstSeed+seed, stones, 22*(size+4), isScreen)
}

func read(pixels image.Image) (*picture.Reading, error) {
	return picture.NewPixels(pixels).Read(picture.Fitted())
}

func apart(p, q picture.XY) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

func TestRenderedBoardsAreRead(t *testing.T) {
	scenes := map[bool]int{false: 18, true: 6}[testing.Short()]
	exact, sure, unwarned := 0, 0, 0
	for seed := range uint64(scenes) {
		s := scene(seed, picture.Sizes[seed%3], seed%2 == 0)
		r, err := read(s.Image)
		if err != nil || r.Size != s.Size {
			t.Logf("scene %d: %v", seed, err)
			continue
		}
		for i, corner := range r.Corners {
			if apart(corner, s.Corners[i]) > 7 {
				t.Errorf("scene %d has a corner at %v, not at %v", seed, s.Corners[i], corner)
			}
		}
		if slices.Equal(r.Stones, s.Stones) {
			exact++
		} else if len(r.Unsure) == 0 {
			unwarned++
		}
		if len(r.Unsure) == 0 {
			sure++
		}
	}
	if exact < scenes-2 || sure < scenes/2 || unwarned > 1 {
		t.Errorf("of %d scenes, %d are exact, %d sure, and %d both wrong and sure", scenes, exact, sure, unwarned)
	}
}

func TestRoughCornersAreEnough(t *testing.T) {
	s := scene(2, 13, true)
	rough := s.Corners
	for i := range rough {
		rough[i] = rough[i].Plus(6, picture.XY{X: 1, Y: float64(i%2) - 0.5})
	}
	r := picture.NewPixels(s.Image).ReadAt(picture.Fitted(), 13, rough)
	if !slices.Equal(r.Stones, s.Stones) || apart(r.Corners[2], s.Corners[2]) > 3 {
		t.Error(r.Corners, r.Text())
	}
}

func TestNoCountWithoutAWholeBoard(t *testing.T) {
	noise := image.NewRGBA(image.Rect(0, 0, 300, 200))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	for name, pixels := range map[string]image.Image{
		"noise": noise, "one pixel": image.NewGray(image.Rect(0, 0, 1, 1)),
		"blank": image.NewGray(image.Rect(0, 0, 200, 200)), "a strip": image.NewGray(image.Rect(0, 0, 3000, 2)),
	} {
		if _, err := read(pixels); !errors.Is(err, picture.ErrNoBoard) {
			t.Errorf("%s: %v", name, err)
		}
	}

	s := scene(2, 19, true)
	line := func(n float64) int { return int(s.Corners.Perspective(19).Of(picture.XY{X: n}).X) }
	for name, part := range map[string]image.Rectangle{
		"a corner of 13 lines": image.Rect(0, 0, line(12.5), line(12.5)),
		"a middle of 9 lines":  image.Rect(line(4.5), line(4.5), line(13.5), line(13.5)),
		"no left edge":         image.Rect(line(1.5), 0, 999, 999),
		"no last line":         image.Rect(0, 0, 999, line(17.5)),
	} {
		if r, err := read(s.Image.(*image.RGBA).SubImage(part)); !errors.Is(err, picture.ErrPartOfBoard) {
			t.Errorf("%s: %v, %v", name, r, err)
		}
	}
}

func TestAHiddenPointIsUnsure(t *testing.T) {
	s := scene(2, 9, true)
	middle := s.Corners.Perspective(9).Frame(picture.XY{X: 4, Y: 4})
	from, to := middle.At.Plus(-1, middle.Across).Plus(-1, middle.Down),
		middle.At.Plus(1, middle.Across).Plus(1, middle.Down)
	cover := image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y))
	draw.Draw(s.Image.(draw.Image), cover, image.NewUniform(color.RGBA{200, 140, 120, 255}), image.Point{}, draw.Src)
	r, err := read(s.Image)
	if err != nil || !slices.Contains(r.Unsure, 40) || slices.Contains(r.Unsure, 0) || !strings.Contains(r.Text(), " E5") {
		t.Errorf("%v, %v", r, err)
	}
}

// withOrientation puts EXIF behind the first two bytes of a JPEG.
func withOrientation(data []byte, orientation byte) []byte {
	exif := "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
		string(rune(orientation)) + "\x00\x00\x00\x00\x00\x00"
	return slices.Concat(data[:2], []byte{0xff, 0xe1, 0, byte(2 + len(exif))}, []byte(exif), data[2:])
}

func TestTheTurnInEXIFIsFollowed(t *testing.T) {
	s := scene(2, 9, true)
	want, width, height := (&picture.Reading{Size: 9, Stones: s.Stones}).Text(), s.Image.Bounds().Dx(), 320
	for i, storedAt := range []func(x, y int) (int, int){
		func(x, y int) (int, int) { return x, y },
		func(x, y int) (int, int) { return width - 1 - x, y },
		func(x, y int) (int, int) { return width - 1 - x, height - 1 - y },
		func(x, y int) (int, int) { return x, height - 1 - y },
		func(x, y int) (int, int) { return y, x },
		func(x, y int) (int, int) { return y, width - 1 - x },
		func(x, y int) (int, int) { return height - 1 - y, width - 1 - x },
		func(x, y int) (int, int) { return height - 1 - y, x },
	} {
		stored := image.NewRGBA(image.Rect(0, 0, width, height))
		if i >= 4 {
			stored = image.NewRGBA(image.Rect(0, 0, height, width))
		}
		for at := range width * height {
			x, y := storedAt(at%width, at/width)
			stored.Set(x, y, s.Image.At(at%width, at/width))
		}
		var data bytes.Buffer
		_ = jpeg.Encode(&data, stored, nil)
		if got, err := picture.Convert(withOrientation(data.Bytes(), byte(i+1))); got != want {
			t.Errorf("orientation %d: %v\n%s", i+1, err, got)
		}
	}
}

func TestALargePictureIsShrunk(t *testing.T) {
	s := scene(2, 9, true)
	large := image.NewNRGBA(image.Rect(0, 0, 2600, 1500)) // what the board leaves is transparent
	for at := range 1400 * 1400 {
		large.Set(at%1400, at/1400, s.Image.At(at%1400/5, at/1400/5))
	}
	var data bytes.Buffer
	_ = jpeg.Encode(&data, large, nil)
	photo, _ := jpeg.Decode(&data)
	for _, pixels := range []*picture.Pixels{picture.NewPixels(large), picture.NewPixels(photo)} {
		r, err := pixels.Read(picture.Fitted())
		if err != nil || pixels.Size() != (picture.XY{X: 866, Y: 500}) || !slices.Equal(r.Stones, s.Stones) {
			t.Errorf("%v, %v, %v", pixels.Size(), r, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	var small bytes.Buffer
	_ = png.Encode(&small, image.NewGray(image.Rect(0, 0, 50, 50)))
	sized := func(width uint32) string {
		data := bytes.Clone(small.Bytes())
		binary.BigEndian.PutUint64(data[16:], uint64(width)<<32|10_000)
		binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
		return string(data)
	}
	for data, want := range map[string]string{
		"\x00\x00\x00\x18ftypheic\x00\x00": "save it as JPEG or PNG",
		"RIFF\xf0\x12\x00\x00WEBPVP8X":     "save it as JPEG or PNG",
		small.String():                     "take it again from above",
		small.String()[:50]:                "damaged or cut short",
		"\xff\xd8\xff\xe0":                 "damaged or cut short",
		sized(10_001):                      "at most 100 megapixels",
		sized(10_000):                      "damaged or cut short",
	} {
		_, err := picture.Convert([]byte(data))
		if !picture.Is([]byte(data)) || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.24q: %v, want %s", data, err, want)
		}
	}
	for _, text := range []string{"", "(;B[aa])", "RIFF....WAVE", "Rules: Japanese"} {
		if picture.Is([]byte(text)) {
			t.Errorf("%q is taken for a picture", text)
		}
	}
}

func TestTheModelIsSmall(t *testing.T) {
	if size := len(picture.Model().Encode()); size >= 300_000 {
		t.Errorf("it has %d bytes", size)
	}
}

// A folding board that does not lie flat fits no one perspective.
func TestBentLinesAreFollowed(t *testing.T) {
	s := scene(2, 13, true)
	bent := image.NewRGBA(s.Image.Bounds())
	for at := range bent.Rect.Dx() * bent.Rect.Dy() {
		x, y := at%bent.Rect.Dx(), at/bent.Rect.Dx()
		bent.Set(x, y, s.Image.At(x, y+int(math.Round(7*math.Cos(4*math.Pi*float64(x)/float64(bent.Rect.Dx()))))))
	}
	r := picture.NewPixels(bent).ReadAt(picture.Fitted(), 13, s.Corners)
	if !slices.Equal(r.Stones, s.Stones) || len(r.Unsure) > 0 {
		t.Error(r.Text())
	}
}
