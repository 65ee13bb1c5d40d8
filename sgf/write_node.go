package sgf

import (
	"slices"
	"strings"

	"kifu/internal/record/convert"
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
	f := newField(id)
	for _, p := range points {
		f.values = append(f.values, formatPoint(p))
	}
	return f
}

func moveField(m rules.Move) field {
	id := syntax.B
	if m.Color == rules.White {
		id = syntax.W
	}
	if m.Pass {
		return newField(id, "")
	}
	return newField(id, formatPoint(m.Point))
}

var escape = strings.NewReplacer(`\`, `\\`, `]`, `\]`).Replace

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

// close puts the kept values into the comment of this id, and gives each comment its one value.
func (w *writer) close(d *node, comment syntax.Property) []field {
	if d.kept != nil {
		d.say(comment, "\n", escape("kifu found in the original record: "+strings.Join(d.kept, " ")))
	}
	for _, value := range d.kept {
		if w.options.Kept != nil {
			w.options.Kept(value)
		}
	}
	for i, f := range d.fields {
		if f.id == syntax.C || f.id == syntax.GC {
			d.fields[i].values = []string{strings.Join(f.values, "")}
		}
	}
	return d.fields
}

func (w *writer) keep(d *node, v syntax.Value) {
	t := &w.record.tree
	d.kept = append(d.kept, t.Name(v)+"["+t.SimpleText(v)+"]")
}

func (w *writer) fields(n int) []field {
	t := &w.record.tree
	var d node
	values := t.ValuesOf(n)
	for i, v := range values {
		v.ID = w.standardName(v.ID, n)
		if !w.isInfo(v.ID, n) && !w.isLeftOut(v.ID, n) {
			w.copy(&d, v, n, i > 0 && values[i-1].At == v.At)
		}
	}
	w.resolveSetup(&d, n)
	for len(w.unread) > 0 && int(w.unread[0].Node) == n {
		d.kept = append(d.kept, t.SimpleText(syntax.Value{Start: w.unread[0].Start, End: w.unread[0].End}))
		w.unread = w.unread[1:]
	}
	fields := w.close(&d, syntax.C)
	if n == 0 && len(w.record.implied) > 0 {
		fields = append(fields, pointField(syntax.AB, w.record.implied))
	}
	return append(w.infoFields(n), fields...)
}

// standardName undoes the aliases of a dialect.
func (w *writer) standardName(id syntax.Property, n int) syntax.Property {
	if id == syntax.M {
		return syntax.MA // as it was called before FF[4]
	}
	for _, a := range w.record.dialect.aliases {
		if a.own == id && n == 0 {
			return a.standard
		}
	}
	return id
}

func (w *writer) isLeftOut(id syntax.Property, n int) bool {
	replaced := (id.IsMark() || isDoubt(id)) && n == w.record.mainLine-1 && w.options.hasMarks()
	return replaced || id == syntax.C && w.options.NoComments
}

// copy adds a value to a node. continues says that it follows another value of the same property.
func (w *writer) copy(d *node, v syntax.Value, n int, continues bool) {
	t := &w.record.tree
	switch {
	case v.ID.IsMove():
		m, spelling := w.record.move(v)
		d.set(v.ID, moveField(m).values[0])
		if spelling == garbled {
			w.keep(d, v)
		}
	case (v.ID == syntax.KS || v.ID == syntax.KP) && !w.record.header.isOwn():
		w.keep(d, v) // under kifu's AP it would change the count
	case v.ID.IsMarkup() && t.SimpleText(v) == "":
		w.copyEmptyList(d, v)
	case v.ID.ListsPoints():
		w.copyPoints(d, v)
	case v.ID == syntax.L, v.ID == syntax.LB, v.ID == syntax.AR, v.ID == syntax.LN:
		w.copyLabel(d, v)
	case forms[v.ID] != nil:
		w.copyInForm(d, v)
	case v.ID == syntax.PL:
		w.copyPlayer(d, v, n)
	case (v.ID == syntax.C || v.ID == syntax.GC) && continues:
		d.say(v.ID, `\] [`, t.EscapedText(v)) // it is text that the writer failed to escape
	case (v.ID == syntax.C || v.ID == syntax.GC) && w.record.converted:
		d.say(v.ID, "\n", strings.ReplaceAll(t.EscapedText(v), convert.LineBreak, "\n"))
	case v.ID == syntax.C, v.ID == syntax.GC:
		d.say(v.ID, "\n", t.EscapedText(v))
	case !v.ID.IsSingle():
		d.list(v.ID, t.Name(v), t.EscapedText(v))
	case !d.set(v.ID, t.EscapedText(v)):
		w.keep(d, v)
	}
}

func (w *writer) copyPoints(d *node, v syntax.Value) {
	for item := range w.record.items(v) {
		a, ok := w.record.rectangle(item)
		switch {
		case !ok:
			w.keep(d, item)
		case a.size() > 0:
			d.list(v.ID, v.ID.String(), a.String())
		}
	}
}

func (w *writer) copyPlayer(d *node, v syntax.Value, n int) {
	s, player := &w.record.script.steps[n], playerOf(w.record.tree.Raw(v))
	// Beside a move it says nothing, and in a node of its own it could change whose turn it is.
	switch {
	case player == s.mover && player != rules.Empty:
	case player == rules.Empty, s.mover != rules.Empty, player != s.player:
		w.keep(d, v)
	default:
		d.set(v.ID, player.String()[:1])
	}
}

// resolveSetup leaves each point to the last value that names it, since FF[4] allows a node only one.
func (w *writer) resolveSetup(d *node, n int) {
	setups := w.record.script.setupsOf(n)
	if len(setups) < 2 {
		return
	}
	var order []rules.Point
	final, overlaps := map[rules.Point]rules.Color{}, false
	for _, s := range setups {
		for p := range s.area.points {
			if _, named := final[p]; named {
				overlaps = true
			} else {
				order = append(order, p)
			}
			final[p] = s.color
		}
	}
	for i, f := range d.fields {
		if overlaps && f.id.IsSetup() {
			others := func(p rules.Point) bool { return final[p] != setupColor(f.id) }
			d.fields[i] = pointField(f.id, slices.DeleteFunc(slices.Clone(order), others))
		}
	}
}
