package referee

import (
	"math"
	"strconv"
	"strings"

	"kifu/internal/record/words"
	"kifu/sgf"
)

// Stage is how far a game must have got for a field to have a value.
type Stage uint8

// Scored is reached by every game of a run that counts, and Counted by those that have a count.
const (
	Named Stage = iota
	Read
	// Described is Read, with the parts of the header that only some runs want.
	Described
	Replayed
	// Checked is Replayed, with the findings of the count if there is one.
	Checked
	Scored
	Counted
)

// TakesCount reports whether games must be counted to reach the stage.
func (s Stage) TakesCount() bool { return s >= Scored }

func (r *Row) reached(stage Stage) bool {
	switch stage {
	case Read, Described:
		return r.Status != sgf.Unreadable
	case Scored:
		return r.Report != nil
	case Counted:
		return r.Counted()
	}
	return true
}

// Text is a value from outside, which formats keep inert. A plain string is one of our own.
type Text string

// Clauses is a list whose items have spaces in them.
type Clauses []string

// Shown says which formats print a field.
type Shown uint8

// A field that is shown nowhere still serves to select, group and sort. Tables have their own columns, and add those that the user asks for.
const (
	InCSV Shown = 1 << iota
	InJSON
	InTables
	Nowhere Shown = 0
	InBoth        = InCSV | InJSON
)

// Field is one fact about a game.
type Field struct {
	Name  string
	Shown Shown
	Needs Stage
	// sample is a value of the field's type, and optional says that a readable game may lack one.
	sample   any
	optional bool
	// value may give nil. So may detail, which if set is the fuller form that JSON has.
	value, detail func(*Row) any
	// scale, if set, gives the number that a text compares as.
	scale func(text string) (int, bool)
	// choices, if set, lists all the values.
	choices []string
	// bySize sorts the value furthest from 0 first.
	bySize bool
}

// Value returns the field's value, or nil if the game has none.
func (f *Field) Value(r *Row) any {
	if !r.reached(f.Needs) {
		return nil
	}
	return f.value(r)
}

// Detail is Value for JSON, which can nest.
func (f *Field) Detail(r *Row) any {
	if f.detail == nil || !r.reached(f.Needs) {
		return f.Value(r)
	}
	return f.detail(r)
}

func field[T any](name string, shown Shown, needs Stage, value func(*Row) T) *Field {
	var sample T
	return &Field{Name: name, Shown: shown, Needs: needs, sample: sample, optional: needs.TakesCount(), value: func(r *Row) any { return value(r) }}
}

// when makes a field absent from the games that fail a test.
func (f *Field) when(test func(*Row) bool) *Field {
	value := f.value
	f.optional = true
	f.value = func(r *Row) any {
		if !test(r) {
			return nil
		}
		return value(r)
	}
	return f
}

func (f *Field) inDetail(detail func(*Row) any) *Field {
	f.detail = detail
	return f
}

func (f *Field) onScale(scale func(string) (int, bool)) *Field {
	f.scale = scale
	return f
}

func (f *Field) oneOf(choices string) *Field {
	f.choices = strings.Fields(choices)
	return f
}

func (f *Field) largestFirst() *Field {
	f.bySize = true
	return f
}

// nested makes a field that only JSON can hold.
func nested(name string, needs Stage, detail func(*Row) any) *Field {
	return &Field{Name: name, Shown: InJSON, Needs: needs, value: func(*Row) any { return nil }, detail: detail}
}

// number is what a value of the field compares as, or NaN.
func (f *Field) number(value any) float64 {
	if f.scale == nil {
		return numberOf(value)
	}
	if n, ok := f.scale(Spell(value)); ok {
		return float64(n)
	}
	return math.NaN()
}

func numberOf(value any) float64 {
	switch v := value.(type) {
	case int:
		return float64(v)
	case float64:
		return v
	}
	if list, isList := itemsOf(value); isList {
		return float64(len(list))
	}
	return math.NaN()
}

func itemsOf(value any) (items []string, isList bool) {
	switch v := value.(type) {
	case []string:
		return v, true
	case Clauses:
		return v, true
	case Names:
		return v, true
	}
	return nil, false
}

// Names is a list of Text.
type Names []string

// Spell writes a field's value as text.
func Spell(value any) string {
	switch v := value.(type) {
	case Text:
		return string(v)
	case string:
		return v
	case int:
		return strconv.Itoa(v)
	case float64:
		return words.Number(v)
	case bool:
		return strconv.FormatBool(v)
	case []string:
		return strings.Join(v, " ")
	}
	items, _ := itemsOf(value)
	return strings.Join(items, "; ")
}
