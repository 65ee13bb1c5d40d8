// Package write writes a game as FF[4] in UTF-8. What FF[4] cannot hold goes into a comment, and nothing is dropped.
package write

import (
	"io"
	"slices"
	"strings"
	"sync"

	"kifu/internal/record/dialect"
	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

// Record is a parsed game, and what reading has made of it.
type Record struct {
	*parsed.Game
	Dialect *dialect.Dialect
	// Terms replace the values that the game has for these properties.
	Terms []Term
	// Implied holds the handicap stones that the game names but does not place.
	Implied []rules.Point
}

// Term is a property of the header as kifu understood it. Text is escaped, and empty if it is not to be written.
type Term struct {
	ID   syntax.Property
	Text string
	// SaysLess has the original value kept in a comment.
	SaysLess bool
}

// Options is sgf.WriteOptions, which explains them.
type Options struct {
	BlackMarks, WhiteMarks   []rules.Point
	Judged                   bool
	Resumed                  []rules.Move
	Added                    []rules.Move
	NoComments, NoVariations bool
	Kept                     func(value string)
}

func (o *Options) hasMarks() bool { return len(o.BlackMarks)+len(o.WhiteMarks) > 0 }

// writer makes clean nodes of a record's own.
type writer struct {
	Record
	options Options
	nodes   []syntax.Node
	// info holds the properties that gatherInfo has made, by their node, and home is the one that describes the game.
	info        map[int][]field
	home        int
	followsInfo []bool
	// firstAdded and added are set where the notice of the moves that kifu once added must outlast the other comments.
	firstAdded, added int
	// unread holds the text that the parser passed over, in the nodes still to come.
	unread []syntax.Span
	*scratch
}

// scratch is the memory that one game leaves to the next.
type scratch struct {
	// node is being made, and spare holds the fields of the nodes before it.
	node   node
	spare  arena[field]
	drafts []draft
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// SGF writes a record that has at least one node.
func SGF(out io.Writer, record Record, options Options) error {
	w := writer{Record: record, options: options, nodes: record.Nodes, unread: record.Unread}
	w.scratch = scratches.Get().(*scratch)
	defer scratches.Put(w.scratch)
	w.spare, w.node.texts = w.spare[:0], w.node.texts[:0]
	if options.NoVariations {
		w.nodes = w.nodes[:w.MainLine]
	}
	if options.NoComments {
		w.firstAdded, w.added = w.AddedMoves()
	}
	w.gatherInfo(w.trunk())
	w.findFollowers()

	w.drafts = slices.Grow(w.drafts[:0], len(w.nodes))
	top, made, links := new(draft), w.drafts[:len(w.nodes)], make([]*draft, len(w.nodes))
	for i, n := range w.nodes {
		parent := top
		if i > 0 {
			parent = &made[n.Parent]
		}
		before, withMove := splitAtMove(w.fields(i), i == 0)
		if before != nil {
			parent = parent.add(before)
		}
		made[i] = draft{fields: withMove, next: links[i : i : i+1]}
		parent.next = append(parent.next, &made[i])
	}
	w.finishLine(w.endOfLine(made))
	return top.next[0].print(out)
}

// trunk counts the nodes that every line of play shares.
func (w *writer) trunk() int {
	children := make([]int32, len(w.nodes))
	for _, n := range w.nodes[1:] {
		children[n.Parent]++
	}
	return 1 + slices.IndexFunc(children, func(count int32) bool { return count != 1 })
}

// splitAtMove makes two nodes of one where FF[4] keeps a move, or its clock, apart from setup and from the root.
func splitAtMove(fields []field, isRoot bool) (before, withMove []field) {
	isSetup := func(f field) bool { return f.id.IsSetup() || f.id == syntax.PL }
	if !isRoot && !slices.ContainsFunc(fields, isSetup) {
		return nil, fields
	}
	hasMove := slices.ContainsFunc(fields, func(f field) bool { return f.id.IsMove() })
	hasMoveType := slices.ContainsFunc(fields, func(f field) bool { return f.id.IsOfMoveType() })
	isMixed := hasMoveType && slices.ContainsFunc(fields, isSetup) || hasMove && isRoot
	if !isMixed {
		return nil, fields
	}
	for _, f := range fields {
		goesWithMove := !isSetup(f) && (!isRoot || f.id.GoesWithMove() || f.id == syntax.KH)
		isMark := f.id.IsMark() || f.id == syntax.KH
		if f.id.IsOfMoveType() || isMark || hasMove && goesWithMove {
			withMove = append(withMove, f)
		} else {
			before = append(before, f)
		}
	}
	return before, withMove
}

func addedMovesNotice(moves int) string {
	return parsed.AddedMovesNotice + words.Plural(moves, "move") + " to finish the game."
}

// endOfLine returns the node after which new moves and marks go. They take the place of the moves that kifu once
// added with its signed marks. Those moves stay as a variation if a person has written anything into them.
func (w *writer) endOfLine(made []draft) *draft {
	last := &made[w.MainLine-1]
	first, _ := w.AddedMoves()
	if first == 0 || !w.options.hasMarks() && w.options.Resumed == nil || !w.IsSigned() {
		return last
	}
	fork := &made[w.nodes[first].Parent]
	isPersons := func(f field) bool {
		return !f.id.IsMove() && !goesWithMarks(f.id) && !parsed.IsNotice(strings.Join(f.values, ""))
	}
	if !slices.ContainsFunc(made[first:w.MainLine], func(d draft) bool {
		return slices.ContainsFunc(d.fields, isPersons) || len(d.next) > 1
	}) {
		fork.next = fork.next[1:]
	}
	if len(fork.next) == 0 {
		return fork
	}
	fork.next = slices.Insert(fork.next, 0, new(draft))
	return fork.next[0]
}

// finishLine puts the added moves and the marks after the last node of the main line.
func (w *writer) finishLine(last *draft) {
	o := &w.options
	for _, m := range o.Resumed {
		last = last.add([]field{moveField(m)})
	}
	for i, m := range o.Added {
		last = last.add([]field{moveField(m)})
		if i == 0 {
			last.fields = append(last.fields, newField(syntax.C, addedMovesNotice(len(o.Added))))
		}
	}
	if !o.hasMarks() {
		return
	}
	last.fields = append(last.fields, pointField(syntax.TB, o.BlackMarks), pointField(syntax.TW, o.WhiteMarks))
	if o.Judged {
		last.fields = append(last.fields, newField(syntax.KH, parsed.Seal(o.BlackMarks, o.WhiteMarks)))
	}
}
