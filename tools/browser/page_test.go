package browser

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// kifu is the program, and counter the page that counts.
var kifu, counter string

// driver is a browser with one page.
type driver interface {
	visit(url string)
	reload()
	resize(width, height int)
	// eval and clickOn take an expression.
	eval(script string) string
	clickOn(script string)
	// drag presses at the first place, and lets go at the second. A click has only one.
	drag(places ...[2]int)
	// pick gives a file input a file.
	pick(selector, path string)
	press(keys ...string)
	screenshot() []byte
	pdf() []byte
}

// The keys, as WebDriver spells them.
const left, right, down, enter, home, escape = "\ue012", "\ue014", "\ue015", "\ue007", "\ue011", "\ue00c"

// browser names the one that the tests are running in.
var browser string

var browsers = map[string]func(t testing.TB, downloads string) driver{
	"chromium": startChromium,
	"firefox":  startFirefox,
}

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "kifu-browser")
	if err != nil {
		log.Fatal(err)
	}
	kifu = filepath.Join(dir, "kifu")
	if out, err := exec.Command("go", "build", "-pgo=off", "-o", kifu, "kifu").CombinedOutput(); err != nil {
		log.Fatalf("%v: %s", err, out)
	}
	counter = filepath.Join(dir, "kifu.html")
	if out, err := exec.Command("go", "run", "../page", "-output", counter).CombinedOutput(); err != nil {
		log.Fatalf("%v: %s", err, out)
	}
	status := 0
	for browser = range browsers {
		fmt.Println("in", browser)
		status |= m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

// need returns the path of a program. Only CI insists on it.
func need(t testing.TB, program string) string {
	path, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	return path
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// await returns the text of a file that another program is about to write.
func await(t testing.TB, path string) string {
	for range 3000 {
		if data, _ := os.ReadFile(path); len(data) > 0 {
			return string(data)
		}
		time.Sleep(20 * time.Millisecond)
	}
	t.Fatal(path, "does not appear")
	return ""
}

type page struct {
	driver
	t testing.TB
	// dir holds the report, and what the page saves.
	dir string
}

// run runs kifu at the top of the project, and returns what it complains of.
func run(stdin string, args ...string) (complaints string, status int) {
	c := exec.Command(kifu, args...)
	c.Dir, c.Stdin = "../..", strings.NewReader(stdin)
	out, _ := c.CombinedOutput()
	return string(out), c.ProcessState.ExitCode()
}

// open makes a report with kifu and loads it.
func open(t *testing.T, width int, stdin string, args ...string) page {
	t.Helper()
	p := page{t: t, dir: t.TempDir()}
	p.driver = browsers[browser](t, p.dir)
	p.resize(width, 900)
	p.remake("", stdin, args...)
	return p
}

// remake writes the report anew, and follows a link into it.
func (p page) remake(link, stdin string, args ...string) {
	p.t.Helper()
	if out, _ := run(stdin, append(args, "--output", filepath.Join(p.dir, "report.html"))...); out != "" {
		p.t.Fatal(out)
	}
	p.follow(link)
}

func (p page) follow(link string) { p.visit("file://" + filepath.Join(p.dir, "report.html") + link) }

func (p page) focus(selector string) {
	p.eval(fmt.Sprintf("document.querySelector(%q).focus()", selector))
}

// want gives the page a moment to get there, since its address and its history change after the event.
func (p page) want(script string, want any) {
	p.t.Helper()
	got := ""
	for range 400 {
		got = p.eval(script)
		if got == fmt.Sprint(want) {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	p.t.Errorf("%s is %q, want %v", script, got, want)
}

func (p page) shows(selector string, texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.want(fmt.Sprintf("document.querySelector(%q).innerText.includes(%q)", selector, text), true)
	}
}

// marks counts the points of the boards on screen that have all these meanings.
func (p page) marks(want int, meanings ...string) {
	p.t.Helper()
	selector := "#figures use"
	for _, meaning := range meanings {
		selector += `[data-means*="(` + meaning + `)"]`
	}
	p.count(selector, want)
}

func (p page) search(text string) {
	p.focus("#search")
	p.eval(`document.activeElement.select()`)
	p.press(text)
}

// inSight wants all of an element to be inside the window.
func (p page) inSight(selector string) {
	p.t.Helper()
	const inside = `((r) => r.width > 0 && r.left >= 0 && r.top > -1 && r.right <= innerWidth && r.bottom <= innerHeight)`
	p.want(fmt.Sprintf("%s(document.querySelector(%q).getBoundingClientRect())", inside, selector), true)
}

func (p page) count(selector string, want int) {
	p.t.Helper()
	p.want(fmt.Sprintf("document.querySelectorAll(%q).length", selector), want)
}

func (p page) click(selector, text string) {
	p.t.Helper()
	element := fmt.Sprintf(
		"[...document.querySelectorAll(%q)].find((e) => new RegExp(%q).test(e.textContent))",
		selector,
		text,
	)
	if p.want(element+" !== undefined", true); p.t.Failed() {
		p.t.FailNow()
	}
	p.clickOn(element)
}

func (p page) shoot(name string) {
	if dir := os.Getenv("KIFU_SCREENSHOTS"); dir != "" {
		check(p.t, os.WriteFile(filepath.Join(dir, browser+"-"+name+".png"), p.screenshot(), 0o666))
	}
}
