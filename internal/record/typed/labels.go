package typed

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kifu/internal/record/phrase"
	"kifu/internal/record/spoken"
	"kifu/internal/record/words"
	"kifu/rules"
)

// labels gives the property of each that free text follows.
var labels = map[string]string{
	"black": "PB", "black player": "PB", "black name": "PB", "black rank": "BR",
	"white": "PW", "white player": "PW", "white name": "PW", "white rank": "WR",
	"result": "RE", "date": "DT", "event": "EV", "tournament": "EV", "round": "RO", "place": "PC",
}

var (
	labelled  = words.Pattern(`(?i)^"?(\pL+(?: (?:player|name|rank))?)"? *[:=,;\t] *`)
	nextLabel = words.Pattern(`[,;|(\t] *|  +| \pL+:`)
)

// takeOne takes the fact with which a text starts, and returns its length, or 0.
func (f *facts) takeOne(line int, text string) (int, error) {
	var err error
	if !mayStateFact(text) {
		return 0, nil
	}
	if length := matching(text, func(w wording, groups []string) (isOne bool) {
		if isOne, err = w.take(f, line, groups); isOne && w.isTerm {
			f.termLine = line
		}
		return isOne
	}); length > 0 {
		return length, err
	}
	if m := labelled().FindStringSubmatch(text); m != nil && labels[strings.ToLower(m[1])] != "" {
		property, rest := labels[strings.ToLower(m[1])], text[len(m[0]):]
		rest = rest[:endOfText(rest)]
		value := strings.Trim(rest, ` ",;`)
		if value == "" || (property == "PB" || property == "PW") && !isName(value) || hidesTerm().MatchString(value) ||
			f.termLine == line && !strings.ContainsAny(m[0], ":=") {
			return 0, nil
		}
		return len(m[0]) + len(rest), f.set(line, property, value)
	}
	return f.takeWhole(line, text)
}

// mayStateFact spares the rows of a board, and most moves, the search through every wording.
func mayStateFact(text string) bool {
	const inRows = "XOxoBW.,;|#*·●○ \t"
	isPoints := strings.Trim(text, inRows+"0123456789:)") == "" && !strings.ContainsAny(text, "x*")
	return !isPoints || bearsOnCount().MatchString(text)
}

// matching returns the length of the first wording that starts a text, ends with a word, and is accepted, or 0.
func matching(text string, accepts func(wording, []string) bool) int {
	for _, w := range wordings() {
		if groups, length := w.match(text); length > 0 && !goesOn().MatchString(text[length:]) && accepts(w, groups) {
			return length
		}
	}
	return 0
}

var (
	goesOn = words.Pattern(`^(?:[\pL\d']|[-./]\d)`)
	// hidesTerm is a term that a name or a title would swallow.
	hidesTerm = words.Pattern(`(?i)\b(?:komi|km|handicap)\W{0,3}\d|\d (?:points? )?komi`)
)

// endOfText returns where free text ends: at the next fact or label that is set off from it.
func endOfText(text string) int {
	anyWording := func(wording, []string) bool { return true }
	for _, at := range nextLabel().FindAllStringIndex(text[:min(len(text), longestLine)], -1) {
		rest := strings.TrimLeft(text[at[0]:], " \t,;|(")
		m := labelled().FindStringSubmatch(rest)
		if m != nil && labels[strings.ToLower(m[1])] != "" || matching(rest, anyWording) > 0 {
			return at[0]
		}
	}
	return len(text)
}

// isName tells "Black: Ann" from the move "Black: Q16", from the titles "Black, White", and from a number of something.
func isName(value string) bool {
	list := wordsOf(value)
	return len(list) > 0 && !isListWord(list[0]) && !bearsOnCount().MatchString(value)
}

// takeWhole takes a result in words, or a komi in another language, if that is all of a clause.
func (f *facts) takeWhole(line int, text string) (int, error) {
	clause := text[:endOfText(text)]
	isLatin := func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
	if komi, isKomi := phrase.Komi(clause); isKomi && !strings.ContainsFunc(clause, isLatin) {
		f.termLine = line
		return len(clause), f.set(line, "KM", words.Number(komi.InPoints()))
	}
	said, isResult := phrase.ReadResult(clause)
	list := wordsOf(clause)
	isMove := slices.ContainsFunc(list, spoken.IsName) ||
		!strings.Contains(clause, "+") && !slices.ContainsFunc(list, func(word string) bool { return !isListWord(word) })
	if isResult && !isMove && (said.Winner != rules.Empty || said.Ending == phrase.Drawn && len(clause) > 1) {
		return len(clause), f.set(line, "RE", strings.TrimSpace(clause))
	}
	return 0, nil
}
