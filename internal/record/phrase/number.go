// Package phrase reads numbers, dates, results and komi as people write them.
package phrase

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

var numberMarks = strings.NewReplacer(",", ".", "。", ".", "｡", ".", " ", "", "\u00a0", "", "−", "-", "–", "-", "½", ".5")

// Number reads a decimal number as people type it: "6,5", " +6.50 ", "６．５".
func Number(text string) (float64, bool) {
	const digits = "+-.0123456789"
	if strings.Trim(text, digits) != "" {
		text = numberMarks.Replace(width.Narrow.String(text))
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || strings.ContainsAny(text, "eEnNxX_") || math.Abs(n) > 1e6 {
		return 0, false
	}
	return n + 0, true // adding 0 turns -0 into 0
}

// Whole is Number for a count.
func Whole(text string) (int, bool) {
	n, ok := Number(text)
	return int(n), ok && n == math.Trunc(n)
}
