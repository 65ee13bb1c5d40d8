package view

import (
	"embed"
	"strings"
)

//go:embed view.html *.css script
var files embed.FS

// Join returns the text of some built-in files.
func Join(from embed.FS, names ...string) string {
	var text strings.Builder
	for _, name := range names {
		data, _ := from.ReadFile(name) // they are built in
		text.Write(data)
	}
	return text.String()
}

// Markup goes into the element of a page whose ID is "game".
func Markup() string { return Join(files, "view.html") }

// Style comes before a page's own.
func Style() string { return Join(files, "view.css", "paper.css") }

// Script comes before a page's own.
func Script() string {
	return Join(files, "script/dom.js", "script/history.js", "script/board.js", "script/view.js", "script/paper.js")
}
