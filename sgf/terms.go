package sgf

import (
	"cmp"
	"math"
	"strings"
	"time"

	"kifu/internal/code"
	"kifu/internal/words"
	"kifu/rules"
)

// terms are the conditions and the result of a game, on their way from the raw values to the Record.
type terms struct {
	*header
	rules    rules.Ruleset
	komi     float64
	hasKomi  bool
	ha       int
	result   Result
	inPoints bool // the margin's unit is known, and it has been converted
}

func (r *Record) readTerms(h *header, defaultRules rules.Ruleset) {
	for own, standard := range r.dialect.aliases {
		h.alias(own, standard)
	}
	t := terms{header: h}
	t.readRules()
	t.readNumbers()
	t.readResult()
	r.dialect.units(&t)
	r.readHandicap(&t)

	if t.rules.Name == "" && r.dialect.rules.Name != "" {
		t.rules = r.dialect.rules
		r.findings.say(Note, code.Dialect, 0, "no rule set is named; games from "+r.dialect.name+" are read as "+t.rules.Name)
	}
	r.Rules, r.RulesAssumed = cmp.Or(t.rules, defaultRules), t.rules.Name == ""
	if r.RulesAssumed && len(h.raw(propRU)) > 0 {
		h.say(Note, code.AssumedRules, propRU, "is not a known rule set; "+r.Rules.Name+" is assumed")
	} else if r.RulesAssumed {
		r.findings.say(Note, code.AssumedRules, 0, "no rule set is named; "+r.Rules.Name+" is assumed")
	}
	r.Komi, r.KomiAssumed, r.Result = t.komi, !t.hasKomi, t.result
	if r.KomiAssumed {
		r.Komi = r.Rules.KomiFor(r.Handicap)
		r.findings.say(Note, code.AssumedKomi, h.at(propKM), "no komi is given; "+words.Number(r.Komi)+" is assumed, as in "+r.Rules.Name+" rules")
	} else if margin, counted := r.Result.Points(); counted && !isWhole(margin+r.Komi) {
		h.say(cmp.Or(r.dialect.sloppy, Warning), code.ImpossibleMargin, propRE, "is not possible with a komi of "+words.Number(r.Komi))
	}
	if r.Date = h.text(propDT); r.Date != "" && !isDate(r.Date) {
		h.say(cmp.Or(r.dialect.sloppy, Warning), code.BadDate, propDT, "is not a date of the form YYYY-MM-DD")
	}
}

func isWhole(n float64) bool { return math.Abs(n-math.Round(n)) < 1e-6 }

func (t *terms) readRules() {
	text := t.text(propRU)
	if set, ok := kataGoRules(t, text); ok {
		t.rules = set
		t.record.asItStands = true
		return
	}
	if t.rules, _ = rules.Lookup(text); t.rules == rules.Ing {
		t.say(Note, code.Dialect, propRU, "is judged by positional superko; Ing's own ko rule is not applied")
	}
}

func (t *terms) readNumbers() {
	if text := t.text(propKM); text != "" {
		if t.komi, t.hasKomi = parseNumber(text); !t.hasKomi {
			t.readWordedKomi(text)
		}
	}
	if text := t.text(propHA); text != "" {
		var ok bool
		if t.ha, ok = parseWhole(text); !ok || t.ha < 0 {
			t.ha = 0
			t.say(Warning, code.BadValue, propHA, "is not a number of stones, and is ignored")
		}
	}
}

// readWordedKomi takes only an amount with a unit, such as 6目半. Digits among other text may be anything.
func (t *terms) readWordedKomi(text string) {
	points, hasUnit, ok := parseAmount(text)
	if t.hasKomi = ok && hasUnit; !t.hasKomi {
		t.say(Warning, code.BadKomi, propKM, "is not a number")
		return
	}
	if strings.ContainsAny(text, "-−逆倒") {
		points = -points
	}
	t.setKomi(points, "it is in words")
}

func (t *terms) readResult() {
	text := t.text(propRE)
	if result, ok := standardResult(text); ok {
		t.result = result
	} else if t.result, t.inPoints, ok = wordedResult(text); ok {
		t.say(Note, code.Dialect, propRE, "is read as "+cmp.Or(t.result.String(), "no result"))
	} else {
		t.say(Warning, code.BadResult, propRE, "is not a result")
	}
}

func (t *terms) setKomi(points float64, reason string) {
	t.komi = points
	t.say(Note, code.Dialect, propKM, "is read as "+words.Number(points)+" points: "+reason)
}

func (t *terms) setResult(result Result, reason string) {
	t.result, t.inPoints = result, true
	t.say(Note, code.Dialect, propRE, "is read as "+result.String()+": "+reason)
}

// marginFromZi doubles a margin that is given in zi.
func (t *terms) marginFromZi(zi float64) {
	if t.result.Kind == ByPoints && !t.inPoints {
		t.setResult(Result{Kind: ByPoints, Winner: t.result.Winner, Margin: 2 * zi}, "the margin is in zi")
	}
}

const (
	month    = `(0[1-9]|1[0-2])`
	day      = `(0[1-9]|[12]\d|3[01])`
	fullDate = `\d{4}(-` + month + `(-` + day + `)?)?`
)

var datePattern = lazyPattern(`^` + fullDate + `(,(` + fullDate + `|` + month + `-` + day + `|` + day + `))*$`)

// isDate reports whether text is a list of dates as FF[4] has them.
func isDate(text string) bool {
	if len(text) == len("2006-01-02") && !strings.Contains(text, ",") {
		_, err := time.Parse(time.DateOnly, text)
		return err == nil
	}
	return datePattern().MatchString(text)
}
