package referee

import (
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
	Replayed
	Scored
	Counted
)

func (s Stage) takesCount() bool { return s >= Scored }

func (r *Row) reached(stage Stage) bool {
	switch stage {
	case Read:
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

// Shown says which formats print a field.
type Shown uint8

// A field that is shown in neither still serves to select, group and sort.
const (
	InCSV Shown = 1 << iota
	InJSON
	InBoth = InCSV | InJSON
)

// Field is one fact about a game.
type Field struct {
	Name  string
	Shown Shown
	Needs Stage
	// Sample is a value of the field's type: Text, string, int, float64, bool or []string.
	Sample any
	// value may give nil. So may detail, which if set is the fuller form that JSON has.
	value, detail func(*Row) any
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
	return &Field{Name: name, Shown: shown, Needs: needs, Sample: sample, value: func(r *Row) any { return value(r) }}
}

// when makes a field absent from the games that fail a test.
func (f *Field) when(test func(*Row) bool) *Field {
	value := f.value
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

// nested makes a field that only JSON can hold.
func nested(name string, needs Stage, detail func(*Row) any) *Field {
	return &Field{Name: name, Shown: InJSON, Needs: needs, value: func(*Row) any { return nil }, detail: detail}
}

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
	return ""
}
