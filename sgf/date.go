package sgf

import (
	"strconv"

	"kifu/internal/record/phrase"
)

// Year returns the first year that Date names, or 0.
func (r *Record) Year() int {
	day := r.Date
	if day != "" && !phrase.IsStandardDate(day) {
		// Write reads it so too. The year can decide the komi, which must not change on export.
		day, _ = phrase.FirstDay(day)
	}
	if day == "" {
		return 0
	}
	year, _ := strconv.Atoi(day[:len("2006")]) // it is four digits
	return year
}
