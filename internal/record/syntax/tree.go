// Package syntax splits a stream into SGF game trees, and repairs what faults it
// can. It checks no value: what they mean is for its caller to say.
package syntax

import "kifu/internal/record/charset"

// Tree is the syntax of one game: flat arrays that point into its bytes.
type Tree struct {
	Data    []byte
	Charset *charset.Charset
	// Guessed says that Charset is only a guess.
	Guessed bool
	// Nodes are in file order, so a first child follows its parent.
	Nodes   []Node
	Values  []Value
	Repairs []Repair
	// Unread holds the text that is in no value, in file order.
	Unread []Span
	// Start is the place of Data[0].
	Start Place
	// Offset is where Data[0] stands in the input, as charset.FileDecoder leaves it.
	Offset int64
	// Before and After are what the input says outside any game, where this game is the nearest.
	Before, After string
}

// Reset empties the tree, and keeps its memory.
func (t *Tree) Reset() {
	*t = Tree{
		Data:    t.Data[:0],
		Nodes:   t.Nodes[:0],
		Values:  t.Values[:0],
		Repairs: t.Repairs[:0],
		Unread:  t.Unread[:0],
		Charset: charset.UTF8,
		Start:   Place{1, 1},
	}
}

// Node is one node of a Tree.
type Node struct {
	Parent     int32 // -1 for the root
	FirstValue int32
}

// Value is one bracketed value. The values of one property share their At.
type Value struct {
	At         int32 // the offset of the property's name
	Start, End int32
	ID         Property
}

// Span is text in or after a node.
type Span struct{ Node, Start, End int32 }

// Repair is a fault of syntax that the parser read past.
type Repair struct {
	At      int32
	ID      Property // the property concerned, if any
	Code    string
	Message string
}

// ValuesOf returns the values of node n.
func (t *Tree) ValuesOf(n int) []Value { return t.Values[t.Nodes[n].FirstValue:t.ValuesBefore(n+1)] }

// ValuesBefore counts the values of the first n nodes.
func (t *Tree) ValuesBefore(n int) int {
	if n == len(t.Nodes) {
		return len(t.Values)
	}
	return int(t.Nodes[n].FirstValue)
}

// MainLineNodes counts the nodes of the main line, which are the first in the file.
func (t *Tree) MainLineNodes() int {
	for i, n := range t.Nodes {
		if int(n.Parent) != i-1 {
			return i
		}
	}
	return len(t.Nodes)
}

// Raw returns the bytes between a value's brackets.
func (t *Tree) Raw(v Value) []byte { return t.Data[v.Start:v.End] }

// Name returns a property's name, without the lower-case letters of FF[3].
func (t *Tree) Name(v Value) string {
	if v.ID != LongName {
		return v.ID.String()
	}
	var name []byte
	for _, b := range t.Data[v.At:] {
		if !isLetter(b) {
			break
		}
		if isUpper(b) {
			name = append(name, b)
		}
	}
	return string(name)
}
