package phrase

import (
	"cmp"
	"strings"
	"time"

	"golang.org/x/text/width"

	"kifu/internal/record/words"
)

var (
	yearFirst = words.Pattern(`^(\d{4}) ?[-/.年년 ] ?(\d\d?) ?[-/.月월 ] ?(\d\d?)(?:[日일.T]|\b)(.*)$`)
	yearLast  = words.Pattern(`^(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b(.*)$`)
	// clock is a time of day, which leaves the date beside it as it is.
	clock = words.Pattern(`^[ T,]*\d\d?[:時时시] ?\d\d`)
)

// No record is from before the year 1000, so such a year is a slip, or a program's way to write none.
var (
	hasEarlyYear = words.Pattern(`^0\d{3}(?:\D|\d{4}$|$)|[-/. ]0\d{3}$`)
	blankDate    = words.Pattern(`^(?:000[01](?:[-/.]?0?[01]){0,2}|(?:0?[01][-/.]){2}000[01])(?:[ T].*)?$`)
)

// IsBlankDate reports whether a text is what programs write for no date, such as 0001-01-01.
func IsBlankDate(text string) bool {
	return text != "" && text[0] <= '1' && strings.Contains(text, "000") && blankDate().MatchString(text)
}

var dateLayouts = []string{
	"20060102",
	"2 January 2006",
	"2 Jan 2006",
	"January 2, 2006",
	"Jan 2, 2006",
	"January 2 2006",
	"2-Jan-2006",
	// Spreadsheets write these. Go reads 69 to 99 as of the 1900s.
	"2-Jan-06",
	"2 Jan 06",
}

// Date gives a day as YYYY-MM-DD, or "" unless the text is one day that can be read in one way only.
// saysAll is false if the text also has a time.
func Date(text string) (date string, saysAll bool) {
	text = width.Narrow.String(text)
	if hasEarlyYear().MatchString(text) {
		return "", false
	}
	for _, layout := range dateLayouts {
		if day, err := time.Parse(layout, text); err == nil {
			return day.Format(time.DateOnly), true
		}
	}
	var rest string
	if m := yearFirst().FindStringSubmatch(text); m != nil {
		date, rest = isoDate(m[1], m[2], m[3]), m[4]
	}
	if m := yearLast().FindStringSubmatch(text); m != nil {
		dayFirst, monthFirst := isoDate(m[3], m[2], m[1]), isoDate(m[3], m[1], m[2])
		if dayFirst == "" || monthFirst == "" || dayFirst == monthFirst {
			date, rest = max(dayFirst, monthFirst), m[4]
		}
	}
	rest = strings.TrimSpace(rest)
	if rest != "" && !clock().MatchString(rest) {
		return "", false
	}
	return date, rest == ""
}

var daysPattern = words.Pattern(
	`^(\d{4}[-/.]\d\d?[-/.]\d\d?) ?(\.\.|[-~〜–,、]| to ) ?(?:(?:(\d{4})[-/.])?(\d\d?)[-/.])?(\d\d?)$`)

// Dates is Date for a text that may also be two days or a range,
// such as 1953-03-11..13, which it gives as FF[4] lists them.
func Dates(text string) (dates string, saysAll bool) {
	const mostDays = 31
	m := daysPattern().FindStringSubmatch(text)
	if m == nil {
		return Date(text)
	}
	first, _ := Date(m[1])
	from, err := time.Parse(time.DateOnly, first)
	if err != nil {
		return "", false
	}
	last := isoDate(cmp.Or(m[3], first[:4]), cmp.Or(m[4], first[5:7]), m[5])
	if last <= first {
		return "", false
	}
	if m[2] == "," || m[2] == "、" || last > from.AddDate(0, 0, mostDays).Format(time.DateOnly) {
		return first + "," + last, m[2] == "," || m[2] == "、"
	}
	for dates = first; from.Format(time.DateOnly) != last; {
		from = from.AddDate(0, 0, 1)
		layout := "02"
		if from.Day() == 1 {
			layout = time.DateOnly
		}
		dates += "," + from.Format(layout)
	}
	return dates, true
}

var (
	leadingDay = words.Pattern(`^([1-9]\d{3})(?:[-/.年] ?(\d\d?)(?:[-/.月] ?(\d\d?))?)?(?:\D|$)`)
	anyYear    = words.Pattern(`(?:^|\D)([12]\d{3})(?:[01]\d[0-3]\d)?(?:\D|$)`)
)

// FirstDay gives the first date in a text as YYYY-MM-DD, or as YYYY-MM or YYYY if it says no more for certain.
func FirstDay(text string) (string, bool) {
	if day, _ := Date(text); day != "" {
		return day, true
	}
	if m := leadingDay().FindStringSubmatch(text); m != nil {
		month := strings.TrimSuffix(isoDate(m[1], m[2], "1"), "-01")
		return cmp.Or(isoDate(m[1], m[2], m[3]), month, m[1]), true
	}
	if m := anyYear().FindStringSubmatch(text); m != nil {
		return m[1], true
	}
	return "", false
}

// isoDate takes digits, and gives "" if there is no such day.
func isoDate(year, month, day string) string {
	parsed, err := time.Parse("2006-1-2", year+"-"+month+"-"+day)
	if err != nil {
		return ""
	}
	return parsed.Format(time.DateOnly)
}

const (
	monthForm = `(0[1-9]|1[0-2])`
	dayForm   = `(0[1-9]|[12]\d|3[01])`
	fullDate  = `[1-9]\d{3}(-` + monthForm + `(-` + dayForm + `)?)?`
)

var standardDate = words.Pattern(`^` + fullDate + `(,(` + fullDate + `|` +
	monthForm + `-` + dayForm + `|` + dayForm + `))*$`)

// IsStandardDate reports whether text is a list of dates as FF[4] has them.
func IsStandardDate(text string) bool {
	if len(text) == len("2006-01-02") && !strings.Contains(text, ",") {
		_, err := time.Parse(time.DateOnly, text)
		return err == nil && text[0] != '0'
	}
	return standardDate().MatchString(text)
}
