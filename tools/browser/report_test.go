package browser

import (
	"context"
	"fmt"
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

type page struct {
	*rod.Page
	t *testing.T
}

// open makes a report with kifu and loads it. A script error, a dialog or a request fails the test.
func open(t *testing.T, width int, stdin string, args ...string) page {
	t.Helper()
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	report := filepath.Join(t.TempDir(), "report.html")
	kifu := exec.Command("go", append([]string{"run", ".", "--output", report}, args...)...)
	kifu.Dir, kifu.Stdin = "../..", strings.NewReader(stdin)
	if out, _ := kifu.CombinedOutput(); strings.Contains(string(out), "kifu:") {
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
			if e.Request.URL != "file://"+report {
				t.Errorf("the page asked for %s", e.Request.URL)
			}
		},
	)()
	return page{p.MustNavigate("file://" + report).MustWaitLoad(), t}
}

func (p page) want(script string, want any) {
	p.t.Helper()
	if got := p.MustEval("() => String(" + script + ")").Str(); got != fmt.Sprint(want) {
		p.t.Errorf("%s is %q, want %v", script, got, want)
	}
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

const firstRow = `document.querySelector("#games tbody td").textContent`

func TestFilterSortAndSwitch(t *testing.T) {
	p := open(t, 1200, "", "score", "testdata/games", "testdata/illegal")
	p.count("#games tbody tr", 15)
	p.count(".bars", 2)
	p.shoot("desktop")
	p.click("#games th button", "chinese")
	p.click("#games th button", "chinese")
	p.want(firstRow, "games/handicap-19x19.sgf")
	p.click("#filters button", "Illegal")
	p.count("#games tbody tr", 4)
	p.click("#filters button", "Winner changes")
	p.click("#games td button", "seki-decides")
	p.click(".switch button", "chinese")
	p.count("dialog .changed", 0)
	p.click(".switch button", "japanese")
	p.count("dialog .changed", 3)
	p.want(`document.querySelector("dialog").textContent.includes("A9, B9 and F9 are eyes in seki")`, true)
	p.shoot("game")
}

func TestPhone(t *testing.T) {
	p := open(t, 375, "", "compare", "testdata/games")
	p.want("document.documentElement.scrollWidth", 375)
	p.shoot("phone")
	p.click("#games td button", "even-19x19")
	p.want(`document.querySelector("dialog").scrollWidth <= 375`, true)
	p.want(`document.querySelector(".counts").offsetWidth <= document.querySelector("dialog .scroll").clientWidth`, true)
	p.shoot("phone-game")
}

func TestNamesStayText(t *testing.T) {
	const name = "</script><script>alert(1)</script><img src=x>"
	p := open(t, 1200, "(;SZ[5]PB["+name+"]DT["+name+"];B[aa])", "validate", "-")
	p.click("#games td button", "-")
	p.want(`document.querySelector("dialog h2").textContent`, name+" – White")
	p.count("img", 0)
	p.count("dialog svg", 1)
}

func TestManyGames(t *testing.T) {
	p := open(t, 1200, strings.Repeat("(;SZ[5];B[aa])", 5001)+"(;SZ[5];B[aa];W[aa])", "validate", "-")
	p.count("#games tbody tr", 100)
	p.want("games.slice(4999).map((g) => g.board !== null)", "true,false,true")
	p.want(`document.getElementById("notice").textContent.includes("first 5000 games")`, true)
	p.click("#next", "Next")
	p.want(firstRow, "- #101")
}
