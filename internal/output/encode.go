package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"

	"kifu/internal/record/safe"
	"kifu/internal/run/referee"
)

// AppendJSON writes a value with <, > and & escaped, and with every character
// that a terminal might act on escaped too. It panics on a value that JSON cannot hold.
func AppendJSON(out *bytes.Buffer, value any) {
	switch v := value.(type) {
	case referee.Object:
		appendObject(out, v)
	case []referee.Object:
		appendList(out, v, appendObject)
	case []string:
		appendList(out, v, appendString)
	case referee.Names:
		appendList(out, v, appendString)
	case referee.Text:
		appendString(out, string(v))
	case string:
		appendString(out, v)
	case int:
		out.Write(strconv.AppendInt(out.AvailableBuffer(), int64(v), 10))
	case float64:
		out.Write(strconv.AppendFloat(out.AvailableBuffer(), v, 'f', -1, 64))
	case bool:
		out.WriteString(strconv.FormatBool(v))
	default:
		marshal(out, value)
	}
}

func appendObject(out *bytes.Buffer, object referee.Object) {
	out.WriteByte('{')
	start := out.Len()
	for _, member := range object {
		if member.Value == nil {
			continue
		}
		if out.Len() > start {
			out.WriteByte(',')
		}
		appendString(out, member.Name)
		out.WriteByte(':')
		AppendJSON(out, member.Value)
	}
	out.WriteByte('}')
}

func appendList[T any](out *bytes.Buffer, list []T, appendItem func(*bytes.Buffer, T)) {
	out.WriteByte('[')
	for i, item := range list {
		if i > 0 {
			out.WriteByte(',')
		}
		appendItem(out, item)
	}
	out.WriteByte(']')
}

// appendString leaves any text that needs an escape to the library.
func appendString(out *bytes.Buffer, text string) {
	for i := range len(text) {
		if b := text[i]; b < ' ' || b > '~' || b == '"' || b == '\\' || b == '<' || b == '>' || b == '&' {
			marshal(out, text)
			return
		}
	}
	out.WriteByte('"')
	out.WriteString(text)
	out.WriteByte('"')
}

func marshal(out *bytes.Buffer, value any) {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	if !bytes.ContainsFunc(text, safe.Active) {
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
