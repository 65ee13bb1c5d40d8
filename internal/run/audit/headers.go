package audit

import (
	"iter"
	"math"

	"kifu/internal/run/names"
	"kifu/internal/run/row"
	"kifu/scoring"
)

// header is the little of a game that stays in memory. Its names and its event are numbers, and 0 is none.
type header struct {
	players [2]int32
	event   int32
	// day is YYYYMMDD, with 00 for a part that the date lacks, or 0.
	day int32
	// komi is NaN unless the game is even, and states it.
	komi float32
	// isExact says that a server wrote the record, and matches that the count bears out its result and so its komi.
	isExact, matches bool
	// isSelected says that its problems are listed. Any game is evidence about the others.
	isSelected bool
}

func (h *header) year() int32 { return h.day / 10_000 }

// numbering gives each text a number, from 1.
type numbering struct {
	numbers map[string]int32
	texts   []string
}

func (n *numbering) number(text string) int32 {
	if n.numbers == nil {
		n.numbers, n.texts = map[string]int32{"": 0}, []string{""}
	}
	number, isKnown := n.numbers[text]
	if !isKnown {
		number = int32(len(n.texts))
		n.numbers[text], n.texts = number, append(n.texts, text)
	}
	return number
}

// headers holds the headers of all readable games, by their numbers in the finder.
type headers struct {
	all           []header
	names, events numbering
	// games counts the games of each name.
	games []int32
}

func (hs *headers) add(c *Case) (id int32) {
	h := header{event: hs.events.number(c.copy.Event), komi: float32(math.NaN()), isExact: c.copy.Exact}
	h.matches = c.Counted() && c.Report.Verdict == scoring.Matches
	h.isSelected = !c.PassedOver
	for i, name := range []string{c.Black, c.White} {
		h.players[i] = hs.names.number(names.Player(name))
		hs.games = append(hs.games, make([]int32, len(hs.names.texts)-len(hs.games))...)
		hs.games[h.players[i]]++
	}
	if day := row.Date.Number(c.Date); !math.IsNaN(day) {
		h.day = int32(day)
	}
	if c.copy.Komi != "" && c.Handicap == 0 {
		h.komi = float32(c.Komi)
	}
	hs.all = append(hs.all, h)
	return int32(len(hs.all) - 1)
}

func (hs *headers) gamesOf(name string) int32 { return hs.games[hs.names.numbers[names.Player(name)]] }

// runs yields, in order, the stretches of a list that share a key other than 0.
func runs[T any](list []T, key func(T) int32) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for start, end := 0, 0; start < len(list); start = end {
			for end < len(list) && key(list[end]) == key(list[start]) {
				end++
			}
			if key(list[start]) != 0 && !yield(list[start:end]) {
				return
			}
		}
	}
}

// upTo lists the numbers from 0 that are below n.
func upTo(n int) []int32 {
	numbers := make([]int32, n)
	for i := range numbers {
		numbers[i] = int32(i)
	}
	return numbers
}

// nameProperties has Black's first.
var nameProperties = [2]string{"PB", "PW"}
