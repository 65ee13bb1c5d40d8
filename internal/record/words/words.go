// Package words writes numbers the same way in records, messages and tables, and holds the patterns that read them.
package words

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"kifu/rules"
)

// Number writes n with no exponent and no needless digits.
func Number(n float64) string {
	// Nearly all are whole or halves, which need no general conversion.
	whole := int32(n)
	if n == float64(whole) {
		return strconv.Itoa(int(whole))
	}
	if n > 0 && n == float64(whole)+0.5 || whole < 0 && n == float64(whole)-0.5 {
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

// List joins items as in "A9, B9 and J9".
func List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

var properNames = map[string]string{
	"chinese":      "Chinese",
	"japanese":     "Japanese",
	"korean":       "Korean",
	"aga":          "AGA",
	"aga-button":   "AGA button",
	"new-zealand":  "New Zealand",
	"tromp-taylor": "Tromp-Taylor",
	"ing":          "Ing",
	"british":      "British",
	"french":       "French",
	"katago":       "KataGo",
	"ogs":          "OGS",
	"igs":          "IGS",
	"dgs":          "DGS",
	"playstrategy": "PlayStrategy",
	"fox":          "Fox",
	"cgos":         "CGOS",
	"minigo":       "Minigo",
	"leela-zero":   "Leela Zero",
	"record":       "the record's own",
}

// Rules gives the name of a rule set as a sentence has it.
func Rules(name string) string {
	set, komi, hasKomi := strings.Cut(name, ":")
	if set = cmp.Or(properNames[set], set); hasKomi {
		return set + " (komi " + komi + ")"
	}
	return set
}

// Points names the first few points, as in "A9, B9 and J9".
func Points(points []rules.Point, height int) string {
	const most = 12
	var names []string
	for _, p := range points[:min(len(points), most)] {
		names = append(names, p.Name(height))
	}
	if len(points) > most {
		names = append(names, fmt.Sprintf("%d more", len(points)-most))
	}
	return List(names)
}

// Percent words a chance, and never as a certainty.
func Percent(chance float64) string {
	switch {
	case chance > 0.99:
		return "over 99%"
	case chance < 0.01:
		return "under 1%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// Sentence gives a text its capital letter.
func Sentence(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
