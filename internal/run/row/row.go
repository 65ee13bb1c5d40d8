package row

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// Row is all that is printed about one game. It holds nothing of the reusable Record.
type Row struct {
	File   string
	Game   int
	Status sgf.Status
	// Fingerprint tells the record from others. It is set if the Referee is asked for it.
	Fingerprint string

	Width, Height      int
	Black, White, Date string
	// Rules is the rule set that Status follows, and OwnRules the record's.
	Rules, OwnRules           string
	Komi                      float64
	KomiAssumed, RulesAssumed bool
	Handicap, Moves           int
	Recorded                  sgf.Result
	Findings                  []sgf.Finding

	// These are set only where a field in use needs them.
	Event, Round, Place, BlackRank, WhiteRank string
	Year                                      int
	properties                                []string
	plays                                     []rules.Move

	// statedOnly hides the komi and the rules that kifu supplied.
	statesKomi, statedOnly bool

	// PassedOver says that Where does not select the game, or fails on it with WhereErr. Such a row may not be complete.
	PassedOver, tested bool
	WhereErr           error

	// Misread lists the points of a board from a picture that may be wrong.
	Misread  []rules.Point
	Position rules.Position
	Last     rules.Move
	// Report is nil under validate.
	Report *scoring.Report
	// Scenes shows the illegal moves, by the index of their finding, if they were asked for.
	Scenes map[int]Scene
	// Suggestions is nil unless they were sought for a faulty game. Mendings shows them, if scenes were asked for.
	Suggestions []sgf.Suggestion
	Mendings    []Mending
	Steps       []Step
}

// Counted reports whether the game has scores.
func (r *Row) Counted() bool { return r.Report != nil && len(r.Report.Scores) > 0 }

// EndedEarly reports whether the game was resigned, lost on time, forfeited or made void.
func (r *Row) EndedEarly() bool {
	return !slices.Contains([]scoring.Ending{"", scoring.Counted, scoring.Unfinished}, r.Report.Ending)
}

// OwnFirst returns the row as one game is shown to people: with the count under its own rules first.
func (r *Row) OwnFirst() *Row {
	if !r.Counted() {
		return r
	}
	other := *r
	other.Report = r.Report.OwnFirst()
	return &other
}

// Sekis lists the stones of each in a finished game. On an unfinished board, groups may only look like one.
func (r *Row) Sekis() [][]rules.Point {
	if !r.Counted() || r.Report.Ending != scoring.Counted {
		return nil
	}
	return r.Report.Map.Sekis()
}

// First returns the first finding of a severity.
func (r *Row) First(severity sgf.Severity) (sgf.Finding, bool) {
	for _, f := range r.Findings {
		if f.Severity == severity {
			return f, true
		}
	}
	return sgf.Finding{}, false
}

// Has reports whether there is a finding of a severity.
func (r *Row) Has(severity sgf.Severity) bool {
	_, found := r.First(severity)
	return found
}

// Label names the game: its file, and its number if it is not the first.
func (r *Row) Label() string { return Label(r.File, r.Game) }

// Label is Row.Label for a game that has no row.
func Label(file string, game int) string {
	if game > 1 {
		return file + " #" + strconv.Itoa(game)
	}
	return file
}

// Names spells points.
func (r *Row) Names(points []rules.Point) []string {
	names := make([]string, len(points))
	for i, p := range points {
		names[i] = p.Name(r.Height)
	}
	return names
}

// MoveName spells a move's point, or pass.
func (r *Row) MoveName(m rules.Move) string {
	if m.Pass {
		return "pass"
	}
	return m.Point.Name(r.Height)
}

// Describe words a finding as compilers do.
func (r *Row) Describe(f sgf.Finding) string {
	var line strings.Builder
	line.WriteString(r.File)
	if f.Line > 0 {
		fmt.Fprintf(&line, ":%d:%d", f.Line, f.Column)
	}
	fmt.Fprintf(&line, ": %s: ", f.Severity)
	if r.Game > 1 {
		fmt.Fprintf(&line, "game %d: ", r.Game)
	}
	fmt.Fprintf(&line, "%s [%s]", f.Message, f.Code)
	return line.String()
}

// Item is a difference in brief, such as "japanese: seki -2 A9 J9".
func (r *Row) Item(d scoring.Difference) string {
	points := words.Number(d.Points)
	if d.Points > 0 {
		points = "+" + points
	}
	return strings.Join(append([]string{d.To + ":", string(d.Cause), points}, r.Names(d.Where)...), " ")
}

// Added lists the moves that finished the game, such as "B D4, W pass".
func (r *Row) Added() string { return strings.Join(each(r.Report.Added, r.spellMove), ", ") }

func (r *Row) spellMove(m rules.Move) string { return m.Color.String()[:1] + " " + r.MoveName(m) }

// Gap is the distance between a counted game's highest and lowest margins.
func (r *Row) Gap() float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range r.Report.Scores {
		low = min(low, s.Margin())
		high = max(high, s.Margin())
	}
	return high - low
}

// GameRow gives the row of a result that embeds it.
func (r *Row) GameRow() *Row { return r }

// AsStated returns the row without the komi and the rules that kifu supplied.
func (r *Row) AsStated() *Row {
	stated := *r
	stated.statedOnly = true
	return &stated
}
