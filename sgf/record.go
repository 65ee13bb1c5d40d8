package sgf

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"kifu/internal/record/convert"
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/rules"
	"kifu/sgf/code"
)

// Record is one game as its file tells it, with dialects resolved. Its moves are
// not checked: Replay does that. The fields are only for reading.
type Record struct {
	Width, Height int
	// Black and White are the players' names, and Date is DT as written.
	Black, White, Date string
	// Rules is the record's own rule set. RulesAssumed says that the record names none,
	// and RulesGuessed that ReadOptions named none either.
	Rules                      rules.Ruleset
	RulesAssumed, RulesGuessed bool
	// Komi is in points. KomiAssumed says that it comes from Rules, not from the record.
	// KomiGuessed is set then too, and where only the margin suggests that there was none.
	Komi                     float64
	KomiAssumed, KomiGuessed bool
	// Handicap is the number of handicap stones. It is 1 only where a server compensates for that.
	Handicap int
	Result   Result
	// Moves is the main line, passes and handicap moves included.
	Moves []rules.Move

	tree   syntax.Tree
	header header
	script script
	// converted says that the tree was made from another format, whose lines it keeps but not its columns.
	converted bool
	findings  findings
	failed    bool
	// mainLine counts the nodes of the main line, and lastPlay is the one that holds its last play.
	mainLine, lastPlay int
	// spoken is set if points are written as players name them. garbled counts the moves that are no point at all.
	spoken  *convert.Spoken
	garbled int
	// hasKomi says that the record gives one, in KM or in words.
	hasKomi bool
	// handicapMoves is the length of the opening run of moves that places the
	// handicap, and implied holds the stones that HA stands for.
	handicapMoves int
	implied       []rules.Point
	// prisoners holds, by the colour that took them, those from before the record begins.
	prisoners [3]int
	// dialect is how the record is written, and origin where the game was played. They differ once kifu has exported it.
	dialect, origin *dialect
	// habits is the source whose known lapses are only noted: the dialect, or the one that an export names.
	habits *dialect
}

// Readable reports whether the game could be read. If not, Replay tells why.
func (r *Record) Readable() bool { return !r.failed }

// TextLength returns the length of the game's text in bytes, as a measure of the memory it holds.
func (r *Record) TextLength() int { return len(r.tree.Data) }

func (r *Record) reset() {
	r.tree.Reset()
	*r = Record{
		Moves: r.Moves[:0], tree: r.tree, script: script{r.script.steps[:0], r.script.setups[:0]},
		findings: findings{list: r.findings.list[:0]}, dialect: &plainSGF, origin: &plainSGF, habits: &plainSGF,
	}
}

func (r *Record) fail(kind string, at int32, message string) {
	r.failed = true
	r.findings.say(Error, kind, at, message)
}

// build fills the typed fields from the tree.
func (r *Record) build(defaultRules rules.Ruleset) {
	t := &r.tree
	if len(t.Nodes) == 0 {
		r.fail(code.Syntax, 0, "the game has no nodes")
		return
	}
	r.mainLine = t.MainLine()
	r.header = r.readHeader()
	h := &r.header
	r.dialect = recognise(h)
	r.origin = origin(h)
	r.habits = r.dialect
	if h.has(syntax.KS) {
		r.habits = r.origin
	}
	r.reportRepairs()
	h.reportOverruled()
	if r.failed || !r.readBoard(h) || !r.readSpoken() || !r.readScript() || !r.checkGarbled() {
		return
	}
	r.Black = h.text(syntax.PB)
	r.White = h.text(syntax.PW)
	r.readConditions(h, defaultRules)
}

func (r *Record) reportRepairs() {
	for _, fault := range r.tree.Repairs {
		message := fault.Message
		if fault.ID == syntax.LongName {
			message = "a property " + message
		} else if fault.ID != 0 {
			message = fault.ID.String() + " " + message
		}
		switch {
		case fault.Code == code.Truncated:
			r.fail(fault.Code, fault.At, message)
		case fault.Code == code.Dialect:
			r.findings.say(Note, fault.Code, fault.At, message)
		case fault.Code == code.RepeatedProperty && fault.ID == r.dialect.repeats:
			r.findings.say(Note, fault.Code, fault.At, message+", as "+r.dialect.name+" writes it")
		default:
			r.findings.say(Warning, fault.Code, fault.At, message)
		}
	}
}

var sizeSeparators = strings.NewReplacer("x", ":", "X", ":", "×", ":", "*", ":")

func (r *Record) readBoard(h *header) bool {
	if text := h.text(syntax.GM); text != "" {
		if game, ok := phrase.Whole(text); ok && game != 1 {
			r.fail(code.NotGo, h.at(syntax.GM), quote(syntax.GM, text)+" is another game than Go")
			return false
		} else if !ok {
			h.say(Warning, code.BadValue, syntax.GM, "is not a number; read as Go")
		}
	}
	width, height := 19, 19
	if text := h.text(syntax.SZ); text != "" && text != "19" {
		across, down, rectangular := strings.Cut(sizeSeparators.Replace(text), ":")
		if !rectangular {
			down = across
		}
		var wholeWidth, wholeHeight bool
		width, wholeWidth = phrase.Whole(across)
		height, wholeHeight = phrase.Whole(down)
		if !wholeWidth || !wholeHeight {
			r.fail(code.Syntax, h.at(syntax.SZ), quote(syntax.SZ, text)+" is not a board size")
			return false
		}
		if min(width, height) < 1 || max(width, height) > rules.MaxSize {
			r.fail(
				code.Limit,
				h.at(syntax.SZ),
				fmt.Sprintf("%s is outside 1x1 to %[2]dx%[2]d", quote(syntax.SZ, text), rules.MaxSize),
			)
			return false
		}
	}
	r.Width = width
	r.Height = height
	return true
}

// Marks returns the points that TB and TW give to Black and to White at the end
// of the main line. Marks that later plays have overtaken do not count.
func (r *Record) Marks() (black, white []rules.Point) {
	if r.failed {
		return nil, nil
	}
	for n := r.mainLine - 1; n >= r.lastPlay && black == nil && white == nil; n-- {
		values := r.tree.ValuesOf(n)
		black = r.pointsOf(values, syntax.TB)
		white = r.pointsOf(values, syntax.TW)
	}
	return black, white
}

// Neutral returns the empty points that the players gave to nobody, which OGS lets them do.
// agreed says that the marks are the players' even if there are none.
func (r *Record) Neutral() (points []rules.Point, agreed bool) {
	if r.failed || r.mainLine == 0 {
		return nil, false
	}
	for _, v := range r.tree.Values[r.tree.ValuesBefore(r.lastPlay):r.tree.ValuesBefore(r.mainLine)] {
		if v.ID == syntax.KN && len(points) <= r.Width*r.Height {
			points, agreed = r.appendPoints(points, v), true
		}
	}
	return points, agreed
}

func (r *Record) pointsOf(values []syntax.Value, id syntax.Property) (points []rules.Point) {
	for i := range values {
		switch v := &values[i]; {
		case v.ID != id:
		case r.isPlainPoint(v):
			if points == nil {
				points = make([]rules.Point, 0, valuesOfProperty(values[i:]))
			}
			points = append(points, rules.Point{X: int(r.tree.Data[v.Start] - 'a'), Y: int(r.tree.Data[v.Start+1] - 'a')})
		default:
			points = r.appendPoints(points, *v)
		}
	}
	return points
}

// valuesOfProperty counts the values that belong to the same property as the first.
func valuesOfProperty(values []syntax.Value) int {
	return sort.Search(len(values), func(i int) bool { return values[i].At > values[0].At })
}

func (r *Record) appendPoints(points []rules.Point, v syntax.Value) []rules.Point {
	for item := range r.items(v) {
		area, _ := r.rectangle(item)
		points = slices.AppendSeq(points, area.points)
	}
	return points
}
