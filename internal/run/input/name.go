package input

import (
	"hash/crc32"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"kifu/internal/record/charset"
)

// decodeName reads a member's name, which may be in the code page of the machine that packed it.
func decodeName(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	c, _ := charset.Choose([]byte(" "+name), nil)
	return c.Decode([]byte(name))
}

// zipName takes the Unicode Path among a member's extra fields, if it is of this name.
func zipName(name string, extra []byte) string {
	const unicodePath, fieldHeader, pathHeader = 0x7075, 4, 5
	for len(extra) >= fieldHeader {
		end := min(fieldHeader+int(little.Uint16(extra[2:])), len(extra))
		body := extra[fieldHeader:end]
		if little.Uint16(extra) == unicodePath && len(body) > pathHeader &&
			little.Uint32(body[1:]) == crc32.ChecksumIEEE([]byte(name)) {
			return decodeName(string(body[pathHeader:]))
		}
		extra = extra[end:]
	}
	if utf8.ValidString(name) {
		return name
	}
	if western, err := charmap.CodePage437.NewDecoder().String(name); err == nil && isWestern(western) {
		return western
	}
	return decodeName(name)
}

// isWestern reports whether all that is not ASCII is a few accented letters in each word.
func isWestern(name string) bool {
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r < utf8.RuneSelf && !unicode.IsLetter(r) }) {
		accented, plain := 0, 0
		for _, r := range word {
			if r < utf8.RuneSelf {
				plain++
				continue
			}
			if unicode.Is(unicode.Latin, r) {
				accented++
			} else {
				return false
			}
		}
		if accented > 1 && accented >= plain {
			return false
		}
	}
	return true
}
