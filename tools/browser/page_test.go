package browser

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

var kifu string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "kifu-browser")
	if err != nil {
		log.Fatal(err)
	}
	kifu = filepath.Join(dir, "kifu")
	if out, err := exec.Command("go", "build", "-o", kifu, "kifu").CombinedOutput(); err != nil {
		log.Fatalf("%v: %s", err, out)
	}
	m.Run()
	_ = os.RemoveAll(dir)
}

// need returns the path of a program. Only CI insists on it.
func need(t *testing.T, program string) string {
	path, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	return path
}

type page struct {
	*rod.Page
	t *testing.T
}

// open makes a report with kifu and loads it. A script error, a dialog or a request fails the test.
func open(t *testing.T, width int, stdin string, args ...string) page {
	t.Helper()
	chromium := need(t, "chromium")
	report := filepath.Join(t.TempDir(), "report.html")
	run := exec.Command(kifu, append(args, "--output", report)...)
	run.Dir, run.Stdin = "../..", strings.NewReader(stdin)
	if out, _ := run.CombinedOutput(); strings.Contains(string(out), "kifu:") {
		t.Fatalf("%s", out)
	}
	start := launcher.New().Bin(chromium).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update")
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	browser := rod.New().Context(ctx).ControlURL(start.MustLaunch()).MustConnect()
	t.Cleanup(func() {
		cancel()
		start.Kill()
		start.Cleanup()
	})
	p := browser.MustPage().MustSetViewport(width, 900, 1, width < 500)
	go p.EachEvent(
		func(e *proto.RuntimeExceptionThrown) { t.Errorf("script error: %+v", e.ExceptionDetails.Exception) },
		func(e *proto.PageJavascriptDialogOpening) { t.Errorf("a dialog opened: %s", e.Message) },
		func(e *proto.NetworkRequestWillBeSent) {
			if !strings.HasPrefix(e.Request.URL, "file://"+report) {
				t.Errorf("the page asked for %s", e.Request.URL)
			}
		},
	)()
	return page{p.MustNavigate("file://" + report).MustWaitLoad(), t}
}

// want gives the page a moment to get there, since its address and its history change after the event.
func (p page) want(script string, want any) {
	p.t.Helper()
	got := ""
	for range 100 {
		got = p.MustEval("() => String(" + script + ")").Str()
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

func (p page) search(text string) { p.MustElement("#search").MustSelectAllText().MustInput(text) }

// inSight wants all of an element to be inside the window.
func (p page) inSight(selector string) {
	p.t.Helper()
	const inside = `((r) => r.width > 0 && r.left >= 0 && r.top >= 0 && r.right <= innerWidth && r.bottom <= innerHeight)`
	p.want(fmt.Sprintf("%s(document.querySelector(%q).getBoundingClientRect())", inside, selector), true)
}

func (p page) count(selector string, want int) {
	p.t.Helper()
	p.want(fmt.Sprintf("document.querySelectorAll(%q).length", selector), want)
}

func (p page) click(selector, text string) { p.MustElementR(selector, text).MustClick() }

func (p page) shoot(name string) {
	if dir := os.Getenv("KIFU_SCREENSHOTS"); dir != "" {
		p.MustScreenshot(filepath.Join(dir, name+".png"))
	}
}
