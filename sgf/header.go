package sgf

import (
	"bytes"

	"kifu/internal/code"
)

// header gives the first value of each game-info property on the main line,
// since not every writer puts them in the root.
type header struct {
	record *Record
	// index holds one more than the value's index, for each slot.
	index [len(headerProperties) + 1]int32
}

var headerProperties = [...]property{
	propAP, propDT, propEV, propGM, propHA, propHD, propKM, propKO, propKS, propPB, propPC, propPW,
	propRD, propRE, propRU, propSZ, propTC, propTE, propTT, propUS,
}

// slots maps a property to its place in a header, and all others to 0.
var slots = func() (slots [properties]uint8) {
	for i, id := range headerProperties {
		slots[id] = uint8(i + 1)
	}
	return slots
}()

func (r *Record) readHeader() header {
	h := header{record: r}
	for i, v := range r.tree.values[:r.mainValues] {
		if slot := slots[v.id%properties]; slot != 0 && (h.index[slot] == 0 || len(h.raw(v.id)) == 0) {
			h.index[slot] = int32(i + 1)
		}
	}
	return h
}

func (h *header) has(id property) bool { return h.index[slots[id]] > 0 }

func (h *header) value(id property) value {
	if !h.has(id) {
		return value{}
	}
	return h.record.tree.values[h.index[slots[id]]-1]
}

func (h *header) at(id property) int32    { return h.value(id).at }
func (h *header) raw(id property) []byte  { return h.record.tree.raw(h.value(id)) }
func (h *header) text(id property) string { return h.record.tree.simpleText(h.value(id)) }

func (h *header) contains(id property, part string) bool {
	return bytes.Contains(h.raw(id), []byte(part))
}

// app reports whether any AP of the root starts with name.
func (h *header) app(name string) bool {
	t := &h.record.tree
	for _, v := range t.valuesOf(0) {
		if v.id == propAP && bytes.HasPrefix(t.raw(v), []byte(name)) {
			return true
		}
	}
	return false
}

// alias makes a dialect's own property stand for a standard one that is missing.
func (h *header) alias(own, standard property) {
	if len(h.raw(own)) > 0 && len(h.raw(standard)) == 0 {
		h.index[slots[standard]] = h.index[slots[own]]
		h.record.findings.say(Note, code.Dialect, h.at(own), quote(own, h.text(own))+" is read as "+standard.String())
	}
}

// say reports on a property, quoting its raw value.
func (h *header) say(severity Severity, kind string, id property, message string) {
	h.record.findings.say(severity, kind, h.at(id), quote(id, h.text(id))+" "+message)
}
