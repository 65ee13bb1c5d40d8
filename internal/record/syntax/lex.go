package syntax

import "bytes"

// lookahead bounds how far a repair looks, so that a stream needs only a window.
const lookahead = 8 << 10

func isUpper(b byte) bool  { return b-'A' < 26 }
func isLetter(b byte) bool { return b|0x20-'a' < 26 }
func isSpace(b byte) bool  { return b <= ' ' }

func skipSpace(data []byte, i int) int {
	for i < len(data) && isSpace(data[i]) {
		i++
	}
	if i < len(data) && data[i] == '\\' {
		return skipLiteralBreaks(data, i)
	}
	return i
}

// literalBreak is how Fox's web service writes a line break, in values and between them.
var literalBreak = []byte(`\r\n`)

func skipLiteralBreaks(data []byte, i int) int {
	for bytes.HasPrefix(data[i:], literalBreak) {
		for i += len(literalBreak); i < len(data) && isSpace(data[i]); {
			i++
		}
	}
	return i
}

// propertyAt reads the name at data[i]. If a value follows it, open is the index of its bracket.
// Otherwise open is 0, and end is past the letters.
func propertyAt(data []byte, i int) (id Property, end, open int) {
	capitals := 0
	for end = i; end < len(data) && isLetter(data[end]); end++ {
		if isUpper(data[end]) {
			id = id<<5 | Property(data[end]&31)
			capitals++
		}
	}
	open = skipSpace(data, end)
	switch {
	case end == i || open == len(data) || data[open] != '[':
		return 0, end, 0
	case capitals > 2:
		return LongName, end, open
	case capitals > 0:
		return id, end, open
	case end-i > 2 || open > end:
		return 0, end, 0
	}
	for _, b := range data[i:end] { // typed in lower case, such as b[dd]
		id = id<<5 | Property(b&31)
	}
	return id, end, open
}

func startsProperty(data []byte, i int) bool {
	_, _, open := propertyAt(data, i)
	return open > 0
}

// window returns the part of data from i that a repair may look at.
func window(data []byte, i int) []byte { return data[i:min(len(data), i+lookahead)] }

// continuesTree reports whether rest, which follows a ], reads as more SGF.
func continuesTree(rest []byte) bool {
	i := skipSpace(rest, 0)
	if i < len(rest) && rest[i] == '[' {
		return true
	}
	for i < len(rest) && (rest[i] == ';' || rest[i] == '(' || rest[i] == ')') {
		i = skipSpace(rest, i+1)
	}
	return i == len(rest) || startsProperty(rest, i)
}

// closesValue decides about a ] that no SGF follows: either stray text comes
// after the value, or the ] is part of its text. inBrackets says that the value
// has an open [ of its own.
func closesValue(rest []byte, inBrackets bool) bool {
	next := bytes.IndexByte(rest, ']')
	if next < 0 {
		return true
	}
	open := bytes.LastIndexByte(rest[:next], '[')
	if open < 0 {
		// Junk after the last node can hold a ] too, but no node follows that one.
		return !inBrackets && rest[skipSpace(rest, 0)] == ')' && !bytes.HasPrefix(bytes.TrimSpace(rest[next+1:]), []byte(";"))
	}
	name := open
	for name > 0 && isUpper(rest[name-1]) {
		name--
	}
	if name == open {
		return !inBrackets && rest[skipSpace(rest, 0)] == ')'
	}
	return !inBrackets || bytes.HasSuffix(bytes.TrimSpace(rest[:name]), []byte(";"))
}

// nextBracket returns the index of the first unescaped ] from i, or -1.
func nextBracket(data []byte, i int) int {
	for from := i; ; i++ {
		n := bytes.IndexByte(data[i:], ']')
		if n < 0 {
			return -1
		}
		i += n
		slash := i
		for slash > from && data[slash-1] == '\\' {
			slash--
		}
		if (i-slash)%2 == 0 {
			return i
		}
	}
}

// nextBracketWide is nextBracket for a charset whose second bytes can be \ or ].
// Some writers escape those and some do not, and a name may be cut in mid-character:
// what follows the bracket tells which.
func nextBracketWide(data []byte, i int, width func([]byte) int) int {
	ends := func(i int) bool { return i < len(data) && data[i] == ']' && continuesTree(window(data, i+1)) }
	for i < len(data) {
		w := width(data[i:])
		switch {
		case data[i] == ']':
			return i
		case data[i] == '\\':
			i += 1 + width(data[i+1:])
		case w != 2:
			i += w
		case ends(i + 1):
			return i + 1
		case data[i+1] == '\\' && i+2 < len(data) && (data[i+2] == ']' && !ends(i+2) || data[i+2] == '\\' && ends(i+3)):
			i += 3
		default:
			i += 2
		}
	}
	return -1
}
