package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"unicode"

	"kifu/internal/record/safe"
	"kifu/internal/run/row"
)

// AppendJSON writes a value with <, > and & escaped, and with every character
// that a terminal might act on escaped too. It panics on a value that JSON cannot hold.
func AppendJSON(out *bytes.Buffer, value any) {
	start := out.Len()
	if err := encode(out, value); err != nil {
		panic(err)
	}
	isOdd := func(b byte) bool { return b >= unicode.MaxASCII } // the encoder has escaped the rest
	if !slices.ContainsFunc(out.Bytes()[start:], isOdd) {
		return
	}
	text := string(out.Bytes()[start:])
	out.Truncate(start)
	for _, r := range text {
		if safe.Active(r) {
			fmt.Fprintf(out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
}

// encode spares an Object the second pass that Marshal would make over it.
func encode(out *bytes.Buffer, value any) error {
	if object, isObject := value.(row.Object); isObject {
		return object.Encode(out)
	}
	text, err := json.Marshal(value)
	out.Write(text)
	return err
}
