package write

import (
	"bufio"
	"io"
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
