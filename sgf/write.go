package sgf

import (
	"errors"
	"io"
	"iter"
	"slices"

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
	// Copies yields other records of the same game, to be merged into this one. It may be nil.
	Copies iter.Seq[Copy]
	// NoComments leaves out the record's own comments on nodes, and NoVariations all but its main line.
	NoComments, NoVariations bool
	// Kept, if set, is told of each value that goes into a comment because its property cannot hold it.
	Kept func(value string)
}

func (o *WriteOptions) hasMarks() bool { return len(o.BlackMarks)+len(o.WhiteMarks) > 0 }

// Write writes the game as FF[4] in UTF-8, with its faults of syntax repaired and its dialect normalised.
// Comments, variations and unknown properties are kept, and what could not be read goes into a comment.
func (r *Record) Write(out io.Writer, options WriteOptions) error {
	root, err := r.draft(options)
	if err != nil {
		return err
	}
	if options.Copies != nil {
		if err := r.merge(root, options.Copies); err != nil {
			return err
		}
	}
	return root.print(out)
}

// writer makes clean nodes of a record's own.
type writer struct {
	record  *Record
	options WriteOptions
	nodes   []syntax.Node
	// trunk counts the nodes that every line of play shares.
	trunk int
	info  gameInfo
	// unread holds the text that the parser passed over, in the nodes still to come.
	unread []syntax.Span
}

// draft returns the tree that Write prints.
func (r *Record) draft(options WriteOptions) (*draft, error) {
	if !r.Readable() || len(r.tree.Nodes) == 0 {
		return nil, errors.New("an unreadable record cannot be written")
	}
	if options.Mend != nil && !r.fits(options.Mend) {
		return nil, errors.New("the suggestion is not for this record")
	}
	w := writer{record: r, options: options, nodes: r.tree.Nodes, unread: r.tree.Unread}
	if options.NoVariations {
		w.nodes = w.nodes[:r.mainLine]
	}
	children := make([]int32, len(w.nodes))
	for _, n := range w.nodes[1:] {
		children[n.Parent]++
	}
	w.trunk = 1 + slices.IndexFunc(children, func(count int32) bool { return count != 1 })
	w.info = w.gatherInfo()

	top, made := new(draft), make([]*draft, len(w.nodes))
	for i, n := range w.nodes {
		parent := top
		if i > 0 {
			parent = made[n.Parent]
		}
		before, withMove := splitAtMove(w.fields(i), i == 0)
		if before != nil {
			parent = parent.add(before)
		}
		made[i] = parent.add(withMove)
	}
	root := top.next[0]
	if options.Mend != nil {
		r.applyMend(root, options.Mend)
	}
	w.finishLine(made[r.mainLine-1])
	return root, nil
}

// splitAtMove makes two nodes of one where FF[4] keeps a move apart from setup and from the root.
func splitAtMove(fields []field, isRoot bool) (before, withMove []field) {
	isSetup := func(f field) bool { return f.id.IsSetup() || f.id == syntax.PL }
	if !slices.ContainsFunc(fields, func(f field) bool { return f.id.IsMove() }) ||
		!isRoot && !slices.ContainsFunc(fields, isSetup) {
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

// finishLine puts the added moves and the marks after the last node of the main line.
func (w *writer) finishLine(last *draft) {
	for i, m := range w.options.Added {
		last = last.add([]field{moveField(m)})
		if i == 0 {
			added := words.Plural(len(w.options.Added), "move")
			last.say(syntax.C, "The record ends before this move. kifu added "+added+" to finish the game.")
		}
	}
	if w.options.hasMarks() {
		marks := []field{pointField(syntax.TB, w.options.BlackMarks), pointField(syntax.TW, w.options.WhiteMarks)}
		last.fields = slices.Concat(last.fields, marks, w.doubtFields())
	}
}
