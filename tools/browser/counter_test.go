package browser

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"mime"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// dispute has a dead Black stone at F5, which is the place 5.
const dispute = "(;SZ[7:5]PB[Ann]PW[Bo]DT[2024-05-06]KM[0.5]RU[Japanese]RE[W+3.5]AB[ca:ce][fa]AW[da:de][eb:gb];B[];W[])"

func openCounter(t testing.TB, width int) page {
	t.Helper()
	p := page{t: t, dir: t.TempDir()}
	p.driver = browsers[browser](t, p.dir)
	p.resize(width, 640)
	p.visit("file://" + counter)
	p.rest()
	return p
}

// rest waits until the page has done all that it was asked.
func (p page) rest() {
	p.t.Helper()
	p.want(`document.body.getAttribute("aria-busy")`, false)
}

func (p page) push(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.click(id, "")
		p.rest()
	}
}

func (p page) drop(name string, text []byte) {
	p.t.Helper()
	p.eval(fmt.Sprintf(`((data) => {
		data.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], %q, {type: %q}));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: data, bubbles: true, cancelable: true}));
	})(new DataTransfer())`, base64.StdEncoding.EncodeToString(text), name, mime.TypeByExtension(filepath.Ext(name))))
	p.rest()
}

// set changes a field as a person would.
func (p page) set(selector, property string, value any) {
	p.t.Helper()
	p.eval(fmt.Sprintf(`((f) => { f.%s = %#v; f.dispatchEvent(new Event("change")) })(document.querySelector(%q))`, property, value, selector))
	p.rest()
}

func (p page) centre(element string) (xy [2]int) {
	p.t.Helper()
	const centre = `((e) => (e.scrollIntoView({block: "nearest"}), ((r) => Math.round(r.x + r.width / 2) + " " + Math.round(r.y + r.height / 2))(e.getBoundingClientRect())))(%s)`
	_, err := fmt.Sscan(p.eval(fmt.Sprintf(centre, element)), &xy[0], &xy[1])
	check(p.t, err)
	return xy
}

// where says where the point at a place is drawn.
func (p page) where(at int) (xy [2]int) {
	p.t.Helper()
	const point = `((u) => (scrollTo(0, 0), ((q) => Math.round(q.x) + " " + Math.round(q.y))(new DOMPoint(u.x.baseVal.value, u.y.baseVal.value).matrixTransform(u.ownerSVGElement.getScreenCTM()))))(document.querySelectorAll("figure:last-child use")[%d])`
	_, err := fmt.Sscan(p.eval(fmt.Sprintf(point, at+1)), &xy[0], &xy[1])
	check(p.t, err)
	return xy
}

// tap clicks on the points at some places.
func (p page) tap(places ...int) {
	p.t.Helper()
	for _, at := range places {
		p.drag(p.where(at))
		p.want(`document.body.getAttribute("aria-busy") !== "true"`, true)
	}
}

func TestGetAGameIn(t *testing.T) {
	p := openCounter(t, 360)
	p.shoot("counter-start")
	path, err := filepath.Abs("../../testdata/games/even-19x19.sgf")
	check(t, err)
	p.pick("#file", path)
	p.shows("#terms", "even-19x19.sgf, 19x19")
	p.inSight(".board")
	p.shoot("counter-phone")

	p.focus("#pasted")
	p.press("9x9 komi 5 1. E5 2. C3 3. C3")
	p.push("#read")
	p.shows("#errors", "Move 3")

	const name = "<img src=x onerror=alert(1)>"
	p.drop("two.sgf", []byte("(;SZ[0])(;SZ[5]PB["+name+"];B[aa])"+dispute))
	p.shows("#players", name)
	p.set("#choices", "selectedIndex", 2)
	p.shows("#players", "Ann")
	p.count("img", 0)

	p.drop("notes.txt", []byte("9x9\n1. E5\n3. C3"))
	p.shows("#error", "The file notes.txt cannot be read: line 3 of the list has move 3, but move 2 is missing")
	p.inSight("#error")
	p.shows("#players", "Ann")
}

func TestTapABoard(t *testing.T) {
	p := openCounter(t, 360)
	p.push("#sizes [value='19']")
	p.tap(60)
	p.push("#nudges [value=ArrowRight]", "#nudges [value=ArrowDown]")
	p.marks(1, "Black")
	p.shows("#point", "E15")
	for _, selector := range []string{".board", "#bar"} {
		p.inSight(selector)
	}
	p.want("document.documentElement.scrollWidth <= innerWidth", true)
	p.shoot("counter-tapping")
	p.push("#undo")
	p.marks(0, "Black")

	p.push("#sizes [value='9']")
	p.tap(4, 13, 22, 31, 40, 49, 58, 67, 76)
	p.push("#white")
	p.tap(5, 14, 23, 32, 41, 50, 59, 68)
	p.focus("#figures")
	p.press(left, right, down, enter)
	p.marks(9, "White")
	for name, value := range map[string]string{"komi": "6,5", "rules": "japanese", "black": "1", "white": "3", "handicap": "0"} {
		p.set("[name="+name+"]", "value", value)
	}
	p.push("#count")
	p.shows("#answer", "Black wins by 0.5 under Japanese rules.")
	p.set("[name=komi]", "value", "lots")
	p.shows("#error", `"lots" is no komi`)
	p.reload()
	p.shows("#answer", "Black wins by 0.5 under Japanese rules.")
	p.push("#undo")
	p.shows("#answer", "Tap the stones")
}

func TestSeeTheAnswer(t *testing.T) {
	p := openCounter(t, 1100)
	for file, look := range map[string]func(){
		"games/seki-decides.sgf": func() {
			p.count("#counts tr:first-child th[colspan]", 3)
			p.shows("#words", "A9 is dead inside a seki")
			p.shows("#keys", "Black's territory")
			p.shoot("counter-answer")
		},
		"illegal/slip.sgf": func() {
			p.marks(1, "the move in question")
			p.shows("#errors", "Move 99", "A suggestion: move 44")
		},
	} {
		text, err := os.ReadFile("../../testdata/" + file)
		check(t, err)
		p.drop(file, text)
		look()
	}
}

// faint lists the words on screen whose contrast with what is behind them is under 4.5, as WCAG measures it.
const faint = `(() => {
	const channels = (color) => color.match(/[\d.]+/g).map(Number);
	const linear = (c) => (c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4);
	const light = ([r, g, b]) => 0.05 + 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
	const ground = (e) => channels(getComputedStyle(e).backgroundColor);
	const behind = (e) => (ground(e)[3] === 0 ? behind(e.parentElement) : ground(e));
	const hasWords = (e) => [...e.childNodes].some((n) => n instanceof Text && n.data.trim());
	return [...document.querySelectorAll("body :not(svg *, :disabled)")].filter((e) => e.checkVisibility() && hasWords(e))
		.filter((e) => Math.abs(Math.log(light(channels(getComputedStyle(e).color)) / light(behind(e)))) < Math.log(4.5))
		.map((e) => e.textContent);
})()`

func TestThePageIsLegibleInDarkMode(t *testing.T) {
	if browser != "chromium" {
		t.Skip("only Chromium's driver can ask for dark mode")
	}
	p := openCounter(t, 360)
	p.driver.(chromium).darken()
	p.want(`getComputedStyle(document.body).backgroundColor`, "rgb(23, 24, 27)")
	p.want(faint, "")
	for _, game := range []string{dispute, "(;SZ[5]DT[soon];B[aa];W[aa])"} {
		p.drop("game.sgf", []byte(game))
		p.shoot("counter-dark")
		p.want(faint, "")
	}
}

func TestSettleADispute(t *testing.T) {
	p := openCounter(t, 360)
	p.drop("club.sgf", []byte(dispute))
	p.want(`document.getElementById("answer").textContent`, "White wins by 3.5 under Japanese rules.")
	p.tap(5)
	p.shows("figcaption", "F5 is dead")
	p.click("#next-move", "")
	p.shows("figcaption", "After move 1, in the proof")
	p.push("#overrule")
	p.shows("#answer", "Black wins")
	p.push("#undo")
	p.tap(3)
	p.shows("figcaption", "are alive")

	p.push("#resume")
	p.shows("#answer", "Black to play")
	p.tap(3)
	p.shows("#error", "Black D5")
	p.push("#pass")
	p.tap(4)
	p.push("#pass")
	p.tap(6)
	p.marks(5, "Black")
	p.push("#pass", "#pass")
	p.shows("#answer", "White wins by 1.5 under Japanese rules.")
}

func TestTakeItAlong(t *testing.T) {
	p := openCounter(t, 1100)
	p.drop("club.sgf", []byte(dispute))
	p.tap(5)
	p.push("#overrule")
	answer := p.answer()
	p.push("#save", "#share")
	if out, _ := run(await(t, filepath.Join(p.dir, "club-counted.sgf")), "score", "-", "--rules", "record"); !strings.HasPrefix(out, answer) {
		t.Errorf("the page says %q, and its file gives\n%s", answer, out)
	}
	link := p.eval(`document.getElementById("link").value`)
	sheets, _ := p.print("print-counter")
	text := strings.Join(strings.Fields(strings.Join(sheets, "")), " ")
	for _, want := range []string{answer, "Ann had Black", "2024-05-06", "played under Japanese rules", "Total"} {
		if len(sheets) != 1 || !strings.Contains(text, want) || strings.Contains(text, "Undo") {
			t.Errorf("%d sheets, which should have %q: %s", len(sheets), want, text)
		}
	}
	p.visit(link)
	p.shows("#answer", answer)
	p.eval(`location.hash = "A".repeat(40000)`)
	p.shows("#error", "The link is too large")
	p.reload()
	p.shows("#answer", answer)
}

func TestThePageIsSmall(t *testing.T) {
	file, err := os.Stat(counter)
	if check(t, err); file.Size() >= 6_000_000 {
		t.Errorf("it has %d bytes", file.Size())
	}
}

// scored is what the command line says of a game.
type scored struct {
	Status   string
	Scores   []struct{ Rules, Result string }
	Findings []struct{ Severity, Message string }
}

func (p page) agreesWith(game scored) {
	p.t.Helper()
	place := "#error"
	if game.Status != "unreadable" {
		place = "#errors"
		const result = `[...document.querySelectorAll("#views button")].some((b) => b.textContent === %q)`
		for _, s := range game.Scores {
			p.want(fmt.Sprintf(result, s.Rules+" "+s.Result), true)
		}
		p.want(`document.querySelectorAll(".counts").length > 0`, len(game.Scores) > 0)
		p.want(`document.getElementById("message").hidden`, true)
	}
	if i := slices.IndexFunc(game.Findings, func(f struct{ Severity, Message string }) bool { return f.Severity == "error" }); i >= 0 {
		p.want(fmt.Sprintf("document.querySelector(%q).textContent.includes(%q)", place, game.Findings[i].Message[1:]), true)
	}
}

func TestThePageAgreesWithTheCommandLine(t *testing.T) {
	p, records := openCounter(t, 1100), 0
	check(t, fs.WalkDir(os.DirFS("../.."), "testdata", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || slices.Contains([]string{".tsv", ".md", ".csv"}, filepath.Ext(path)) {
			return err
		}
		text, err := os.ReadFile("../../" + path)
		p.drop(path, text)
		if filepath.Ext(path) == ".zip" {
			p.shows("#error", "unpack it first")
			return err
		}
		out, _ := run("", "score", path, "--format", "jsonl")
		games := json.NewDecoder(strings.NewReader(out))
		for i, game := 0, new(scored); games.Decode(game) == nil; i, game = i+1, new(scored) {
			if strings.Count(out, `{"file"`) > 1 {
				p.set("#choices", "selectedIndex", i)
			}
			if p.agreesWith(*game); t.Failed() {
				return fmt.Errorf("they differ on game %d of %s", i+1, path)
			}
			records++
		}
		return err
	}))
	if records < 100 {
		t.Errorf("only %d records", records)
	}
}
