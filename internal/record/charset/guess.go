package charset

import (
	"bytes"
	"sync"
	"unicode/utf8"
)

// Choose returns the charset of a record's bytes, given the one it declares (or
// nil). Valid UTF-8 outranks any declaration, and so does a much likelier charset.
func Choose(text []byte, declared *Charset) (c *Charset, guessed bool) {
	if utf8.Valid(text) {
		if (declared == iso2022JP || declared == hz) && IsASCII(text) {
			return declared, false
		}
		if bytes.Contains(text, []byte("\x1b$B")) && IsASCII(text) {
			return iso2022JP, true
		}
		return UTF8, false
	}
	sample := sampleOf(text)
	best, bestScore := UTF8, scoreUTF8(sample)
	declaredScore, contested := bestScore, declared == nil || declared == UTF8 || declared.IsUTF16()
	for _, l := range languages() {
		score := l.score(sample)
		if l.charset == declared {
			declaredScore = score
			contested = true
		}
		if score > bestScore {
			best = l.charset
			bestScore = score
		}
	}
	switch {
	case !contested:
		return declared, false
	case declared == nil || declared.IsUTF16():
		return best, true
	case declared == UTF8 && declaredScore <= 0 && bestScore > 0:
		return best, true
	case bestScore > 2*max(declaredScore, 0)+2*frequent:
		return best, true
	}
	return declared, false
}

// IsASCII reports whether no byte of a text is above 127.
func IsASCII(text []byte) bool {
	for _, b := range text {
		if b >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// sampleOf keeps the first bytes above ASCII, with the byte on either side of each run.
func sampleOf(text []byte) []byte {
	const most = 2048
	sample := make([]byte, 0, 256)
	high := func(i int) bool { return i >= 0 && i < len(text) && text[i] >= utf8.RuneSelf }
	for i, b := range text {
		if b >= utf8.RuneSelf || high(i-1) || high(i+1) {
			sample = append(sample, b)
		}
		if len(sample) >= most {
			break
		}
	}
	return sample
}

// What a two-byte character says for its charset.
const (
	impossible = -8
	rare       = -1
	common     = 2
	frequent   = 6
)

func scoreUTF8(text []byte) (score int) {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		switch {
		case size > 2:
			score += frequent + common
		case size == 2 && r < 0x180:
			score += common
		case size == 1 && r == utf8.RuneError:
			score += rare
		}
		text = text[size:]
	}
	return score
}

type language struct {
	charset *Charset
	score   func(text []byte) int
}

// The commonest characters of each language, of its surnames and of game records.
// Ranges alone tie, since all Korean text is also valid GB2312.
const (
	simplified = "的一是不了在人有我他这中大来上国个到说们为子和地出也时年得就要下以生会自可后小多天好看手黑" +
		"白方棋局胜负盘段初二三四五六七八九十目半贴先让第届杯赛战名围劫活死王李张刘陈杨黄赵周吴徐孙" +
		"马朱胡林郭何高罗郑梁谢宋唐常古聂俞曹孔柯文明华平春光海清田山本藤木日月，。：、"
	traditional = "的一是不了在人有我他這中大來上國個到說們為子和地出也時年得就要下以生會自可後小多天好看手黑" +
		"白方棋局勝負盤段初二三四五六七八九十目半貼先讓第屆盃賽戰名圍劫活死王李張劉陳楊黃趙周吳徐孫" +
		"馬朱胡林郭何高羅鄭梁謝宋許蕭俊文明華平春光海清田山本藤木日月，。：、"
	kanji  = "のにはをたがでてとしれさいかなすまるっりもうんらこ、。ー黒白番勝中押目半段初一二三四五六七八九十局棋戦第期回名人本因坊聖王座天元碁囲手対日年月田山藤井川村木林小大高野原石武宮加佐張趙治裕太郎雄子秀正"
	hangul = "이다는의에을를하가고지한로서기사은도리자대어수시인있나아정일국전해제회흑백번승패불계집반단급초바둑배선결강김박최조윤장임오신권황안송유홍창호세돌진환훈현영민성준원동석철우상재"
)

var languages = sync.OnceValue(func() []language {
	return []language{
		{western, scoreWestern},
		pairs(
			gb18030,
			simplified,
			func(a, b byte) bool { return b > 0xa0 && (0xb0 <= a && a <= 0xd7 || a == 0xa1 || a == 0xa3) },
		),
		pairs(shiftJIS, kanji, func(a, _ byte) bool { return a <= 0x83 || 0x88 <= a && a <= 0x98 }),
		pairs(eucKR, hangul, func(a, b byte) bool { return b > 0xa0 && (0xb0 <= a && a <= 0xc8 || a == 0xa1) }),
		pairs(big5, traditional, func(a, b byte) bool { return 0xa1 <= a && a <= 0xc5 && (b < 0x7f || b > 0xa0) }),
		pairs(eucJP, kanji, func(a, b byte) bool {
			return b > 0xa0 && (0xb0 <= a && a <= 0xcf || a == 0xa1 || a == 0xa4 || a == 0xa5)
		}),
		{cyrillic, scoreCyrillic},
	}
})

// pairs scores a two-byte charset by its frequent characters and its range of common ones.
func pairs(c *Charset, favourites string, isCommon func(lead, trail byte) bool) language {
	isFrequent := map[string]bool{}
	for _, r := range favourites {
		if pair, err := c.encoding.NewEncoder().String(string(r)); err == nil {
			isFrequent[pair] = true
		}
	}
	return language{c, func(text []byte) (score int) {
		for i := 0; i+1 < len(text); i++ {
			lead, trail := text[i], text[i+1]
			switch {
			case lead < utf8.RuneSelf:
			case c == shiftJIS && 0xa0 < lead && lead < 0xe0:
				score += rare
			case trail < 0x40 || trail < utf8.RuneSelf && !c.HidesASCII():
				score += impossible
			default:
				switch {
				case isFrequent[string(text[i:i+2])]:
					score += frequent
				case isCommon(lead, trail):
					score += common
				default:
					score += rare
				}
				i++
			}
		}
		return score
	}}
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// scoreWestern looks for accented letters and quotation marks among plain letters.
func scoreWestern(text []byte) (score int) {
	for i := 1; i+1 < len(text); i++ {
		before, b, after := text[i-1], text[i], text[i+1]
		switch {
		case b < utf8.RuneSelf:
		case b >= 0xc0 && (isLetter(before) || isLetter(after) && before < utf8.RuneSelf):
			score += common + 1
		case before < utf8.RuneSelf && after < utf8.RuneSelf:
			score++
		default:
			score += rare
		}
	}
	return score
}

// scoreCyrillic looks for words of small letters.
func scoreCyrillic(text []byte) (score int) {
	for i := 1; i < len(text); i++ {
		before, b := text[i-1], text[i]
		if b >= 0xe0 && before >= 0xc0 {
			score++
		} else if b >= utf8.RuneSelf && (b < 0xc0 || before >= utf8.RuneSelf) {
			score -= common
		}
	}
	return score
}
