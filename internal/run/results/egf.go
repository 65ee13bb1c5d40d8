package results

import (
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/internal/run/names"
	"kifu/rules"
	"kifu/sgf"
)

var (
	entryText = words.Pattern(`(?i)^(\d+)([-+=?])(?:0|(!?)/?(?:([bw])|\?)?(\d*)(!?))$`)
	// reductionText finds how many stones the handicaps are below the difference of the grades.
	reductionText = words.Pattern(`(?i)\bHA\[h(\d)\]|\.h(\d)$`)
	komiText      = words.Pattern(`\bKM\[([^]]*)\]`)
	rankText      = words.Pattern(`(?i)^\d{1,2}(k|d|p|kyu|dan)$`)
)

// standing is a player's line.
type standing struct {
	// place is 0 where a tie leaves it blank.
	line, place int
	name, rank  string
	// entries holds the words at its end that can be one.
	entries []string
}

// entry is one round of a player's line.
type entry struct {
	opponent int
	// handicap is digits, or is empty where the table leaves it out.
	outcome, color, handicap string
	byDefault                bool
}

func entryOf(text string) entry {
	m := entryText().FindStringSubmatch(text)
	opponent, _ := strconv.Atoi(m[1]) // one that is too large is nobody's place
	return entry{opponent, m[2], strings.ToLower(m[4]), m[5], m[3]+m[6] != ""}
}

// answers reports whether two players' entries tell of one game. Both players may win, or both may lose.
func (e entry) answers(other entry) bool {
	isDecided := func(e entry) bool { return e.outcome == "+" || e.outcome == "-" }
	return (e.outcome == other.outcome || isDecided(e) && isDecided(other)) && (e.color == "" || e.color != other.color) &&
		(e.handicap == other.handicap || min(e.handicap, other.handicap) <= "0")
}

// result takes the entry's own player for Black.
func (e entry) result(answer entry) sgf.Result {
	return map[string]sgf.Result{
		"+-": winFor(rules.Black), "-+": winFor(rules.White), "==": {Kind: sgf.Draw},
		"++": {Kind: sgf.Void}, "--": {Kind: sgf.Void},
	}[e.outcome+answer.outcome]
}

func standingOf(line int, text string) (standing, error) {
	const usualRankAt = 2
	cells := strings.Fields(text)
	place, err := strconv.Atoi(strings.Trim(cells[0], ".()"))
	if err == nil {
		cells = cells[1:]
	}
	first := len(cells)
	for first > usualRankAt && entryText().MatchString(cells[first-1]) {
		first--
	}
	if first == len(cells) {
		return standing{}, faultIn(line, "this is no line of a place, a name and a result such as 2+/b for each round")
	}
	rankAt := slices.IndexFunc(cells[:first], rankText().MatchString)
	if rankAt < 1 {
		rankAt = usualRankAt
	}
	name := strings.ReplaceAll(strings.Join(cells[:rankAt], " "), "_", " ")
	return standing{line, place, name, cells[rankAt], cells[first:]}, nil
}

// egf is a table of the EGF's while it is read.
type egf struct {
	standings []standing
	// byNumber finds the standing that an entry names.
	byNumber map[int]int
	// komi is for even games. reduction is nil unless the table says how handicaps follow from the grades.
	komi      *float64
	reduction *int
}

func (e *egf) readHeader(text string) {
	if m := komiText().FindStringSubmatch(text); m != nil {
		if points, isNumber := phrase.Number(m[1]); isNumber {
			e.komi = &points
		}
	}
	if m := reductionText().FindStringSubmatch(text); m != nil {
		e.reduction = new(int((m[1] + m[2])[0] - '0'))
	}
}

func (t *Table) readEGF(text string) error {
	e := egf{byNumber: map[int]int{}}
	e.readHeader(t.Path)
	for i, line := range strings.Split(text, "\n") {
		line, comment, _ := strings.Cut(line, ";")
		e.readHeader(comment)
		if line, _, _ = strings.Cut(line, "|"); strings.Trim(line, " \t\x1a\u00a0") == "" {
			continue
		}
		s, err := standingOf(i+1, line)
		if err != nil {
			return err
		}
		if _, isTaken := e.byNumber[s.place]; isTaken || s.place == 0 {
			s.place = len(e.standings) + 1 // a player in a tie goes by the number of his line
		}
		if !names.IsBye(s.name) {
			s.name = t.enrol(s.name)
		}
		e.byNumber[s.place], e.standings = len(e.standings), append(e.standings, s)
	}
	if err := trimScores(e.standings); err != nil {
		return err
	}
	for i, s := range e.standings {
		for round := range s.entries {
			if err := e.pair(t, i, round); err != nil {
				return err
			}
		}
	}
	return nil
}

// trimScores leaves each line one entry for each round. A score such as 2= looks like an entry, so the rounds are
// counted from the right, and as far as some line has an entry that is no score.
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
func (e *egf) pair(t *Table, i, round int) error {
	own := e.standings[i]
	mine := entryOf(own.entries[round])
	if mine.opponent == 0 {
		return nil
	}
	k, isListed := e.byNumber[mine.opponent]
	if !isListed || k == i {
		return faultIn(own.line, "%s, in round %d, names no other player", own.entries[round], round+1)
	}
	other := e.standings[k]
	theirs := entryOf(other.entries[round])
	if theirs.opponent != own.place || !mine.answers(theirs) {
		return faultIn(own.line, "%s has %s in round %d, but %s has %s on line %d",
			own.name, own.entries[round], round+1, other.name, other.entries[round], other.line)
	}
	if k < i || names.IsBye(own.name) || names.IsBye(other.name) {
		return nil
	}
	p := Pairing{Line: own.line, Round: strconv.Itoa(round + 1), HasColors: mine.color+theirs.color != ""}
	if mine.color == "w" || theirs.color == "b" {
		own, other, mine, theirs = other, own, theirs, mine
	}
	p.Players, p.Result = [2]string{own.name, other.name}, mine.result(theirs)
	p.ByDefault = mine.byDefault || theirs.byDefault || p.Result.Kind == sgf.Void
	if stones, err := strconv.Atoi(max(mine.handicap, theirs.handicap)); err == nil {
		p.Handicap = &stones
	} else if e.reduction != nil {
		p.Handicap = handicapByGrades(own.rank, other.rank, *e.reduction)
	} else if p.HasColors {
		p.Handicap = new(0)
	}
	if p.Handicap == nil || *p.Handicap == 0 {
		p.Komi = e.komi
	}
	t.Pairings = append(t.Pairings, p)
	return nil
}

// handicapByGrades returns nil if a grade is not an amateur's, since the stones then do not follow from it.
func handicapByGrades(one, other string, reduction int) *int {
	const even, mostStones = 9, 9
	if reduction == even {
		return new(0)
	}
	var grades [2]int
	for i, text := range []string{one, other} {
		rank, isRank := phrase.Rank(text)
		if !isRank || phrase.IsProfessional(text) {
			return nil
		}
		grades[i] = rank - min(max(rank, 0), 1) // 1 dan is one grade above 1 kyu
	}
	gap := max(grades[0]-grades[1], grades[1]-grades[0])
	return new(min(max(gap-reduction, 0), mostStones))
}
