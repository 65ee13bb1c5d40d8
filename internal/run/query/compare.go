package query

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/maruel/natural"

	"kifu/internal/record/words"
	"kifu/internal/run/row"
)

// comparison is a field and an operator. A missing value equals nothing, and is neither less nor more
// than anything: every test of it is false, and so != and the other negations are true.
type comparison struct {
	field *row.Field
	op    string
}

// operand is a value that has been read in the field's type. Either part may be missing.
type operand struct {
	number float64
	text   string
}

var textTests = map[string]func(text, part string) bool{
	"contains": strings.Contains, "startsWith": strings.HasPrefix, "endsWith": strings.HasSuffix,
	"matches": func(text, pattern string) bool {
		matches, _ := regexp.MatchString(pattern, text) // a pattern that is no constant, and is wrong, matches nothing
		return matches
	},
}

func isMissing(value any) bool {
	number, isNumber := value.(float64)
	return value == nil || value == "" || isNumber && math.IsNaN(number)
}

// read makes an operand of what the field is compared with.
func (c comparison) read(given any) (any, error) {
	t, o := c.field.Type, operand{math.NaN(), row.Spell(given)}
	_, isText := given.(string)
	_, isBoolean := given.(bool)
	fits := isBoolean == (t == row.Boolean)
	switch {
	case given == "":
		return given, nil
	case c.op == "matches":
		return regexp.Compile(o.text)
	case textTests[c.op] != nil, isBoolean:
	case t == row.Text && (!isText || !c.isEquality()):
		o.number = row.Number.Number(given)
	case t == row.Date:
		o.number = t.Number(o.text)
		fits = !math.IsNaN(o.number)
	case t.IsOrdered() && !isText:
		o = operand{number: t.Number(given)}
	default:
		o.text, fits = t.Standard(o.text)
		o.number = t.Number(o.text)
		// A result without a margin has no number, and neither has the item of a list or an oblong board.
		hasNoNumber := (t == row.Result || t.IsList() || t == row.Size && strings.Contains(o.text, "x")) && c.isEquality()
		fits = fits && t != row.Boolean && (!t.IsOrdered() || hasNoNumber || !math.IsNaN(o.number))
	}
	if fits {
		return o, nil
	}
	if t.Choices != nil {
		return nil, fmt.Errorf("%s is one of %s", c.field.Name, strings.Join(t.Choices, ", "))
	}
	return nil, fmt.Errorf("%s is %s, and cannot be compared with %q", c.field.Name, t.Name, row.Spell(given))
}

func (c comparison) isEquality() bool { return c.op == "==" || c.op == "!=" || c.op == "in" }

// against compares the field with another.
func (c comparison) against(r *row.Row, other *row.Field) bool {
	value := other.Of(r)
	if other.Type.IsList() {
		value = other.Type.Number(value)
	}
	if isMissing(value) {
		return c.op == "!="
	}
	return c.holds(r, value)
}

// holds compares the field with a value. With nil or "", == asks whether the field is missing.
func (c comparison) holds(r *row.Row, other any) bool {
	switch c.op {
	case "!=":
		return !comparison{c.field, "=="}.holds(r, other)
	case "in":
		items := reflect.ValueOf(other)
		for i := 0; items.Kind() == reflect.Slice && i < items.Len(); i++ {
			if (comparison{c.field, "=="}).holds(r, items.Index(i).Interface()) {
				return true
			}
		}
		return false
	}
	value := c.field.Of(r)
	if isMissing(value) || isMissing(other) {
		return c.op == "==" && isMissing(value) && (other == nil || other == "")
	}
	switch o := other.(type) {
	case *regexp.Regexp:
		return slices.ContainsFunc(c.texts(r), o.MatchString)
	case operand:
		return c.test(r, value, o)
	}
	read, err := c.read(other)
	return err == nil && c.holds(r, read)
}

// texts lists the items of a list, or else the one value as it is written.
func (c comparison) texts(r *row.Row) []string {
	if c.field.Type.IsList() {
		return row.Items(c.field.Of(r))
	}
	return []string{c.field.Written(r)}
}

func (c comparison) test(r *row.Row, value any, o operand) bool {
	t := c.field.Type
	switch {
	case textTests[c.op] != nil:
		return slices.ContainsFunc(c.texts(r), func(text string) bool { return textTests[c.op](text, o.text) })
	case math.IsNaN(o.number) && c.op == "==":
		return slices.Contains(c.texts(r), o.text)
	case math.IsNaN(o.number):
		order := float64(natural.Compare(row.Spell(value), o.text))
		return !t.IsOrdered() && isSo(c.op, span{order, order}, span{})
	case t == row.Date:
		return isSo(c.op, days(t.Number(value)), days(o.number))
	}
	number := t.Number(value)
	if t == row.Text {
		number = numberIn(row.Spell(value))
	}
	return isSo(c.op, span{number, number}, span{o.number, o.number})
}

var numbered = words.Pattern(`(?i)^(?:(?:round|rd|r)\.? ?|第|제 ?)?(-?\d+(?:\.\d+)?)(?: ?\(.*\)|回戦|[轮輪局]|회전)?$`)

// numberIn reads text that is compared with a number, such as the rounds "3", "Round 3" and "3 (final)".
// Any other gives NaN, and so is neither less nor more.
func numberIn(text string) float64 {
	if m := numbered().FindStringSubmatch(text); m != nil {
		return row.Number.Number(m[1])
	}
	return math.NaN()
}

// span is the numbers that a value covers, which are several only for a year or a month.
type span struct{ first, last float64 }

func days(date float64) span {
	if math.Mod(date, 10000) == 0 {
		return span{date, date + 9999}
	}
	if math.Mod(date, 100) == 0 {
		return span{date, date + 99}
	}
	return span{date, date}
}

// isSo holds only if it does for all of a.
func isSo(op string, a, b span) bool {
	switch op {
	case "<":
		return a.last < b.first
	case "<=":
		return a.last <= b.last
	case ">":
		return a.first > b.last
	case ">=":
		return a.first >= b.first
	}
	return a.first >= b.first && a.last <= b.last
}
