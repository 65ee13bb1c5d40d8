package sgf

import (
	"bytes"
	"hash/fnv"
	"strings"

	"kifu/internal/record/syntax"
	"kifu/rules"
	"kifu/sgf/code"
)

// header gives the first value of each game-info property on the main line,
// since not every writer puts them in the root.
type header struct {
	record *Record
	// index holds one more than the value's index, for each slot.
	index     [len(headerProperties) + 1]int32
	overruled []syntax.Value
}

// unreported counts the first headerProperties, which may have a second value without a finding.
const unreported = 4

var headerProperties = [...]syntax.Property{
	syntax.AP,
	syntax.BR,
	syntax.RO,
	syntax.WR,
	syntax.DT,
	syntax.EV,
	syntax.GM,
	syntax.HA,
	syntax.HD,
	syntax.KM,
	syntax.KO,
	syntax.KP,
	syntax.KS,
	syntax.PB,
	syntax.PC,
	syntax.PW,
	syntax.RD,
	syntax.RE,
	syntax.RU,
	syntax.SZ,
	syntax.TC,
	syntax.TE,
	syntax.TT,
	syntax.US,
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
	values := r.tree.Values[:r.tree.ValuesBefore(r.mainLine)]
	for i := range values {
		id := values[i].ID
		if slots[id%syntax.Properties] == 0 {
			continue
		}
		switch slot := slots[id]; {
		case h.index[slot] == 0 || len(h.raw(id)) == 0:
			h.index[slot] = int32(i + 1)
		case slot > unreported && len(r.tree.Raw(values[i])) > 0 && !bytes.Equal(h.raw(id), r.tree.Raw(values[i])):
			h.overruled = append(h.overruled, values[i])
		}
	}
	return h
}

// reportOverruled tells of the later values that differ from the first.
func (h *header) reportOverruled() {
	r := h.record
	for _, v := range h.overruled {
		if r.findings.wants(code.Dialect) {
			r.findings.say(
				Note,
				code.Dialect,
				v.At,
				quote(v.ID, r.tree.SimpleText(v))+" is ignored, as "+quote(v.ID, h.text(v.ID))+" comes first",
			)
		}
	}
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

// Property returns the first value on the main line of a property such as "EV", as one line of text, or "".
// A dialect's own name for it serves too.
func (r *Record) Property(name string) string {
	name = strings.ToUpper(name)
	t, id := &r.tree, syntax.PropertyNamed(name)
	if t.Charset == nil {
		return ""
	}
	if slots[id] != 0 {
		return t.SimpleText(r.header.value(id))
	}
	values := t.Values[:t.ValuesBefore(r.mainLine)]
	for i := range values {
		if v := &values[i]; v.ID == id && v.End > v.Start && t.Name(*v) == name {
			return t.SimpleText(*v)
		}
	}
	return ""
}

// Lesson returns a hash of what tells two problems on one position apart: whose turn it is, the titles,
// the comments and the number of moves in all lines. How the board lies makes no difference.
func (r *Record) Lesson() uint64 {
	hash, moves := fnv.New64a(), 0
	for _, v := range r.tree.Values {
		switch v.ID {
		case syntax.C, syntax.N, syntax.GC, syntax.GN:
			hash.Write([]byte(r.tree.SimpleText(v)))
		case syntax.PL:
			if playerOf(r.tree.Raw(v)) == rules.White {
				hash.Write([]byte{byte(rules.White)})
			}
		case syntax.B, syntax.W:
			moves++
		}
	}
	return hash.Sum64() + uint64(moves)
}

// mentions reports whether a value holds a name as a whole word.
func (h *header) mentions(id syntax.Property, name string) bool {
	for text := h.raw(id); ; {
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

// alias makes a dialect's own property stand for a standard one that is missing, and reports whether it does.
func (h *header) alias(own, standard syntax.Property) bool {
	stands := len(h.raw(own)) > 0 && len(h.raw(standard)) == 0
	if stands {
		h.index[slots[standard]] = h.index[slots[own]]
	}
	return stands
}

// say reports on a property, quoting its raw value.
func (h *header) say(severity Severity, kind string, id syntax.Property, message string) {
	h.record.findings.say(severity, kind, h.at(id), quote(id, h.text(id))+" "+message)
}
