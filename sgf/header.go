package sgf

import (
	"bytes"

	"kifu/internal/record/code"
	"kifu/internal/record/syntax"
)

// header gives the first value of each game-info property on the main line,
// since not every writer puts them in the root.
type header struct {
	record *Record
	// index holds one more than the value's index, for each slot.
	index [len(headerProperties) + 1]int32
}

var headerProperties = [...]syntax.Property{
	syntax.AP, syntax.DT, syntax.EV, syntax.GM, syntax.HA, syntax.HD, syntax.KM, syntax.KO, syntax.KS, syntax.PB, syntax.PC, syntax.PW,
	syntax.RD, syntax.RE, syntax.RU, syntax.SZ, syntax.TC, syntax.TE, syntax.TT, syntax.US,
}

// slots maps a property to its place in a header, and all others to 0.
var slots = func() (slots [syntax.Properties]uint8) {
	for i, id := range headerProperties {
		slots[id] = uint8(i + 1)
	}
	return slots
}()

func (r *Record) readHeader() header {
	h := header{record: r}
	for i, v := range r.tree.Values[:r.tree.ValuesBefore(r.mainLine)] {
		if slot := slots[v.ID%syntax.Properties]; slot != 0 && (h.index[slot] == 0 || len(h.raw(v.ID)) == 0) {
			h.index[slot] = int32(i + 1)
		}
	}
	return h
}

func (h *header) has(id syntax.Property) bool { return h.index[slots[id]] > 0 }

func (h *header) value(id syntax.Property) syntax.Value {
	if !h.has(id) {
		return syntax.Value{}
	}
	return h.record.tree.Values[h.index[slots[id]]-1]
}

func (h *header) at(id syntax.Property) int32    { return h.value(id).At }
func (h *header) raw(id syntax.Property) []byte  { return h.record.tree.Raw(h.value(id)) }
func (h *header) text(id syntax.Property) string { return h.record.tree.SimpleText(h.value(id)) }

func (h *header) contains(id syntax.Property, part string) bool {
	return bytes.Contains(h.raw(id), []byte(part))
}

// app reports whether any AP of the root starts with name.
func (h *header) app(name string) bool {
	t := &h.record.tree
	for _, v := range t.ValuesOf(0) {
		if v.ID == syntax.AP && bytes.HasPrefix(t.Raw(v), []byte(name)) {
			return true
		}
	}
	return false
}

// alias makes a dialect's own property stand for a standard one that is missing.
func (h *header) alias(own, standard syntax.Property) {
	if len(h.raw(own)) > 0 && len(h.raw(standard)) == 0 {
		h.index[slots[standard]] = h.index[slots[own]]
		h.record.findings.say(Note, code.Dialect, h.at(own), quote(own, h.text(own))+" is read as "+standard.String())
	}
}

// say reports on a property, quoting its raw value.
func (h *header) say(severity Severity, kind string, id syntax.Property, message string) {
	h.record.findings.say(severity, kind, h.at(id), quote(id, h.text(id))+" "+message)
}
