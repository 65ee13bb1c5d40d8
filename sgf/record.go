package sgf

import (
	"fmt"
	"strings"

	"kifu/internal/record/charset"
	"kifu/internal/record/dialect"
	"kifu/internal/record/parsed"
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/rules"
	"kifu/sgf/code"
)

// Record is one game as its file tells it, with dialects resolved. Its moves are not checked: Replay does that.
// Komi may be set. The other fields are only for reading, and With and Edited give a changed copy.
type Record struct {
	Width, Height int
	// Black and White are the players' names, and Date is DT as written.
	Black, White, Date string
	// Rules is the record's own rule set. RulesAssumed says that the record names none.
	Rules        rules.Ruleset
	RulesAssumed bool
	// Komi is in points. KomiAssumed says that the record gives none, so that each rule set is counted with its own.
	// To count and write the game with another komi, set Komi and clear KomiAssumed.
	Komi        float64
	KomiAssumed bool
	// Handicap is the number of handicap stones. It is 1 only where a server compensates for that.
	Handicap int
	Result   Result
	// Moves is the main line, passes and handicap moves included.
	Moves []rules.Move
	// Guessed says which terms are only kifu's guess, so that the players may have had others.
	Guessed struct{ Rules, Komi, Prisoners bool }
	// UnsurePoints lists the points of a board from a picture that may be misread.
	UnsurePoints []rules.Point

	game     parsed.Game
	script   script
	findings findings
	failed   bool
	// encoding and defaultRules are the options that the record was read with. Either may be unset.
	encoding     *charset.Charset
	defaultRules rules.Ruleset
	// garbled counts the moves that are no point at all.
	garbled int
	// hasKomi says that the record gives a komi, in KM or in words.
	hasKomi bool
	// komiAsRead is Komi and KomiAssumed before the caller could change them.
	komiAsRead komiFields
	// handicapMoves is the length of the opening run of moves that places the handicap.
	handicapMoves int
	// implied holds the stones that HA stands for.
	implied []rules.Point
	// prisoners holds, by the colour that took them, those from before the record begins.
	prisoners [3]int
	// dialect is how the record is written, and origin where the game was played. They differ once kifu has exported it.
	dialect, origin *dialect.Dialect
	// habits is the source whose known lapses are only noted: the dialect, or the one that an export names.
	habits *dialect.Dialect
}

// Readable reports whether the game could be read. If not, Replay tells why.
func (r *Record) Readable() bool { return !r.failed }

func (r *Record) reset() {
	r.game.Reset()
	*r = Record{
		Moves:    r.Moves[:0],
		game:     parsed.Game{Tree: r.game.Tree},
		script:   script{r.script.steps[:0], r.script.setups[:0]},
		findings: findings{list: r.findings.list[:0]},
		dialect:  dialect.Plain, origin: dialect.Plain, habits: dialect.Plain,
	}
}

func (r *Record) fail(kind string, at int32, message string) {
	r.failed = true
	r.findings.say(Error, kind, at, message)
}

// build fills the typed fields from the tree.
func (r *Record) build() {
	if len(r.game.Nodes) == 0 {
		r.fail(code.Syntax, 0, "the game has no nodes")
		return
	}
	r.game.ReadHeader()
	h := &r.game.Header
	r.dialect, r.origin = dialect.Recognise(h)
	r.habits = r.dialect
	if h.Has(syntax.KS) {
		r.habits = r.origin
	}
	r.reportRepairs()
	r.reportOverruled()
	if r.failed || !r.readBoard(h) || !r.readSpoken() || !r.readScript() || !r.checkGarbled() {
		return
	}
	r.Black = h.Text(syntax.PB)
	r.White = h.Text(syntax.PW)
	r.readConditions()
	r.komiAsRead = komiFields{r.Komi, r.KomiAssumed}
}

// reportOverruled tells of the later values of the header that differ from the first.
func (r *Record) reportOverruled() {
	h := &r.game.Header
	for _, v := range h.Overruled {
		if r.findings.wants(code.Dialect) {
			message := quote(v.ID, r.game.SimpleText(v)) + " is ignored, as " + quote(v.ID, h.Text(v.ID)) + " comes first"
			r.findings.say(Note, code.Dialect, v.At, message)
		}
	}
}

// say reports on a property of the header, quoting its value.
func (r *Record) say(severity Severity, kind string, id syntax.Property, message string) {
	h := &r.game.Header
	r.findings.say(severity, kind, h.At(id), quote(id, h.Text(id))+" "+message)
}

// lapse is the severity of a date, a margin or a handicap that does not fit.
func (r *Record) lapse() Severity {
	if r.habits.Sloppy {
		return Note
	}
	return Warning
}

// Property returns the first value on the main line of a property such as "EV", as one line of text, or "".
// A dialect's own name for it serves too.
func (r *Record) Property(name string) string {
	v, found := r.game.Find(strings.ToUpper(name))
	if !found {
		return ""
	}
	return r.game.SimpleText(v)
}

func (r *Record) reportRepairs() {
	for _, fault := range r.game.Repairs {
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
		case fault.Code == code.RepeatedProperty && fault.ID == r.dialect.Repeats:
			r.findings.say(Note, fault.Code, fault.At, message+", as "+r.dialect.Name+" writes it")
		default:
			r.findings.say(Warning, fault.Code, fault.At, message)
		}
	}
}

var sizeSeparators = strings.NewReplacer("x", ":", "X", ":", "×", ":", "*", ":")

func (r *Record) readBoard(h *parsed.Header) bool {
	if text := h.Text(syntax.GM); text != "" {
		if game, ok := phrase.Whole(text); ok && game != 1 {
			r.fail(code.NotGo, h.At(syntax.GM), quote(syntax.GM, text)+" is another game than Go")
			return false
		} else if !ok {
			r.say(Warning, code.BadValue, syntax.GM, "is not a number; read as Go")
		}
	}
	width, height := 19, 19
	if text := h.Text(syntax.SZ); text != "" && text != "19" {
		across, down, rectangular := strings.Cut(sizeSeparators.Replace(text), ":")
		if !rectangular {
			down = across
		}
		var wholeWidth, wholeHeight bool
		width, wholeWidth = phrase.Whole(across)
		height, wholeHeight = phrase.Whole(down)
		if !wholeWidth || !wholeHeight {
			r.fail(code.Syntax, h.At(syntax.SZ), quote(syntax.SZ, text)+" is not a board size")
			return false
		}
		if min(width, height) < 1 || max(width, height) > rules.MaxSize {
			r.fail(code.Limit, h.At(syntax.SZ),
				fmt.Sprintf("%s is outside 1x1 to %[2]dx%[2]d", quote(syntax.SZ, text), rules.MaxSize))
			return false
		}
	}
	r.setSize(width, height)
	return true
}

func (r *Record) setSize(width, height int) {
	r.Width, r.game.Width = width, width
	r.Height, r.game.Height = height, height
}
