package sgf

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"kifu/internal/record/syntax"
	"kifu/rules"
)

// Doubt is what was uncertain in the count that a record's marks come from.
type Doubt struct {
	// Stones are those that may be dead or alive.
	Stones []rules.Point
	// Excuse says how the recorded result could still be right under the rule set that Rules names.
	Rules, Excuse string
	// Chances gives the chance that the players' count has so many more points for Black than that of the marks.
	Chances map[int]float64
}

// The stones are written in KU, the excuse in KD and the chances in KC.
// KH seals them, with a sum that changes when a person edits the marks.
func isDoubt(id syntax.Property) bool {
	return id == syntax.KU || id == syntax.KD || id == syntax.KC || id == syntax.KH
}

// seal does not depend on how an editor orders or compresses the marks.
func seal(black, white []rules.Point) string {
	var text strings.Builder
	for _, points := range [][]rules.Point{black, white} {
		fmt.Fprintln(&text, slices.Compact(slices.Sorted(slices.Values(pointField(syntax.TB, points).values))))
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text.String())))
}

// excuseFor ties an excuse to the terms that it was found for.
func (r *Record) excuseFor() string { return fmt.Sprint(r.Result, " with komi ", r.Komi, " under ") }

func (w *writer) doubtFields() []field {
	doubt := w.options.Doubt
	if len(doubt.Stones) == 0 && doubt.Excuse == "" && doubt.Chances == nil {
		return nil
	}
	fields := []field{
		pointField(syntax.KU, doubt.Stones),
		newField(syntax.KH, seal(w.options.BlackMarks, w.options.WhiteMarks)),
	}
	if doubt.Excuse != "" {
		fields = append(fields, newField(syntax.KD, escape(w.record.excuseFor()+doubt.Rules+"; "+doubt.Excuse)))
	}
	chances := newField(syntax.KC)
	for _, gain := range slices.Sorted(maps.Keys(doubt.Chances)) {
		chances.values = append(chances.values, fmt.Sprintf("%d:%.4g", gain, doubt.Chances[gain]))
	}
	return append(fields, chances)
}

func (d *Doubt) addChance(text string) {
	var gain int
	var chance float64
	if _, err := fmt.Sscanf(text, "%d:%g", &gain, &chance); err != nil || !(chance >= 0 && chance <= 1) {
		return
	}
	if d.Chances == nil {
		d.Chances = map[int]float64{}
	}
	d.Chances[gain] = chance
}

// Doubt returns what Write stored with the marks, unless they have been changed since.
func (r *Record) Doubt() Doubt {
	var doubt Doubt
	if r.failed || r.mainLine == 0 {
		return doubt
	}
	t, sealed := &r.tree, false
	for _, v := range t.Values[t.ValuesBefore(r.lastPlay):t.ValuesBefore(r.mainLine)] {
		switch v.ID {
		case syntax.KU:
			doubt.Stones = r.appendPoints(doubt.Stones, v)
		case syntax.KD:
			if excuse, applies := strings.CutPrefix(t.SimpleText(v), r.excuseFor()); applies {
				doubt.Rules, doubt.Excuse, _ = strings.Cut(excuse, "; ")
			}
		case syntax.KC:
			doubt.addChance(t.SimpleText(v))
		case syntax.KH:
			sealed = t.SimpleText(v) == seal(r.Marks())
		}
		if len(doubt.Stones) > r.Width*r.Height {
			return Doubt{}
		}
	}
	if !sealed {
		return Doubt{}
	}
	return doubt
}
