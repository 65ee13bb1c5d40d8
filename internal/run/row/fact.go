package row

import (
	"bytes"
	"encoding/json"
)

// Fact is one thing that is known of each T: a game, a group of games, a copy or a problem.
type Fact[T any] struct {
	Name string
	Type *Type
	// Of returns nil where the fact is missing.
	Of func(T) any
	// LargestFirst sorts the value furthest from 0 first, unless a direction is given.
	LargestFirst bool
}

// Facts is the columns of a list of T.
type Facts[T any] []Fact[T]

// Names lists the names of the facts.
func (facts Facts[T]) Names() []string {
	names := make([]string, len(facts))
	for i, f := range facts {
		names[i] = f.Name
	}
	return names
}

// Of describes one item.
func (facts Facts[T]) Of(item T) Object { return facts.Into(make(Object, 0, len(facts)), item) }

// Into is Of in the memory of an earlier Object.
func (facts Facts[T]) Into(object Object, item T) Object {
	object = object[:0]
	for i := range facts {
		object = append(object, Member{facts[i].Name, facts[i].Of(item)})
	}
	return object
}

// Object is a row of CSV, or a JSON object that keeps its order.
type Object []Member

// Member is a value under its name. JSON leaves out one that is nil.
type Member struct {
	Name  string
	Value any
}

// MarshalJSON implements json.Marshaler.
func (o Object) MarshalJSON() ([]byte, error) {
	var text bytes.Buffer
	err := o.Encode(&text)
	return text.Bytes(), err
}

// Encode appends the object as JSON. The names are kifu's own, and need no escapes.
func (o Object) Encode(out *bytes.Buffer) error {
	out.WriteByte('{')
	encoder, start := json.NewEncoder(out), out.Len()
	for _, member := range o {
		if member.Value == nil {
			continue
		}
		if out.Len() > start {
			out.WriteByte(',')
		}
		out.WriteByte('"')
		out.WriteString(member.Name)
		out.WriteString(`":`)
		if err := encoder.Encode(member.Value); err != nil {
			return err
		}
		out.Truncate(out.Len() - len("\n"))
	}
	return out.WriteByte('}')
}

// UnlessZero makes a value missing where it does not apply.
func UnlessZero[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}
