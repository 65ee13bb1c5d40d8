// Package web is the markup, style and script of the page that counts in a browser.
package web

import (
	"embed"
	"encoding/base64"
	"fmt"
	"strings"

	"kifu/internal/output/view"
	"kifu/internal/record/words"
	"kifu/rules"
)

//go:embed page.html page.css *.js
var files embed.FS

// Page returns the whole file. It takes the gzipped program, and the script with which Go starts one.
func Page(program []byte, starter string) string {
	var options strings.Builder
	for _, set := range rules.All() {
		fmt.Fprintf(&options, `<option value="%s">%s</option>`, set.Name, words.Rules(set.Name))
	}
	return strings.NewReplacer(
		"{{style}}", view.Style()+view.Join(files, "page.css"),
		"{{view}}", view.Markup(),
		"{{rules}}", options.String(),
		"{{worker}}", starter+view.Join(files, "worker.js"),
		"{{program}}", base64.StdEncoding.EncodeToString(program),
		"{{script}}", view.Script()+view.Join(files, "table.js", "taps.js", "photo.js", "files.js"),
	).Replace(view.Join(files, "page.html"))
}
