package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"unicode"

	"kifu/internal/record/safe"
)

// AppendJSON writes a value with <, > and & escaped, and with every character
// that a terminal might act on escaped too. It panics on a value that JSON cannot hold.
func AppendJSON(out *bytes.Buffer, value any) {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	isPlain := !slices.ContainsFunc(text, func(b byte) bool { return b >= unicode.MaxASCII }) // Marshal escapes the rest
	if isPlain || !bytes.ContainsFunc(text, safe.Active) {
		out.Write(text)
		return
	}
	for _, r := range string(text) {
		if safe.Active(r) {
			fmt.Fprintf(out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
}
