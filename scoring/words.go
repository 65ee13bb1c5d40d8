package scoring

import (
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
