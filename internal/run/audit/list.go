package audit

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"kifu/internal/run/batch"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/fixes"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/sgf"
)

// List gathers the problems of a run. Call Close after use.
type List struct {
	// Known holds the problems of an earlier audit, which are left out.
	Known fixes.Baseline

	examiner     *Examiner
	finder       *duplicates.Finder
	problems     []*Problem
	games, known int
}

// NewList makes the temporary file in which copies are compared.
func NewList(e *Examiner) (*List, error) {
	finder, err := duplicates.NewFinder(false)
	return &List{examiner: e, finder: finder}, err
}

// Close removes the temporary file.
func (l *List) Close() { l.finder.Close() }

// Add takes the next game.
func (l *List) Add(c *Case) error {
	l.games++
	l.problems = append(l.problems, c.problems...)
	if c.copy == nil {
		return nil
	}
	return l.finder.Add(c.copy)
}

// Compare looks for what only the games together show.
func (l *List) Compare(ctx context.Context) error {
	return cmp.Or(l.compareKomi(ctx), l.finder.Compare(ctx), l.finder.Groups(l.addConflicts))
}

// compareKomi tallies only the events that have a result to explain.
func (l *List) compareKomi(ctx context.Context) error {
	type terms struct{ event, komi string }
	games, withKomi := map[string]int{}, map[terms]int{}
	for _, p := range l.problems {
		if p.event != "" {
			games[p.event] = 0
		}
	}
	if len(games) == 0 {
		return nil
	}
	err := l.finder.Each(func(c *duplicates.Copy) error {
		if _, wanted := games[c.Event]; wanted && c.Komi != "" {
			games[c.Event]++
			withKomi[terms{c.Event, c.Komi}]++
		}
		return ctx.Err()
	})
	for _, p := range l.problems {
		if others := games[p.event] - 1; p.event != "" && 2*withKomi[terms{p.event, row.Spell(p.komi)}] > others {
			p.explainByKomi()
		}
	}
	return err
}

func (l *List) addConflicts(g *duplicates.Group) error {
	for _, pair := range g.Clashes() {
		m, other := pair[0], pair[1]
		message := fmt.Sprintf(
			"this copy has %s, but %s has %s",
			g.Terms(m),
			row.Label(other.File, other.Game),
			g.Terms(other),
		)
		p := &Problem{
			File: m.File, Game: m.Game, Fingerprint: m.Fingerprint,
			Code: Conflict, Message: message, Move: m.Moves, rank: conflicting,
		}
		if l.examiner.Boards {
			p.Row = l.examiner.board(m.Copy)
		}
		l.problems = append(l.problems, p)
	}
	return nil
}

// board reads a copy that was put aside. A row says so itself if that fails.
func (e *Examiner) board(c *duplicates.Copy) *row.Row {
	game := batch.Game{Name: c.File, Number: c.Game}
	reader, _ := sgf.NewReader(bytes.NewReader(c.Text), sgf.ReadOptions{}) // no encoding is named
	game.Record, game.Err = reader.Read()
	r := e.Referee
	r.Where, r.Scenes, r.Steps = nil, true, true
	drawn := r.Row(0, game)
	drawn.Fingerprint = c.Fingerprint
	return drawn
}

// Ranked returns the problems that are new, the surest and gravest first. It is called once.
func (l *List) Ranked() []*Problem {
	l.problems = slices.DeleteFunc(l.problems, func(p *Problem) bool { return p.rank == slight && !l.examiner.Verbose })
	if l.Known != nil {
		l.dropKnown()
	}
	slices.SortStableFunc(l.problems, compare)
	return l.problems
}

func (l *List) dropKnown() {
	described := make([]fixes.Problem, len(l.problems))
	for i, p := range l.problems {
		described[i] = fixes.Problem{File: p.File, Game: p.Game, Fingerprint: p.Fingerprint, Code: p.Code, Message: p.Message}
	}
	var fresh []*Problem
	for i, isKnown := range l.Known.Knows(described) {
		if !isKnown {
			fresh = append(fresh, l.problems[i])
		}
	}
	l.known = len(l.problems) - len(fresh)
	l.problems = fresh
}

// Totals counts the ranked problems by their code.
func (l *List) Totals() []totals.Total {
	byCode := map[string]int{}
	for _, p := range l.problems {
		byCode[p.Code]++
	}
	lines := []totals.Total{
		{Key: "games", Label: "Games", Number: l.games},
		{Key: "problems", Label: "Problems", Number: len(l.problems)},
	}
	codes := slices.SortedFunc(
		maps.Keys(byCode),
		func(a, b string) int { return cmp.Or(byCode[b]-byCode[a], cmp.Compare(a, b)) },
	)
	for _, code := range codes {
		lines = append(lines, totals.Total{Key: code, Label: "Problems: " + code, Number: byCode[code]})
	}
	if l.Known != nil {
		lines = append(lines, totals.Total{Key: "known", Label: "Known from the baseline", Number: l.known})
	}
	return lines
}
