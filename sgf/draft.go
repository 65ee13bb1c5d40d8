package sgf

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"strings"

	"kifu/internal/record/syntax"
)

// draft is a node that is ready to write, and all that follows it. The first of next goes on with its line.
type draft struct {
	fields []field
	next   []*draft
}

func (b *draft) add(fields []field) *draft {
	b.next = append(b.next, &draft{fields: fields})
	return b.next[len(b.next)-1]
}

// line yields the node and its first descendants.
func (b *draft) line(yield func(*draft) bool) {
	for yield(b) && b.next != nil {
		b = b.next[0]
	}
}

// find returns the property of a name, or nil.
func (b *draft) find(name string) *field {
	for i := range b.fields {
		if b.fields[i].name == name && b.fields[i].values != nil {
			return &b.fields[i]
		}
	}
	return nil
}

// move returns B or W, or nil.
func (b *draft) move() *field {
	if black := b.find("B"); black != nil {
		return black
	}
	return b.find("W")
}

// say adds a line of escaped text to a comment, unless the comment has that line.
func (b *draft) say(comment syntax.Property, text string) {
	switch f := b.find(comment.String()); {
	case f == nil:
		b.fields = append(b.fields, newField(comment, text))
	case !strings.Contains("\n"+f.values[0]+"\n", "\n"+text+"\n"):
		f.values = []string{f.values[0] + "\n" + text}
	}
}

func (f *field) String() string { return f.name + "[" + strings.Join(f.values, "][") + "]" }

// inComment is the property as the text of a comment.
func (f *field) inComment() string { return f.name + "[" + strings.Join(f.values, `\][`) + `\]` }

// print writes the game that has this root.
func (b *draft) print(out io.Writer) error {
	p := printer{Writer: bufio.NewWriter(out)}
	p.text("(")
	p.node(b)
	p.newLine()
	p.after(b)
	p.text(")\n")
	return p.Flush()
}

// reread returns the record that a changed draft of r gives.
func (r *Record) reread(root *draft) (*Record, error) {
	var text bytes.Buffer
	if err := root.print(&text); err != nil {
		return nil, err
	}
	var options ReadOptions
	if !r.RulesGuessed {
		options.DefaultRules = r.Rules
	}
	reader, err := NewReader(&text, options)
	if err != nil {
		return nil, err
	}
	return reader.Read()
}

type printer struct {
	*bufio.Writer
	column int
}

// after writes all that follows a node.
func (p *printer) after(b *draft) {
	for len(b.next) == 1 {
		b = b.next[0]
		p.node(b)
	}
	for _, variation := range b.next {
		p.newLine()
		p.text("(")
		p.node(variation)
		p.after(variation)
		p.text(")")
	}
}

func (p *printer) node(b *draft) {
	p.wrap()
	p.text(";")
	for i, f := range b.fields {
		for j, value := range f.values {
			if i+j > 0 {
				p.wrap()
			}
			if j == 0 {
				p.text(f.name)
			}
			p.text("[" + value + "]")
		}
	}
}

// text leaves errors to Flush, which bufio gives them to again.
func (p *printer) text(s string) {
	_, _ = p.WriteString(s)
	p.column += len(s)
}

func (p *printer) newLine() {
	p.text("\n")
	p.column = 0
}

func (p *printer) wrap() {
	const lineLength = 70
	if p.column > lineLength {
		p.newLine()
	}
}

// remove drops the properties that a test picks.
func (b *draft) remove(picks func(field) bool) { b.fields = slices.DeleteFunc(b.fields, picks) }
