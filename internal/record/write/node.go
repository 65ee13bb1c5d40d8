package write

import (
	"slices"

	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

// field is a property ready to write: its values are escaped UTF-8.
type field struct {
	id     syntax.Property
	name   string
	values []string
}

func newField(id syntax.Property, values ...string) field { return field{id, id.String(), values} }

func pointField(id syntax.Property, points []rules.Point) field {
	return newField(id, parsed.FormatPoints(points)...)
}

func moveField(m rules.Move) field { return newField(parsed.FormatMove(m)) }

// arena makes many short slices out of few allocations. Appending to one of them copies it.
type arena[T any] []T

func (a *arena[T]) of(items ...T) []T {
	const chunk = 16
	if cap(*a)-len(*a) < len(items) {
		*a = make([]T, 0, max(chunk, len(items), 2*cap(*a)))
	}
	*a = append(*a, items...)
	return slices.Clip((*a)[len(*a)-len(items):])
}

// fewFields are quicker to search than to index.
const fewFields = 8

// node gathers the properties of one node, each once.
type node struct {
	fields []field
	texts  arena[string]
	// index finds any field after the first few by its name, and listed a value of a list by its name and text.
	index  map[string]int
	listed map[[2]string]struct{}
	// kept holds the values that their properties cannot hold.
	kept []string
}

func (d *node) field(id syntax.Property, name string) *field {
	if f := d.find(name); f != nil {
		return f
	}
	if len(d.fields) == fewFields {
		d.index = map[string]int{}
	}
	if d.index != nil {
		d.index[name] = len(d.fields)
	}
	d.fields = append(d.fields, field{id: id, name: name})
	return &d.fields[len(d.fields)-1]
}

func (d *node) find(name string) *field {
	for i := range min(len(d.fields), fewFields) {
		if d.fields[i].name == name {
			return &d.fields[i]
		}
	}
	if i, isFound := d.index[name]; isFound {
		return &d.fields[i]
	}
	return nil
}

// reset makes the node ready for the next.
func (d *node) reset() {
	const mostReused = 256
	if len(d.listed) > mostReused {
		d.listed = nil
	}
	clear(d.listed)
	*d = node{fields: d.fields[:0], texts: d.texts, listed: d.listed}
}

func (d *node) list(id syntax.Property, name, text string) {
	const usual = 128
	if d.listed == nil {
		d.listed = make(map[[2]string]struct{}, usual)
	}
	before := len(d.listed)
	if d.listed[[2]string{name, text}] = struct{}{}; len(d.listed) > before {
		f := d.field(id, name)
		f.values = append(f.values, text)
	}
}

// set gives a property its one value. It reports false if it has another already.
func (d *node) set(id syntax.Property, text string) bool {
	f := d.field(id, id.String())
	if f.values == nil || f.values[0] == "" {
		f.values = d.texts.of(text)
	}
	return text == "" || f.values[0] == text
}

// say adds text to a comment, after a joint if it has some already.
func (d *node) say(id syntax.Property, joint, text string) {
	f := d.field(id, id.String())
	if f.values != nil {
		f.values = append(f.values, joint)
	}
	f.values = append(f.values, text)
}

// exclusive holds the sets of properties of which FF[4] allows a node only one.
var exclusive = [][]string{{"BM", "DO", "IT", "TE"}, {"DM", "GB", "GW", "UC"}}

// excludes reports whether the node has a property that FF[4] does not allow beside this one.
func (d *node) excludes(id syntax.Property) bool {
	name := id.String()
	isRival := func(other string) bool { return other != name && d.find(other) != nil }
	return len(d.fields) > 0 && slices.ContainsFunc(exclusive, func(set []string) bool {
		return slices.Contains(set, name) && slices.ContainsFunc(set, isRival)
	})
}
