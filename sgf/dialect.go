package sgf

import (
	"math"
	"slices"
	"strings"

	"kifu/internal/record/convert"
	"kifu/internal/record/syntax"
	"kifu/rules"
	"kifu/sgf/code"
)

// dialect is what one source of records does its own way.
type dialect struct {
	name       string
	recognises func(*header) bool
	aliases    []alias
	// units brings komi and result to points.
	units func(*conditions)
	// rules is what the source plays when it names no rule set.
	rules rules.Ruleset
	// repeats is a property that the source writes twice in a node.
	repeats syntax.Property
	// sloppy is the severity of a date, margin or HA that does not fit, if not Warning.
	sloppy Severity
	// dropsPasses says that passes are left out, so one colour can move twice.
	dropsPasses bool
	// oneStone says that White is compensated for HA[1], and loneStone for one setup stone without HA.
	oneStone, loneStone bool
	// asItStands says that the source counts the board that its records end on.
	asItStands bool
	// deductsProtection says that under territory rules it counts as if the protective moves had been played.
	deductsProtection bool
	// counts gives the source's own way of counting. It is nil for one that follows the rule book.
	counts func(*Record) Counting
	// professional says that the source holds only professional games, whatever their ranks say.
	professional bool
	// agreesDraws says that players can settle on a draw whatever the komi.
	agreesDraws bool
	// layout rearranges the star points of a handicap that HA alone gives. It may be nil.
	layout func(t *conditions, points []rules.Point)
}

// hasHabits reports whether an export must name the source, to be read as the original was.
func (d *dialect) hasHabits() bool { return d.asItStands || d.sloppy != "" }

// alias is a source's own property, and the standard one that it stands for.
type alias struct{ own, standard syntax.Property }

var plainSGF = dialect{units: guessUnits}

// exporter is the AP of the records that Write makes. Their values are final.
const exporter = "kifu"

const typedDiagram = "diagram"

// The first that recognises a record wins.
var dialects = []dialect{
	{
		name: exporter, units: inPoints, oneStone: true,
		recognises: func(h *header) bool { return h.app(exporter) },
	},
	{
		name: "KGS", units: inPoints, asItStands: true, layout: thirdStoneLowerRight,
		recognises: func(h *header) bool { return h.mentions(syntax.PC, "KGS") },
	},
	{
		name: "OGS", units: inPoints, asItStands: true, layout: thirdStoneLowerRight, counts: ogsCounting,
		repeats: syntax.C, oneStone: true, loneStone: true,
		recognises: func(h *header) bool { return h.mentions(syntax.PC, "OGS") },
	},
	{
		name: "Fox", units: foxUnits, asItStands: true, layout: foxLayout, counts: foxCounting, rules: rules.Japanese,
		repeats: syntax.AP, dropsPasses: true, deductsProtection: true, agreesDraws: true, oneStone: true, sloppy: Note,
		recognises: isFromFox,
	},
	{
		name: "IGS", units: inPoints, asItStands: true, rules: rules.Japanese, counts: igsCounting,
		recognises: func(h *header) bool {
			return h.mentions(syntax.PC, "IGS") || h.app(convert.UGF) || hasPandanetCopyright(h)
		},
	},
	{
		name: "DGS", units: inPoints, asItStands: true, rules: rules.Japanese,
		recognises: func(h *header) bool { return h.mentions(syntax.PC, "Dragon Go Server") },
	},
	{
		name: "CGOS", units: inPoints, asItStands: true, rules: rules.Chinese, counts: removesNoStones("cgos"),
		recognises: func(h *header) bool { return h.mentions(syntax.PC, "CGOS") },
	},
	{
		name: "Minigo", units: inPoints, asItStands: true, rules: rules.Chinese, counts: removesNoStones("minigo"),
		recognises: func(h *header) bool { return h.mentions(syntax.AP, "sgfgenerator") },
	},
	{
		name: "Leela Zero", units: inPoints, asItStands: true, rules: rules.Chinese, counts: removesNoStones("leela-zero"),
		recognises: func(h *header) bool {
			return h.mentions(syntax.PB, "Leela Zero") && h.mentions(syntax.PW, "Leela Zero")
		},
	},
	{
		name: typedDiagram, units: inPoints, asItStands: true,
		recognises: func(h *header) bool { return h.app(convert.Diagram) },
	},
	{
		name: "Tygem", units: inPoints, asItStands: true, rules: rules.Korean,
		recognises: func(h *header) bool { return h.app(convert.GIB) },
	},
	{
		name: "WBaduk", units: wbadukUnits, asItStands: true, rules: rules.Korean,
		recognises: func(h *header) bool { return h.app(convert.NGF) },
	},
	{
		name: "GoGoD", units: guessUnits, rules: rules.Japanese, sloppy: Note, professional: true,
		recognises: func(h *header) bool { return h.mentions(syntax.US, "GoGoD") },
	},
	{
		name: "Sina", units: guessUnits, sloppy: Note,
		recognises: func(h *header) bool {
			return len(h.raw(syntax.KO)) > 0 && !h.has(syntax.KM) || h.has(syntax.RD) && h.has(syntax.TE)
		},
		aliases: []alias{{syntax.KO, syntax.KM}, {syntax.RD, syntax.DT}, {syntax.HD, syntax.HA}, {syntax.TE, syntax.EV}},
	},
}

// isOwn reports whether kifu wrote the record. Only then do KS and KP mean what kifu means by them.
func (h *header) isOwn() bool { return h.app(exporter) || h.app(convert.Diagram) }

func recognise(h *header) *dialect {
	for i := range dialects {
		if dialects[i].recognises(h) {
			return &dialects[i]
		}
	}
	return &plainSGF
}

// origin is the source of a record. One that kifu wrote names it in KS, or still bears its other marks.
func origin(h *header) *dialect {
	if h.record.dialect.name != exporter {
		return h.record.dialect
	}
	for i := range dialects {
		d := &dialects[i]
		if d.name != exporter && (d.name == h.text(syntax.KS) || d.recognises(h)) {
			return d
		}
	}
	return &plainSGF
}

func (d *dialect) starPoints(t *conditions) []rules.Point {
	points := rules.HandicapPoints(t.record.Width, t.record.Height, t.ha)
	if points != nil && d.layout != nil {
		d.layout(t, points)
	}
	// Sources differ on the third stone, and White's first play on it settles the matter.
	if len(points) == 3 && t.record.Moves[0].Point == points[2] && !t.record.Moves[0].Pass {
		points[2] = rules.Point{X: t.record.Width - 1 - points[2].X, Y: t.record.Height - 1 - points[2].Y}
	}
	return points
}

func thirdStoneLowerRight(_ *conditions, points []rules.Point) {
	if len(points) == 3 {
		points[2] = rules.Point{X: points[1].X, Y: points[0].Y}
	}
}

func hasPandanetCopyright(h *header) bool {
	t := &h.record.tree
	return slices.ContainsFunc(t.ValuesOf(0), func(v syntax.Value) bool {
		return string(t.Data[v.At:v.Start]) == "CoPyright[" && strings.Contains(strings.ToUpper(t.SimpleText(v)), "PANDANET")
	})
}

func inPoints(*conditions) {}

func isQuarter(n float64) bool { return math.Mod(math.Abs(n), 0.5) == 0.25 }

// guessUnits is for sources that may write zi, which end in a quarter, or hundredths.
func guessUnits(t *conditions) {
	if slices.Contains([]float64{275, 325, 375, 450, 550, 650, 750}, t.komi) {
		komiFromHundredths(t)
	}
	inZi := isQuarter(t.komi)
	if inZi {
		t.setKomi(2*t.komi, "it is in zi")
		if t.rules.Name == "" {
			t.rules = rules.Chinese
			t.say(Note, code.Dialect, syntax.KM, "is in zi, which implies chinese rules")
		}
	}
	if inZi || isQuarter(t.result.Margin) {
		t.marginFromZi(t.result.Margin)
	}
}

// wbadukUnits: its Chinese text says zi for plain points.
func wbadukUnits(t *conditions) {
	if t.result.Kind == ByPoints && strings.Contains(t.text(syntax.RE), "子") && isWhole(t.result.Margin) {
		t.setResult(
			Result{Kind: ByPoints, Winner: t.result.Winner, Margin: t.result.Margin / 2},
			"WBaduk writes zi for points",
		)
	}
}
