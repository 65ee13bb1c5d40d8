package sgf

import (
	"strconv"
	"strings"
	"time"

	"kifu/internal/record/phrase"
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

// Year returns the first year that Date names, or 0.
func (r *Record) Year() int {
	day := r.Date
	if day != "" && !isDate(day) {
		// Write reads it so too. The year can decide the komi, which must not change on export.
		day, _ = phrase.FirstDay(day)
	}
	if day == "" {
		return 0
	}
	year, _ := strconv.Atoi(day[:len("2006")]) // it is four digits
	return year
}
