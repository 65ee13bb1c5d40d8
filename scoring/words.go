package scoring

import (
	"fmt"

	"kifu/internal/record/words"
	"kifu/rules"
)

func abs(n int) int { return max(n, -n) }

func leader[N int | float64](lead N) rules.Color {
	switch {
	case lead > 0:
		return rules.Black
	case lead < 0:
		return rules.White
	}
	return rules.Empty
}

// listPoints names the first few points, as in "A9, B9 and J9".
func listPoints(points []rules.Point, height int) string {
	const most = 12
	var names []string
	for _, p := range points[:min(len(points), most)] {
		names = append(names, p.Name(height))
	}
	if len(points) > most {
		names = append(names, fmt.Sprintf("%d more", len(points)-most))
	}
	return words.List(names)
}
