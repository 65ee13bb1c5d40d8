package sgf

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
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
	if !r.Readable() || len(t.Nodes) == 0 {
		return errors.New("an unreadable record cannot be written")
	}
	w := writer{Writer: bufio.NewWriter(out), record: r, options: options, main: t.MainLine()}
	children := make([]int32, len(t.Nodes))
	for _, n := range t.Nodes[1:] {
		children[n.Parent]++
	}
	// open holds the forks whose variations are being written.
	var open []int32
	w.text("(")
	for i, n := range t.Nodes {
		if i > 0 && children[n.Parent] > 1 {
			for len(open) > 0 && open[len(open)-1] >= n.Parent {
				open = open[:len(open)-1]
				w.text(")")
			}
			open = append(open, n.Parent)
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
	id     syntax.Property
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
			fields = append(fields, pointField(syntax.AB, w.record.implied))
		}
	}
	if n == w.main-1 && len(w.options.Added) == 0 {
		fields = append(fields, w.marks()...)
	}
	// FF[4] keeps a move apart from setup and from the root.
	isSetup := func(f field) bool { return f.id.IsSetup() || f.id == syntax.PL }
	if slices.ContainsFunc(fields, func(f field) bool { return f.id.IsMove() }) && (n == 0 || slices.ContainsFunc(fields, isSetup)) {
		withMove := func(f field) bool { return f.id.IsMove() || f.id.IsMark() || n > 0 && !isSetup(f) }
		w.write(slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return withMove(f) || f.id == syntax.PL }))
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
	return []field{pointField(syntax.TB, w.options.BlackMarks), pointField(syntax.TW, w.options.WhiteMarks)}
}

func (w *writer) addedMoves() {
	for i, m := range w.options.Added {
		id, point := syntax.B, ""
		if m.Color == rules.White {
			id = syntax.W
		}
		if !m.Pass {
			point = formatPoint(m.Point)
		}
		fields := []field{{id, id.String(), []string{point}}}
		if i == 0 {
			comment := "The record ends before this move. kifu added " + words.Plural(len(w.options.Added), "move") + " to finish the game."
			fields = append(fields, field{syntax.C, syntax.C.String(), []string{comment}})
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

func pointField(id syntax.Property, points []rules.Point) field {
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
	add := func(id syntax.Property, value string) {
		if value != "" {
			fields = append(fields, field{id, id.String(), []string{value}})
		}
	}
	size := strconv.Itoa(r.Width)
	if r.Height != r.Width {
		size += ":" + strconv.Itoa(r.Height)
	}
	add(syntax.FF, "4")
	add(syntax.GM, "1")
	add(syntax.CA, "UTF-8")
	add(syntax.AP, exporter+":1")
	add(syntax.SZ, size)
	h := r.readHeader()
	raw := func(id syntax.Property) string { return r.tree.EscapedText(h.value(id)) }
	if w.impliedRules(&h) {
		add(syntax.RU, cmp.Or(ruleNames[r.Rules.Name], r.Rules.Name))
	} else {
		add(syntax.RU, raw(syntax.RU))
	}
	if !r.KomiAssumed {
		add(syntax.KM, words.Number(r.Komi))
	}
	if r.Handicap > 0 {
		add(syntax.HA, strconv.Itoa(r.Handicap))
	}
	add(syntax.RE, cmp.Or(r.Result.String(), raw(syntax.RE)))
	if r.dialect.asItStands && !h.has(syntax.KS) {
		add(syntax.KS, r.dialect.name)
	}
	return fields
}

// impliedRules reports whether the rule set comes from the dialect, whose marks are not written.
func (w *writer) impliedRules(h *header) bool {
	_, named := rules.Lookup(h.text(syntax.RU))
	return !w.record.RulesAssumed && !named
}

// fields gathers the properties of a node, each once.
func (w *writer) fields(n int) []field {
	t := &w.record.tree
	var fields []field
	index := map[string]int{}
	name, at := "", int32(-1)
	for _, v := range t.ValuesOf(n) {
		another := v.At != at
		v.ID = w.rename(v, n)
		if v.ID == 0 {
			continue
		}
		if another {
			name = t.Name(v)
			at = v.At
		}
		text, ok := w.value(v)
		if !ok {
			continue
		}
		i, seen := index[name]
		switch {
		case !seen:
			index[name] = len(fields)
			fields = append(fields, field{v.ID, name, []string{text}})
		case v.ID == syntax.C || v.ID == syntax.GC:
			joint := `\] [` // a second value is text that the writer failed to escape
			if another {
				joint = "\n"
			}
			fields[i].values = append(fields[i].values, joint, text)
		case slots[v.ID] == 0:
			fields[i].values = append(fields[i].values, text)
		case fields[i].values[0] == "":
			fields[i].values[0] = text
		}
	}
	for i, f := range fields {
		if f.id == syntax.C || f.id == syntax.GC {
			fields[i].values = []string{strings.Join(f.values, "")}
		}
	}
	return fields
}

// rename returns the property that a value is written under, or 0 if it is left out.
func (w *writer) rename(v syntax.Value, n int) syntax.Property {
	switch v.ID {
	case syntax.FF, syntax.GM, syntax.CA, syntax.AP, syntax.SZ:
		return 0
	case syntax.RU, syntax.KM, syntax.HA, syntax.RE:
		if n < w.main {
			return 0
		}
	case syntax.TB, syntax.TW:
		if n == w.main-1 && len(w.options.BlackMarks)+len(w.options.WhiteMarks) > 0 {
			return 0
		}
	}
	for _, a := range w.record.dialect.aliases {
		if a.own == v.ID && n == 0 {
			v.ID = a.standard
			return w.rename(v, n)
		}
	}
	return v.ID
}

func (w *writer) value(v syntax.Value) (string, bool) {
	switch r := w.record; {
	case v.ID.IsMove():
		if m, _ := r.move(v); !m.Pass {
			return formatPoint(m.Point), true
		}
		return "", true
	case v.ID.IsSetup(), v.ID.IsMark():
		a, _ := r.rectangle(v)
		text := formatPoint(rules.Point{X: a.left, Y: a.top})
		if a.size() > 1 {
			text += ":" + formatPoint(rules.Point{X: a.left + a.width - 1, Y: a.top + a.height - 1})
		}
		return text, a.size() > 0
	}
	return w.record.tree.EscapedText(v), true
}
