package sgf

import (
	"strconv"
	"strings"
	"time"

	"kifu/internal/record/words"
)

const (
	month    = `(0[1-9]|1[0-2])`
	day      = `(0[1-9]|[12]\d|3[01])`
	fullDate = `\d{4}(-` + month + `(-` + day + `)?)?`
)

var datePattern = words.Pattern(`^` + fullDate + `(,(` + fullDate + `|` + month + `-` + day + `|` + day + `))*$`)

// isDate reports whether text is a list of dates as FF[4] has them.
func isDate(text string) bool {
	if len(text) == len("2006-01-02") && !strings.Contains(text, ",") {
		_, err := time.Parse(time.DateOnly, text)
		return err == nil
	}
	return datePattern().MatchString(text)
}

var yearPattern = words.Pattern(`(?:^|\D)([12]\d{3})(?:\D|$|[01]\d[0-3]\d(?:\D|$))`)

// Year returns the first year that Date names, or 0.
func (r *Record) Year() int {
	digits, _, _ := strings.Cut(r.Date, "-")
	if year, err := strconv.Atoi(digits); digits == "" || err == nil && len(digits) == len("2006") {
		return year
	}
	if m := yearPattern().FindStringSubmatch(r.Date); m != nil {
		year, _ := strconv.Atoi(m[1]) // it is four digits
		return year
	}
	return 0
}
