package write

import (
	"cmp"
	"strconv"
	"strings"

	"kifu/internal/record/parsed"
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

// form gives a value as FF[4] spells it, and reports whether it can.
type form func(text string) (string, bool)

// forms holds the properties whose values are no free text.
var forms = func() (forms [syntax.Properties]form) {
	for names, f := range map[string]form{
		"BL WL V KM": realForm, "MN OB OW PM ST": wholeForm, "BM DM GB GW HO TE UC": emphasisForm, "DO IT KO": noneForm,
		"TM": secondsForm, "HA": handicapForm, "RE": resultForm, "DT": dateForm,
	} {
		for name := range strings.FieldsSeq(names) {
			forms[syntax.PropertyNamed(name)] = f
		}
	}
	return forms
}()

func realForm(text string) (string, bool) {
	if strings.Trim(text, "+-.0123456789") == "" {
		_, err := strconv.ParseFloat(text, 64)
		return text, err == nil
	}
	n, ok := phrase.Number(text)
	return words.Number(n), ok
}

func wholeForm(text string) (string, bool) {
	n, ok := phrase.Whole(text)
	return strconv.Itoa(n), ok
}

func emphasisForm(text string) (string, bool) {
	return cmp.Or(text, "1"), text == "" || text == "1" || text == "2"
}

func noneForm(text string) (string, bool) { return "", text == "" }

func secondsForm(text string) (string, bool) {
	if number, ok := realForm(text); ok {
		return number, true
	}
	seconds, ok := phrase.Seconds(text)
	return words.Number(seconds), ok
}

func (w *writer) copyInForm(d *node, v syntax.Value) {
	text := w.SimpleText(v)
	value, ok := forms[v.ID](text)
	if !ok && text == "" {
		return
	}
	if !ok || !d.set(v.ID, value) || v.ID == syntax.TM && value != text {
		w.keep(d, v)
	}
}

// copyEmptyList keeps the two that mean something: they undo an earlier list.
func (w *writer) copyEmptyList(d *node, v syntax.Value) {
	if name := v.ID.String(); name == "DD" || name == "VW" {
		d.list(v.ID, name, "")
	}
}

// copyLabel takes LB, AR and LN, which start with a point, and the L of FF[3], whose points are lettered in order.
func (w *writer) copyLabel(d *node, v syntax.Value) {
	id := v.ID
	first, second, composed := strings.Cut(w.EscapedText(v), ":")
	p, isPoint := w.Point([]byte(first))
	if id == syntax.L && isPoint && w.OnBoard(p) {
		id, composed = syntax.LB, true
		second = parsed.FormatPoint(rules.Point{X: len(d.field(id, id.String()).values) % rules.MaxSize})[:1]
	}
	if isPoint && w.OnBoard(p) && composed {
		d.list(id, id.String(), parsed.FormatPoint(p)+":"+second)
	} else if first != "" {
		w.keep(d, v)
	}
}

func handicapForm(text string) (string, bool) {
	stones, ok := phrase.Whole(text)
	return strconv.Itoa(stones), ok && stones >= 2
}

var resultPattern = words.Pattern(`^(0|Draw|Void|\?|[BW]\+(\d+(\.\d+)?|R|Resign|T|Time|F|Forfeit)?)$`)

func resultForm(text string) (string, bool) { return text, resultPattern().MatchString(text) }

func dateForm(text string) (string, bool) {
	if phrase.IsStandardDate(text) {
		return text, true
	}
	return phrase.Dates(text)
}
