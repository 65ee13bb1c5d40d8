package sgf

import "kifu/internal/charset"

// tree is the syntax of one game: flat arrays that point into its bytes. It knows nothing of Go.
type tree struct {
	data    []byte
	charset *charset.Charset
	// nodes are in file order, so a first child follows its parent.
	nodes   []node
	values  []value
	repairs []repair
	// line and column are those of data[0].
	line, column int
	// converted says that data was made from another format, whose lines it keeps but not its columns.
	converted bool
}

type node struct {
	parent int32 // -1 for the root
	values int32 // the index of its first value
}

// value is one bracketed value. The values of one property share their at.
type value struct {
	at         int32 // the offset of the property's name
	start, end int32
	id         property
}

// property is a name of one or two capitals, five bits each, or longName.
type property uint16

const (
	longName   property = 1<<10 - 1
	properties          = 1 << 10
)

const (
	propB  property = 'B' & 31
	propC  property = 'C' & 31
	propW  property = 'W' & 31
	propAB property = 'A'&31<<5 | 'B'&31
	propAE property = 'A'&31<<5 | 'E'&31
	propAP property = 'A'&31<<5 | 'P'&31
	propAW property = 'A'&31<<5 | 'W'&31
	propCA property = 'C'&31<<5 | 'A'&31
	propDT property = 'D'&31<<5 | 'T'&31
	propEV property = 'E'&31<<5 | 'V'&31
	propFF property = 'F'&31<<5 | 'F'&31
	propGC property = 'G'&31<<5 | 'C'&31
	propGM property = 'G'&31<<5 | 'M'&31
	propHA property = 'H'&31<<5 | 'A'&31
	propHD property = 'H'&31<<5 | 'D'&31
	propKM property = 'K'&31<<5 | 'M'&31
	propKO property = 'K'&31<<5 | 'O'&31
	propKS property = 'K'&31<<5 | 'S'&31
	propPB property = 'P'&31<<5 | 'B'&31
	propPC property = 'P'&31<<5 | 'C'&31
	propPL property = 'P'&31<<5 | 'L'&31
	propPW property = 'P'&31<<5 | 'W'&31
	propRD property = 'R'&31<<5 | 'D'&31
	propRE property = 'R'&31<<5 | 'E'&31
	propRU property = 'R'&31<<5 | 'U'&31
	propSZ property = 'S'&31<<5 | 'Z'&31
	propTB property = 'T'&31<<5 | 'B'&31
	propTC property = 'T'&31<<5 | 'C'&31
	propTE property = 'T'&31<<5 | 'E'&31
	propTT property = 'T'&31<<5 | 'T'&31
	propTW property = 'T'&31<<5 | 'W'&31
	propUS property = 'U'&31<<5 | 'S'&31
)

func (p property) String() string {
	if p < 32 {
		return string(rune('@' + p))
	}
	return string([]byte{'@' + byte(p>>5), '@' + byte(p&31)})
}

func (p property) isMove() bool  { return p == propB || p == propW }
func (p property) isSetup() bool { return p == propAB || p == propAW || p == propAE }
func (p property) isMark() bool  { return p == propTB || p == propTW }

// valuesOf returns the values of node n.
func (t *tree) valuesOf(n int) []value { return t.values[t.nodes[n].values:t.valuesBefore(n+1)] }

// valuesBefore counts the values of the first n nodes.
func (t *tree) valuesBefore(n int) int {
	if n == len(t.nodes) {
		return len(t.values)
	}
	return int(t.nodes[n].values)
}

// mainLine counts the nodes of the main line, which are the first in the file.
func (t *tree) mainLine() int {
	for i, n := range t.nodes {
		if int(n.parent) != i-1 {
			return i
		}
	}
	return len(t.nodes)
}

func (t *tree) raw(v value) []byte { return t.data[v.start:v.end] }

// name returns a property's name, without the lower-case letters of FF[3].
func (t *tree) name(v value) string {
	if v.id != longName {
		return v.id.String()
	}
	var name []byte
	for _, b := range t.data[v.at:] {
		if !isLetter(b) {
			break
		}
		if isUpper(b) {
			name = append(name, b)
		}
	}
	return string(name)
}
