package write

import (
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

func (b *draft) print(out io.Writer) error {
	const usual = 4 << 10
	p := printer{all: make([]byte, 0, usual)}
	p.text("(")
	p.node(b)
	p.newLine()
	p.after(b)
	p.text(")\n")
	_, err := out.Write(p.all)
	return err
}

type printer struct {
	all    []byte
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
			p.text("[")
			p.text(value)
			p.text("]")
		}
	}
}

func (p *printer) text(s string) {
	p.all = append(p.all, s...)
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
