package sgf

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"kifu/internal/record/phrase"
	"kifu/internal/record/spoken"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/sgf/code"
)

// propose warns of a value that cannot be right. The one that was likely meant may be empty.
func (t *conditions) propose(kind string, id syntax.Property, message, meant string) {
	f := Finding{Severity: Warning, Code: kind, at: t.At(id), Message: quote(id, t.Text(id)) + " " + message}
	if meant != "" {
		f.Property, f.Value = id.String(), meant
		f.Message += "; it is likely " + meant
	}
	t.record.findings.add(f)
}

var (
	// thisYear allows for a clock that is a little behind.
	thisYear    = time.Now().AddDate(0, 1, 0).Year()
	numericDate = words.Pattern(`^\d+[-/.]\d+[-/.]\d*[1-9]`)
)

func (t *conditions) checkDate() {
	r := t.record
	if year := r.Year(); year > thisYear {
		t.propose(code.BadDate, syntax.DT, "is in a year that has not come yet", yearMeant(r.Date, year))
		return
	}
	if r.Date == "" || phrase.IsStandardDate(r.Date) {
		return
	}
	day, hasYear := phrase.FirstDay(r.Date)
	switch severity := r.lapse(); {
	case !hasYear:
		t.say(severity, code.BadDate, syntax.DT, "is not a date of the form YYYY-MM-DD")
	case len(day) < len(time.DateOnly) && numericDate().MatchString(r.Date):
		t.say(severity, code.BadDate, syntax.DT, "names no day, or can be read in two ways; write it as YYYY-MM-DD")
	default:
		t.say(Note, code.Dialect, syntax.DT, "is read as "+day)
	}
}

// yearMeant gives a date whose first digit was mistyped, if that puts it into the years of tournaments.
func yearMeant(date string, year int) string {
	const earliest = 1900
	for _, meant := range []int{2000 + year%1000, 1000 + year%1000} {
		if meant >= earliest && meant <= thisYear {
			return strings.Replace(date, strconv.Itoa(year), strconv.Itoa(meant), 1)
		}
	}
	return ""
}

// checkKomi leaves servers alone, where players can set any komi.
func (t *conditions) checkKomi() {
	r := t.record
	switch tenth := r.Komi / 10; {
	case !r.hasKomi || r.FromServer() || r.Rules.PlayedOut:
	case tenth >= 2.5 && tenth <= 9.5 && !isWhole(tenth) && isWhole(2*tenth):
		t.propose(code.BadKomi, syntax.KM, "seems to have lost its decimal point", words.Number(tenth))
	case r.Handicap == 0 && math.Abs(r.Komi) >= max(50, float64(r.Width*r.Height)/6):
		t.propose(code.BadKomi, syntax.KM, "is too large for an even game", "")
	}
}

var nobodies = []string{"", "?", "??", "-", "nn", "n.n.", "unknown", "anonymous", "guest", "amateur"}

func (t *conditions) checkPlayers() {
	r := t.record
	if !strings.EqualFold(r.Black, r.White) || slices.Contains(nobodies, strings.ToLower(r.Black)) {
		return
	}
	black, hasBlack := phrase.Rank(t.Text(syntax.BR))
	white, hasWhite := phrase.Rank(t.Text(syntax.WR))
	if hasBlack && hasWhite && black != white {
		ranks := t.Text(syntax.BR) + " and " + t.Text(syntax.WR)
		t.propose(code.SamePlayers, syntax.PW, "is also Black's name, yet the ranks are "+ranks, "")
	}
}

// checkLength warns of a margin after too few moves to count. Marks, or a server, show that the players did count.
func (r *Replay) checkLength(found *findings) {
	const oneIn = 5
	record := r.Record
	stones := r.Black.Plays + r.White.Plays + r.Black.Setup + r.White.Setup + r.Black.Handicap
	if record.Result.Kind != ByPoints || record.Result.Estimate || oneIn*stones >= record.Width*record.Height {
		return
	}
	if record.hasPlayersMarks() || record.FromServer() && len(record.Moves) > 0 {
		return
	}
	message := "the record says " + record.Result.String() + ", but stops after " + words.Plural(len(record.Moves), "move")
	found.say(Warning, code.Unfinished, record.game.Header.At(syntax.RE), message)
}

// checkSize warns of a game without a size that was played in one corner. A position there may well be a problem.
func (t *conditions) checkSize() {
	const fewestMoves = 12
	r, reach := t.record, 0
	if len(t.Raw(syntax.SZ)) > 0 || len(r.Moves) < fewestMoves || r.game.Spoken != nil {
		return
	}
	for _, m := range r.Moves {
		if !m.Pass {
			reach = max(reach, m.Point.X+1, m.Point.Y+1)
		}
	}
	i := slices.IndexFunc(spoken.UsualSizes, func(size int) bool { return reach <= size && size < r.Width })
	if _, white := r.openingSetup(); i >= 0 && white == 0 && reach > 0 {
		message := fmt.Sprintf("no size is given, so 19x19 is assumed, yet the game fits %[1]dx%[1]d; "+
			"if it was played there, add SZ[%[1]d]", spoken.UsualSizes[i])
		r.findings.say(Warning, code.BadValue, 0, message)
	}
}
