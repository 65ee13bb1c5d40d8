package syntax

import "bytes"

// rivals tracks the subtrees that look like games of their own. A tree that closes
// owns them, as reviews and merged records do. One that does not was cut short at the first.
type rivals struct {
	// first and last are offsets, and depths holds the depth of each rival that is still open.
	first, last int
	depths      []int
}

// These bound the search for a tree's end, and so keep a collection of unclosed games linear.
const (
	rivalReach       = 128 << 10
	mostNestedRivals = 3
)

func (r *rivals) open(offset, depth int) {
	if r.first == 0 {
		r.first = offset
	}
	if offset != r.last {
		r.last = offset
		r.depths = append(r.depths, depth)
	}
}

// close forgets the rivals deeper than depth.
func (r *rivals) close(depth int) {
	for len(r.depths) > 0 && r.depths[len(r.depths)-1] > depth {
		r.depths = r.depths[:len(r.depths)-1]
	}
}

// looksTruncated reports whether a tree that is still open at an offset is taken to be cut short.
func (r *rivals) looksTruncated(offset int) bool {
	return r.first > 0 && offset > r.first+rivalReach || len(r.depths) > mostNestedRivals
}

// gameInside returns where another game starts within the value at data[start:end],
// or 0. A value that is cut off runs on to the end of the next game's first value.
func gameInside(data []byte, start, end int, id Property) int {
	if end < 0 || bytes.IndexByte(data[start:end], '[') < 0 {
		return 0
	}
	text := data[start : start+bytes.LastIndexByte(data[start:end], '[')]
	before := bytes.TrimSpace(
		bytes.TrimRightFunc(bytes.TrimSpace(text), func(r rune) bool { return 'A' <= r && r <= 'Z' }),
	)
	before, hasNode := bytes.CutSuffix(before, []byte(";"))
	if !hasNode || !bytes.HasSuffix(bytes.TrimSpace(before), []byte("(")) {
		return 0
	}
	open := start + bytes.LastIndexByte(text, '(')
	first, _, _ := propertyAt(data, skipSpace(data, skipSpace(data, open+1)+1))
	if !first.IsRoot() && !first.IsGameInfo() || (id == C || id == GC) && isQuoted(window(data, open)) {
		return 0
	}
	return open
}

// isQuoted reports whether the game at the start of text is followed by more of a comment,
// and not by another game or the end.
func isQuoted(text []byte) bool {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '[':
			i = nextBracket(text, i)
			if i < 0 {
				return false
			}
		case ']':
			return true
		case '(':
			depth++
		case ')':
			depth--
			if depth == 0 {
				rest := bytes.TrimSpace(text[i+1:])
				return len(rest) > 0 && rest[0] != '('
			}
		}
	}
	return false
}
