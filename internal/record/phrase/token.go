package phrase

import (
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"kifu/internal/record/words"
)

type token struct {
	role  role
	value float64 // of a number or a fraction
}

// Limits keep the work small on text that is no phrase at all.
const (
	longestPhrase = 400
	longestWord   = 24
)

var dictionary = sync.OnceValue(func() map[string]token {
	entries := map[string]token{}
	for role, list := range vocabulary {
		for word := range strings.SplitSeq(list, ",") {
			entries[word] = token{role: role}
		}
	}
	for word, value := range spelledNumbers {
		entries[word] = token{number, value}
		if value < 1 {
			entries[word] = token{fraction, value}
		}
	}
	return entries
})

func normalise(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(width.Fold.String(text))), " ")
}

// tokens splits normalised text into words, less the filler.
func tokens(text string) []token {
	var list []token
	for text != "" {
		t, length := next(text)
		if t.role != filler {
			list = append(list, t)
		}
		text = text[length:]
	}
	return list
}

func isLatin(b byte) bool { return 'a' <= b && b <= 'z' }

var (
	fractionPattern = words.Pattern(`^(\d+)[/⁄]([1-9]\d*)`)
	decimalPattern  = words.Pattern(`^(\d+([.,。]\d+)?|\.\d+)`)
	hanPattern      = words.Pattern(`^[一二两兩三四五六七八九十百零〇]+`)
)

// next returns the first word of text, and its length.
func next(text string) (token, int) {
	for length := min(len(text), longestWord); length > 0; length-- {
		endsInsideWord := length < len(text) && isLatin(text[length-1]) && isLatin(text[length])
		if t, found := dictionary()[text[:length]]; found && !endsInsideWord {
			return t, length
		}
	}
	if m := fractionPattern().FindStringSubmatch(text); m != nil {
		above, ok := Number(m[1])
		below, _ := Number(m[2])
		if ok && above < below {
			return token{fraction, math.Round(100*above/below) / 100}, len(m[0])
		}
		return token{role: unknown}, len(m[0])
	}
	if digits := decimalPattern().FindString(text); digits != "" {
		if value, ok := Number(digits); ok {
			return token{number, value}, len(digits)
		}
		return token{role: unknown}, len(digits)
	}
	if numeral := hanPattern().FindString(text); numeral != "" {
		return token{number, hanNumber(numeral)}, len(numeral)
	}
	first, length := utf8.DecodeRuneInString(text)
	if unicode.IsSpace(first) || unicode.IsPunct(first) {
		return token{}, length
	}
	for isLatin(text[0]) && length < len(text) && isLatin(text[length]) {
		length++
	}
	return token{role: unknown}, length
}

func hanNumber(numeral string) float64 {
	total, digit := 0, 0
	for _, r := range strings.NewReplacer("两", "二", "兩", "二", "〇", "零").Replace(numeral) {
		switch r {
		case '百':
			total += 100 * max(digit, 1)
			digit = 0
		case '十':
			total += 10 * max(digit, 1)
			digit = 0
		default:
			digit = 10*digit + slices.Index([]rune("零一二三四五六七八九"), r)
		}
	}
	return float64(total + digit)
}
