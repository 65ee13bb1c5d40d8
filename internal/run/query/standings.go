package query

import (
	"fmt"
	"hash/maphash"
	"maps"
	"slices"
	"strings"

	"kifu/internal/record/safe"
	"kifu/internal/run/names"
	"kifu/internal/run/row"
	"kifu/sgf"
)

// watch keeps what it takes to tell that standings may be wrong.
type watch struct {
	// seen holds a hash of the end of each game, and twice the first few games that ended as one before.
	seen  map[uint64]struct{}
	twice []string
	// again counts all the games that were seen before.
	again int
}

// mostWarnings is as many of a kind as a person would read.
const mostWarnings = 10

var seed = maphash.MakeSeed()

// add knows a game by its final board. One too short for that goes by its players and its round.
func (w *watch) add(r *row.Row) {
	const fewestMoves = 30
	identity := r.Position.String()
	if r.Moves < fewestMoves {
		identity = strings.Join([]string{r.Event, r.Round, r.Date, r.Black, r.White}, "\n")
	}
	if r.Status == sgf.Unreadable || r.Moves < fewestMoves && r.Round == "" {
		return
	}
	if w.seen == nil {
		w.seen = map[uint64]struct{}{}
	}
	key := maphash.String(seed, identity)
	if _, isTwice := w.seen[key]; !isTwice {
		w.seen[key] = struct{}{}
	} else if w.again++; w.again <= mostWarnings {
		w.twice = append(w.twice, fmt.Sprintf("%s, of %s and %s, is a game that is already counted.", r.Label(),
			r.Black, r.White))
	}
}

// Warnings tells, in sentences, of the games that standings count twice, and of the names that look like one.
func (g *Grouping) Warnings() []string {
	if !g.IsStandings() {
		return nil
	}
	g.joinCutNames()
	players := g.players()
	var alike []string
	var index names.Index
	for _, name := range players {
		if len(players) > mostPlayers {
			break
		}
		for _, other := range index.Near(name) {
			alike = append(alike, fmt.Sprintf("%s and %s look like one player.", other, name))
		}
		index.Add(name)
	}
	warnings := slices.Concat(g.watch.twice, alike[:min(len(alike), mostWarnings)])
	if more := g.watch.again + len(alike) - len(warnings); more > 0 {
		warnings = append(warnings, fmt.Sprintf("There are %d more such warnings. kifu audit lists them.", more))
	}
	for i := range warnings {
		warnings[i] = safe.Text(warnings[i])
	}
	return warnings
}

// mostPlayers is more than an event has. An archive's names are for an audit, which weighs how rare they are.
const mostPlayers = 5000

// players lists the names in the standings, in alphabetical order.
func (g *Grouping) players() (players []string) {
	for _, group := range g.groups {
		players = append(players, row.Spell(group.Values[g.player]))
	}
	slices.Sort(players)
	return slices.Compact(players)
}

// joinCutNames gives the games of a name that was cut short to the one player whose name starts so.
func (g *Grouping) joinCutNames() {
	if !g.IsStandings() {
		return
	}
	players := append(g.players(), "", "")
	for _, group := range slices.Collect(maps.Values(g.groups)) {
		name := row.Spell(group.Values[g.player])
		i, _ := slices.BinarySearch(players[:len(players)-2], name)
		if !names.MayBeCut(name) || !strings.HasPrefix(players[i+1], name) || strings.HasPrefix(players[i+2], name) {
			continue
		}
		delete(g.groups, group.key)
		group.Values[g.player] = players[i+1]
		whole := g.groupOf(group.Values)
		for measure, games := range group.counts {
			whole.counts[measure] += games
		}
	}
}
