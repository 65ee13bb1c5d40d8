package edit

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

var (
	namePattern = words.Pattern(`^[A-Z]{1,2}$`)
	sizePattern = words.Pattern(`^\d+(:\d+)?$`)
)

// notOfHeader holds the properties beside moves and setup that change the play or the count.
var notOfHeader = strings.Fields("PL KP KQ KN KH KU KD KC KE KG")

// Standard checks a value for a property of the header other than RE, and spells it as FF[4] does.
func Standard(name, text string) (string, error) {
	id := syntax.PropertyNamed(name)
	isOfPlay := id.IsRoot() || id.GoesWithMove() || id.IsSetup() || slices.Contains(notOfHeader, name)
	if !namePattern().MatchString(name) || isOfPlay && id != syntax.SZ && id != syntax.C {
		return "", fmt.Errorf("%q is not a property of the header, such as RE", name)
	}
	value, valid, example := text, true, ""
	switch id {
	case syntax.KM:
		komi, ok := phrase.Number(text)
		value, valid, example = words.Number(komi), ok, "6.5"
	case syntax.HA:
		stones, ok := phrase.Whole(text)
		value, valid, example = strconv.Itoa(stones), ok && stones >= 0, "2"
	case syntax.TM:
		seconds, ok := phrase.Seconds(text)
		value, valid, example = words.Number(seconds), ok, "1800 or 30m"
	case syntax.DT:
		if !phrase.IsStandardDate(text) {
			value, _ = phrase.Dates(text)
		}
		valid, example = value != "", "1986-04-01"
	case syntax.RU:
		_, valid = rules.Lookup(text)
		example = "Japanese"
	case syntax.SZ:
		valid, example = sizePattern().MatchString(text), "19"
	}
	if !valid {
		return "", fmt.Errorf("%q is no value for %s; write one such as %s", text, name, example)
	}
	return value, nil
}

// Spellings yields the properties as they are, and then with the komi and the margin in the other units that
// records use: zi, hundredths, and hundredths of a zi.
func Spellings(properties map[string]string) iter.Seq[map[string]string] {
	return func(yield func(map[string]string) bool) {
		for _, komi := range scaled("", properties["KM"], 0.5, 100, 50) {
			winner, margin, _ := strings.Cut(properties["RE"], "+")
			results := []string{properties["RE"]}
			for _, result := range append(results, scaled(winner+"+", margin, 0.5)[1:]...) {
				spelt := maps.Clone(properties)
				if komi != "" {
					spelt["KM"] = komi
				}
				if result != "" {
					spelt["RE"] = result
				}
				if !yield(spelt) {
					return
				}
			}
		}
	}
}

// scaled returns a text and, if it is a number, its multiples, each after a prefix.
func scaled(prefix, text string, factors ...float64) []string {
	texts := []string{prefix + text}
	if number, ok := phrase.Number(text); ok {
		for _, factor := range factors {
			texts = append(texts, prefix+words.Number(number*factor))
		}
	}
	return texts
}
