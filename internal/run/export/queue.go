package export

import "kifu/internal/run/query"

// Queue holds games back until it is known which are the first of a ranking.
type Queue struct {
	Ranking query.Ranking[*Game]
	// Write receives the games in input order.
	Write func(*Game) error

	passed int
}

// Add takes the next game.
func (q *Queue) Add(g *Game) error {
	limit := q.Ranking.Limit
	if limit > 0 && q.Ranking.Keys != nil {
		q.Ranking.Add(g)
	} else if limit == 0 || q.passed < limit {
		q.passed++
		return q.Write(g)
	}
	return nil
}

// Close writes the games that were held back.
func (q *Queue) Close() error {
	for _, g := range q.Ranking.AsAdded() {
		if err := q.Write(g); err != nil {
			return err
		}
	}
	return nil
}
