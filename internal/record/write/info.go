package write

import (
	"slices"
	"strconv"

	"kifu/internal/record/parsed"
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
)

// isInfo reports whether gatherInfo deals with a property of a node.
func (w *writer) isInfo(id syntax.Property, n int) bool {
	isOwnTerm := (id == syntax.KE || id == syntax.KG || id == syntax.KS) && w.Header.IsOwn()
	return id.IsRoot() || (id.IsGameInfo() || isOwnTerm) && n < w.MainLine
}

// infoValue is a value, under its standard name, and its node.
type infoValue struct {
	syntax.Value
	node int
}

// infoValues lists the values that gatherInfo deals with, each under its standard name.
func (w *writer) infoValues() (values []infoValue) {
	for n := range w.nodes {
		for _, v := range w.ValuesOf(n) {
			v.ID = w.standardName(v.ID, n)
			if w.isInfo(v.ID, n) && !w.isStripped(v.ID) {
				values = append(values, infoValue{v, n})
			}
		}
	}
	return values
}

// gatherInfo puts all that describes the game of the main line into one node, as FF[4] requires.
// That is the root, unless the tree holds several games that part before the first of them is described.
func (w *writer) gatherInfo(trunk int) {
	values, root, info := w.infoValues(), new(node), new(node)
	first := slices.IndexFunc(values, func(v infoValue) bool { return v.ID.IsGameInfo() })
	if first >= 0 && values[first].node >= trunk {
		w.home = values[first].node
	} else {
		info = root
	}
	w.writeRoot(root)
	w.writeTerms(info)
	if w.Dialect.HasHabits() {
		root.set(syntax.KS, w.Dialect.Name)
	} else if w.Header.Has(syntax.KS) && w.Header.IsOwn() {
		root.set(syntax.KS, w.EscapedText(w.Header.Value(syntax.KS)))
	}
	for i, v := range values {
		isTerm := slices.ContainsFunc(w.Terms, func(t Term) bool { return t.ID == v.ID })
		text := w.SimpleText(v.Value)
		switch {
		case v.ID == syntax.SZ && text != w.Header.Text(v.ID):
			w.keep(info, v.Value)
		case v.ID == syntax.ST:
			w.copyStyle(root, info, v.Value)
		case v.ID.IsRoot() || v.ID == syntax.KS:
		case isTerm && (v.ID == syntax.KE || v.ID == syntax.KG || text == "" || text == w.Header.Text(v.ID)):
		case isTerm:
			w.keep(info, v.Value)
		case v.ID == syntax.DT:
			w.copyDate(info, v.Value)
		default:
			w.copy(info, v.Value, i > 0 && values[i-1].At == v.At)
		}
	}
	if w.Before != "" && !w.options.NoComments {
		info.say(syntax.GC, "\n", syntax.Escape("Before this game, the file says: "+w.Before))
	}
	if w.After != "" && !w.options.NoComments {
		info.say(syntax.GC, "\n", syntax.Escape("After this game, the file says: "+w.After))
	}
	w.info = map[int][]field{0: root.fields}
	w.info[w.home] = w.close(info, syntax.GC)
}

func (w *writer) writeTerms(info *node) {
	for _, term := range w.Terms {
		if term.Text != "" {
			info.set(term.ID, term.Text)
		}
		if term.SaysLess && w.Header.Text(term.ID) != "" {
			w.keep(info, w.Header.Value(term.ID))
		}
	}
}

// findFollowers marks the nodes that have game information above them, and so may have none of their own.
func (w *writer) findFollowers() {
	hasInfo := make([]bool, len(w.nodes))
	hasInfo[w.home] = slices.ContainsFunc(w.info[w.home], func(f field) bool { return f.id.IsGameInfo() })
	w.followsInfo = make([]bool, len(w.nodes))
	for n := 1; n < len(w.nodes); n++ {
		parent := w.nodes[n].Parent
		w.followsInfo[n] = w.followsInfo[parent] || hasInfo[parent]
		if n >= w.MainLine {
			hasInfo[n] = slices.ContainsFunc(w.ValuesOf(n), func(v syntax.Value) bool { return v.ID.IsGameInfo() })
		}
	}
}

func (w *writer) writeRoot(root *node) {
	size := strconv.Itoa(w.Width)
	if w.Height != w.Width {
		size += ":" + strconv.Itoa(w.Height)
	}
	root.set(syntax.FF, "4")
	root.set(syntax.GM, "1")
	root.set(syntax.CA, "UTF-8")
	root.set(syntax.AP, parsed.Exporter+":1")
	root.set(syntax.SZ, size)
}

func (w *writer) copyDate(d *node, v syntax.Value) {
	text := w.SimpleText(v)
	date, saysAll := dateForm(text)
	if date == "" {
		date, _ = phrase.FirstDay(text)
		saysAll = text == ""
	}
	if date != "" && !d.set(v.ID, date) || !saysAll {
		w.keep(d, v)
	}
}

func (w *writer) copyStyle(root, info *node, v syntax.Value) {
	text := w.SimpleText(v)
	if style, ok := wholeForm(text); text != "" && (!ok || !root.set(v.ID, style)) {
		w.keep(info, v)
	}
}
