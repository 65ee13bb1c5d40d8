package browser

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// print prints the page on A4 in dark mode, and returns the text of each sheet and a picture of the first.
func (p page) print(name string) ([]string, image.Image) {
	p.t.Helper()
	check := func(err error) {
		if err != nil {
			p.t.Fatal(err)
		}
	}
	check(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}}.Call(p))
	width, height := 8.27, 11.69
	stream, err := p.PDF(&proto.PagePrintToPDF{PaperWidth: &width, PaperHeight: &height})
	check(err)
	pdf, err := io.ReadAll(stream)
	check(err)
	convert := func(program string, args ...string) []byte {
		c := exec.Command(need(p.t, program), args...)
		c.Stdin = bytes.NewReader(pdf)
		out, err := c.Output()
		check(err)
		return out
	}
	data := convert("pdftoppm", "-png", "-singlefile", "-r", "80", "-")
	if dir := os.Getenv("KIFU_SCREENSHOTS"); dir != "" {
		check(os.WriteFile(filepath.Join(dir, name+".png"), data, 0o666))
	}
	picture, err := png.Decode(bytes.NewReader(data))
	check(err)
	return strings.Split(strings.TrimSuffix(string(convert("pdftotext", "-layout", "-", "-")), "\f"), "\f"), picture
}

func pixels(picture image.Image, ink color.RGBA) (n int) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.RGBAModel.Convert(picture.At(x, y)) == ink {
				n++
			}
		}
	}
	return n
}

func TestPrintTheList(t *testing.T) {
	const game = "(;SZ[6:5]PB[A player with a long name]KM[0.5]RE[B+9.5]AB[ca:ce]AW[da:de];B[];W[])"
	p := open(t, 1200, strings.Repeat(game, 150)+"(;SZ[5]PB[Other];B[aa])", "score", "-")
	p.search("player")
	sheets, _ := p.print("print-list")
	text := strings.Join(sheets, "")
	if got := strings.Count(text, "contradicts record"); got != 150 || strings.Contains(text, "Other") || !strings.Contains(text, "150 of 151 games") {
		t.Errorf("%d rows have their last column in\n%s", got, text)
	}
	p.count(rows, 100)
}

func TestPrintAGame(t *testing.T) {
	p := open(t, 1200, "", "compare", "testdata/games")
	p.click("#games td button", "handicap-19x19")
	sheets, picture := p.print("print-game")
	if len(sheets) != 1 {
		t.Fatalf("%d sheets", len(sheets))
	}
	for _, want := range []string{"Total", "Result", "B+36.5", "White's territory", "matches the recorded result"} {
		if !strings.Contains(sheets[0], want) {
			t.Errorf("%q is not in\n%s", want, sheets[0])
		}
	}
	// White's marks show only against the wood.
	area := picture.Bounds().Dx() * picture.Bounds().Dy()
	if wood, paper := pixels(picture, color.RGBA{0xe6, 0xbd, 0x73, 0xff}), pixels(picture, color.RGBA{0xff, 0xff, 0xff, 0xff}); wood < area/20 || paper < area/2 {
		t.Errorf("of %d pixels, %d are wood and %d are paper", area, wood, paper)
	}
}
