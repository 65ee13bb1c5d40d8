package audit

import (
	"fmt"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/batch"
	"kifu/internal/run/row"
	"kifu/scoring"
)

func ranked(t *testing.T, text string, verbose bool) (got []string) {
	t.Helper()
	counting := func(int) scoring.Options { return scoring.Options{} }
	e := &Examiner{Referee: row.Referee{Options: counting}, Verbose: verbose}
	list, err := NewList(e)
	if err != nil {
		t.Fatal(err)
	}
	defer list.Close()
	for i, record := range kifutest.ReadAll(t, text) {
		if err := list.Add(e.Examine(0, batch.Game{Name: "games.sgf", Number: i + 1, Record: record})); err != nil {
			t.Fatal(err)
		}
	}
	if err := list.Compare(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, p := range list.Ranked() {
		got = append(got, strings.TrimSpace(fmt.Sprint(p.Game, " ", p.Code, " ", p.Property, " ", p.Value)))
	}
	return got
}

func TestTheOrderAndTheFixes(t *testing.T) {
	const board = "SZ[5]RU[Chinese]AB[ca:ce]AW[da:de]TB[aa:be]TW[ea:ee]"
	games := strings.Join([]string{
		"(;BR[9p]RE[B+R];B[pd];W[dd])",
		"(;PB[a]KM[0.5]RE[B+6.5]" + board + ")",
		"(;PB[b]KM[0.5]RE[B+20.5]" + board + ")",
		"(;PB[c]KM[55]RE[W+0.5]" + board + ")",
		"(;SZ[9];B[cc];W[gg];W[gg];B[gc])",
		"(;SZ[9]PC[KGS];B[dd];W[ff];W[ff];B[gc])",
		"(;SZ[0])",
		"(;C[a] b];B[qq])",
	}, "")
	const want = "7 limit; 5 occupied 3 remove; 6 occupied; 4 bad-komi KM 5.5; " +
		"3 contradicts RE B+4.5; 2 contradicts RE B+4.5; 1 doubtful"
	if got := strings.Join(ranked(t, games, false), "; "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := strings.Join(ranked(t, games, true), "; "); got != want+"; 8 bare-bracket" {
		t.Errorf("with slight problems: %s", got)
	}
}
