package sgf

import (
	"cmp"
	"slices"
	"strconv"

	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

// gameInfo is the properties that describe the game, by the node that they are written in.
// FF[4] has them in one node of a path, so those that all lines share go into the root. A branch keeps its own.
type gameInfo map[int]*node

func (g gameInfo) at(n int) *node {
	if g[n] == nil {
		g[n] = new(node)
	}
	return g[n]
}

// isInfo reports whether gatherInfo deals with a property of a node.
func (w *writer) isInfo(id syntax.Property, n int) bool {
	return id.IsRoot() || id.IsGameInfo() && n < w.record.mainLine
}

func (w *writer) infoFields(n int) []field {
	if w.info[n] == nil {
		return nil
	}
	return w.close(w.info[n], syntax.GC)
}

// homeOf is the node in which the game information of node n is written.
func (w *writer) homeOf(n int) int {
	if n < w.trunk {
		return 0
	}
	return n
}

// infoValue is a value, under its standard name, and its node.
type infoValue struct {
	syntax.Value
	node int
}

func (w *writer) infoValues() (values []infoValue) {
	for n := range w.nodes {
		for _, v := range w.record.tree.ValuesOf(n) {
			v.ID = w.standardName(v.ID, n)
			if w.isInfo(v.ID, n) {
				values = append(values, infoValue{v, n})
			}
		}
	}
	return values
}

func (w *writer) gatherInfo() gameInfo {
	r, info, values := w.record, gameInfo{}, w.infoValues()
	h := &r.header
	w.writeRoot(info.at(0))
	// What is worked out, and not read from any one value, goes beside the first game information.
	home := 0
	if first := slices.IndexFunc(values, func(v infoValue) bool { return v.ID.IsGameInfo() }); first >= 0 {
		home = w.homeOf(values[first].node)
	}
	isSource := func(v infoValue) bool { return v.Start == h.value(v.ID).Start }
	for _, c := range conditionWriters {
		at := home
		if source := slices.IndexFunc(values, func(v infoValue) bool { return v.ID == c.id && isSource(v) }); source >= 0 {
			at = w.homeOf(values[source].node)
		}
		text, saysAll := c.write(r, h)
		if text != "" {
			info.at(at).set(c.id, text)
		}
		if !saysAll && h.text(c.id) != "" {
			w.keep(info.at(at), h.value(c.id))
		}
	}
	if r.dialect.name != exporter && r.dialect.hasHabits() {
		info.at(0).set(syntax.KS, r.dialect.name)
	}
	for i, v := range values {
		isRewritten := slices.ContainsFunc(conditionWriters, func(c conditionWriter) bool { return c.id == v.ID })
		switch d := info.at(w.homeOf(v.node)); {
		case v.ID == syntax.SZ && r.tree.SimpleText(v.Value) != h.text(v.ID):
			w.keep(d, v.Value)
		case v.ID == syntax.ST:
			w.copy(info.at(0), v.Value, v.node, false)
		case v.ID.IsRoot():
		case isRewritten && slices.Contains([]string{"", h.text(v.ID)}, r.tree.SimpleText(v.Value)):
		case isRewritten:
			w.keep(d, v.Value)
		case v.ID == syntax.DT:
			w.copyDate(d, v.Value)
		default:
			w.copy(d, v.Value, v.node, i > 0 && values[i-1].At == v.At)
		}
	}
	return info
}

func (w *writer) writeRoot(root *node) {
	size := strconv.Itoa(w.record.Width)
	if w.record.Height != w.record.Width {
		size += ":" + strconv.Itoa(w.record.Height)
	}
	root.set(syntax.FF, "4")
	root.set(syntax.GM, "1")
	root.set(syntax.CA, "UTF-8")
	root.set(syntax.AP, exporter+":1")
	root.set(syntax.SZ, size)
}

func (w *writer) copyDate(d *node, v syntax.Value) {
	text := w.record.tree.SimpleText(v)
	date, saysAll := text, true
	if !isDate(text) {
		date, saysAll = phrase.Dates(text)
	}
	if date == "" {
		date, _ = phrase.FirstDay(text)
		saysAll = text == ""
	}
	if date != "" && !d.set(v.ID, date) || !saysAll {
		w.keep(d, v)
	}
}

// conditionWriter writes a property from the Record, and reports whether that says all that the original did.
type conditionWriter struct {
	id    syntax.Property
	write func(*Record, *header) (text string, saysAll bool)
}

var conditionWriters = []conditionWriter{
	{syntax.RU, writeRules},
	{syntax.KM, writeKomi},
	{syntax.HA, writeHandicap},
	{syntax.RE, writeResult},
}

// ruleNames are the spellings of RU that other programs know best.
var ruleNames = map[string]string{"japanese": "Japanese", "chinese": "Chinese", "korean": "Korean"}

func writeRules(r *Record, h *header) (string, bool) {
	if _, named := rules.Lookup(h.text(syntax.RU)); named || r.RulesAssumed {
		return r.tree.EscapedText(h.value(syntax.RU)), true
	}
	// The set comes from the dialect, whose marks are not all written.
	return cmp.Or(ruleNames[r.Rules.Name], r.Rules.Name), false
}

func writeKomi(r *Record, h *header) (string, bool) {
	if !r.hasKomi {
		return "", false
	}
	_, isNumber := phrase.Number(h.text(syntax.KM))
	return words.Number(r.Komi), isNumber
}

func writeHandicap(r *Record, h *header) (string, bool) {
	stones, isNumber := phrase.Whole(h.text(syntax.HA))
	if r.Handicap == 0 {
		return "", isNumber && stones == 0
	}
	return strconv.Itoa(r.Handicap), isNumber && (stones == 0 || stones == r.Handicap)
}

func writeResult(r *Record, h *header) (string, bool) {
	if r.Result.Kind == NoResult {
		if text := h.text(syntax.RE); text != "" {
			return "?", text == "?"
		}
		return "", true
	}
	_, isStandard := standardResult(h.text(syntax.RE))
	if r.Result.Estimate {
		return r.Result.String() + "?", isStandard
	}
	return r.Result.String(), isStandard
}
