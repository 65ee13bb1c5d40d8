package row

import (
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

// Shown says which formats print a field.
type Shown uint8

// A field that is shown nowhere still serves to select, group and sort. Tables have their own columns, and add those
// that the user asks for.
const (
	InCSV Shown = 1 << iota
	InJSON
	InTables
	Nowhere Shown = 0
	InBoth        = InCSV | InJSON
)

// Field is one fact about a game.
type Field struct {
	Fact[*Row]
	Shown Shown
	Needs Stage
	// detail, if set, is the fuller form that JSON has. A field with no Type has nothing else.
	detail func(*Row) any
}

// Detail is the value for JSON, which can nest.
func (f *Field) Detail(r *Row) any {
	if f.detail == nil || !r.reached(f.Needs) {
		return f.Of(r)
	}
	return f.detail(r)
}

// Written is the value as the record or kifu spells it.
func (f *Field) Written(r *Row) string {
	if text, isText := f.Detail(r).(string); isText {
		return text
	}
	return Spell(f.Of(r))
}

func field[T any](name string, of *Type, shown Shown, needs Stage, value func(*Row) T) *Field {
	return &Field{Shown: shown, Needs: needs, Fact: Fact[*Row]{Name: name, Type: of, Of: func(r *Row) any {
		if !r.reached(needs) {
			return nil
		}
		return value(r)
	}}}
}

// when makes a field missing from the games that fail a test.
func (f *Field) when(test func(*Row) bool) *Field {
	value := f.Of
	f.Of = func(r *Row) any {
		if !r.reached(f.Needs) || !test(r) {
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

func (f *Field) largestFirst() *Field {
	f.LargestFirst = true
	return f
}

// nested makes a field that only JSON can hold.
func nested(name string, needs Stage, detail func(*Row) any) *Field {
	return field(name, nil, InJSON, needs, func(*Row) any { return nil }).inDetail(detail)
}
