package row

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/dialect"
	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// Type says what the values of a field are, and so how they compare, sort and group.
type Type struct {
	// Name completes "the field is ...".
	Name string
	// Choices, if set, lists what to offer for a value that the field cannot have.
	Choices []string
	// number reads a text as the number that it is ordered by. It is nil for a type that has no such order.
	number func(string) (float64, bool)
	// standard gives the one spelling of a value, or false if the field cannot have it. nil takes any text as it is.
	standard func(string) (string, bool)
	isList   bool
}

// The types. A value is a string, an int, a float64, a bool, a []string or Words, and nil or "" if it is missing.
var (
	Text    = &Type{Name: "text"}
	Boolean = &Type{Name: "true or false"}
	Number  = &Type{Name: "a number", number: phrase.Number}
	// Seconds may be written with units, as in 1h30m.
	Seconds = &Type{Name: "a number of seconds", number: phrase.Seconds}
	// Size is the number of lines of a square board.
	Size = &Type{Name: "a size such as 9 or 9x9", number: side}
	// Date is ordered as the number YYYYMMDD, with 00 for a part that it lacks.
	Date    = &Type{Name: "a date such as 1990-10-01", number: dateNumber, standard: phrase.FirstDay}
	Rank    = &Type{Name: "a rank such as 5k, 3d or 9p", number: rankNumber, standard: standardRank}
	Result  = &Type{Name: "a result such as B+3.5 or W+R", number: marginOf, standard: standardResult}
	RuleSet = &Type{Name: "a rule set", Choices: ruleNames(), standard: standardRules}
	List    = &Type{Name: "a list", isList: true}
	Points  = &Type{Name: "a list of points", isList: true, standard: standardPoint}
	Shapes  = listOf(OneOf(each(scoring.Shapes(), func(s scoring.Shape) string { return string(s) })...))
)

// OneOf makes a type of a few words.
func OneOf(choices ...string) *Type {
	return &Type{Name: "a word", Choices: choices, standard: func(text string) (string, bool) {
		text = strings.ToLower(text)
		return text, slices.Contains(choices, text)
	}}
}

func listOf(word *Type) *Type {
	word.Name, word.isList = "a list of words", true
	return word
}

// IsList reports whether values have items. A list's number is its length.
func (t *Type) IsList() bool { return t.isList }

// IsOrdered reports whether values have a number.
func (t *Type) IsOrdered() bool { return t.number != nil || t.IsList() }

// Number returns what a value is ordered by, or NaN.
func (t *Type) Number(value any) float64 {
	switch v := value.(type) {
	case int:
		return float64(v)
	case float64:
		return v
	case []string, Words:
		return float64(len(Items(v)))
	case string:
		if t.number != nil && v != "" {
			if n, ok := t.number(v); ok {
				return n
			}
		}
	}
	return math.NaN()
}

// Standard returns the one spelling of a text, and whether a field of the type can hold it.
func (t *Type) Standard(text string) (string, bool) {
	if t.standard == nil {
		return text, true
	}
	return t.standard(text)
}

// Words is a list whose items have no spaces in them.
type Words []string

// Items returns the items of a list, or nil for any other value.
func Items(value any) []string {
	if list, ok := value.(Words); ok {
		return list
	}
	list, _ := value.([]string)
	return list
}

// Spell writes a value as text.
func Spell(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case int:
		return strconv.Itoa(v)
	case float64:
		return words.Number(v)
	case bool:
		return strconv.FormatBool(v)
	case Words:
		return strings.Join(v, " ")
	}
	return strings.Join(Items(value), "; ")
}

func side(size string) (float64, bool) {
	width, height, both := strings.Cut(strings.ToLower(size), "x")
	n, err := strconv.Atoi(width)
	return float64(n), err == nil && (!both || width == height)
}

func dateNumber(text string) (float64, bool) {
	day, ok := phrase.FirstDay(text)
	n, _ := strconv.Atoi((strings.ReplaceAll(day, "-", "") + "00000000")[:len("20060102")]) // it is digits
	return float64(n), ok
}

func rankNumber(text string) (float64, bool) {
	rank, ok := phrase.Rank(text)
	return float64(rank), ok
}

func standardRank(text string) (string, bool) {
	rank, ok := phrase.Rank(text)
	return phrase.RankName(rank), ok
}

func marginOf(text string) (float64, bool) {
	result, _ := sgf.ParseResult(text)
	return result.Points()
}

func standardResult(text string) (string, bool) {
	result, ok := sgf.ParseResult(text)
	return result.String(), ok
}

func standardPoint(text string) (string, bool) {
	_, ok := rules.ParsePoint(text, rules.MaxSize, rules.MaxSize)
	return strings.ToUpper(text), ok
}

func ruleNames() (names []string) {
	for _, set := range rules.All() {
		names = append(names, set.Name)
	}
	return append(names, dialect.RuleNames...)
}

func standardRules(text string) (string, bool) {
	name, komi, hasKomi := strings.Cut(text, ":")
	set, known := rules.Lookup(name)
	if name = strings.ToLower(name); slices.Contains(dialect.RuleNames, name) {
		set.Name, known = name, true
	}
	if hasKomi {
		set.Name += ":" + komi
	}
	return set.Name, known
}
