package sgf

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"kifu/internal/record/syntax"
	"kifu/rules"
)

// Copy is another record of a game.
type Copy struct {
	// Name says where it is from, in the comments on what it has otherwise.
	Name   string
	Record *Record
	// Turn gives the point of the game that one of the copy stands for. It is nil if they lie the same way.
	Turn func(rules.Point) rules.Point
}

// merger adds what one copy has to the draft of a record, whose main line it never changes.
type merger struct {
	Copy
	record *Record
	root   *draft
	// last is the last move of the record's main line, or nil.
	last *draft
}

func (r *Record) merge(root *draft, copies iter.Seq[Copy]) error {
	m := merger{record: r, root: root}
	for b := range root.line {
		if b.move() != nil {
			m.last = b
		}
	}
	start, stones := opening(root, r.handicapMoves)
	for m.Copy = range copies {
		other, err := m.Record.draft(WriteOptions{})
		if err != nil {
			return err
		}
		if m.Turn != nil {
			m.turn(other)
		}
		// One copy may set up the handicap that another plays.
		end, otherStones := opening(other, m.Record.handicapMoves)
		for b := range other.line {
			if slices.Equal(stones, otherStones) {
				b.remove(func(f field) bool { return f.id.IsSetup() || f.id.IsMove() })
			}
			m.annotate(root, b)
			if b == end {
				break
			}
			for _, variation := range b.next[1:] {
				m.quote(root, variation)
			}
		}
		m.follow(start, end)
	}
	return nil
}

// opening returns the last node before play begins, and the stones that are placed up to there.
func opening(root *draft, handicapMoves int) (end *draft, stones []string) {
	for b := range root.line {
		if b.move() != nil {
			if handicapMoves == 0 {
				break
			}
			handicapMoves--
		}
		end = b
		for _, f := range b.fields {
			for _, value := range f.values {
				if f.id.IsSetup() || f.id.IsMove() && value != "" {
					stones = append(stones, f.name[len(f.name)-1:]+value)
				}
			}
		}
	}
	slices.Sort(stones)
	return end, stones
}

// turn rewrites the points of a copy.
func (m *merger) turn(b *draft) {
	for _, f := range b.fields {
		for i, value := range f.values {
			switch {
			case f.id == syntax.LB:
				point, label, _ := strings.Cut(value, ":")
				f.values[i] = m.turned(point) + ":" + label
			case f.id == syntax.AR, f.id == syntax.LN:
				from, to, _ := strings.Cut(value, ":")
				f.values[i] = m.turned(from) + ":" + m.turned(to)
			case f.id.IsMove(), f.id.ListsPoints():
				f.values[i] = m.turnedArea(value)
			}
		}
	}
	for _, next := range b.next {
		m.turn(next)
	}
}

func (m *merger) turned(text string) string {
	if p, ok := m.Record.point([]byte(text)); ok && m.Record.onBoard(p) {
		return formatPoint(m.Turn(p))
	}
	return text
}

func (m *merger) turnedArea(text string) string {
	first, second, compressed := strings.Cut(text, ":")
	if !compressed {
		return m.turned(text)
	}
	area, _ := m.record.area([]byte(m.turned(first) + ":" + m.turned(second)))
	return area.String()
}

// follow merges what comes after a node of the copy into what comes after the same node of the record.
func (m *merger) follow(own, other *draft) {
	for _, next := range other.next {
		same := m.counterpart(own, next)
		switch {
		case same != nil:
			m.annotate(same, next)
			m.follow(same, next)
		case m.endsMainLine(own):
			m.quote(own, next)
		default:
			next.say(syntax.C, escape("This line is from "+m.Name+"."))
			own = pastRemarks(own)
			own.next = append(own.next, next)
		}
	}
}

// action spells what a node does on the board. It is empty for one that only has remarks.
func (b *draft) action() (text string) {
	for _, f := range b.fields {
		if f.id.IsMove() || f.id.IsSetup() {
			text += f.String()
		}
	}
	return text
}

// pastRemarks returns the last node before something happens on the board.
func pastRemarks(b *draft) *draft {
	for len(b.next) == 1 && b.next[0].action() == "" {
		b = b.next[0]
	}
	return b
}

// hasSequel reports whether anything happens on the board after a node.
func (b *draft) hasSequel() bool { return pastRemarks(b).next != nil }

// endsMainLine reports whether a line that is added after a node would lengthen the game.
func (m *merger) endsMainLine(b *draft) bool {
	if b.hasSequel() {
		return false
	}
	end := pastRemarks(b)
	for onLine := range cmp.Or(m.last, m.root).line {
		if onLine == end {
			return true
		}
	}
	return false
}

// counterpart returns the node of the record that a node of the copy is, or nil.
func (m *merger) counterpart(parent, other *draft) *draft {
	if other.action() == "" {
		return parent
	}
	choices := pastRemarks(parent).next
	for _, own := range choices {
		// A copy that goes on past the end repeats the last move, so that its sequel is a variation.
		if own.action() == other.action() && (own != m.last || !other.hasSequel()) {
			return own
		}
	}
	if choices != nil && goOnAlike(choices[0], other) {
		return choices[0]
	}
	return nil
}

// goOnAlike reports whether the moves after two that differ are the same, as after a slip of the pen.
func goOnAlike(own, other *draft) bool {
	const enough = 6
	for range enough {
		if !own.hasSequel() || !other.hasSequel() {
			return false
		}
		own, other = pastRemarks(own).next[0], pastRemarks(other).next[0]
		if own.action() != other.action() {
			return false
		}
	}
	return true
}

// annotate gives a node the properties of the copy's. What it has otherwise goes into a comment.
func (m *merger) annotate(own, other *draft) {
	isMarked := own.find("TB") != nil || own.find("TW") != nil
	for _, f := range other.fields {
		into, comment := own, syntax.C
		if f.id.IsGameInfo() {
			into, comment = m.root, syntax.GC
		}
		has := into.find(f.name)
		switch {
		case f.values == nil, f.id.IsRoot(), f.id == syntax.KS, isDoubt(f.id):
		case has != nil && slices.Equal(has.values, f.values):
		case f.id == comment:
			into.say(comment, f.values[0])
		case changesPlay(f.id), f.id.IsMark() && (isMarked || !m.endsMainLine(own) || other.hasSequel()),
			has != nil && !f.id.IsMarkup():
			into.say(comment, escape(m.Name)+" has "+f.inComment()+m.inWords(f))
		case has == nil:
			into.fields = append(into.fields, f)
		default:
			has.values = slices.Compact(slices.Sorted(slices.Values(slices.Concat(has.values, f.values))))
		}
	}
	if other.find("KH") != nil && !isMarked && own.find("KH") == nil {
		own.fields = append(own.fields, m.doubtOf(own, other)...)
	}
}

// doubtOf keeps marks that kifu made from passing for the players'.
func (m *merger) doubtOf(own, other *draft) (fields []field) {
	if own.find("TB") == nil && own.find("TW") == nil {
		return nil
	}
	if m.Turn != nil {
		own.remove(func(f field) bool { return f.id.IsMark() }) // their seal does not survive a turn
		return nil
	}
	return slices.DeleteFunc(slices.Clone(other.fields), func(f field) bool { return !isDoubt(f.id) })
}

func changesPlay(id syntax.Property) bool {
	return id.IsMove() || id.IsSetup() || id == syntax.PL || id == syntax.HA || id == syntax.KP || id == syntax.KN
}

// inWords names the point of a move as players do.
func (m *merger) inWords(f field) string {
	if p, ok := m.record.point([]byte(f.values[0])); ok && f.id.IsMove() && m.record.onBoard(p) {
		return " (" + p.Name(m.record.Height) + ")"
	}
	return ""
}

// quote keeps in a comment a line that cannot be a variation.
func (m *merger) quote(own, line *draft) {
	var text strings.Builder
	var walk func(*draft)
	walk = func(b *draft) {
		text.WriteString("(;")
		for _, f := range b.fields {
			if f.values != nil {
				text.WriteString(f.inComment())
			}
		}
		for _, next := range b.next {
			walk(next)
		}
		text.WriteString(")")
	}
	walk(line)
	own.say(syntax.C, escape(m.Name)+" goes on with "+text.String())
}
