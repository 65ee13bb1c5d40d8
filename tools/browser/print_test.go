package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// print prints the page on A4, and returns the text of each sheet and a picture of the first.
func (p page) print(name string) ([]string, image.Image) {
	p.t.Helper()
	pdf := p.pdf()
	convert := func(program string, args ...string) []byte {
		c := exec.Command(need(p.t, program), args...)
		c.Stdin = bytes.NewReader(pdf)
		out, err := c.Output()
		check(p.t, err)
		return out
	}
	data := convert("pdftoppm", "-png", "-singlefile", "-r", "80", "-")
	if dir := os.Getenv("KIFU_SCREENSHOTS"); dir != "" {
		check(p.t, os.WriteFile(filepath.Join(dir, browser+"-"+name+".png"), data, 0o666))
	}
	picture, err := png.Decode(bytes.NewReader(data))
	check(p.t, err)
	return strings.Split(strings.TrimSuffix(string(convert("pdftotext", "-raw", "-", "-")), "\f"), "\f"), picture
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
	got := strings.Count(text, "W+0.5 contradicts")
	if got != 150 || strings.Contains(text, "Other") || !strings.Contains(text, "150 of 151 games") {
		t.Errorf("%d rows have their last column in\n%s", got, text)
	}
	for i, sheet := range sheets {
		if strings.Contains(sheet, "A player") && !strings.Contains(sheet, "Recorded") {
			t.Errorf("sheet %d has no titles", i+1)
		}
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
	for _, want := range []string{"Total", "Result", "B+36.5", "White's territory", "matches the"} {
		if !strings.Contains(sheets[0], want) {
			t.Errorf("%q is not in\n%s", want, sheets[0])
		}
	}
	if strings.Contains(sheets[0], "differs from the first") {
		t.Error("the sheet explains a sign that only the list has")
	}
	// White's marks show only against the wood.
	area := picture.Bounds().Dx() * picture.Bounds().Dy()
	wood, paper := pixels(picture, color.RGBA{0xe6, 0xbd, 0x73, 0xff}), pixels(picture, color.RGBA{0xff, 0xff, 0xff, 0xff})
	if wood < area/20 || paper < area/2 {
		t.Errorf("of %d pixels, %d are wood and %d are paper", area, wood, paper)
	}
}

func TestPrintAGameWithManyFindings(t *testing.T) {
	game := "(;SZ[9]KM[6.5]RE[B+3]DT[soon]" + strings.Repeat(";B[aa];W[aa];B[zz];B[xy]", 20) + ")"
	p := open(t, 1200, "", "validate", "testdata/games")
	for _, rules := range []string{"japanese", "chinese,japanese,aga,ing,tromp-taylor", "all"} {
		p.remake("", game, "score", "-", "testdata/games", "testdata/illegal", "--rules", rules)
		for _, name := range []string{"^-$", "seki-decides", "handicap", "superko"} {
			p.click("#games td button", name)
			if sheets, _ := p.print("print-findings-" + rules + "-" + name); len(sheets) != 1 {
				t.Errorf("%s takes %d sheets under %s", name, len(sheets), rules)
			}
			p.click("#close", "")
		}
	}
}

func TestPrintWideGroups(t *testing.T) {
	var games strings.Builder
	for i := range 90 {
		fmt.Fprintf(&games, "(;SZ[6:5]EV[cup%d]KM[0.5]AB[ca:ce]AW[da:de];B[];W[])", i)
	}
	p := open(t, 1200, games.String(), "score", "-", "--by", "event", "--rules", "all")
	sheets, _ := p.print("print-groups")
	for i, sheet := range sheets {
		if strings.Contains(sheet, "cup") && !strings.Contains(sheet, "event") {
			t.Errorf("sheet %d has no titles", i+1)
		}
	}
	titles := p.eval(`[...document.querySelector("#tables .scroll tr").cells].map((th) => th.textContent)`)
	// A title may be broken at a space or a hyphen.
	unbroken := strings.NewReplacer(" ", "", "\n", "").Replace
	text := unbroken(strings.Join(sheets, ""))
	for title := range strings.SplitSeq(titles, ",") {
		if !strings.Contains(text, unbroken(title)) {
			t.Errorf("the column %q is lost", title)
		}
	}
}

func TestResultsStayWholeInAWideList(t *testing.T) {
	// The recorded result is W+0.5, and so is the count under each rule set but the one with a button.
	const whole = 1 + 11
	name := strings.Repeat("Longname", 5)
	p := open(t, 1200, strings.Repeat("(;SZ[6:5]PB["+name+"]PW["+name+"]KM[0.5]RE[W+0.5]AB[ca:ce]AW[da:de];B[];W[])", 2), "score", "-", "--rules", "all")
	if sheets, _ := p.print("print-wide"); strings.Count(strings.Join(sheets, ""), "W+0.5") != 2*whole {
		t.Errorf("%q", sheets)
	}
}
