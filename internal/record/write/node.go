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

// node gathers the properties of one node, each once.
type node struct {
	fields []field
	// index finds a field by its name, and listed a value of a list by its name and text.
	index  map[string]int
	listed map[[2]string]bool
	// kept holds the values that their properties cannot hold.
	kept []string
}

// field returns the one of this name, which is added if need be.
func (d *node) field(id syntax.Property, name string) *field {
	i, found := d.index[name]
	if !found {
		if d.index == nil {
			d.index = map[string]int{}
		}
		i = len(d.fields)
		d.index[name] = i
		d.fields = append(d.fields, field{id: id, name: name})
	}
	return &d.fields[i]
}

func (d *node) list(id syntax.Property, name, text string) {
	if d.listed[[2]string{name, text}] {
		return
	}
	if d.listed == nil {
		d.listed = map[[2]string]bool{}
	}
	d.listed[[2]string{name, text}] = true
	f := d.field(id, name)
	f.values = append(f.values, text)
}

// set gives a property its one value. It reports false if it has another already.
func (d *node) set(id syntax.Property, text string) bool {
	f := d.field(id, id.String())
	if f.values == nil || f.values[0] == "" {
		f.values = []string{text}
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
	isRival := func(other string) bool {
		_, has := d.index[other]
		return has && other != name
	}
	return slices.ContainsFunc(exclusive, func(set []string) bool {
		return slices.Contains(set, name) && slices.ContainsFunc(set, isRival)
	})
}
