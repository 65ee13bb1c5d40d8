// Package dialect knows what each source of records does its own way. Each source has a file.
package dialect

import (
	"kifu/internal/record/builder"
	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

// Dialect is the habits of one source.
type Dialect struct {
	Name       string
	recognises func(*parsed.Header) bool
	Aliases    []Alias
	// Units brings the komi and the margin to points. It is nil for a source that writes points.
	Units func(Terms) Terms
	// Rules is what the source plays when it names no rule set.
	Rules rules.Ruleset
	// Repeats is a property that the source writes twice in a node.
	Repeats syntax.Property
	// Sloppy says that a date, a margin or an HA that does not fit is usual there.
	Sloppy bool
	// DropsPasses says that passes are left out, so one colour can move twice.
	DropsPasses bool
	// OneStone says that White is compensated for HA[1], and LoneStone for one setup stone without HA.
	OneStone, LoneStone bool
	// AsItStands says that the source counts the board that its records end on.
	AsItStands bool
	// MarksAllPoints says that TB and TW hold every point that counts, so that the players gave any other to nobody.
	MarksAllPoints bool
	// DeductsProtection says that under territory rules it counts as if the protective moves had been played.
	DeductsProtection bool
	// Counts gives the source's own way of counting. It is nil for a source that follows the rule book.
	Counts func(set rules.Ruleset, handicap, year int) Practice
	// Amend changes a rule set by what else its RU says. It may be nil.
	Amend func(set rules.Ruleset, text string) rules.Ruleset
	// Professional says that the source holds only professional games, whatever their ranks say.
	Professional bool
	// AgreesDraws says that players can settle on a draw whatever the komi.
	AgreesDraws bool
	// Layout rearranges the star points of a handicap that HA alone gives. It may be nil.
	Layout func(h *parsed.Header, points []rules.Point)
}

// HasHabits reports whether an export must name the source, to be read as the original was.
func (d *Dialect) HasHabits() bool { return d.AsItStands || d.Sloppy }

// Alias is a source's own property, and the standard one that it stands for.
type Alias struct{ Own, Standard syntax.Property }

// Plain is SGF from no source that kifu knows.
var Plain = &Dialect{Units: guessUnits}

// exported is what kifu writes.
var exported = &Dialect{Name: parsed.Exporter, OneStone: true}

// Diagram is a board that was typed as text.
var Diagram = &Dialect{Name: "diagram", Units: guessUnits, AsItStands: true, recognises: writtenBy(builder.Diagram)}

// The first that recognises a record wins.
var sources = []*Dialect{
	kgs, ogs, fox, igs, dgs, littleGolem, playStrategy, cgos, minigo, leelaZero, Diagram, tygem, wbaduk, gogod, sina,
}

// ByTheBook is the KS of an export that is counted by the rule book, wherever it was played.
const ByTheBook = "book"

// Recognise returns how a record is written, and where the game was played.
// They differ for an export, which names its origin in KS or still bears its other signs.
func Recognise(h *parsed.Header) (written, origin *Dialect) {
	isExport, named := h.App(parsed.Exporter), ""
	if isExport {
		named = h.Text(syntax.KS)
	}
	origin = Plain
	for _, d := range sources {
		if named != ByTheBook && (d.Name == named || d.recognises(h)) {
			origin = d
			break
		}
	}
	if isExport {
		return exported, origin
	}
	return origin, origin
}

func writtenBy(app string) func(*parsed.Header) bool {
	return func(h *parsed.Header) bool { return h.App(app) }
}

func mentions(id syntax.Property, name string) func(*parsed.Header) bool {
	return func(h *parsed.Header) bool { return h.Mentions(id, name) }
}

func thirdStoneLowerRight(_ *parsed.Header, points []rules.Point) {
	if len(points) == 3 {
		points[2] = rules.Point{X: points[1].X, Y: points[0].Y}
	}
}
