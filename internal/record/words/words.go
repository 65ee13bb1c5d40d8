// Package words writes numbers the same way in records, messages and tables, and holds the patterns that read them.
package words

import "strconv"

// Number writes n with no exponent and no needless digits.
func Number(n float64) string {
	// Nearly all are whole or halves, which need no general conversion.
	switch whole := int32(n); {
	case n == float64(whole):
		return strconv.Itoa(int(whole))
	case n > 0 && n == float64(whole)+0.5, whole < 0 && n == float64(whole)-0.5:
		return strconv.Itoa(int(whole)) + ".5"
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

// Plural gives "1 point" or "2.5 points".
func Plural[N int | float64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(float64(n)) + " " + noun + "s"
}
