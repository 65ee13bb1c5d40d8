package scoring

import (
	"fmt"
	"strconv"
	"strings"

	"kifu/rules"
)

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func plural[N int | float64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return number(float64(n)) + " " + noun + "s"
}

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
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
