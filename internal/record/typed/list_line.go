package typed

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"kifu/internal/record/builder"
	"kifu/internal/record/phrase"
	"kifu/internal/record/spoken"
	"kifu/internal/record/words"
	"kifu/rules"
)

var (
	listWord     = words.Pattern(`[^\s,;:.()\[\]|="'#>–—\x60-]+`)
	openQuote    = words.Pattern(`(^|[,;\t])"[^"]*$`)
	numberGlued  = words.Pattern(`(?i)^(\d+)([a-z]\d\d?)$`)
	colorGlued   = words.Pattern(`(?i)^([bw])([a-z]\d\d?)$`)
	nearlyPoint  = words.Pattern(`(?i)^[a-z]{1,2}\d+[a-z]?$`)
	headingLine  = words.Pattern(`^(?:\d+ )?"?([\pL_]+(?: (?:size|player|name|rank))?)"?(?:\s*[:=,;]\s*|\s+)(\S.*)$`)
	sizeLine     = words.Pattern(`(?i)^(\d\d?) ?[x×*] ?(\d\d?)(?: board)?$`)
	remarkInLine = words.Pattern(`(?:^|\s)(?:#(?:[^\d].*|$)|//.*)|\{[^}]*\}|\([^)]*\pL{3}[^)]*\)`)
)

var colorWords = map[string]rules.Color{
	"b": rules.Black, "black": rules.Black, "●": rules.Black, "黒": rules.Black, "黑": rules.Black, "흑": rules.Black,
	"w": rules.White, "white": rules.White, "○": rules.White, "白": rules.White, "백": rules.White,
}

var (
	passWords   = strings.Fields("pass passes passed")
	resignWords = strings.Fields("resign resigns resigned resignation")
	// idleWords say nothing of the game. Most are GTP's.
	idleWords = strings.Fields("move moves play plays genmove clear_board showboard final_score quit")
)

// headings gives the property that each sets. FH is the points of a free handicap.
var headings = map[string]string{
	"size":              "SZ",
	"board":             "SZ",
	"board size":        "SZ",
	"boardsize":         "SZ",
	"komi":              "KM",
	"handicap":          "HA",
	"fixed_handicap":    "HA",
	"set_free_handicap": "FH",
	"black":             "PB",
	"black player":      "PB",
	"black name":        "PB",
	"white":             "PW",
	"white player":      "PW",
	"white name":        "PW",
	"black rank":        "BR",
	"white rank":        "WR",
	"rules":             "RU",
	"ruleset":           "RU",
	"result":            "RE",
	"date":              "DT",
	"event":             "EV",
	"round":             "RO",
	"place":             "PC",
}

// columnTitles are those of the cells that hold moves. Any other cell of a table is a remark.
var columnTitles = strings.Fields(`move moves no nr n num number # move_number turn colour color player side stone
	black white b w point coordinate coordinates coord vertex position pos location play`)

func isNumeral(word string) bool { return strings.Trim(word, "0123456789") == "" }

func isMoveWord(word string) bool {
	return spoken.IsName(word) || slices.Contains(passWords, word) || slices.Contains(resignWords, word)
}

// wordsOf splits a line, and gives its words in small letters.
func wordsOf(text string) (list []string) {
	text = strings.ToLower(width.Fold.String(strings.ReplaceAll(text, "\u00a0", " ")))
	for _, word := range listWord().FindAllString(text, -1) {
		if m := numberGlued().FindStringSubmatch(word); m != nil {
			list = append(list, m[1], m[2])
		} else if m := colorGlued().FindStringSubmatch(word); m != nil {
			list = append(list, m[1], m[2])
		} else if !slices.Contains(idleWords, word) {
			list = append(list, word)
		}
	}
	return list
}

func isListWord(word string) bool {
	return isMoveWord(word) || isNumeral(word) || colorWords[word] != rules.Empty
}

// heading reads a line such as "Komi: 6,5". "Black: Q16" is a move, and "Black White" heads two columns.
func heading(text string) (property, value string) {
	text = strings.TrimRight(width.Fold.String(text), ",; ")
	if sizeLine().MatchString(text) {
		return "SZ", text
	}
	m := headingLine().FindStringSubmatch(text)
	if m == nil {
		return "", ""
	}
	property, value = headings[strings.ToLower(m[1])], strings.Trim(m[2], `"`)
	if list := wordsOf(value); (property == "PB" || property == "PW") && len(list) > 0 {
		isMove := isListWord(list[0]) && (!isNumeral(list[0]) || len(list) > 1 && isMoveWord(list[1]))
		if isMove || !strings.ContainsAny(strings.TrimSuffix(text, m[2]), ":=,;\t") {
			return "", ""
		}
	}
	return property, value
}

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
	property, _ := heading(text)
	if property != "" && !isColumnTitle(t.titles[len(t.titles)-1]) || !slices.ContainsFunc(t.titles, isColumnTitle) {
		return nil
	}
	return t
}

// split parts the moves of a line from its remarks.
func (t *table) split(text string) (moves string, remarks []string) {
	if t == nil {
		return remarkInLine().ReplaceAllStringFunc(text, func(remark string) string {
			if list := wordsOf(remark); remark[0] == '(' && len(list) == 1 && isListWord(list[0]) {
				return remark
			}
			remarks = append(remarks, strings.TrimSpace(remark))
			return " "
		}), remarks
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
	return strings.Join(cells, " "), remarks
}

func placeInRow(cell string) int {
	switch {
	case isNumeral(cell):
		return 0
	case colorWords[strings.ToLower(cell)] != rules.Empty:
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

// IsList reports whether a text is mostly moves.
func IsList(head []byte) bool {
	if sgfPattern().Match(head) || head[0] == '<' {
		return false
	}
	var titles *table
	moves, known, all := 0, 0, 0
	for _, line := range joinQuoted(builder.Lines(string(head))) {
		if t := tableOf(line); t != nil && moves == 0 {
			titles = t
		} else if property, _ := heading(line); property == "" {
			text, _ := titles.split(line)
			list := wordsOf(text)
			if moves == 0 && !slices.ContainsFunc(list, isMoveWord) && strings.Count(text, ".") < 3 {
				continue // a title
			}
			all += len(list) + strings.Count(text, " .") + strings.Count(text, "..")
			for _, word := range list {
				if isListWord(word) {
					known++
				}
				if isMoveWord(word) {
					moves++
				}
			}
		}
	}
	return moves > 0 && 3*known >= 2*all && 5*moves >= all
}
