package audit

import (
	"cmp"
	"slices"
	"strings"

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
	// seats is by the number of a name. spelt holds the commonest right spelling of each name of the table.
	seats []seat
	spelt map[string]string
	// records holds the records of each pairing.
	records [][]int32
}

func (f *filing) seat() {
	var index names.Index
	isListed := map[string]bool{}
	for _, name := range f.Table.Players {
		index.Add(name)
		isListed[name] = true
	}
	for _, name := range f.headers.names.texts {
		var s seat
		isAmbiguous := false
		for _, listed := range append(index.Near(name), name) {
			likeness := names.Compare(name, listed)
			if isListed[listed] && likeness >= s.likeness {
				s, isAmbiguous = seat{listed, likeness}, likeness == s.likeness && listed != name
			}
		}
		if isAmbiguous {
			s = seat{}
		}
		was, isSpelt := f.spelt[s.name]
		if s.likeness == names.Same && (!isSpelt || f.headers.gamesOf(name) > f.headers.gamesOf(was)) {
			f.spelt[s.name] = name
		}
		f.seats = append(f.seats, s)
	}
}

// playersOf returns the table's names for a record's Black and White.
func (f *filing) playersOf(id int32) [2]string {
	h := &f.headers.all[id]
	return [2]string{f.seats[h.players[0]].name, f.seats[h.players[1]].name}
}

// The clues to which game a record or a pairing is, beside its players. A later clue outweighs all earlier ones.
const (
	// byMeeting is the number of the game among all games of the same two players.
	byMeeting = iota
	byColors
	byWinner
	byDate
	byRound
	clueKinds
)

// card describes a record or a pairing. A clue that is not known is empty.
type card struct {
	// players is in alphabetical order.
	players [2]string
	clues   [clueKinds]string
}

func newCard(players [2]string, round, date string, result sgf.Result) card {
	c := card{players: [2]string{min(players[0], players[1]), max(players[0], players[1])}}
	c.clues[byColors] = players[0]
	c.clues[byWinner] = winnerOf(result, players)
	if result.Kind == sgf.Draw {
		c.clues[byWinner] = "\x00draw"
	}
	c.clues[byDate], _ = row.Date.Standard(date)
	c.clues[byRound] = cmp.Or(roundNumber(round), strings.ToLower(round))
	return c
}

// winnerOf picks the winner's name from Black's and White's, or gives "".
func winnerOf(result sgf.Result, players [2]string) string {
	return [...]string{rules.Black: players[0], rules.White: players[1]}[result.Winner]
}

// with returns a card that has only the clues in a set, which has a bit for each. It reports whether they are known.
func (c card) with(set int) (_ card, isKnown bool) {
	for kind := range c.clues {
		if set>>kind&1 == 0 {
			c.clues[kind] = ""
		} else if c.clues[kind] == "" {
			return c, false
		}
	}
	return c, true
}

// numberMeetings counts the games of each pair of players, in the order given.
func numberMeetings(cards []card, order []int32) {
	met := map[[2]string]int{}
	for _, i := range order {
		met[cards[i].players]++
		cards[i].clues[byMeeting] = row.Spell(met[cards[i].players])
	}
}

func pairingCards(pairings []results.Pairing) []card {
	cards := make([]card, len(pairings))
	for i, p := range pairings {
		cards[i] = newCard(p.Players, p.Round, p.Date, p.Result)
		if !p.HasColors {
			cards[i].clues[byColors] = ""
		}
	}
	order := upTo(len(cards))
	slices.SortStableFunc(order, func(i, k int32) int {
		a, b := cards[i].clues, cards[k].clues
		return cmp.Or(cmp.Compare(a[byDate], b[byDate]), len(a[byRound])-len(b[byRound]), cmp.Compare(a[byRound], b[byRound]))
	})
	numberMeetings(cards, order)
	return cards
}

func (f *filing) recordCards() []card {
	all := f.headers.all
	cards := make([]card, len(all))
	for id := range int32(len(all)) {
		c := f.load(id)
		cards[id] = newCard(f.playersOf(id), c.Round, c.Date, c.Recorded)
	}
	dated := slices.DeleteFunc(upTo(len(all)), func(id int32) bool { return all[id].day == 0 })
	slices.SortStableFunc(dated, func(a, b int32) int { return cmp.Compare(all[a].day, all[b].day) })
	numberMeetings(cards, dated)
	return cards
}

// file puts each record under a pairing, and returns the records that fit none.
// Records that agree with a pairing in more are filed first, so that a doubtful record takes only what is left.
func (f *filing) file() (left []int32) {
	records, pairings := f.recordCards(), pairingCards(f.Table.Pairings)
	left = upTo(len(records))
	fileBy := func(key func(card) (card, bool), mayShare bool) {
		open := map[card][]int{}
		for i, c := range pairings {
			if k, isKnown := key(c); isKnown && (mayShare || f.records[i] == nil) {
				open[k] = append(open[k], i)
			}
		}
		left = slices.DeleteFunc(left, func(id int32) bool {
			k, isKnown := key(records[id])
			if !isKnown || len(open[k]) == 0 {
				return false
			}
			f.records[open[k][0]] = append(f.records[open[k][0]], id)
			if !mayShare {
				open[k] = open[k][1:]
			}
			return true
		})
	}
	for set := 1<<clueKinds - 1; set >= 0; set-- {
		key := func(c card) (card, bool) { return c.with(set) }
		fileBy(key, false)
		if set == 1<<byRound || set == 0 {
			fileBy(key, true) // a second record of one game
		}
	}
	// A record with one stranger's name goes by its other player and its round.
	hasNoStranger := func(id int32) bool { return records[id].players[0] != "" }
	unpaired := slices.DeleteFunc(slices.Clone(left), func(id int32) bool { return !hasNoStranger(id) })
	left = slices.DeleteFunc(left, hasNoStranger)
	for side := range 2 {
		fileBy(func(c card) (card, bool) {
			if c.players[0] != "" {
				c.players = [2]string{"", c.players[side]}
			}
			return c.with(1 << byRound)
		}, false)
	}
	return slices.Sorted(slices.Values(append(left, unpaired...)))
}
