package totals

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/entry"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
)

// Black passes last, so that pass stones make it a point better for White than Japanese rules do.
const walls = "SZ[5]AB[ca:cd]AW[da:de];B[ce];W[];B[]"

func summed(t *testing.T, sets []rules.Ruleset, games ...string) *Summary {
	t.Helper()
	var referee row.Referee
	if sets != nil {
		referee.Options = func(int) scoring.Options { return scoring.Options{Rules: sets} }
	}
	s := NewSummary(row.Columns(sets))
	for _, game := range games {
		s.Add(referee.Row(0, entry.Game{Record: kifutest.ReadAll(t, "(;RU[Japanese]"+game+")")[0]}))
	}
	return s
}

func spell(lines []Total) (text string) {
	for _, line := range lines {
		text += fmt.Sprint(" ", line.Key, "=", line.Number)
		if line.Of > 0 {
			text += fmt.Sprint("/", line.Of)
		}
	}
	return text
}

func TestARunThatOnlyChecks(t *testing.T) {
	s := summed(t, nil, "KM[0]", "KM[0];B[aa];W[aa];W[bb]", "SZ[0]")
	s.AddUnseen()
	s.OtherFiles = 1
	if got := spell(append(s.Totals(), s.Tallies(false)...)); got != " games=4 valid=1 illegal=1 unreadable=1 other_files=1 error_limit=1 error_occupied=1 warning_turn=1" {
		t.Error(got)
	}
	if data, _ := json.Marshal(s.Details()); !strings.HasSuffix(string(data), `"other_files":1,"nested_archives":0}`) || s.Games() != 4 {
		t.Errorf("%s", data)
	}
}

func TestARunThatCounts(t *testing.T) {
	sets := []rules.Ruleset{rules.Japanese, rules.PassStones, rules.Chinese}
	s := summed(t, sets, "KM[5]RE[Draw]"+walls, "KM[0.5]"+walls, "KM[0.5]SZ[5]AB[ca:ce]AW[da:de];B[];W[]", "RE[B+R]", "SZ[0]")
	const totals = " games=5 counted=3 not_counted_resigned=1 not_counted_unreadable=1 illegal=0 unreadable=1" +
		" disagree=2/3 winner_changes=1/3 seki=0/3 matches=1/1 doubtful=0/1 contradicts=0/1 unsure=0/3"
	if got := spell(s.Totals()); got != totals {
		t.Error(got)
	}
	const tallies = " cause_last_move_games=2 cause_last_move_winner_changes=0 cause_pass_stones_games=2 cause_pass_stones_winner_changes=1"
	if got := spell(s.Tallies(true)); !strings.HasPrefix(got, tallies) || s.Tallies(false) != nil {
		t.Error(got)
	}
	if got := fmt.Sprint(s.Pairs, s.Gaps[:3]); got != "[{japanese pass-stones {2 1}} {japanese chinese {0 0}} {pass-stones chinese {2 1}}] [1 2 0]" {
		t.Error(got)
	}
}
