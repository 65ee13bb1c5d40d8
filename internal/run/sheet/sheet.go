// Package sheet opens tables as spreadsheets and editors save them.
package sheet

import (
	"cmp"
	"encoding/csv"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"kifu/internal/record/charset"
)

// Load returns a file as UTF-8 with plain line ends.
func Load(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil {
		return "", err
	}
	encoding, _ := charset.Choose(data, nil)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(encoding.Decode(data)), nil
}

// Rows reads CSV. Its separator is the one beside a title that the table must have, given as a regular expression.
func Rows(text, title string) *csv.Reader {
	beside := regexp.MustCompile(`(?im)^[ "]*(?:` + title + `)[ "]*([,;\t])|([,;\t])[ "]*(?:` + title +
		`)[ "]*(?:[,;\t]|$)`)
	rows := csv.NewReader(strings.NewReader(text))
	rows.FieldsPerRecord = -1
	if m := beside.FindStringSubmatch(text); m != nil {
		rows.Comma = rune(cmp.Or(m[1], m[2])[0])
	}
	rows.TrimLeadingSpace = rows.Comma != '\t'
	return rows
}
