// Package charset names, guesses and decodes the text encodings of game records.
package charset

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

// Charset is a text encoding.
type Charset struct {
	Name     string
	encoding encoding.Encoding
	// width is nil where every byte below 0x80 is an ASCII character.
	width func(text []byte) int
}

// The charsets that can be told from the bytes.
var (
	UTF8      = &Charset{"UTF-8", unicode.UTF8, nil}
	utf16LE   = &Charset{"UTF-16LE", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), nil}
	utf16BE   = &Charset{"UTF-16BE", unicode.UTF16(unicode.BigEndian, unicode.UseBOM), nil}
	western   = &Charset{"Windows-1252", charmap.Windows1252, nil}
	cyrillic  = &Charset{"Windows-1251", charmap.Windows1251, nil}
	shiftJIS  = &Charset{"Shift_JIS", japanese.ShiftJIS, shiftJISWidth}
	eucJP     = &Charset{"EUC-JP", japanese.EUCJP, nil}
	iso2022JP = &Charset{"ISO-2022-JP", japanese.ISO2022JP, shifted("\x1b$", "\x1b(B", "\x1b(J")}
	gb18030   = &Charset{"GB18030", simplifiedchinese.GB18030, pairWidth}
	hz        = &Charset{"HZ-GB-2312", simplifiedchinese.HZGB2312, shifted("~{", "~}")}
	big5      = &Charset{"Big5", traditionalchinese.Big5, pairWidth}
	eucKR     = &Charset{"EUC-KR", korean.EUCKR, nil}
)

var known = []*Charset{UTF8, utf16LE, utf16BE, western, cyrillic, shiftJIS, eucJP, iso2022JP, gb18030, hz, big5, eucKR}

// otherNames are the names that x/text lacks, or gives to a subset of the charset. They are keys.
var otherNames = map[string]*Charset{
	"utf16": utf16LE, "iso88591": western, "cp932": shiftJIS, "cp950": big5, "cp949": eucKR, "ms949": eucKR, "uhc": eucKR,
	"gbk": gb18030, "gb": gb18030, "euccn": gb18030,
}

func find(name string) *Charset {
	name = key(name)
	if i := slices.IndexFunc(known, func(c *Charset) bool { return key(c.Name) == name }); i >= 0 {
		return known[i]
	}
	return otherNames[name]
}

var punctuation = strings.NewReplacer("-", "", "_", "", " ", "")

func key(name string) string { return punctuation.Replace(strings.ToLower(name)) }

// Lookup finds a charset by any name that x/text knows, or returns nil.
func Lookup(name string) *Charset {
	if c := find(name); c != nil {
		return c
	}
	e, err := htmlindex.Get(name)
	if err != nil {
		e, err = htmlindex.Get(key(name))
	}
	if err != nil || e == encoding.Replacement {
		e, err = ianaindex.IANA.Encoding(name)
	}
	if err != nil || e == nil {
		return nil
	}
	canonical, _ := htmlindex.Name(e) // it has none for some, which are then not among the known
	return cmp.Or(find(canonical), &Charset{Name: name, encoding: e})
}

// Decode converts text to UTF-8. Damaged bytes become U+FFFD.
func (c *Charset) Decode(text []byte) string {
	if c == UTF8 && utf8.Valid(text) {
		return string(text)
	}
	decoded, err := c.encoding.NewDecoder().Bytes(text)
	if err != nil {
		return strings.ToValidUTF8(string(text), "\uFFFD")
	}
	return string(decoded)
}

// Encode converts text from UTF-8. It fails for a character that the charset lacks.
func (c *Charset) Encode(text string) (string, error) { return c.encoding.NewEncoder().String(text) }

// Count returns the number of characters in text.
func (c *Charset) Count(text []byte) int {
	if c == UTF8 {
		return utf8.RuneCount(text)
	}
	return utf8.RuneCountInString(c.Decode(text))
}

// HidesASCII reports whether part of a character can look like \ or ].
func (c *Charset) HidesASCII() bool { return c.width != nil }

// Width returns how many bytes at the start of text must be kept together, at least 1.
func (c *Charset) Width(text []byte) int {
	if c.width == nil || len(text) < 2 {
		return 1
	}
	return c.width(text)
}

func pairWidth(text []byte) int {
	if text[0] > 0x80 && text[1] >= 0x40 {
		return 2
	}
	return 1
}

func shiftJISWidth(text []byte) int {
	if 0xa0 <= text[0] && text[0] < 0xe0 { // half-width katakana
		return 1
	}
	return pairWidth(text)
}

// shifted keeps together a run of a 7-bit encoding, from its opening mark to its closing one.
func shifted(open string, closers ...string) func([]byte) int {
	return func(text []byte) int {
		if !bytes.HasPrefix(text, []byte(open)) {
			return 1
		}
		for i := len(open); i < len(text) && text[i] != '\n' && !bytes.HasPrefix(text[i:], []byte(open)); i++ {
			for _, closer := range closers {
				if bytes.HasPrefix(text[i:], []byte(closer)) {
					return i + len(closer)
				}
			}
		}
		return 1
	}
}
