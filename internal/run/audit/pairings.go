package audit

import (
	"cmp"
	"fmt"
	"strings"

	"kifu/internal/record/parsed"
	"kifu/internal/record/phrase"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/names"
	"kifu/internal/run/results"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/sgf"
)

func (l *List) holdAgainstTable() {
	if l.Table == nil {
		return
	}
	f := filing{List: l, spelt: map[string]string{}, records: make([][]int32, len(l.Table.Pairings))}
	f.seat()
	for _, id := range f.file() {
		c := l.load(id)
		p := Problem{Code: NoPairing, rank: unpaired}
		p.Message = fmt.Sprintf("the table has no game of %s and %s",
			cmp.Or(c.Black, "an unnamed player"), cmp.Or(c.White, "an unnamed player"))
		if c.Moves == 0 && names.IsBye(c.Black) != names.IsBye(c.White) {
			p.Message, p.rank = "this is the record of a bye, which is no game", slight
		}
		l.report(id, p)
	}
	for i, ids := range f.records {
		f.check(&l.Table.Pairings[i], ids)
	}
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
		if i == 0 {
			f.checkGame(id, p)
			continue
		}
		message := fmt.Sprintf("%s is in %s too", describe(p), label(f.load(ids[0])))
		f.report(id, Problem{Code: TwoRecords, Message: message, rank: unpaired})
	}
}

func (f *filing) checkGame(id int32, p *results.Pairing) {
	c, seated := f.load(id), f.playersOf(id)
	// players holds the table's names for the record's Black and White.
	players, result := p.Players, p.Result
	isReversed := players[0] != players[1] && (seated[0] == players[1] || seated[1] == players[0])
	if isReversed {
		players = [2]string{players[1], players[0]}
	}
	if isReversed && !p.HasColors && result.Winner != rules.Empty {
		result.Winner = result.Winner.Opponent()
	}
	f.checkNames(id, c, p, players)

	var clashes []string
	line := fmt.Sprintf("line %d of the table", p.Line)
	if !f.confirmResult(id, witness{line, result, isReversed && p.HasColors}) {
		clashes = outcomeClashes(c, p, players)
	}
	if areOtherRounds(c.Round, p.Round) {
		clashes = append(clashes, fmt.Sprintf("round %s, but the record has round %s", p.Round, c.Round))
	}
	if areApart(c.Date, p.Date) {
		clashes = append(clashes, fmt.Sprintf("the date %s, but the record has %s", p.Date, c.Date))
	}
	if clash := handicapClash(c, p); clash != "" {
		clashes = append(clashes, clash)
	}
	if hasOtherKomi(c, p) && !f.confirmKomi(id, *p.Komi, line+" has a komi of "+row.Spell(*p.Komi)) {
		clashes = append(clashes, fmt.Sprintf("a komi of %s, but the record has %s", row.Spell(*p.Komi), c.Komi))
	}
	if clashes != nil {
		message := line + " has " + strings.Join(clashes, "; it has ")
		f.report(id, Problem{Code: AgainstTable, Message: message, rank: unpaired})
	}
}

// checkNames proposes the table's name only where the record's is like it, or is missing.
func (f *filing) checkNames(id int32, c *duplicates.Copy, p *results.Pairing, players [2]string) {
	for side, name := range []string{c.Black, c.White} {
		if f.seats[f.headers.all[id].players[side]].likeness == names.Same {
			continue
		}
		problem := Problem{Code: OddName, rank: unpaired}
		problem.Message = fmt.Sprintf("the record has %s, but this is %s", cmp.Or(name, "no name"), describe(p))
		if name == "" || names.Resemble(name, players[side]) {
			f.reportName(id, problem, side, cmp.Or(f.spelt[players[side]], players[side]))
		} else {
			f.report(id, problem)
		}
	}
}

// outcomeClashes compares the winner and the colours. players holds the table's names for the record's Black and White.
func outcomeClashes(c *duplicates.Copy, p *results.Pairing, players [2]string) (clashes []string) {
	winner := winnerOf(p.Result, p.Players)
	outcome, agrees := "a win for "+winner, winnerOf(c.Recorded, players) == winner
	switch p.Result.Kind {
	case sgf.Draw:
		outcome, agrees = "a draw", c.Recorded.Kind == sgf.Draw
	case sgf.Void:
		outcome, agrees = "no single winner", c.Recorded.Kind == sgf.Void
	case sgf.ByPoints:
		if agrees && c.Recorded.Kind == sgf.ByPoints && c.Recorded.Margin != p.Result.Margin {
			outcome, agrees = p.Result.String(), false
		}
	}
	if !agrees && p.Result.Kind != sgf.NoResult && c.Recorded.Kind != sgf.NoResult {
		clashes = append(clashes, fmt.Sprintf("%s, but the record says %s", outcome, c.Recorded))
	}
	if p.HasColors && players != p.Players {
		clashes = append(clashes, fmt.Sprintf("%s as Black, but the record has %s", p.Players[0], c.Black))
	}
	return clashes
}

func handicapClash(c *duplicates.Copy, p *results.Pairing) string {
	const leastFullKomi = 4
	komi, _ := phrase.Number(c.Komi)
	switch {
	case p.Handicap == nil:
	case max(*p.Handicap, 1) != max(c.Handicap, 1):
		return fmt.Sprintf("a handicap of %d, but the record has %d", *p.Handicap, c.Handicap)
	case *p.Handicap == 1 && p.Komi == nil && komi >= leastFullKomi:
		return "a handicap of one, which is a game without the full komi, but the record has a komi of " + c.Komi
	}
	return ""
}

// hasOtherKomi leaves out a game that the table takes for even, and the record does not.
func hasOtherKomi(c *duplicates.Copy, p *results.Pairing) bool {
	isComparable := c.Handicap == 0 || p.Handicap != nil && *p.Handicap > 0
	return p.Komi != nil && c.Komi != "" && isComparable && c.Komi != row.Spell(*p.Komi)
}
