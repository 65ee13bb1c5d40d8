package query_test

import (
	"fmt"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/entry"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
)

func TestWarningsOfStandings(t *testing.T) {
	warnings := func(by, games string) []string {
		catalog := row.NewCatalog(nil)
		catalog.Find("round")
		grouping, referee := query.NewGrouping([]*row.Field{catalog.Find(by)}, nil), row.Referee{Catalog: catalog}
		for i, record := range kifutest.ReadAll(t, games) {
			grouping.Add(referee.Row(0, entry.Game{Name: "g.sgf", Number: i + 1, Record: record}))
		}
		return grouping.Warnings()
	}
	long := "PB[A]PW[B]" + strings.Repeat(";B[];W[]", 15)
	for games, want := range map[string]string{
		"(;" + long + ")(;RO[2]" + long + ")":      "[g.sgf #2, of A and B, is a game that is already counted.]",
		"(;PB[A]PW[B]RO[1])(;PB[A]PW[B]RO[1])":     "[g.sgf #2, of A and B, is a game that is already counted.]",
		"(;PB[A]PW[B]RO[1])(;PB[A]PW[B]RO[2])":     "[]",
		"(;PB[A]PW[B])(;PB[A]PW[B])":               "[]",
		"(;PB[Eva Abel]PW[B])(;PB[Abel Eve]PW[B])": "[Abel Eve and Eva Abel look like one player.]",
	} {
		if got := fmt.Sprint(warnings("player", games)); got != want {
			t.Errorf("%s: %s", games, got)
		}
	}
	many := strings.Repeat("(;RO[1])", 14)
	if got := warnings("player", many); len(got) != 11 || !strings.Contains(got[10], "3 more") || warnings("komi", many) != nil {
		t.Errorf("%q", got)
	}
}
