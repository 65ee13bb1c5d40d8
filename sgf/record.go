package sgf

import (
	"fmt"
	"strings"

	"kifu/internal/charset"
	"kifu/internal/code"
	"kifu/rules"
)

// Record is one game as its file tells it, with dialects resolved. Its moves are
// not checked: Replay does that. The fields are only for reading.
type Record struct {
	Width, Height int
	// Black and White are the players' names, and Date is DT as written.
	Black, White, Date string
	// Rules is the record's own rule set. RulesAssumed says that it is only the default.
	Rules        rules.Ruleset
	RulesAssumed bool
	// Komi is in points. KomiAssumed says that it comes from Rules, not from the record.
	Komi        float64
	KomiAssumed bool
	// Handicap is the number of handicap stones. It is 1 only where a server compensates for that.
	Handicap int
	Result   Result
	// Moves is the main line, passes and handicap moves included.
	Moves []rules.Move

	tree     tree
	findings findings
	failed   bool
	// mainValues counts the values of the main line, and lastPlay those up to its last play.
	mainValues, lastPlay int
	// handicapMoves is the length of the opening run of moves that places the
	// handicap, and implied holds the stones that HA stands for.
	handicapMoves int
	implied       []rules.Point
	dialect       *dialect
	// asItStands says that the result is that of the recorded board, dame or no dame.
	asItStands bool
}

// maxSetupPoints bounds the points that a game's point lists expand to.
const maxSetupPoints = 4_000_000

// Readable reports whether the game could be read. If not, Replay tells why.
func (r *Record) Readable() bool { return !r.failed }

// TextLength returns the length of the game's text in bytes, as a measure of the memory it holds.
func (r *Record) TextLength() int { return len(r.tree.data) }

func (r *Record) reset() {
	t := &r.tree
	*r = Record{
		Moves: r.Moves[:0], findings: findings{list: r.findings.list[:0]}, dialect: &plainSGF,
		tree: tree{data: t.data[:0], nodes: t.nodes[:0], values: t.values[:0], repairs: t.repairs[:0], charset: charset.UTF8, line: 1, column: 1},
	}
}

func (r *Record) fail(kind string, at int32, message string) {
	r.failed = true
	r.findings.say(Error, kind, at, message)
}

// build fills the typed fields from the tree.
func (r *Record) build(defaultRules rules.Ruleset) {
	t := &r.tree
	if len(t.nodes) == 0 {
		r.fail(code.Syntax, 0, "the game has no nodes")
		return
	}
	r.mainValues = t.valuesBefore(t.mainLine())
	h := r.readHeader()
	r.dialect = recognise(&h)
	r.asItStands = origin(&h).asItStands
	r.reportRepairs()
	if r.failed || !r.readBoard(&h) || !r.readPoints() {
		return
	}
	r.Black, r.White = h.text(propPB), h.text(propPW)
	r.readTerms(&h, defaultRules)
}

func (r *Record) reportRepairs() {
	for _, fault := range r.tree.repairs {
		message := fault.message
		if fault.id == longName {
			message = "a property " + message
		} else if fault.id != 0 {
			message = fault.id.String() + " " + message
		}
		switch {
		case fault.code == code.Truncated:
			r.fail(fault.code, fault.at, message)
		case fault.code == code.RepeatedProperty && fault.id == r.dialect.repeats:
			r.findings.say(Note, fault.code, fault.at, message+", as "+r.dialect.name+" writes it")
		default:
			r.findings.say(Warning, fault.code, fault.at, message)
		}
	}
}

var sizeSeparators = strings.NewReplacer("x", ":", "X", ":", "×", ":", "*", ":")

func (r *Record) readBoard(h *header) bool {
	if text := h.text(propGM); text != "" {
		if game, ok := parseWhole(text); ok && game != 1 {
			r.fail(code.NotGo, h.at(propGM), quote(propGM, text)+" is another game than Go")
			return false
		} else if !ok {
			h.say(Warning, code.BadValue, propGM, "is not a number; read as Go")
		}
	}
	width, height := 19, 19
	if text := h.text(propSZ); text != "" && text != "19" {
		across, down, rectangular := strings.Cut(sizeSeparators.Replace(text), ":")
		if !rectangular {
			down = across
		}
		var wholeWidth, wholeHeight bool
		width, wholeWidth = parseWhole(across)
		height, wholeHeight = parseWhole(down)
		if !wholeWidth || !wholeHeight {
			r.fail(code.Syntax, h.at(propSZ), quote(propSZ, text)+" is not a board size")
			return false
		}
		if min(width, height) < 1 || max(width, height) > rules.MaxSize {
			r.fail(code.Limit, h.at(propSZ), fmt.Sprintf("%s is outside 1x1 to %[2]dx%[2]d", quote(propSZ, text), rules.MaxSize))
			return false
		}
	}
	r.Width, r.Height = width, height
	return true
}

// readPoints collects the main line's moves, and checks the spelling of every point in the tree.
func (r *Record) readPoints() bool {
	listed := 0
	for i, v := range r.tree.values {
		switch {
		case v.id.isMove():
			move, spelling := r.move(v)
			if spelling != standard {
				r.reportSpelling(v, spelling)
			}
			if i < r.mainValues {
				r.Moves = append(r.Moves, move)
				if !move.Pass {
					r.lastPlay = i + 1
				}
			}
		case v.id.isSetup(), v.id.isMark():
			area, ok := r.rectangle(v)
			if !ok && r.findings.wants(code.BadValue) {
				r.findings.say(Warning, code.BadValue, v.start-1, quote(v.id, r.tree.simpleText(v))+" is not on the board, and is ignored")
			}
			if listed += area.size(); listed > maxSetupPoints {
				r.fail(code.Limit, v.at, "the game lists more than 4,000,000 setup and territory points")
				return false
			}
		}
	}
	return true
}

func (r *Record) reportSpelling(v value, s spelling) {
	kind, message := code.OddPass, " is read as a pass"
	if s == garbled {
		kind, message = code.BadValue, " is not a point, and is read as a pass"
	}
	if r.findings.wants(kind) {
		r.findings.say(Warning, kind, v.at, quote(v.id, r.tree.simpleText(v))+message)
	}
}

// Marks returns the points that TB and TW give to Black and to White at the end
// of the main line. Marks that later plays have overtaken do not count.
func (r *Record) Marks() (black, white []rules.Point) {
	if r.failed {
		return nil, nil
	}
	t := &r.tree
	for n := t.mainLine() - 1; n >= 0 && t.valuesBefore(n+1) >= r.lastPlay && black == nil && white == nil; n-- {
		values := t.valuesOf(n)
		for _, v := range values {
			if !v.id.isMark() {
				continue
			}
			list := &black
			if v.id == propTW {
				list = &white
			}
			area, _ := r.rectangle(v)
			for p := range area.points {
				if *list == nil {
					*list = make([]rules.Point, 0, len(values))
				}
				*list = append(*list, p)
			}
		}
	}
	return black, white
}
