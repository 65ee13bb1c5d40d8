package write

import (
	"iter"
	"slices"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

// close puts the kept values into the comment of this id, and gives each comment its one value.
func (w *writer) close(d *node, comment syntax.Property) []field {
	if d.kept != nil && !w.options.NoComments {
		d.say(comment, "\n", syntax.Escape("kifu found in the original record: "+strings.Join(d.kept, " ")))
	}
	for i, f := range d.fields {
		if f.id == syntax.C || f.id == syntax.GC {
			d.fields[i].values = []string{strings.Join(f.values, "")}
		}
	}
	return d.fields
}

func (w *writer) keep(d *node, v syntax.Value) {
	t := &w.Tree
	w.keepText(d, t.Name(v)+"["+t.SimpleText(v)+"]")
}

func (w *writer) keepText(d *node, text string) {
	d.kept = append(d.kept, text)
	if w.options.Kept != nil {
		w.options.Kept(text)
	}
}

func (w *writer) fields(n int) []field {
	t := &w.Tree
	d := &w.node
	d.reset()
	values, mover := t.ValuesOf(n), w.moverIn(n)
	for i, v := range values {
		v.ID = w.standardName(v.ID, n)
		switch {
		case w.isInfo(v.ID, n) || w.isLeftOut(v.ID, n):
		case v.ID.IsGameInfo() && w.followsInfo[n] || v.ID.NeedsMove() && mover == rules.Empty || d.excludes(v.ID):
			w.keep(d, v)
		case v.ID == syntax.PL:
			w.copyPlayer(d, v, mover)
		default:
			w.copy(d, v, i > 0 && values[i-1].At == v.At)
		}
	}
	if n == w.firstAdded && w.added > 0 {
		d.say(syntax.C, "\n", addedMovesNotice(w.added))
	}
	w.resolveSetup(d, n)
	for len(w.unread) > 0 && int(w.unread[0].Node) == n {
		w.keepText(d, t.SimpleText(syntax.Value{Start: w.unread[0].Start, End: w.unread[0].End}))
		w.unread = w.unread[1:]
	}
	fields := w.close(d, syntax.C)
	if n == 0 && len(w.Implied) > 0 {
		fields = append(fields, pointField(syntax.AB, w.Implied))
	}
	if info := w.info[n]; info != nil {
		return slices.Concat(info, fields)
	}
	return w.spare.of(fields...)
}

// standardName undoes the aliases of a dialect.
func (w *writer) standardName(id syntax.Property, n int) syntax.Property {
	if id == syntax.M {
		return syntax.MA // as it was called before FF[4]
	}
	for _, a := range w.Dialect.Aliases {
		if a.Own == id && n == 0 {
			return a.Standard
		}
	}
	return id
}

func (w *writer) isLeftOut(id syntax.Property, n int) bool {
	if goesWithMarks(id) && n == w.MainLine-1 {
		return w.options.hasMarks() || w.options.Resumed != nil && w.IsSigned()
	}
	return w.isStripped(id)
}

// goesWithMarks includes KU, KD and KC, in which earlier releases kept their doubt.
func goesWithMarks(id syntax.Property) bool {
	return id.IsMark() || id == syntax.KH || id == syntax.KU || id == syntax.KD || id == syntax.KC
}

// isStripped reports whether a property holds remarks that the caller wants left out.
func (w *writer) isStripped(id syntax.Property) bool {
	return w.options.NoComments && (id == syntax.C || id == syntax.GC || id == syntax.N)
}

// copy adds a value to a node. continues says that it follows another value of the same property.
func (w *writer) copy(d *node, v syntax.Value, continues bool) {
	t := &w.Tree
	switch {
	case v.ID.IsMove():
		m, spelling := w.Move(v)
		_, text := parsed.FormatMove(m)
		d.set(v.ID, text)
		if spelling == parsed.Garbled {
			w.keep(d, v)
		}
		return
	case slices.Contains(ownTerms, v.ID) && !w.Header.IsOwn():
		w.keep(d, v) // under kifu's AP it would change the count
		return
	case v.ID.IsMarkup() && t.SimpleText(v) == "":
		w.copyEmptyList(d, v)
		return
	case v.ID.ListsPoints():
		w.copyPoints(d, v)
		return
	case v.ID == syntax.L || v.ID == syntax.LB || v.ID == syntax.AR || v.ID == syntax.LN:
		w.copyLabel(d, v)
		return
	case forms[v.ID] != nil:
		w.copyInForm(d, v)
		return
	case (v.ID == syntax.C || v.ID == syntax.GC) && continues:
		d.say(v.ID, `\] [`, t.EscapedText(v)) // it is text that the writer failed to escape
		return
	case (v.ID == syntax.C || v.ID == syntax.GC) && w.Original != nil:
		d.say(v.ID, "\n", strings.ReplaceAll(t.EscapedText(v), builder.LineBreak, "\n"))
		return
	case v.ID == syntax.C || v.ID == syntax.GC:
		d.say(v.ID, "\n", t.EscapedText(v))
		return
	}
	if !v.ID.IsSingle() {
		d.list(v.ID, t.Name(v), t.EscapedText(v))
	} else if !d.set(v.ID, t.EscapedText(v)) {
		w.keep(d, v)
	}
}

func (w *writer) copyPoints(d *node, v syntax.Value) {
	for item := range w.Items(v) {
		a, ok := w.Rectangle(item)
		if !ok {
			w.keep(d, item)
		} else if a.Size() > 0 {
			d.list(v.ID, v.ID.String(), a.String())
		}
	}
}

func (w *writer) moverIn(n int) rules.Color {
	for _, v := range w.ValuesOf(n) {
		if v.ID.IsMove() {
			m, _ := w.Move(v)
			return m.Color
		}
	}
	return rules.Empty
}

// copyPlayer leaves PL out beside a move. There it says nothing, and in a node of its own it could change the turn.
func (w *writer) copyPlayer(d *node, v syntax.Value, mover rules.Color) {
	player := parsed.PlayerOf(w.Raw(v))
	if player == mover && player != rules.Empty {
		return
	}
	if player == rules.Empty || mover != rules.Empty {
		w.keep(d, v)
	} else {
		f := d.field(v.ID, v.ID.String())
		if f.values != nil && f.values[0] != player.String()[:1] {
			w.keepText(d, "PL["+f.values[0]+"]") // the last one counts
		}
		f.values = []string{player.String()[:1]}
	}
}

func (w *writer) setupOf(n int) iter.Seq2[rules.Color, rules.Point] {
	return func(yield func(rules.Color, rules.Point) bool) {
		for _, v := range w.ValuesOf(n) {
			if !v.ID.IsSetup() {
				continue
			}
			for _, p := range w.PointsIn(v) {
				if !yield(parsed.SetupColor(v.ID), p) {
					return
				}
			}
		}
	}
}

// ownTerms are kifu's own properties that change a count.
var ownTerms = []syntax.Property{syntax.KS, syntax.KP, syntax.KQ, syntax.KE, syntax.KG}

// resolveSetup leaves each point to the last value that names it, since FF[4] allows a node only one.
func (w *writer) resolveSetup(d *node, n int) {
	if !slices.ContainsFunc(d.fields, func(f field) bool { return f.id.IsSetup() }) {
		return
	}
	var order []rules.Point
	final, overlaps := map[rules.Point]rules.Color{}, false
	for color, p := range w.setupOf(n) {
		if _, named := final[p]; named {
			overlaps = true
		} else {
			order = append(order, p)
		}
		final[p] = color
	}
	for i, f := range d.fields {
		if overlaps && f.id.IsSetup() {
			others := func(p rules.Point) bool { return final[p] != parsed.SetupColor(f.id) }
			d.fields[i] = pointField(f.id, slices.DeleteFunc(slices.Clone(order), others))
		}
	}
}
