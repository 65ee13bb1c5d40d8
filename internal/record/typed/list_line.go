package typed

import (
	"slices"
	"strings"

	"kifu/internal/record/builder"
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
	remarkInLine = words.Pattern(`(?:^|\s)(?:#(?:[^\d].*|$)|//.*)|\{[^}]*\}|\([^)]*\)|\[[^]]*\]|[!?]+`)
	// pas and pss are likelier a pass than a remark.
	remarkWord = words.Pattern(`^(?:\pL{3,}|[^\x00-\x7f\d]+|a|is|it|to|of|in|on|at|by|no|ko|my|we|he|so|ok|vs)[!?]*$`)
	nearlyPass = words.Pattern(`^pa*s+e?$`)
)

var colorWords = map[string]rules.Color{
	"b": rules.Black, "black": rules.Black, "●": rules.Black, "黒": rules.Black, "黑": rules.Black, "흑": rules.Black,
	"w": rules.White, "white": rules.White, "○": rules.White, "白": rules.White, "백": rules.White,
}

var (
	passWords   = strings.Fields("pass passes passed")
	resignWords = strings.Fields("resign resigns resigned resignation")
	// idleWords say nothing of the game.
	idleWords = strings.Fields("move moves play plays")
)

func isNumeral(word string) bool { return strings.Trim(word, "0123456789") == "" }

func isMoveWord(word string) bool {
	return spoken.IsName(word) || slices.Contains(passWords, word) || slices.Contains(resignWords, word)
}

// wordsOf splits a line, and gives its words in small letters.
func wordsOf(text string) (list []string) {
	text = strings.ToLower(plain(text))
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

func isRemarkWord(word string) bool {
	return remarkWord().MatchString(word) && !isListWord(word) && !nearlyPass().MatchString(word)
}

// cutRemarks parts the moves of a line from what stands beside them.
// Brackets hold a remark, but for those around a colour, a number,
// or a point that follows no other, as in "1 (B) Q16" and "B[Q16]".
func cutRemarks(text string) (moves string, remarks []string) {
	var kept strings.Builder
	end, followsMove := 0, false
	for _, at := range remarkInLine().FindAllStringIndex(text, -1) {
		if before := wordsOf(text[end:at[0]]); len(before) > 0 {
			followsMove = isMoveWord(before[len(before)-1])
		}
		kept.WriteString(text[end:at[0]] + " ")
		inside, list := text[at[0]:at[1]], wordsOf(text[at[0]:at[1]])
		if strings.ContainsAny(inside[:1], "([") && len(list) == 1 && isListWord(list[0]) &&
			(!followsMove || !isMoveWord(list[0])) {
			kept.WriteString(inside)
			followsMove = false
		} else {
			remarks = append(remarks, strings.TrimSpace(inside))
		}
		end = at[1]
	}
	return kept.String() + text[end:], remarks
}

// withoutFacts returns what follows the facts with which a line starts.
func withoutFacts(text string) string {
	rest, _ := cutFacts(text)
	return rest
}

// cutFacts also reports whether one of the facts is a term of the count.
func cutFacts(text string) (rest string, hasTerm bool) {
	built, _ := builder.New("", "")
	f := newFacts(built, "")
	rest, _ = f.leading(0, text) // a fault comes again when the line is read
	return rest, f.termLine == 0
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
			continue
		}
		text, _ := titles.split(withoutFacts(plain(line)))
		list := wordsOf(text)
		if isProse(list) && strings.Count(text, ".") < 3 {
			continue
		}
		all += strings.Count(text, " .") + strings.Count(text, "..")
		for _, word := range slices.DeleteFunc(list, isRemarkWord) {
			all++
			if isListWord(word) {
				known++
			}
			if isMoveWord(word) {
				moves++
			}
		}
	}
	return moves > 0 && 3*known >= 2*all && 5*moves >= all
}
