package output

import (
	"cmp"
	"fmt"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/run/audit"
	"kifu/internal/run/duplicates"
)

// DescribeFix words the change that kifu proposes.
func DescribeFix(p *audit.Problem) string {
	if p.Property[0] <= '9' {
		return "move " + p.Property + ": " + p.Value
	}
	return p.Property + " " + p.Value
}

// DescribeCopy says how a copy differs from the fullest.
func DescribeCopy(m, fullest duplicates.Member) string {
	var remarks []string
	if m.Orientation != duplicates.Same {
		remarks = append(remarks, m.Orientation)
	}
	if m.Moves < fullest.Moves {
		remarks = append(remarks, words.Plural(fullest.Moves-m.Moves, "move")+" shorter")
	}
	if m.FirstDifference > 0 {
		remarks = append(remarks, fmt.Sprint("differs at move ", m.FirstDifference))
	}
	return cmp.Or(strings.Join(remarks, "; "), "the same moves")
}

// DescribeGame gives a problem's players and date, and its record's comment.
func DescribeGame(p *audit.Problem) string {
	var parts []string
	if p.Game > 0 && p.Black+p.White != "" {
		parts = append(parts, cmp.Or(p.Black, "Black")+" - "+cmp.Or(p.White, "White"))
	}
	if p.Date != "" {
		parts = append(parts, p.Date)
	}
	if p.Comment != "" {
		parts = append(parts, "“"+p.Comment+"”")
	}
	return strings.Join(parts, ", ")
}
