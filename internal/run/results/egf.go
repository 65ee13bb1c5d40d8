package results

import (
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
)

var (
	entryText = words.Pattern(`(?i)^(\d+)([-+=?])(?:0|(!?)/?([bw]?)(\d*)(!?))$`)
	komiText  = words.Pattern(`\bKM\[([^]]*)\]`)
	rankText  = words.Pattern(`(?i)^\d{1,2}(k|d|p|kyu|dan)$`)
)

// standing is a player's line.
type standing struct {
	line, place int
	name        string
	// entries holds the words at its end that can be one.
	entries []string
}

// entry is one round of a player's line.
type entry struct {
	opponent, handicap int
	outcome, color     string
	byDefault          bool
}

func entryOf(text string) entry {
	m := entryText().FindStringSubmatch(text)
	opponent, _ := strconv.Atoi(m[1]) // one that is too large is nobody's place
	handicap, _ := strconv.Atoi(m[5])
	return entry{opponent, handicap, m[2], strings.ToLower(m[4]), m[3]+m[6] != ""}
}

// answers reports whether two players' entries tell of one game.
func (e entry) answers(other entry) bool {
	outcomes := map[string]string{"+": "-", "-": "+", "=": "=", "?": "?"}
	bothAbsent := e.byDefault && e.outcome == "-" && other.outcome == "-"
	return (outcomes[e.outcome] == other.outcome || bothAbsent) && (e.color == "" || e.color != other.color) &&
		(e.handicap == other.handicap || min(e.handicap, other.handicap) == 0)
}

func standingOf(line int, text string) (standing, error) {
	const nameAt, usualRankAt = 1, 3
	cells := strings.Fields(text)
	place, err := strconv.Atoi(strings.Trim(cells[0], ".()"))
	first := len(cells)
	for first > usualRankAt && entryText().MatchString(cells[first-1]) {
		first--
	}
	if err != nil || first == len(cells) {
		return standing{}, faultIn(line, "this is no line of a place, a name and a result such as 2+/b for each round")
	}
	rankAt := slices.IndexFunc(cells[:first], rankText().MatchString)
	if rankAt <= nameAt {
		rankAt = usualRankAt
	}
	return standing{line, place, strings.ReplaceAll(strings.Join(cells[nameAt:rankAt], " "), "_", " "), cells[first:]}, nil
}

func (t *Table) readEGF(text string) error {
	var standings []standing
	var komi *float64
	byPlace := map[int]int{}
	for i, line := range strings.Split(text, "\n") {
		line, comment, _ := strings.Cut(line, ";")
		if m := komiText().FindStringSubmatch(comment); m != nil {
			if points, isNumber := phrase.Number(m[1]); isNumber {
				komi = &points
			}
		}
		if line, _, _ = strings.Cut(line, "|"); strings.Trim(line, " \t\x1a\u00a0") == "" {
			continue
		}
		s, err := standingOf(i+1, line)
		if err != nil {
			return err
		}
		if other, taken := byPlace[s.place]; taken {
			return faultIn(s.line, "place %d is on line %d too", s.place, standings[other].line)
		}
		byPlace[s.place], standings, t.Players = len(standings), append(standings, s), append(t.Players, s.name)
	}
	if err := trimScores(standings); err != nil {
		return err
	}
	for i := range standings {
		for round := range standings[i].entries {
			if err := t.pair(standings, byPlace, i, round, komi); err != nil {
				return err
			}
		}
	}
	return nil
}

// trimScores leaves each line one entry for each round. A score such as 2= looks like an entry, so the rounds are
// counted from the right, and as far as some line has one that is no score.
func trimScores(standings []standing) error {
	isEntry := func(word string) bool { return !strings.HasSuffix(word, "=") }
	rounds := 0
	for _, s := range standings {
		if i := slices.IndexFunc(s.entries, isEntry); i >= 0 {
			rounds = max(rounds, len(s.entries)-i)
		}
	}
	for i, s := range standings {
		if rounds == 0 {
			rounds = len(s.entries)
		}
		if len(s.entries) < rounds {
			return faultIn(s.line, "%s has %s that can be read, but there are %d",
				s.name, words.Plural(len(s.entries), "round"), rounds)
		}
		standings[i].entries = s.entries[len(s.entries)-rounds:]
	}
	return nil
}

// pair takes a game from the line of the player who stands first.
func (t *Table) pair(standings []standing, byPlace map[int]int, i, round int, komi *float64) error {
	own := standings[i]
	e := entryOf(own.entries[round])
	if e.opponent == 0 {
		return nil
	}
	k, isListed := byPlace[e.opponent]
	if !isListed || k == i {
		return faultIn(own.line, "%s, in round %d, names no other player", own.entries[round], round+1)
	}
	other := standings[k]
	answer := entryOf(other.entries[round])
	if answer.opponent != own.place || !e.answers(answer) {
		return faultIn(own.line, "%s has %s in round %d, but %s has %s on line %d",
			own.name, own.entries[round], round+1, other.name, other.entries[round], other.line)
	}
	if k < i {
		return nil
	}
	p := Pairing{
		Line: own.line, Round: strconv.Itoa(round + 1), Players: [2]string{own.name, other.name},
		HasColors: e.color+answer.color != "", HasResult: e.outcome != "?", ByDefault: e.byDefault || answer.byDefault,
		Winner: map[string]string{"+": own.name, "-": other.name}[e.outcome],
	}
	if e.color == "w" || answer.color == "b" {
		slices.Reverse(p.Players[:])
	}
	handicap := max(e.handicap, answer.handicap)
	if p.HasColors || handicap > 0 {
		p.Handicap = &handicap
	}
	if handicap == 0 {
		p.Komi = komi // that of the header is for even games
	}
	t.Pairings = append(t.Pairings, p)
	return nil
}
