package audit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/record/parsed"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/names"
	"kifu/internal/run/results"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/sgf"
)

// seat is who a record's name is in the table.
type seat struct {
	// name is empty for a stranger.
	name     string
	likeness names.Likeness
}

// filing puts the records of an event under the pairings of its table.
type filing struct {
	*List
	// seats is by the number of a name, and spelt holds the commonest right spelling of each of the table's.
	seats []seat
	spelt map[string]string
	// of holds each player's pairings, and records those of each pairing.
	of      map[string][]int
	records [][]int32
}

func (l *List) holdAgainstTable() {
	if l.Table == nil {
		return
	}
	f := filing{List: l, spelt: map[string]string{}, of: map[string][]int{},
		records: make([][]int32, len(l.Table.Pairings))}
	for i, p := range l.Table.Pairings {
		for _, name := range p.Players {
			f.of[name] = append(f.of[name], i)
		}
	}
	f.seat()
	// Records that fit well are filed first, so that a doubtful one takes only what is left.
	left := make([]int32, len(l.headers.all))
	for i := range left {
		left[i] = int32(i)
	}
	for _, fits := range []fit{f.hasPlayersAndRound, f.hasPlayers, f.hasOnePlayerAndRound} {
		left = slices.DeleteFunc(left, func(id int32) bool { return f.file(id, fits) })
	}
	for _, id := range left {
		c := l.load(id)
		message := fmt.Sprintf("the table has no game of %s and %s", cmp.Or(c.Black, "an unnamed player"),
			cmp.Or(c.White, "an unnamed player"))
		l.report(id, Problem{Code: NoPairing, Message: message, rank: unpaired})
	}
	for i, ids := range f.records {
		f.check(&l.Table.Pairings[i], ids)
	}
}

func (f *filing) seat() {
	var index names.Index
	for _, name := range f.Table.Players {
		index.Add(name)
	}
	for _, name := range f.headers.names.texts {
		var s seat
		isAmbiguous := false
		for _, listed := range append(index.Near(name), name) {
			likeness := names.Compare(name, listed)
			if f.of[listed] == nil || likeness < s.likeness {
				continue
			}
			s, isAmbiguous = seat{listed, likeness}, likeness == s.likeness && listed != name
		}
		if isAmbiguous {
			s = seat{}
		}
		if was, has := f.spelt[s.name]; s.likeness == names.Same &&
			(!has || f.headers.gamesOf(name) > f.headers.gamesOf(was)) {
			f.spelt[s.name] = name
		}
		f.seats = append(f.seats, s)
	}
}

// fit reports whether a record, with the table's names for its players, may be of a pairing.
type fit func(players [2]string, round string, pairing int) bool

func (f *filing) hasPlayers(players [2]string, _ string, pairing int) bool {
	listed := f.Table.Pairings[pairing].Players
	return players == listed || players == [2]string{listed[1], listed[0]}
}

func (f *filing) hasPlayersAndRound(players [2]string, round string, pairing int) bool {
	return f.hasPlayers(players, round, pairing) && isSameRound(round, f.Table.Pairings[pairing].Round)
}

// hasOnePlayerAndRound is for a record whose other name is a stranger's.
func (f *filing) hasOnePlayerAndRound(players [2]string, round string, pairing int) bool {
	return slices.Contains(players[:], "") && f.records[pairing] == nil &&
		isSameRound(round, f.Table.Pairings[pairing].Round)
}

func isSameRound(one, other string) bool {
	isNumbered := roundNumber().MatchString(one) && roundNumber().MatchString(other)
	return isNumbered && !areOtherRounds(one, other) || one != "" && strings.EqualFold(one, other)
}

func (f *filing) playersOf(id int32) [2]string {
	h := &f.headers.all[id]
	return [2]string{f.seats[h.players[0]].name, f.seats[h.players[1]].name}
}

// file takes the pairing that fits and has the fewest records, and of those one with the same colours.
func (f *filing) file(id int32, fits fit) bool {
	players := f.playersOf(id)
	candidates := slices.Clone(f.of[cmp.Or(players[0], players[1])])
	if candidates == nil {
		return false
	}
	round := f.load(id).Round
	candidates = slices.DeleteFunc(candidates, func(i int) bool { return !fits(players, round, i) })
	if len(candidates) == 0 {
		return false
	}
	cost := func(i int) int {
		return 2*len(f.records[i]) + map[bool]int{false: 1}[f.Table.Pairings[i].Players == players]
	}
	best := slices.MinFunc(candidates, func(a, b int) int { return cmp.Compare(cost(a), cost(b)) })
	f.records[best] = append(f.records[best], id)
	return true
}

func describe(p *results.Pairing) string {
	game := fmt.Sprintf("the game of %s and %s", p.Players[0], p.Players[1])
	if p.Round != "" {
		game += " in round " + p.Round
	}
	return game
}

func (f *filing) check(p *results.Pairing, ids []int32) {
	if ids == nil && !p.ByDefault {
		missing := &Problem{
			File: f.Table.Path, Fingerprint: parsed.Fingerprint([]byte(describe(p))), Code: NoRecord,
			Message: fmt.Sprintf("%s, on line %d, has no record", describe(p), p.Line), rank: unpaired,
		}
		if p.HasColors {
			missing.Black, missing.White = p.Players[0], p.Players[1]
		}
		f.problems = append(f.problems, missing)
	}
	for i, id := range ids {
		if i > 0 {
			message := fmt.Sprintf("%s is in %s too", describe(p), label(f.load(ids[0])))
			f.report(id, Problem{Code: TwoRecords, Message: message, rank: unpaired})
			continue
		}
		players, c := f.playersOf(id), f.load(id)
		if players[0] == p.Players[1] || players[1] == p.Players[0] {
			f.checkGame(id, c, p, [2]string{p.Players[1], p.Players[0]})
		} else {
			f.checkGame(id, c, p, p.Players)
		}
	}
}

// checkGame takes the table's names for the record's Black and White.
func (f *filing) checkGame(id int32, c *duplicates.Copy, p *results.Pairing, players [2]string) {
	for i, name := range []string{c.Black, c.White} {
		if f.seats[f.headers.all[id].players[i]].likeness != names.Same {
			f.report(id, Problem{
				Code: OddName, Message: fmt.Sprintf("the record has %s, but this is %s", cmp.Or(name, "no name"), describe(p)),
				Property: nameProperties[i], Value: cmp.Or(f.spelt[players[i]], players[i]), rank: unpaired,
			})
		}
	}
	var clashes []string
	differs := func(does bool, format string, args ...any) {
		if does {
			clashes = append(clashes, fmt.Sprintf(format, args...))
		}
	}
	winner := [...]string{rules.Black: players[0], rules.White: players[1]}[c.Recorded.Winner]
	hasResult := c.Recorded.Kind != sgf.NoResult && c.Recorded.Kind != sgf.Void
	outcome := map[bool]string{true: "a draw", false: "a win for " + p.Winner}[p.Winner == ""]
	differs(p.HasResult && hasResult && winner != p.Winner, "%s, but the record says %s", outcome, c.Recorded)
	differs(p.HasColors && players != p.Players, "%s as Black, but the record has %s", p.Players[0], c.Black)
	differs(areOtherRounds(c.Round, p.Round), "round %s, but the record has round %s", p.Round, c.Round)
	if p.Handicap != nil {
		differs(max(*p.Handicap, 1) != max(c.Handicap, 1), "a handicap of %d, but the record has %d", *p.Handicap, c.Handicap)
	}
	if p.Komi != nil && c.Komi != "" && (c.Handicap == 0 || p.Handicap != nil && *p.Handicap > 0) {
		differs(c.Komi != row.Spell(*p.Komi), "a komi of %s, but the record has %s", row.Spell(*p.Komi), c.Komi)
	}
	if clashes != nil {
		message := fmt.Sprintf("line %d of the table has %s", p.Line, strings.Join(clashes, "; it has "))
		f.report(id, Problem{Code: AgainstTable, Message: message, rank: unpaired})
	}
}
