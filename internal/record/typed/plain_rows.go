package typed

import (
	"cmp"
	"slices"
	"strings"

	"kifu/internal/record/words"
)

// pictures are the signs of chats and of box drawing.
var pictures = strings.NewReplacer(
	"\ufe0f", "", "\ufe0e", "", "⚫", "●", "⬤", "●", "⚪", "○", "◯", "○", "〇", "○",
	"➕", "+", "➖", ".", "🟫", ".", "🟨", ".", "🟧", ".", "🔸", ".", "▫", ".", "•", ".", "─", " ", "━", " ",
	"┼", "+", "╋", "+", "├", "+", "┤", "+", "┬", "+", "┴", "+", "┌", "+", "┐", "+", "└", "+", "┘", "+",
	"┏", "+", "┓", "+", "┗", "+", "┛", "+", "┯", "+", "┷", "+", "┠", "+", "┨", "+",
)

// withPlainRows returns the lines of a text, with every empty point written as a sign of its own.
func withPlainRows(text string) []string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(pictures.Replace(text)), "\n")
	fillEmptyCells(lines)
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	replaceDashes(lines)
	return lines
}

var (
	cellsLine  = words.Pattern(`^(?:\d\d?)?(?: *[^\t ]? *\t){2,} *[^\t ]?\d? *$`)
	dashedLine = words.Pattern(`^\d*[ |]*(?:[-_XOxoBWbw0#●○+*][ |]*){3,}\d*$`)
)

// fillEmptyCells is for rows from a spreadsheet. An editor may have cut the empty cells at their ends.
func fillEmptyCells(lines []string) {
	var rows []int
	widest := 0
	for i, line := range lines {
		if cellsLine().MatchString(line) && strings.ContainsAny(line, emptySigns+"-") {
			return // empty points have a sign
		}
		if cellsLine().MatchString(line) || rows != nil && rows[len(rows)-1] == i-1 && strings.Contains(line, "\t") &&
			len(line) < 6 {
			rows, widest = append(rows, i), max(widest, strings.Count(line, "\t"))
		}
	}
	for _, i := range rows {
		if columns, _ := cutColumns(lines[i]); columns > 0 {
			continue
		}
		cells := strings.Split(lines[i]+strings.Repeat("\t", widest-strings.Count(lines[i], "\t")), "\t")
		for x := range cells {
			cells[x] = cmp.Or(strings.TrimSpace(cells[x]), ".")
		}
		lines[i] = strings.Join(cells, " ")
	}
}

// replaceDashes is for a board whose empty points are dashes.
// A line of dashes is a row if it is as long as a row with stones.
func replaceDashes(lines []string) {
	points := func(line string) int {
		return len(signsOf(strings.Trim(line, "123456789"), false))
	}
	i := slices.IndexFunc(lines, func(line string) bool {
		return dashedLine().MatchString(line) && strings.ContainsAny(line, "-_") && strings.ContainsAny(line, "XOxoBW#●○")
	})
	if i < 0 {
		return
	}
	isAlike := func(line string) bool {
		return strings.Contains(line, " ") == strings.Contains(lines[i], " ") &&
			max(points(line)-points(lines[i]), points(lines[i])-points(line)) <= 1
	}
	for k, line := range lines {
		if k != i && dashedLine().MatchString(line) && isAlike(line) {
			lines[k] = dashes.Replace(line)
		}
	}
	lines[i] = dashes.Replace(lines[i])
}

var dashes = strings.NewReplacer("-", ".", "_", ".")
