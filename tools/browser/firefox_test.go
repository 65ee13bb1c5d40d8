package browser

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// firefox speaks Marionette, Firefox's own protocol: each message is its length, a colon, and JSON.
type firefox struct {
	net.Conn
	in *bufio.Reader
	t  testing.TB
}

type object = map[string]any

const firefoxSettings = `user_pref("marionette.port", 0);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %q);
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("network.dns.disabled", true);
`

func startFirefox(t testing.TB, downloads string) driver {
	program := need(t, "firefox-esr")
	profile, err := os.MkdirTemp("", "kifu-firefox")
	check(t, err)
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxSettings, downloads), 0o666))
	process := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile)
	check(t, process.Start())
	t.Cleanup(func() {
		_ = process.Process.Kill()
		_ = process.Wait()
		_ = os.RemoveAll(profile)
	})
	conn, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(await(t, filepath.Join(profile, "MarionetteActivePort"))))
	check(t, err)
	check(t, conn.SetDeadline(time.Now().Add(4*time.Minute)))
	f := firefox{conn, bufio.NewReader(conn), t}
	f.receive(new(any))
	f.call("NewSession", object{}, new(any))
	return f
}

func (f firefox) receive(into any) {
	var length int
	_, err := fmt.Fscanf(f.in, "%d:", &length)
	check(f.t, err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.in, message)
	check(f.t, err)
	check(f.t, json.Unmarshal(message, into))
}

func (f firefox) call(command string, parameters object, value any) {
	f.t.Helper()
	message, err := json.Marshal([]any{0, 1, "WebDriver:" + command, parameters})
	check(f.t, err)
	_, err = fmt.Fprintf(f, "%d:%s", len(message), message)
	check(f.t, err)
	var failure struct{ Message string }
	f.receive(&[]any{new(int), new(int), &failure, &struct{ Value any }{value}})
	if failure.Message != "" {
		f.t.Fatalf("%s %v: %s", command, parameters, failure.Message)
	}
}

func (f firefox) visit(url string) {
	f.call("Navigate", object{"url": "about:blank"}, new(any))
	f.call("Navigate", object{"url": url}, new(any))
}

func (f firefox) reload() { f.call("Refresh", object{}, new(any)) }

// resize gets no narrower than Firefox allows, which is still the layout for phones.
func (f firefox) resize(width, height int) {
	const toolbars = 85
	f.call("SetWindowRect", object{"width": width, "height": height + toolbars}, new(any))
}

func (f firefox) eval(script string) (result string) {
	f.t.Helper()
	f.call("ExecuteScript", object{"script": "return String(" + script + ")"}, &result)
	return result
}

func (f firefox) clickOn(script string) {
	f.t.Helper()
	var element map[string]string
	f.eval("(" + script + `).scrollIntoView({block: "nearest"})`) // Marionette would leave it under a bar
	f.call("ExecuteScript", object{"script": "return " + script}, &element)
	for _, id := range element {
		f.call("ElementClick", object{"id": id}, new(any))
	}
}

func (f firefox) press(keys ...string) {
	var actions []object
	for _, key := range strings.Join(keys, "") {
		actions = append(
			actions,
			object{"type": "keyDown", "value": string(key)},
			object{"type": "keyUp", "value": string(key)},
		)
	}
	f.call("PerformActions", object{"actions": []object{{"type": "key", "id": "keys", "actions": actions}}}, new(any))
}

func (f firefox) screenshot() (picture []byte) {
	f.call("TakeScreenshot", object{"full": false}, &picture)
	return picture
}

func (f firefox) pdf() (pdf []byte) {
	f.call("Print", object{"page": object{"width": 21.0, "height": 29.7}, "shrinkToFit": false}, &pdf)
	return pdf
}

func (f firefox) drag(places ...[2]int) {
	actions := []object{{"type": "pointerMove", "x": places[0][0], "y": places[0][1]}, {"type": "pointerDown", "button": 0}}
	for _, at := range places[1:] {
		actions = append(actions, object{"type": "pointerMove", "x": at[0], "y": at[1]})
	}
	actions = append(actions, object{"type": "pointerUp", "button": 0})
	f.call("PerformActions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": actions}}}, new(any))
}

func (f firefox) pick(selector, path string) {
	var element map[string]string
	f.call("FindElement", object{"using": "css selector", "value": selector}, &element)
	for _, id := range element {
		f.call("ElementSendKeys", object{"id": id, "text": path}, new(any))
	}
}
