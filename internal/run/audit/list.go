package audit

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"kifu/internal/run/duplicates"
	"kifu/internal/run/fixes"
	"kifu/internal/run/results"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
)

// List gathers the problems of a run. Call Close after use.
type List struct {
	// Known holds the problems of an earlier audit, which are left out.
	Known fixes.Baseline
	// Table, if set, is what the records are held against.
	Table *results.Table

	examiner *Examiner
	finder   *duplicates.Finder
	headers  headers
	problems []*Problem
	// of holds the problems of each readable game that has any, by its number in the finder.
	of           map[int32][]*Problem
	games, known int
	// err is the first failure of the temporary file.
	err error
}

// NewList makes the temporary file in which copies are compared.
func NewList(e *Examiner) (*List, error) {
	finder, err := duplicates.NewFinder(false)
	return &List{examiner: e, finder: finder, of: map[int32][]*Problem{}}, err
}

// Close removes the temporary file.
func (l *List) Close() { l.finder.Close() }

// Add takes the next game.
func (l *List) Add(c *Case) error {
	if !c.PassedOver {
		l.games++
	}
	l.problems = append(l.problems, c.problems...)
	if c.copy == nil {
		return nil
	}
	if id := l.headers.add(c); len(c.problems) > 0 {
		l.of[id] = c.problems
	}
	return l.finder.Add(c.copy)
}

// Compare looks for what only the games together show. The surer evidence comes first, and has the say on a game.
func (l *List) Compare(ctx context.Context) error {
	if err := l.finder.Compare(ctx); err != nil {
		return err
	}
	compareCopies := func() { l.err = cmp.Or(l.err, l.finder.Groups(l.compareCopies)) }
	for _, step := range []func(){l.holdAgainstTable, l.compareEvents, compareCopies, l.compareNames} {
		if ctx.Err() == nil {
			step()
		}
	}
	return cmp.Or(l.err, ctx.Err())
}

// load returns an empty copy if the temporary file fails, and Compare then reports that.
func (l *List) load(id int32) *duplicates.Copy {
	c, err := l.finder.Load(id)
	l.err = cmp.Or(l.err, err)
	return cmp.Or(c, new(duplicates.Copy))
}

// find returns a game's first problem with one of some codes, or nil.
func (l *List) find(id int32, codes ...string) *Problem {
	if i := slices.IndexFunc(l.of[id], func(p *Problem) bool { return slices.Contains(codes, p.Code) }); i >= 0 {
		return l.of[id][i]
	}
	return nil
}

// report adds a problem of a game, unless it has that fix already, or would not be listed.
func (l *List) report(id int32, p Problem) {
	isSame := func(other *Problem) bool { return p.Property != "" && other.Property == p.Property }
	if slices.ContainsFunc(l.of[id], isSame) || !l.headers.all[id].isSelected || !l.examiner.lists(&p) {
		return
	}
	c := l.load(id)
	p.File, p.Game, p.Fingerprint, p.Move = c.File, c.Game, fixes.Fingerprint(c.File, c.Fingerprint), c.Moves
	p.Black, p.White, p.Date, p.Comment = c.Black, c.White, c.Date, c.Comment
	if l.examiner.Boards {
		p.Row = l.examiner.board(c)
	}
	l.add(id, &p)
}

func (l *List) add(id int32, p *Problem) {
	l.problems, l.of[id] = append(l.problems, p), append(l.of[id], p)
}

// board reads a copy that was put aside. A row says so itself if that fails.
func (e *Examiner) board(c *duplicates.Copy) *row.Row {
	r := e.Referee
	r.Where, r.Scenes, r.Steps = nil, true, true
	drawn := r.Row(0, e.reread(c))
	drawn.Fingerprint = c.Fingerprint
	return drawn
}

// Ranked returns the problems that are new, the surest and gravest first. It is called once.
func (l *List) Ranked() []*Problem {
	l.problems = slices.DeleteFunc(l.problems, func(p *Problem) bool { return !l.examiner.lists(p) })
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
