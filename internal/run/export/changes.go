package export

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/internal/run/audit"
	"kifu/internal/run/row"
	"kifu/sgf"
)

// Changes holds the fixes that a person has accepted.
type Changes struct {
	path   string
	byGame map[audit.Game][]audit.Line
	// met holds the games that the run has come to. Only Meet writes it.
	met map[audit.Game]bool
}

// ReadChanges reads an audit's CSV. Rows that propose nothing are passed over.
func ReadChanges(path string) (*Changes, error) {
	lines, err := audit.ReadSheet(path, "property", "value")
	c := &Changes{path: path, byGame: map[audit.Game][]audit.Line{}, met: map[audit.Game]bool{}}
	// The last moves come first, so that taking one out changes no number that is still to come.
	move := func(line audit.Line) int {
		number, _ := phrase.Whole(line.Property)
		return number
	}
	slices.SortStableFunc(lines, func(a, b audit.Line) int { return move(b) - move(a) })
	for _, line := range lines {
		if line.Property != "" || line.Value != "" {
			c.byGame[line.Game] = append(c.byGame[line.Game], line)
		}
	}
	return c, err
}

func (c *Changes) fault(line audit.Line, why any) string {
	return fmt.Sprintf("%s:%d: %v", c.path, line.Number, why)
}

// apply returns the record with the changes that are valid, and notes the others.
func (c *Changes) apply(g *Game, record *sgf.Record) *sgf.Record {
	done := map[string]audit.Line{}
	for _, line := range c.byGame[audit.GameOf(g.File, g.Number)] {
		name := strings.ToUpper(line.Property)
		earlier, isRepeated := done[name]
		changed, err := record.With(line.Property, line.Value)
		switch {
		case line.Property == "" || line.Value == "":
			g.Faults = append(g.Faults, c.fault(line, "a change needs both a property and a value"))
		case isRepeated && earlier.Value != line.Value:
			g.Faults = append(g.Faults, c.fault(line, fmt.Sprintf("line %d gives %s another value", earlier.Number, name)))
		case isRepeated:
		case err != nil:
			g.Faults = append(g.Faults, c.fault(line, err))
		default:
			record, done[name] = changed, line
			g.Remarks = append(g.Remarks, "applied: "+name+" "+line.Value)
		}
	}
	return record
}

// Meet notes that a game is written.
func (c *Changes) Meet(g *Game) {
	if game := audit.GameOf(g.File, g.Number); c.byGame[game] != nil {
		c.met[game] = true
	}
}

// Unmet words the rows that fit no game, in the order of the file.
func (c *Changes) Unmet() (faults []string) {
	lines := slices.Concat(slices.Collect(maps.Values(c.byGame))...)
	slices.SortFunc(lines, func(a, b audit.Line) int { return cmp.Compare(a.Number, b.Number) })
	for _, line := range lines {
		if !c.met[line.Game] {
			faults = append(
				faults,
				c.fault(line, row.Label(line.File, line.Game.Number)+" is not among the games that are written"),
			)
		}
	}
	return faults
}
