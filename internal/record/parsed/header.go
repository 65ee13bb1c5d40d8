package parsed

import (
	"bytes"

	"kifu/internal/record/builder"
	"kifu/internal/record/syntax"
)

// Header gives the first value of some game-info properties on the main line,
// since not every writer puts them in the root.
type Header struct {
	tree *syntax.Tree
	// index holds one more than the value's index, for each slot.
	index [len(headerProperties) + 1]int32
	// Overruled holds the later values that differ from the first.
	Overruled []syntax.Value
}

// unreported counts the first headerProperties, which may have a second value without a finding.
const unreported = 5

var headerProperties = [...]syntax.Property{
	syntax.AP, syntax.BR, syntax.RO, syntax.SO, syntax.WR,
	syntax.DT, syntax.EV, syntax.GM, syntax.HA, syntax.HD, syntax.KE, syntax.KG, syntax.KM, syntax.KO, syntax.KP,
	syntax.KS, syntax.PB, syntax.PC, syntax.PW, syntax.RD, syntax.RE, syntax.RU, syntax.SZ, syntax.TC, syntax.TE,
	syntax.TT, syntax.US, syntax.KQ,
}

// slots maps a property to its place in a header, and all others to 0.
var slots = func() (slots [syntax.Properties]uint8) {
	for i, id := range headerProperties {
		slots[id] = uint8(i + 1)
	}
	return slots
}()

// ReadHeader sets MainLine and Header. The tree must have a node.
func (g *Game) ReadHeader() {
	g.MainLine = g.MainLineNodes()
	g.Header = Header{tree: &g.Tree}
	h := &g.Header
	values := g.Values[:g.ValuesBefore(g.MainLine)]
	for i := range values {
		id := values[i].ID
		if slots[id%syntax.Properties] == 0 {
			continue
		}
		slot := slots[id]
		if h.index[slot] == 0 || len(h.Raw(id)) == 0 {
			h.index[slot] = int32(i + 1)
		} else if slot > unreported && len(g.Raw(values[i])) > 0 && !bytes.Equal(h.Raw(id), g.Raw(values[i])) {
			h.Overruled = append(h.Overruled, values[i])
		}
	}
}

// Has reports whether the property is there, even if empty.
func (h *Header) Has(id syntax.Property) bool { return h.index[slots[id]] > 0 }

// Value is the zero value for a property that is missing.
func (h *Header) Value(id syntax.Property) syntax.Value {
	if !h.Has(id) {
		return syntax.Value{}
	}
	return h.tree.Values[h.index[slots[id]]-1]
}

// At is the offset of a property.
func (h *Header) At(id syntax.Property) int32 { return h.Value(id).At }

// Raw is the bytes of a value.
func (h *Header) Raw(id syntax.Property) []byte { return h.tree.Raw(h.Value(id)) }

// Text is a value as one line.
func (h *Header) Text(id syntax.Property) string { return h.tree.SimpleText(h.Value(id)) }

// Mentions reports whether a value holds a name as a whole word.
func (h *Header) Mentions(id syntax.Property, name string) bool {
	for text := h.Raw(id); ; {
		before, after, found := bytes.Cut(text, []byte(name))
		if !found {
			return false
		}
		if (len(before) == 0 || !isLetter(before[len(before)-1])) && (len(after) == 0 || !isLetter(after[0])) {
			return true
		}
		text = after
	}
}

// App reports whether any AP of the root starts with name.
func (h *Header) App(name string) bool {
	t := h.tree
	for _, v := range t.ValuesOf(0) {
		if v.ID == syntax.AP && bytes.HasPrefix(t.Raw(v), []byte(name)) {
			return true
		}
	}
	return false
}

// Alias makes a dialect's own property stand for a standard one that is missing, and reports whether it does.
func (h *Header) Alias(own, standard syntax.Property) bool {
	stands := len(h.Raw(own)) > 0 && len(h.Raw(standard)) == 0
	if stands {
		h.index[slots[standard]] = h.index[slots[own]]
	}
	return stands
}

// Find returns the first value on the main line of the property with a name in capitals, or an empty one if all are.
// A dialect's own name for it serves too.
func (g *Game) Find(name string) (first syntax.Value, found bool) {
	id := syntax.PropertyNamed(name)
	if slots[id] != 0 {
		return g.Header.Value(id), g.Header.Has(id)
	}
	for _, v := range g.Values[:g.ValuesBefore(g.MainLine)] {
		switch {
		case v.ID != id || g.Name(v) != name:
		case v.End > v.Start:
			return v, true
		case !found:
			first, found = v, true
		}
	}
	return first, found
}

// Exporter is the AP of the records that kifu writes. Their values are final.
const Exporter = "kifu"

// IsOwn reports whether kifu wrote the record. Only then do its own properties mean what kifu means by them.
func (h *Header) IsOwn() bool { return h.App(Exporter) || h.App(builder.Diagram) }

// Root returns the tree, and the values of its first node.
func (h *Header) Root() (*syntax.Tree, []syntax.Value) { return h.tree, h.tree.ValuesOf(0) }
