package syntax

import "strings"

// Property is a name of one or two capitals, five bits each, or LongName.
type Property uint16

// LongName stands for any name of more capitals. Properties is the length of an array indexed by Property.
const (
	LongName   Property = 1<<10 - 1
	Properties          = 1 << 10
)

// The properties that kifu asks about.
const (
	B  Property = 'B' & 31
	C  Property = 'C' & 31
	L  Property = 'L' & 31
	M  Property = 'M' & 31
	N  Property = 'N' & 31
	W  Property = 'W' & 31
	AB Property = 'A'&31<<5 | 'B'&31
	AE Property = 'A'&31<<5 | 'E'&31
	AN Property = 'A'&31<<5 | 'N'&31
	AP Property = 'A'&31<<5 | 'P'&31
	AR Property = 'A'&31<<5 | 'R'&31
	AW Property = 'A'&31<<5 | 'W'&31
	BL Property = 'B'&31<<5 | 'L'&31
	BR Property = 'B'&31<<5 | 'R'&31
	BT Property = 'B'&31<<5 | 'T'&31
	CA Property = 'C'&31<<5 | 'A'&31
	CP Property = 'C'&31<<5 | 'P'&31
	DT Property = 'D'&31<<5 | 'T'&31
	EV Property = 'E'&31<<5 | 'V'&31
	FF Property = 'F'&31<<5 | 'F'&31
	GC Property = 'G'&31<<5 | 'C'&31
	GM Property = 'G'&31<<5 | 'M'&31
	GN Property = 'G'&31<<5 | 'N'&31
	HA Property = 'H'&31<<5 | 'A'&31
	HD Property = 'H'&31<<5 | 'D'&31
	KC Property = 'K'&31<<5 | 'C'&31
	KD Property = 'K'&31<<5 | 'D'&31
	KE Property = 'K'&31<<5 | 'E'&31
	KG Property = 'K'&31<<5 | 'G'&31
	KH Property = 'K'&31<<5 | 'H'&31
	KM Property = 'K'&31<<5 | 'M'&31
	KN Property = 'K'&31<<5 | 'N'&31
	KO Property = 'K'&31<<5 | 'O'&31
	KP Property = 'K'&31<<5 | 'P'&31
	KQ Property = 'K'&31<<5 | 'Q'&31
	KS Property = 'K'&31<<5 | 'S'&31
	KU Property = 'K'&31<<5 | 'U'&31
	LB Property = 'L'&31<<5 | 'B'&31
	LN Property = 'L'&31<<5 | 'N'&31
	MA Property = 'M'&31<<5 | 'A'&31
	MN Property = 'M'&31<<5 | 'N'&31
	OB Property = 'O'&31<<5 | 'B'&31
	ON Property = 'O'&31<<5 | 'N'&31
	OT Property = 'O'&31<<5 | 'T'&31
	OW Property = 'O'&31<<5 | 'W'&31
	PB Property = 'P'&31<<5 | 'B'&31
	PC Property = 'P'&31<<5 | 'C'&31
	PL Property = 'P'&31<<5 | 'L'&31
	PW Property = 'P'&31<<5 | 'W'&31
	RD Property = 'R'&31<<5 | 'D'&31
	RE Property = 'R'&31<<5 | 'E'&31
	RO Property = 'R'&31<<5 | 'O'&31
	RU Property = 'R'&31<<5 | 'U'&31
	SO Property = 'S'&31<<5 | 'O'&31
	ST Property = 'S'&31<<5 | 'T'&31
	SZ Property = 'S'&31<<5 | 'Z'&31
	TB Property = 'T'&31<<5 | 'B'&31
	TC Property = 'T'&31<<5 | 'C'&31
	TE Property = 'T'&31<<5 | 'E'&31
	TM Property = 'T'&31<<5 | 'M'&31
	TR Property = 'T'&31<<5 | 'R'&31
	TT Property = 'T'&31<<5 | 'T'&31
	TW Property = 'T'&31<<5 | 'W'&31
	US Property = 'U'&31<<5 | 'S'&31
	WL Property = 'W'&31<<5 | 'L'&31
	WR Property = 'W'&31<<5 | 'R'&31
	WT Property = 'W'&31<<5 | 'T'&31
)

func (p Property) String() string { return spellings[p] }

// spellings holds every name, so that writing one needs no memory of its own.
var spellings = func() (all [Properties]string) {
	for p := range all {
		all[p] = strings.TrimPrefix(string([]byte{'@' + byte(p>>5), '@' + byte(p&31)}), "@")
	}
	return all
}()

// IsMove reports whether p is B or W.
func (p Property) IsMove() bool { return p == B || p == W }

// IsSetup reports whether p places or clears stones.
func (p Property) IsSetup() bool { return p == AB || p == AW || p == AE }

// IsMark reports whether p marks territory.
func (p Property) IsMark() bool { return p == TB || p == TW }

// IsRoot reports whether FF[4] allows p only in the root.
func (p Property) IsRoot() bool {
	return p == GM || p == FF || p == SZ || p == CA || p == AP || p == ST
}

// IsGameInfo reports whether p describes the game, and so stands once on a path through the tree.
func (p Property) IsGameInfo() bool {
	switch p {
	case AN, BR, BT, CP, DT, EV, GC, GN, HA, KM, ON, OT, PB, PC, PW, RE, RO, RU, SO, TM, US, WR, WT:
		return true
	}
	return false
}

// PropertyNamed takes a name in capitals.
func PropertyNamed(name string) Property {
	if len(name) > 2 {
		return LongName
	}
	var p Property
	for _, letter := range []byte(name) {
		p = p<<5 | Property(letter&31)
	}
	return p
}

func propertySet(names string) (set [Properties]bool) {
	for name := range strings.FieldsSeq(names) {
		set[PropertyNamed(name)] = true
	}
	return set
}

// The properties of FF[4] that describe a move or the position after it, by whether they take a list.
var (
	annotations = propertySet("B W KO MN BM DO IT TE BL WL OB OW C N V DM GB GW HO UC FG PM")
	markup      = propertySet("AR CR DD LB LN MA SL SQ TR VW TB TW")
	ofMove      = propertySet("B W KO MN BM DO IT TE BL WL OB OW")
	needMove    = propertySet("KO BM DO IT TE")
	pointLists  = propertySet("AB AE AW CR DD MA SL SQ TB TR TW VW")
)

// GoesWithMove reports whether p belongs in the node of a move that it stands beside.
func (p Property) GoesWithMove() bool { return annotations[p] || markup[p] }

// IsOfMoveType reports whether FF[4] keeps p apart from setup.
func (p Property) IsOfMoveType() bool { return ofMove[p] }

// NeedsMove reports whether FF[4] allows p only beside a move.
func (p Property) NeedsMove() bool { return needMove[p] }

// IsMarkup reports whether p draws on the board.
func (p Property) IsMarkup() bool { return markup[p] }

// ListsPoints reports whether the values of p are points, or pairs of corners.
func (p Property) ListsPoints() bool { return pointLists[p] }

// IsSingle reports whether FF[4] gives p just one value.
func (p Property) IsSingle() bool { return annotations[p] || p == PL || p.IsRoot() || p.IsGameInfo() }
