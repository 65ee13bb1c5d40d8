package phrase

import (
	"cmp"
	"slices"

	"kifu/internal/record/words"
	"kifu/rules"
)

// Ending is how a game ended.
type Ending uint8

// Won says no more than who did.
const (
	Won Ending = iota
	Counted
	Resigned
	TimedOut
	Forfeited
	Drawn
	Void
	Unfinished
)

var endings = map[role]Ending{
	resigns:    Resigned,
	midGame:    Resigned,
	timesOut:   TimedOut,
	forfeits:   Forfeited,
	draw:       Drawn,
	void:       Void,
	unfinished: Unfinished,
}

// Result is what a sentence says of a game.
type Result struct {
	Ending Ending
	Winner rules.Color
	// Amount is set for Counted, and Subject is the player that it was said of.
	Amount  Amount
	Subject rules.Color
	// Total is set if a player's whole area in zi stands beside the margin, and TotalOf is that player.
	Total   float64
	TotalOf rules.Color
	// Implied says that no word names a winner: it is only the player who has the amount.
	Implied bool
}

// A remark stands in brackets, or after the arrows of WBaduk.
var remarkPattern = words.Pattern(`\(.*|>>.*`)

// ReadResult reads who wins or loses, how, and by how much. It reports false unless
// every word has its place and all the clauses agree. A remark may follow.
func ReadResult(text string) (Result, bool) {
	text = normalise(text[:min(len(text), longestPhrase)])
	if result, ok := readSentence(tokens(text)); ok {
		return result, true
	}
	return readSentence(tokens(remarkPattern().ReplaceAllString(text, "")))
}

// clause is what is said of one player.
type clause struct {
	player rules.Color
	// said holds the roles of its words.
	said      map[role]bool
	hasAmount bool
	hasTotal  bool
}

func readSentence(list []token) (result Result, ok bool) {
	clauses := []*clause{{said: map[role]bool{}}}
	for len(list) > 0 {
		c, t := clauses[len(clauses)-1], list[0]
		amount, used := readAmount(list)
		isAmount := used > 0
		isLength := isAmount && used < len(list) && list[used].role == moves
		mayHaveTotal := isAmount && result.Total == 0
		isPlayer := t.role == black || t.role == white
		isForeign := t.role == unknown || namesKomi(t)
		endsOtherwise := endings[t.role] != Won && result.Ending != Won && endings[t.role] != result.Ending
		switch {
		case isLength:
			used++
		case mayHaveTotal && amount.isTotalBeside(result.Amount):
			c.hasTotal = true
			result.Total = amount.Value
		case mayHaveTotal && result.Amount.isTotalBeside(amount):
			for _, earlier := range clauses {
				earlier.hasTotal, earlier.hasAmount = earlier.hasAmount, earlier == c
			}
			result.Total, result.Amount = result.Amount.Value, amount
		case isAmount:
			c.hasAmount = true
			if result.Ending != Won {
				return Result{}, false
			}
			result = Result{Ending: Counted, Amount: amount}
		case isPlayer:
			clauses = name(clauses, map[role]rules.Color{black: rules.Black, white: rules.White}[t.role])
		case isForeign, endsOtherwise:
			return Result{}, false
		default:
			c.said[t.role] = true
			result.Ending = cmp.Or(endings[t.role], result.Ending)
		}
		list = list[max(used, 1):]
	}
	return conclude(result, clauses)
}

// name starts a player's clause. The words before the first name belong to that player's.
func name(clauses []*clause, player rules.Color) []*clause {
	if clauses[0].player == rules.Empty {
		clauses[0].player = player
		return clauses
	}
	return append(clauses, &clause{player: player, said: map[role]bool{}})
}

func conclude(result Result, clauses []*clause) (Result, bool) {
	if result.Ending >= Drawn {
		return result, !slices.ContainsFunc(clauses, func(c *clause) bool { return c.said[wins] || c.said[loses] })
	}
	for _, c := range clauses {
		winner := c.winner(len(clauses) == 1)
		if c.said[wins] && c.said[loses] || winner != rules.Empty && result.Winner == winner.Opponent() {
			return Result{}, false
		}
		result.Winner = cmp.Or(winner, result.Winner)
		if c.hasTotal {
			result.TotalOf = c.player
		}
		if c.hasAmount {
			result.Subject = c.player
			result.Implied = !c.said[wins] && !c.said[loses] && len(clauses) == 1
		}
	}
	return result, result.Winner != rules.Empty
}

// winner is who the clause says has won, or Empty. A name alone is the winner's only if there is no other.
func (c *clause) winner(alone bool) rules.Color {
	switch {
	case c.said[wins]:
		return c.player
	case c.said[loses]:
		return c.player.Opponent()
	case c.said[by] && alone, c.said[midGame]:
		return c.player
	case c.said[resigns], c.said[timesOut], c.said[forfeits]:
		return c.player.Opponent()
	case alone && !c.said[moves]:
		return c.player
	}
	return rules.Empty
}
