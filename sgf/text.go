package sgf

import (
	"iter"

	"kifu/internal/record/builder"
)

// Text is the SGF from which a record was read. It is valid as long as the record is.
type Text struct {
	Bytes []byte
	// Encoding is a name that ReadOptions takes.
	Encoding string
	// Offset is where Bytes starts in the input, after any byte order mark.
	Offset int64
	// Values counts the values of all properties.
	Values int
	// Converted says that the input is in another format, so that kifu made this SGF.
	// Rewritten says that an edit did not fit the input's encoding or units, so that this is clean SGF.
	Converted, Rewritten bool
}

// Text returns the record's SGF, with any edits in it.
func (r *Record) Text() Text {
	g := &r.game
	if g.Charset == nil {
		return Text{}
	}
	return Text{g.Data, g.Charset.Name, g.Offset, len(g.Values), g.Original != nil, g.Rewritten}
}

// Fingerprint tells one record from another, whatever its line ends. It is twelve letters.
func (r *Record) Fingerprint() string { return r.game.Fingerprint() }

// Comment returns what the record says of the game as a whole: its GC, and the comments at its start and its end.
func (r *Record) Comment() string {
	if r.failed {
		return ""
	}
	return r.game.Comment()
}

// Values yields the name and the text of every value in the record, variations included, in file order.
func (r *Record) Values() iter.Seq2[string, string] {
	return func(yield func(name, text string) bool) {
		for _, v := range r.game.Values {
			if !yield(r.game.Name(v), r.game.SimpleText(v)) {
				return
			}
		}
	}
}

// IsDiagram reports whether the record was read from a board, and not from SGF or from moves.
func (r *Record) IsDiagram() bool {
	return r.game.Original != nil && r.Property("AP") == builder.Diagram
}
