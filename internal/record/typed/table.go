package typed

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/rules"
)

// columnTitles are the titles of the columns that hold moves. Any other cell of a table is a remark.
var columnTitles = strings.Fields(`move moves no nr n num number # move_number turn colour color player side stone
	black white b w point coordinate coordinates coord vertex position pos location play`)

// table is the row of titles of a list that is CSV.
type table struct {
	separator rune
	titles    []string
}

func cellsOf(text string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes = separator, true
	cells, _ := reader.Read() // with lazy quotes, only an empty line fails
	return cells
}

func isColumnTitle(title string) bool {
	first, _, _ := strings.Cut(strings.ToLower(strings.Trim(title, " .")), " ")
	return slices.Contains(columnTitles, first)
}

// tableOf gives nil unless a line is such a row.
func tableOf(text string) *table {
	first := strings.IndexAny(text, ",;\t")
	if first < 0 || slices.ContainsFunc(wordsOf(text), isMoveWord) {
		return nil
	}
	t := &table{rune(text[first]), cellsOf(text, rune(text[first]))}
	if rest, hasTerm := cutFacts(text); hasTerm || rest != text && !isColumnTitle(t.titles[len(t.titles)-1]) ||
		!slices.ContainsFunc(t.titles, isColumnTitle) {
		return nil
	}
	return t
}

// split parts the moves of a line from its remarks.
func (t *table) split(text string) (moves string, remarks []string) {
	if t == nil {
		return cutRemarks(text)
	}
	var cells []string
	for i, cell := range cellsOf(text, t.separator) {
		cell, title := strings.TrimSpace(cell), ""
		if i < len(t.titles) {
			title = strings.TrimSpace(t.titles[i])
		}
		n, isNumber := phrase.Whole(cell)
		switch {
		case cell == "":
		case i < len(t.titles) && !isColumnTitle(title):
			remarks = append(remarks, title+": "+cell)
		case colorWords[strings.ToLower(title)] != rules.Empty:
			cells = append(cells, title+" "+cell)
		case isNumber:
			cells = append(cells, strconv.Itoa(n))
		default:
			cells = append(cells, cell)
		}
	}
	// A row with one number may have its columns in any order.
	numbers := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isNumeral(cell) })
	if len(numbers) <= 1 && len(cells) <= 3 {
		slices.SortStableFunc(cells, func(a, b string) int { return placeInRow(a) - placeInRow(b) })
	}
	moves, more := cutRemarks(strings.Join(cells, " "))
	return moves, append(remarks, more...)
}

func placeInRow(cell string) int {
	if isNumeral(cell) {
		return 0
	}
	if colorWords[strings.ToLower(cell)] != rules.Empty {
		return 1
	}
	return 2
}

// joinQuoted puts a cell that has line breaks back on the line where its row starts.
func joinQuoted(lines []string) []string {
	for i := 0; i < len(lines); i++ {
		if !openQuote().MatchString(lines[i]) || strings.Count(lines[i], `"`)%2 == 0 {
			continue
		}
		closes := slices.IndexFunc(lines[i+1:], func(line string) bool { return strings.Count(line, `"`)%2 == 1 })
		if closes < 0 {
			break
		}
		row := lines[i : i+2+closes]
		joined := strings.Join(row, " ")
		clear(row)
		lines[i] = joined
	}
	return lines
}
