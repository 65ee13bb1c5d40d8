package syntax

import (
	"bytes"
	"slices"

	"kifu/internal/record/fault"
)

// The limits on one game.
const (
	maxBytes  = 64 << 20
	maxNodes  = 1_000_000
	maxValues = 4_000_000
)

// MostRepairs is how many repairs of one code a Tree keeps.
const MostRepairs = 21

// stop says why parsing ended.
type stop uint8

const (
	closed stop = iota
	unclosed
	insideValue
	tooLarge
)

// parser fills a tree. It is iterative, since OGS nests a subtree at every move.
type parser struct {
	*Tree
	// open holds, for each unclosed (, the node that its subtree hangs from.
	open    []int32
	current int32 // the parent of the next node
	inNode  bool
	hasMove bool
	// seenIn holds the serial of the last node that had each property.
	seenIn [Properties]uint32
	serial uint32
	// lastOpen is the offset of the ( whose first node is being read. It is 0 after that node, and -1 after a ).
	lastOpen int
	rivals   rivals
	// reached is how far the search for the end of a value has gone, if it finds none.
	reached int
	counts  map[string]int
}

// parse reads the game at the start of t.Data. It returns where the game ends,
// and how far it had to read to know.
func (p *parser) parse(t *Tree) (end, reach int, why stop) {
	data := t.Data
	end, why = p.run(t)
	reach = end
	if why != closed && p.rivals.first > 0 {
		// The game is cut short, and ran on into the next one.
		t.Data = data[:p.rivals.first]
		end, why = p.run(t)
		// The record should not keep the memory of the games that it ran into.
		t.Data = data
		t.Nodes = slices.Clone(t.Nodes)
		t.Values = slices.Clone(t.Values)
	}
	if why == unclosed {
		p.repair(end, 0, fault.MissingDelimiter, "the game has no closing parenthesis")
	}
	return end, reach, why
}

func (p *parser) run(t *Tree) (int, stop) {
	p.Tree = t
	p.open = p.open[:0]
	p.current = -1
	p.inNode = false
	p.rivals = rivals{depths: p.rivals.depths[:0]}
	t.Nodes = t.Nodes[:0]
	t.Values = t.Values[:0]
	t.Repairs = t.Repairs[:0]
	t.Unread = t.Unread[:0]
	clear(p.counts)
	data := t.Data
	p.reached = len(data)
	if data[0] != '(' {
		p.repair(0, 0, fault.MissingDelimiter, "the game has no opening parenthesis")
		p.open = append(p.open, -1)
	}
	for i := 0; i < len(data); {
		if len(t.Nodes) > maxNodes || len(t.Values)+len(t.Unread) > maxValues || len(p.open) > maxNodes {
			return i, tooLarge
		}
		b := data[i]
		switch {
		case b == ';':
			p.startNode(i)
			i = p.plainMoves(i + 1)
		case isSpace(b):
			i++
		case b == '\\' && skipSpace(data, i) > i:
			i = skipSpace(data, i)
		case b == '(' && (i == 0 || opensTree(window(data, i+1))):
			if p.rivals.looksTruncated(i) {
				return i, unclosed
			}
			p.open = append(p.open, p.current)
			p.inNode = false
			p.lastOpen = i
			i++
		case b == ')' && len(p.open) == 1 && continuesGame(window(data, i+1)):
			p.repair(i, 0, fault.StrayText, "a ) closes the game too early, and is ignored")
			i++
		case b == ')':
			last := len(p.open) - 1
			p.current = p.open[last]
			p.open = p.open[:last]
			p.inNode = false
			p.lastOpen = -1
			p.rivals.close(last)
			i++
			if last == 0 {
				return i, closed
			}
		default:
			id, _, open := propertyAt(data, i)
			if open == 0 {
				end := p.skipStray(i)
				p.passOver(i, end)
				i = end
				continue
			}
			i = p.property(id, i, open)
			if i < 0 {
				return p.reached, insideValue
			}
		}
	}
	return len(data), unclosed
}

// continuesGame reports whether a move or a comment follows a game's last ), where only another game may.
func continuesGame(rest []byte) bool {
	i := skipSpace(rest, 0)
	if i < len(rest) && rest[i] == ';' {
		i = skipSpace(rest, i+1)
	}
	if i == len(rest) || !isUpper(rest[i]) {
		return false
	}
	id, _, open := propertyAt(rest, i)
	return open > 0 && id.GoesWithMove() && id != TE && id != KO
}

func opensTree(rest []byte) bool {
	i := skipSpace(rest, 0)
	return i == len(rest) || rest[i] == ';' || rest[i] == '(' || startsProperty(rest, i)
}

func (p *parser) startNode(at int) {
	if !p.inNode && p.lastOpen < 0 && len(p.Nodes) > 0 {
		p.repair(at, 0, fault.MissingDelimiter, "a variation has no opening parenthesis")
		p.open = append(p.open, p.current)
	}
	if p.inNode {
		p.lastOpen = 0
	}
	// A second root, as in "((;...)(;...))", can only hang from the first.
	parent := max(p.current, min(int32(len(p.Nodes))-1, 0))
	p.Nodes = append(p.Nodes, Node{parent, int32(len(p.Values))})
	p.current = int32(len(p.Nodes) - 1)
	p.inNode = true
	p.hasMove = false
	p.serial++
}

// plainMoves is a short cut through the nodes that hold only B[xx] or W[xx], which are most of a record. It
// starts in a new node, and ends in one.
func (p *parser) plainMoves(i int) int {
	data, nodes, values := p.Data, p.Nodes, p.Values
	for i+len("B[xx];") <= len(data) && len(nodes) <= maxNodes {
		b := data[i : i+6 : i+6]
		// The comparisons are of bytes that seldom differ, and the colour, which always does, is looked up.
		id := moveNamed[b[0]]
		if id == 0 || b[1] != '[' || b[4] != ']' || b[2]-'a' >= 26 || b[3]-'a' >= 26 {
			break
		}
		next := i + 5
		if b[5] != ';' {
			next = skipSpace(data, next)
			if next == len(data) || data[next] != ';' {
				break
			}
		}
		values = append(values, Value{int32(i), int32(i + 2), int32(i + 4), id})
		nodes = append(nodes, Node{int32(len(nodes) - 1), int32(len(values))})
		i = next + 1
	}
	if len(nodes) > len(p.Nodes) {
		p.Nodes, p.Values = nodes, values
		p.current = int32(len(nodes) - 1)
		p.lastOpen = 0
	}
	return i
}

var moveNamed = [256]Property{'B': B, 'W': W}

// plainPoints is a short cut through a list of points, up to its last. It starts at a bracket, and ends at one.
func (p *parser) plainPoints(id Property, at, open int) int {
	data, values := p.Data, p.Values
	for open+len("[xx][") <= len(data) && len(values) < maxValues {
		b := data[open : open+5 : open+5]
		if b[3] != ']' || b[4] != '[' || b[1]-'a' >= 26 || b[2]-'a' >= 26 {
			break
		}
		values = append(values, Value{int32(at), int32(open + 1), int32(open + 3), id})
		open += len("[xx]")
	}
	p.Values = values
	return open
}

// property reads a name at offset at and its values. It returns -1 if the data ends inside one.
func (p *parser) property(id Property, at, open int) int {
	if !p.inNode || id.IsMove() && p.hasMove {
		p.repair(at, 0, fault.MissingDelimiter, "a node has no semicolon")
		p.startNode(at)
	} else if id != LongName && p.seenIn[id] == p.serial {
		p.repair(at, id, fault.RepeatedProperty, "is repeated in one node")
	}
	p.seenIn[id] = p.serial
	if id.IsMove() {
		p.hasMove = true
	} else if p.lastOpen > 0 && (id.IsRoot() || id.IsGameInfo() && !p.hasMove) {
		p.rivals.open(p.lastOpen, len(p.open))
	}
	if !isUpper(p.Data[at]) && open-at <= 2 && !isUpper(p.Data[open-1]) {
		p.repair(at, id, fault.Dialect, "is written in lower case")
	}
	for first := true; ; first = false {
		if id.IsMark() || id.IsSetup() {
			open = p.plainPoints(id, at, open)
		}
		end, next := p.valueEnd(id, open+1)
		if end < 0 {
			p.repair(open, id, fault.Truncated, "is cut off: the game ends inside its value")
			return -1
		}
		if first || !id.IsMove() {
			p.Values = append(p.Values, Value{int32(at), int32(open + 1), int32(end), id})
		} else {
			p.repair(open, id, fault.RepeatedProperty, "has a second value, which is ignored")
			p.passOver(open, next)
		}
		open = skipSpace(p.Data, next)
		if open == len(p.Data) || p.Data[open] != '[' || len(p.Values)+len(p.Unread) > maxValues {
			return open
		}
	}
}

// valueEnd finds the end of the value that starts at i, and where reading goes on.
func (p *parser) valueEnd(id Property, i int) (end, next int) {
	data := p.Data
	points := id.IsMove() || id.IsSetup() || id.IsMark()
	if points && i+2 < len(data) && isLetter(data[i]) && isLetter(data[i+1]) {
		switch data[i+2] {
		case ']':
			return i + 2, i + 3
		case ';':
			p.repair(i+2, id, fault.MissingDelimiter, "has no closing bracket")
			return i + 2, i + 2
		}
	}
	for depth := 0; ; depth-- {
		if p.Charset.HidesASCII() {
			end = nextBracketWide(data, i, p.Charset.Width)
		} else {
			end = nextBracket(data, i)
		}
		if start := gameInside(data, i, end, id); start > 0 {
			p.rivals.open(start, 0)
			p.reached = end
			return -1, 0
		}
		if end < 0 || points || continuesTree(window(data, end+1)) {
			return end, end + 1
		}
		depth = max(depth, 0) + bytes.Count(data[i:end], []byte("[")) - bytes.Count(data[i:end], []byte("]"))
		if closesValue(window(data, end+1), depth > 0) {
			return end, end + 1
		}
		p.repair(end, id, fault.BareBracket, "holds a ] that is not escaped, read as text")
		i = end + 1
	}
}

// skipStray passes over text between nodes, with any parentheses that it opens itself.
func (p *parser) skipStray(i int) int {
	p.repair(i, 0, fault.StrayText, "text outside any property is ignored")
	for data, depth := p.Data, 0; i < len(data); i++ {
		b := data[i]
		switch {
		case b == ';' && continuesTree(window(data, i)) || b == ')' && depth == 0:
			return i
		case b == ')':
			depth--
		case b == '(':
			if opensTree(window(data, i+1)) {
				return i
			}
			depth++
		case b == ';':
			for i+1 < len(data) && (data[i+1] == ';' || isSpace(data[i+1])) {
				i++
			}
		case isLetter(b):
			_, end, open := propertyAt(data, i)
			if open > 0 {
				return i
			}
			i = end - 1
		}
	}
	return i
}

func (p *parser) passOver(start, end int) {
	p.Unread = append(p.Unread, Span{int32(max(len(p.Nodes)-1, 0)), int32(start), int32(end)})
}

func (p *parser) repair(at int, id Property, code, message string) {
	if p.counts == nil {
		p.counts = map[string]int{}
	}
	p.counts[code]++
	if p.counts[code] <= MostRepairs {
		p.Repairs = append(p.Repairs, Repair{int32(at), id, code, message})
	}
}
