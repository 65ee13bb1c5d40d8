package sgf

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/words"
	"kifu/rules"
)

// WriteOptions adjusts Write.
type WriteOptions struct {
	// BlackMarks and WhiteMarks, if either has a point, replace TB and TW at the end of the main line.
	BlackMarks, WhiteMarks []rules.Point
	// Added holds moves to append to the main line, before the marks. The first gets a comment that says so.
	Added []rules.Move
}

// Write writes the game as FF[4] in UTF-8, with its faults of syntax repaired and
// its dialect normalised. Comments, variations and unknown properties are kept.
func (r *Record) Write(out io.Writer, options WriteOptions) error {
	t := &r.tree
	if !r.Readable() || len(t.nodes) == 0 {
		return errors.New("an unreadable record cannot be written")
	}
	w := writer{Writer: bufio.NewWriter(out), record: r, options: options, main: t.mainLine()}
	children := make([]int32, len(t.nodes))
	for _, n := range t.nodes[1:] {
		children[n.parent]++
	}
	// open holds the forks whose variations are being written.
	var open []int32
	w.text("(")
	for i, n := range t.nodes {
		if i > 0 && children[n.parent] > 1 {
			for len(open) > 0 && open[len(open)-1] >= n.parent {
				open = open[:len(open)-1]
				w.text(")")
			}
			open = append(open, n.parent)
			w.newLine()
			w.text("(")
		}
		w.node(i)
	}
	w.text(strings.Repeat(")", len(open)+1) + "\n")
	return w.Flush()
}

type writer struct {
	*bufio.Writer
	record  *Record
	options WriteOptions
	main    int
	column  int
}

// field is a property ready to write: its values are escaped UTF-8.
type field struct {
	id     property
	name   string
	values []string
}

// text leaves errors to Flush, which bufio gives them to again.
func (w *writer) text(s string) {
	_, _ = w.WriteString(s)
	w.column += len(s)
}

func (w *writer) newLine() {
	w.text("\n")
	w.column = 0
}

func (w *writer) wrap() {
	if w.column > 70 {
		w.newLine()
	}
}

func (w *writer) node(n int) {
	fields := w.fields(n)
	if n == 0 {
		fields = append(w.rootFields(), fields...)
		if len(w.record.implied) > 0 {
			fields = append(fields, pointField(propAB, w.record.implied))
		}
	}
	if n == w.main-1 && len(w.options.Added) == 0 {
		fields = append(fields, w.marks()...)
	}
	// FF[4] keeps a move apart from setup and from the root.
	isSetup := func(f field) bool { return f.id.isSetup() || f.id == propPL }
	if slices.ContainsFunc(fields, func(f field) bool { return f.id.isMove() }) && (n == 0 || slices.ContainsFunc(fields, isSetup)) {
		withMove := func(f field) bool { return f.id.isMove() || f.id.isMark() || n > 0 && !isSetup(f) }
		w.write(slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return withMove(f) || f.id == propPL }))
		fields = slices.DeleteFunc(fields, func(f field) bool { return !withMove(f) })
	}
	w.write(fields)
	if n == 0 {
		w.newLine()
	}
	if n == w.main-1 {
		w.addedMoves()
	}
}

func (w *writer) marks() []field {
	return []field{pointField(propTB, w.options.BlackMarks), pointField(propTW, w.options.WhiteMarks)}
}

func (w *writer) addedMoves() {
	for i, m := range w.options.Added {
		id, point := propB, ""
		if m.Color == rules.White {
			id = propW
		}
		if !m.Pass {
			point = formatPoint(m.Point)
		}
		fields := []field{{id, id.String(), []string{point}}}
		if i == 0 {
			comment := "The record ends before this move. kifu added " + words.Plural(len(w.options.Added), "move") + " to finish the game."
			fields = append(fields, field{propC, propC.String(), []string{comment}})
		}
		if i == len(w.options.Added)-1 {
			fields = append(fields, w.marks()...)
		}
		w.write(fields)
	}
}

func (w *writer) write(fields []field) {
	w.wrap()
	w.text(";")
	for i, f := range fields {
		for j, value := range f.values {
			if i+j > 0 {
				w.wrap()
			}
			if j == 0 {
				w.text(f.name)
			}
			w.text("[" + value + "]")
		}
	}
}

func pointField(id property, points []rules.Point) field {
	f := field{id: id, name: id.String()}
	for _, p := range points {
		f.values = append(f.values, formatPoint(p))
	}
	return f
}

// ruleNames are the spellings of RU that other programs know best.
var ruleNames = map[string]string{"japanese": "Japanese", "chinese": "Chinese", "korean": "Korean"}

// rootFields gives the root's properties that are written from the Record and not copied.
func (w *writer) rootFields() []field {
	r := w.record
	var fields []field
	add := func(id property, value string) {
		if value != "" {
			fields = append(fields, field{id, id.String(), []string{value}})
		}
	}
	size := strconv.Itoa(r.Width)
	if r.Height != r.Width {
		size += ":" + strconv.Itoa(r.Height)
	}
	add(propFF, "4")
	add(propGM, "1")
	add(propCA, "UTF-8")
	add(propAP, exporter+":1")
	add(propSZ, size)
	h := r.readHeader()
	raw := func(id property) string { return r.tree.escapedText(h.value(id)) }
	if w.impliedRules(&h) {
		add(propRU, cmp.Or(ruleNames[r.Rules.Name], r.Rules.Name))
	} else {
		add(propRU, raw(propRU))
	}
	if !r.KomiAssumed {
		add(propKM, words.Number(r.Komi))
	}
	if r.Handicap > 0 {
		add(propHA, strconv.Itoa(r.Handicap))
	}
	add(propRE, cmp.Or(r.Result.String(), raw(propRE)))
	if r.dialect.asItStands && !h.has(propKS) {
		add(propKS, r.dialect.name)
	}
	return fields
}

// impliedRules reports whether the rule set comes from the dialect, whose marks are not written.
func (w *writer) impliedRules(h *header) bool {
	_, named := rules.Lookup(h.text(propRU))
	return !w.record.RulesAssumed && !named && !kataGoPattern().MatchString(h.text(propRU))
}

// fields gathers the properties of a node, each once.
func (w *writer) fields(n int) []field {
	t := &w.record.tree
	var fields []field
	index := map[string]int{}
	name, at := "", int32(-1)
	for _, v := range t.valuesOf(n) {
		another := v.at != at
		if v.id = w.rename(v, n); v.id == 0 {
			continue
		}
		if another {
			name, at = t.name(v), v.at
		}
		text, ok := w.value(v)
		if !ok {
			continue
		}
		i, seen := index[name]
		switch {
		case !seen:
			index[name] = len(fields)
			fields = append(fields, field{v.id, name, []string{text}})
		case v.id == propC || v.id == propGC:
			joint := `\] [` // a second value is text that the writer failed to escape
			if another {
				joint = "\n"
			}
			fields[i].values = append(fields[i].values, joint, text)
		case slots[v.id] == 0:
			fields[i].values = append(fields[i].values, text)
		case fields[i].values[0] == "":
			fields[i].values[0] = text
		}
	}
	for i, f := range fields {
		if f.id == propC || f.id == propGC {
			fields[i].values = []string{strings.Join(f.values, "")}
		}
	}
	return fields
}

// rename returns the property that a value is written under, or 0 if it is left out.
func (w *writer) rename(v value, n int) property {
	switch v.id {
	case propFF, propGM, propCA, propAP, propSZ:
		return 0
	case propRU, propKM, propHA, propRE:
		if n < w.main {
			return 0
		}
	case propTB, propTW:
		if n == w.main-1 && len(w.options.BlackMarks)+len(w.options.WhiteMarks) > 0 {
			return 0
		}
	}
	if standard, ok := w.record.dialect.aliases[v.id]; ok && n == 0 {
		v.id = standard
		return w.rename(v, n)
	}
	return v.id
}

func (w *writer) value(v value) (string, bool) {
	switch r := w.record; {
	case v.id.isMove():
		if m, _ := r.move(v); !m.Pass {
			return formatPoint(m.Point), true
		}
		return "", true
	case v.id.isSetup(), v.id.isMark():
		a, _ := r.rectangle(v)
		text := formatPoint(rules.Point{X: a.left, Y: a.top})
		if a.size() > 1 {
			text += ":" + formatPoint(rules.Point{X: a.left + a.width - 1, Y: a.top + a.height - 1})
		}
		return text, a.size() > 0
	}
	return w.record.tree.escapedText(v), true
}
