package referee

import (
	"math/rand/v2"
	"slices"
	"testing"

	"kifu/sgf"
)

func TestARankingIsTheTopOfAStableSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	ranking := Ranking[int]{Keys: []Key{{NewCatalog(nil).Find("moves"), Descending}}, Limit: 7}
	var rows []*Row
	for i := range 500 {
		rows = append(rows, &Row{Game: i, Status: sgf.Valid, Moves: random.IntN(40)})
		ranking.Add(i, rows[i])
		if len(ranking.held) >= 2*ranking.Limit {
			t.Fatalf("%d rows are held", len(ranking.held))
		}
	}
	slices.SortStableFunc(rows, func(a, b *Row) int { return b.Moves - a.Moves })
	if got := ranking.Sorted(); !slices.EqualFunc(got, rows[:ranking.Limit], func(game int, r *Row) bool { return game == r.Game }) {
		t.Errorf("got %v", got)
	}
}

func TestWhere(t *testing.T) {
	row := &Row{Status: sgf.Valid, Game: 20, Width: 9, Height: 9, Black: "One", BlackRank: "2k", WhiteRank: "Meijin", Round: "final", Date: "1999"}
	for text, want := range map[string]bool{
		`black_rank < "1k" && black_rank > -3`: true, `white_rank > "1k" || white_rank <= "1k"`: false, `white_rank contains "Mei"`: true,
		`year < 3000`: false, `size == "9x9" && size < 13`: true, `game % 10 == 0`: true, `"One" in player && player == 1`: true,
		`round == "final" && date == "1999"`: true, `let n = width * height; n == 81`: true,
	} {
		where, err := NewCatalog(nil).Where(text)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := where.selects(row); got != want || err != nil {
			t.Errorf("%s is %t, %v", text, got, err)
		}
	}
}
