package charset

import (
	"bytes"
	"slices"
	"testing"
)

func TestWhatBytesSayForEachCharset(t *testing.T) {
	score := func(c *Charset, text string) int {
		if c == UTF8 {
			return scoreUTF8([]byte(text))
		}
		return languages()[slices.IndexFunc(languages(), func(l language) bool { return l.charset == c })].score([]byte(text))
	}
	// Each range of common characters is tried just inside and just outside its ends.
	for c, scores := range map[*Charset]map[int][]string{
		gb18030: {
			frequent: {"\xba\xda", "a\xba\xda."}, common: {"\xb0\xa1", "\xd7\xa1", "\xa1\xb0", "\xa3\xb0"},
			rare: {"\xaf\xa1", "\xd8\xa1", "\xb0\xa0", "\xa2\xb0", "\xb0\x40", "\x80\x80"}, impossible: {"\xb0\x3f"}, 0: {"\xb0", "ab"},
		},
		shiftJIS: {common: {"\x83\x41", "\x88\xa0", "\x98\x41"}, rare: {"\x84\x41", "\x87\x41", "\x99\x41", "\xa1.", "\xdf.", "\xa0\xb0", "\xe0\xb0"}, impossible: {"\xa0.", "\xe0."}},
		eucKR:    {common: {"\xb0\xa2", "\xc8\xa1", "\xa1\xb0"}, rare: {"\xaf\xa1", "\xc9\xa1", "\xb0\xa0", "\xb0\x80"}, impossible: {"\xb0\x41"}},
		big5:     {common: {"\xa1\x7e", "\xc5\xa1"}, rare: {"\xa0\x41", "\xc6\x41", "\xb0\x7f", "\xb0\xa0"}},
		eucJP:    {common: {"\xb0\xa1", "\xcf\xa1", "\xa1\xb0", "\xa4\xa1", "\xa5\xa1"}, rare: {"\xaf\xa1", "\xd0\xa1", "\xb0\xa0", "\xa2\xa1"}},
		western: {
			common + 1: {"a\xc0.", "Z\xe9.", ".\xe9z", ".\xe9A"}, 1: {"a\xbf.", "@\xe9[", ".\x80.", "`\xe9{"},
			rare: {"\x80\xe9a", ".\xe9\x80"}, 0: {"a\xe9", "\xe9a"},
		},
		cyrillic: {1: {"\xc0\xe0", ".\xc0\xe0"}, -common: {"\xbf\xe0", "\xc0\xdf", ".\xbf", ".\x80", "\x80\xc0"}, 0: {".\xc0", "\xe0", "\xe0a"}},
		UTF8:     {frequent + common: {"黒"}, common: {"é", "ſ"}, 0: {"ƀ", "a"}, rare: {"\xe9"}},
	} {
		for want, texts := range scores {
			for _, text := range texts {
				if got := score(c, text); got != want {
					t.Errorf("%s gives %q %d, not %d", c.Name, text, got, want)
				}
			}
		}
	}
}

func TestTheSampleKeepsTheNeighboursOfHighBytes(t *testing.T) {
	if got := string(sampleOf([]byte("\x80abcd\xe9\xe9efg\x80"))); got != "\x80ad\xe9\xe9eg\x80" {
		t.Errorf("%q", got)
	}
	if got := len(sampleOf(bytes.Repeat([]byte{0xe9}, 5000))); got != 2048 {
		t.Error(got)
	}
}
