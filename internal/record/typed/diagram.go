package typed

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/fault"
	"kifu/internal/record/spoken"
	"kifu/rules"
)

// Given is what the user says of a typed position. It outranks what the text does.
type Given struct {
	// Prisoners is by the colour that has taken them, and nil where it is not given.
	Prisoners [3]*int
	Next      rules.Color
}

// ConvertDiagram takes decoded text.
func (given Given) ConvertDiagram(text string) (builder.Result, error) {
	built, lines := builder.New(builder.Diagram, text)
	f, grids := newFacts(built, "diagram"), findGrids(withPlainRows(text))
	if len(grids) == 0 {
		return builder.Result{}, errors.New("the diagram has no rows")
	}
	if len(grids) > 1 {
		return builder.Result{}, grids[1].rows[0].fault("starts a second grid, or the line before it is not a row")
	}
	g := grids[0]
	if err := cmp.Or(g.check(), f.readAround(g, lines), f.checkSize(g)); err != nil {
		return builder.Result{}, err
	}
	for color, n := range given.Prisoners {
		f.taken[color] = cmp.Or(n, f.taken[color])
	}
	if f.next = cmp.Or(given.Next, f.next); f.next == rules.Empty && g.heading == nil {
		f.Note(fault.AssumedTurn, "the diagram does not say whose turn it is; Black's is assumed")
	}
	f.Set("SZ", fmt.Sprint(len(g.rows[0].signs), ":", len(g.rows)))
	f.Set("HA", strings.TrimPrefix(f.values["HA"], "0"))
	f.Set("KQ", strings.ToUpper(strings.Join(f.unsure, " ")))
	f.writeHeader()
	stones, err := f.placeStones(g)
	if err != nil {
		return builder.Result{}, err
	}
	f.setPrisoners(stones, f.playNumbered(g))
	return f.Finish(), nil
}

// readAround reads the lines above and below a board, and the words beside its rows.
func (f *facts) readAround(g *grid, lines []string) error {
	first, isOwn := g.rows[0].line, false
	for i, text := range lines {
		if i >= first && i < first+len(g.rows) {
			text = g.rows[i-first].note
		} else if m := senseisHeading().FindString(text); m != "" {
			text = text[len(m):]
		}
		// Under its key, kifu explains the board that it draws. That speaks of all the rule sets, and sets none.
		if isOwn = isOwn || strings.HasPrefix(text, "X Black   O White"); isOwn && strings.HasSuffix(text, ".") {
			f.Say(builder.RootLine, text)
			continue
		}
		_, text = cutColumns(strings.TrimPrefix(text, "$$"))
		if err := f.read(i, builder.RootLine, text); err != nil {
			return err
		}
	}
	return nil
}

// checkSize holds the board against a size that the text names.
// Without one, a board that is nearly square has likely lost a line.
func (f *facts) checkSize(g *grid) error {
	first, across, down := g.rows[0], len(g.rows[0].signs), len(g.rows)
	if x, y := f.size(); f.values["SZ"] != "" {
		if [2]int{x, y} != [2]int{across, down} && [2]int{y, x} != [2]int{across, down} {
			return first.fault("starts a board of %dx%d, but the text says %dx%d", across, down, x, y)
		}
		return nil
	}
	if gap := max(across-down, down-across); gap == 1 || gap > 1 && slices.Contains(spoken.UsualSizes, max(across, down)) {
		const message = "the board has %d columns and %d rows; if none is missing, write %[1]dx%[2]d above it"
		f.Warn(first.line, fault.BadValue, fmt.Sprintf(message, across, down))
	}
	return nil
}

// setPrisoners works out their difference if none are given, and marks that with a question mark. Every turn has put
// a stone on the board or, as a prisoner or a pass stone, into the opponent's lid. It takes Black's lead in stones,
// and who was to play on that board.
func (f *facts) setPrisoners(stones int, next rules.Color) {
	black, white := f.taken[rules.Black], f.taken[rules.White]
	if black != nil || white != nil {
		f.Set("KP", fmt.Sprint(*cmp.Or(black, new(0)), ":", *cmp.Or(white, new(0))))
		return
	}
	turns := max(builder.Number(f.values["HA"])-1, 0)
	if next == rules.White {
		turns++
	}
	f.Set("KP", fmt.Sprint(max(stones-turns, 0), ":", max(turns-stones, 0), "?"))
}
