package browser

import (
	"context"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

type chromium struct {
	*rod.Page
	t testing.TB
}

// startChromium fails the test on a script error, a dialog or a request.
func startChromium(t testing.TB, downloads string) driver {
	start := launcher.New().Bin(need(t, "chromium")).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update")
	ctx, cancel := context.WithTimeout(context.Background(), 4*time.Minute)
	browser := rod.New().Context(ctx).ControlURL(start.MustLaunch()).MustConnect()
	t.Cleanup(func() {
		cancel()
		start.Kill()
		start.Cleanup()
	})
	allow := proto.BrowserSetDownloadBehavior{
		Behavior:     proto.BrowserSetDownloadBehaviorBehaviorAllow,
		DownloadPath: downloads,
	}
	check(t, allow.Call(browser))
	p := browser.MustPage()
	go p.EachEvent(
		func(e *proto.RuntimeExceptionThrown) { t.Errorf("script error: %+v", e.ExceptionDetails.Exception) },
		func(e *proto.PageJavascriptDialogOpening) { t.Errorf("a dialog opened: %s", e.Message) },
		func(e *proto.NetworkRequestWillBeSent) {
			if !strings.HasPrefix(e.Request.URL, "file://") && !strings.HasPrefix(e.Request.URL, "blob:") && e.Request.URL != "data:," {
				t.Errorf("the page asked for %s", e.Request.URL)
			}
		},
	)()
	return chromium{p, t}
}

func (c chromium) visit(url string)          { c.MustNavigate("about:blank").MustNavigate(url).MustWaitLoad() }
func (c chromium) reload()                   { c.MustReload().MustWaitLoad() }
func (c chromium) resize(width, height int)  { c.MustSetViewport(width, height, 1, width < 500) }
func (c chromium) eval(script string) string { return c.MustEval("() => String(" + script + ")").Str() }
func (c chromium) clickOn(script string) {
	c.Timeout(15 * time.Second).MustElementByJS("() => " + script).MustClick()
}
func (c chromium) screenshot() []byte { return c.MustScreenshot() }

func (c chromium) press(keys ...string) {
	known := map[string]input.Key{
		left:   input.ArrowLeft,
		right:  input.ArrowRight,
		down:   input.ArrowDown,
		enter:  input.Enter,
		home:   input.Home,
		escape: input.Escape,
		"c":    input.KeyC,
	}
	for _, key := range keys {
		if named, isNamed := known[key]; isNamed {
			c.Keyboard.MustType(named)
		} else {
			c.MustInsertText(key)
		}
	}
}

func (c chromium) darken() {
	dark := &proto.EmulationMediaFeature{Name: "prefers-color-scheme", Value: "dark"}
	check(c.t, proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{dark}}.Call(c))
}

// pdf prints in dark mode, which paper must not follow.
func (c chromium) pdf() []byte {
	c.darken()
	stream, err := c.PDF(&proto.PagePrintToPDF{PaperWidth: new(8.27), PaperHeight: new(11.69)})
	check(c.t, err)
	pdf, err := io.ReadAll(stream)
	check(c.t, err)
	return pdf
}

func (c chromium) drag(places ...[2]int) {
	c.Mouse.MustMoveTo(float64(places[0][0]), float64(places[0][1])).MustDown(proto.InputMouseButtonLeft)
	for _, at := range places[1:] {
		c.Mouse.MustMoveTo(float64(at[0]), float64(at[1]))
	}
	c.Mouse.MustUp(proto.InputMouseButtonLeft)
}
func (c chromium) pick(selector, path string) { c.MustElement(selector).MustSetFiles(path) }

func (c chromium) lighten() { check(c.t, proto.EmulationSetEmulatedMedia{}.Call(c)) }
