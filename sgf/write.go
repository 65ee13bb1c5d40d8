package sgf

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"

	"kifu/internal/record/mend"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

// WriteOptions adjusts Write.
type WriteOptions struct {
	// BlackMarks and WhiteMarks, if either has a point, replace TB and TW at the end of the main line.
	BlackMarks, WhiteMarks []rules.Point
	// Doubt goes with those marks.
	Doubt Doubt
	// Added holds moves to append to the main line, before the marks. The first gets a comment that says so.
	Added []rules.Move
	// Mend, if set, is applied, with a comment on its move.
	Mend *Suggestion
	// NoComments leaves out the record's own comments on nodes, and NoVariations all but its main line.
	NoComments, NoVariations bool
	// Kept, if set, is told of each value that goes into a comment because its property cannot hold it.
	Kept func(value string)
}

func (o *WriteOptions) hasMarks() bool { return len(o.BlackMarks)+len(o.WhiteMarks) > 0 }

// Write writes the game as FF[4] in UTF-8, with its faults of syntax repaired and its dialect normalised.
// Comments, variations and unknown properties are kept, and what could not be read goes into a comment.
func (r *Record) Write(out io.Writer, options WriteOptions) error {
	if !r.Readable() || len(r.tree.Nodes) == 0 {
		return errors.New("an unreadable record cannot be written")
	}
	if options.Mend != nil && !r.fits(options.Mend) {
		return errors.New("the suggestion is not for this record")
	}
	w := writer{Writer: bufio.NewWriter(out), record: r, options: options, nodes: r.tree.Nodes, unread: r.tree.Unread}
	if options.NoVariations {
		w.nodes = w.nodes[:r.mainLine]
	}
	w.tree()
	return w.Flush()
}

type writer struct {
	*bufio.Writer
	record  *Record
	options WriteOptions
	nodes   []syntax.Node
	// trunk counts the nodes that every line of play shares.
	trunk int
	info  gameInfo
	// unread holds the text that the parser passed over, in the nodes still to come.
	unread []syntax.Span
	// mendAt is the node of the move that Mend replaces or goes before, or -1.
	mendAt int
	column int
}

func (w *writer) tree() {
	children := make([]int32, len(w.nodes))
	for _, n := range w.nodes[1:] {
		children[n.Parent]++
	}
	w.trunk = 1 + slices.IndexFunc(children, func(count int32) bool { return count != 1 })
	w.mendAt = w.findMend()
	w.info = w.gatherInfo()
	// open holds the forks whose variations are being written.
	var open []int32
	w.text("(")
	for i, n := range w.nodes {
		if i > 0 && i == w.mendAt {
			w.missingMove() // before any fork, since the variations lack it too
		}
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
}

func (w *writer) findMend() int {
	if w.options.Mend == nil {
		return -1
	}
	n := -1
	for moves := 0; moves < w.options.Mend.Number; {
		n++
		if w.record.script.steps[n].mover != rules.Empty {
			moves++
		}
	}
	return n
}

func (w *writer) missingMove() {
	if s := w.options.Mend; mend.Kind(s.Kind) == mend.Missing {
		w.write([]field{moveField(s.Move), newField(syntax.C, escape(w.record.comment(s)))})
	}
}

func (w *writer) node(n int) {
	isLast := n == w.record.mainLine-1
	fields := w.fields(n)
	if isLast && len(w.options.Added) == 0 {
		fields = append(fields, w.marks()...)
	}
	before, withMove := splitAtMove(fields, n == 0)
	if before != nil {
		w.write(before)
	}
	w.write(withMove)
	if n == 0 {
		w.newLine()
	}
	if isLast {
		w.addedMoves()
	}
}

// splitAtMove makes two nodes of one where FF[4] keeps a move apart from setup and from the root.
func splitAtMove(fields []field, isRoot bool) (before, withMove []field) {
	isSetup := func(f field) bool { return f.id.IsSetup() || f.id == syntax.PL }
	if !slices.ContainsFunc(fields, func(f field) bool { return f.id.IsMove() }) || !isRoot && !slices.ContainsFunc(fields, isSetup) {
		return nil, fields
	}
	for _, f := range fields {
		if isSetup(f) || isRoot && !f.id.GoesWithMove() && !isDoubt(f.id) {
			before = append(before, f)
		} else {
			withMove = append(withMove, f)
		}
	}
	return before, withMove
}

func (w *writer) marks() []field {
	if !w.options.hasMarks() {
		return nil
	}
	marks := []field{pointField(syntax.TB, w.options.BlackMarks), pointField(syntax.TW, w.options.WhiteMarks)}
	return append(marks, w.doubtFields()...)
}

func (w *writer) addedMoves() {
	for i, m := range w.options.Added {
		fields := []field{moveField(m)}
		if i == 0 {
			comment := "The record ends before this move. kifu added " + words.Plural(len(w.options.Added), "move") + " to finish the game."
			fields = append(fields, newField(syntax.C, comment))
		}
		if i == len(w.options.Added)-1 {
			fields = append(fields, w.marks()...)
		}
		w.write(fields)
	}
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
	const lineLength = 70
	if w.column > lineLength {
		w.newLine()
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
