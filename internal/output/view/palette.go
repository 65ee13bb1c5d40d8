package view

import (
	"fmt"
	"slices"
	"strings"

	"kifu/internal/output/diagram"
	"kifu/rules"
)

// Palette numbers the sets of marks that the page's boards have. The diagram package draws each as a symbol.
type Palette struct {
	marks []diagram.Marks
	sizes [][2]int
}

// firstLetter spells the first set. Those after it need no escape in JSON.
const firstLetter = ']'

func (p *Palette) letter(m diagram.Marks) rune {
	i := slices.Index(p.marks, m)
	if i < 0 {
		i = len(p.marks)
		p.marks = append(p.marks, m)
	}
	return firstLetter + rune(i)
}

func (p *Palette) spell(d *diagram.Diagram) string {
	var text strings.Builder
	text.Grow(len(d.Points))
	var letter rune
	for i, m := range d.Points {
		if i == 0 || m != d.Points[i-1] {
			letter = p.letter(m)
		}
		text.WriteRune(letter)
	}
	return text.String()
}

func (p *Palette) addWood(width, height int) {
	if size := [2]int{width, height}; !slices.Contains(p.sizes, size) {
		p.sizes = append(p.sizes, size)
	}
}

// Looks is what the script knows about the letters of a board.
type Looks struct {
	Step   float64 `json:"step"`
	Border float64 `json:"border"`
	// Columns holds the name of each column of a board.
	Columns []string `json:"columns"`
	// Blanks spells the empty board of each size, and Stones the stones of a step: X and O, or x and o if just played.
	Blanks map[string]string `json:"blanks"`
	Stones map[string]string `json:"stones"`
	// Meanings lists the meanings of each letter. Legend pairs each meaning with a sample letter, in order.
	Meanings map[string][]string `json:"meanings"`
	Legend   [][2]string         `json:"legend"`
}

// Looks adds the samples, so it comes before Symbols.
func (p *Palette) Looks() Looks {
	l := Looks{
		Step:     diagram.Step,
		Border:   diagram.Border,
		Blanks:   map[string]string{},
		Stones:   map[string]string{},
		Meanings: map[string][]string{},
	}
	for x := range rules.MaxSize {
		l.Columns = append(l.Columns, strings.TrimSuffix(rules.Point{X: x}.Name(1), "1"))
	}
	for _, size := range p.sizes {
		l.Blanks[fmt.Sprint(size[0], "x", size[1])] = p.spell(diagram.Blank(size[0], size[1]))
	}
	stones := []diagram.Marks{diagram.Black, diagram.White, diagram.Black | diagram.Last, diagram.White | diagram.Last}
	for i, m := range stones {
		l.Stones["XOxo"[i:i+1]] = string(p.letter(m))
	}
	for _, key := range (^diagram.Marks(0)).Legend() {
		l.Legend = append(l.Legend, [2]string{key.Meaning, string(p.letter(key.Sample))})
	}
	for _, m := range p.marks {
		meanings := []string{}
		for _, key := range m.Legend() {
			meanings = append(meanings, key.Meaning)
		}
		l.Meanings[string(p.letter(m))] = meanings
	}
	return l
}

// Symbols draws each letter and each empty board, as SVG.
func (p *Palette) Symbols() string {
	var svg strings.Builder
	for _, m := range p.marks {
		fmt.Fprintf(&svg, `<g id="look-%d">%s</g>`, p.letter(m), m.Symbol())
	}
	for _, size := range p.sizes {
		fmt.Fprintf(&svg, `<g id="wood-%dx%d">%s</g>`, size[0], size[1], diagram.Wood(size[0], size[1]))
	}
	return svg.String()
}
