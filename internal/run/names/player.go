package names

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"kifu/internal/record/words"
)

var (
	bracketed = words.Pattern(`^(.*\S)\s*[(\[（]([^()\[\]（）]*)[)\]）]\s*$`)
	// namesakeMark is what collections add to tell two people apart, as in "Wang Lei (b)".
	namesakeMark = words.Pattern(`(?i)^(?:\pL|\d\d?|[ivx]{2,4}|[js]n?r|jun|sen|junior|senior|elder|younger|big|small)\.?$`)
)

// Player returns a name without the handle or the rating that follows it in brackets.
// A mark that tells namesakes apart stays.
func Player(name string) string {
	if bare, mark := split(name); mark == "" {
		return bare
	}
	return name
}

// split takes the brackets off a name, and returns what they held if that tells namesakes apart.
func split(name string) (bare, mark string) {
	if !strings.ContainsAny(name, ")]）") {
		return name, ""
	}
	m := bracketed().FindStringSubmatch(name)
	switch {
	case m == nil:
		return name, ""
	case namesakeMark().MatchString(m[2]):
		return m[1], strings.ToLower(m[2])
	}
	return m[1], ""
}

// cutLength is where pairing programs cut a name. It is one shorter if the cut comes after a space.
const cutLength = 30

// MayBeCut reports whether a name is as long as the names that pairing programs have cut short.
func MayBeCut(name string) bool {
	length := utf8.RuneCountInString(name)
	return length == cutLength || length == cutLength-1
}

// IsBye reports whether a name stands for the opponent of a player who has a round off.
func IsBye(name string) bool {
	byes := []string{"", "bye", "byebye", "free", "freilos", "spielfrei", "exempt", "轮空", "輪空", "부전승"}
	return slices.Contains(byes, strings.Join(parts(name), ""))
}

// Resemble reports whether two names may be two sources' ways to write one player: they share a word,
// as an art name shares the surname, or they are two romanisations of the same sounds.
func Resemble(one, other string) bool {
	const shortestWord = 3
	ownWords, otherWords := parts(one), parts(other)
	isShared := func(word string) bool { return len(word) >= shortestWord && slices.Contains(otherWords, word) }
	a, b := strings.Join(ownWords, ""), strings.Join(otherWords, "")
	if max(len(a), len(b)) > 4*longest {
		return false
	}
	return slices.ContainsFunc(ownWords, isShared) || 5*levenshtein.ComputeDistance(a, b) <= 2*min(len(a), len(b))
}

// HaveSameWords reports whether two names differ in no more than case, accents and the order of their words.
func HaveSameWords(one, other string) bool {
	return slices.Equal(slices.Sorted(slices.Values(parts(one))), slices.Sorted(slices.Values(parts(other))))
}
