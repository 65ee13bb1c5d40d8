// Package phrase reads numbers, dates, results and komi as people write them.
package phrase

import (
	"math"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"
)

var numberMarks = strings.NewReplacer(",", ".", "。", ".", "｡", ".", " ",
	"", "\u00a0", "", "−", "-", "–", "-", "½", ".5")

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

var timeUnits = strings.NewReplacer(
	"hours", "h", "hour", "h", "hrs", "h", "hr", "h", "時間", "h", "小时", "h", "小時", "h", "시간", "h",
	"minutes", "m", "minute", "m", "mins", "m", "min", "m", "分钟", "m", "分", "m", "분", "m",
	"seconds", "s", "secs", "s", "sec", "s", "秒", "s", "초", "s", "each", "", "各", "", " ", "")

// Seconds reads a time such as 600, 10m, 1h 30m or 2 hours.
func Seconds(text string) (float64, bool) {
	if seconds, ok := Number(text); ok {
		return seconds, true
	}
	length, err := time.ParseDuration(timeUnits.Replace(strings.ToLower(width.Fold.String(text))))
	return length.Seconds(), err == nil
}
