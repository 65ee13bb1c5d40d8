// Package names tells when two spellings may be of one player.
package names

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// plain holds the letters that have no accent for Unicode to take off.
var plain = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe",
	"'", "", "’", "", "-", "")

// spelledOut is how tables without accents often write these.
var spelledOut = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "å", "aa", "ø", "oe")

// PlainLetters gives the plain form of each small Latin letter that has an accent, or is of full width.
func PlainLetters() map[string]string {
	letters := map[string]string{}
	for _, block := range [][2]rune{{'ß', 'ɏ'}, {'Ḁ', 'ỿ'}, {'０', 'ｚ'}} {
		for r := block[0]; r <= block[1]; r++ {
			if form := strings.Join(parts(string(r)), ""); form != "" && form != string(r) && !unicode.IsUpper(r) {
				letters[string(r)] = form
			}
		}
	}
	return letters
}

// parts returns the words of a name, without case or accents.
func parts(name string) []string {
	bare := strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFKD.String(strings.ToLower(name)))
	return strings.FieldsFunc(plain.Replace(norm.NFC.String(bare)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// spelling is a name in the forms by which it is compared.
type spelling struct {
	// letters lists the name's letters from each of its words on, so that the surname may stand at either end.
	// The first item is in the order given.
	letters  []string
	mark     string
	mayBeCut bool
}

func spell(name string) spelling {
	name, mark := split(name)
	s := spelling{mark: mark, mayBeCut: MayBeCut(name)}
	for _, way := range slices.Compact([]string{name, spelledOut.Replace(norm.NFC.String(strings.ToLower(name)))}) {
		words := parts(way)
		for i := range words {
			s.letters = append(s.letters, strings.Join(slices.Concat(words[i:], words[:i]), ""))
		}
	}
	return s
}

// startOf reports whether a name is what a pairing program left of some letters.
func (s spelling) startOf(letters string) bool {
	return s.mayBeCut && strings.HasPrefix(letters, s.letters[0])
}

// Likeness is how alike two names are.
type Likeness uint8

// OneSlip is a letter that is left out, added, changed, or swapped with the next.
// Same allows for order, case and accents, for a name that was cut short, and for a handle or a rating in brackets.
const (
	Different Likeness = iota
	OneSlip
	Same
)

// Compare returns how alike two names are. An empty one is like no other.
func Compare(one, other string) Likeness { return compare(spell(one), spell(other)) }

func compare(ones, others spelling) (best Likeness) {
	if ones.mark != others.mark {
		return Different
	}
	for _, one := range ones.letters {
		for _, other := range others.letters {
			if one == other || ones.startOf(other) || others.startOf(one) {
				return Same
			}
			if isOneSlip([]rune(one), []rune(other)) {
				best = OneSlip
			}
		}
	}
	return best
}

// shortest is the fewest letters in which one that differs is likelier a slip than another name.
const shortest = 5

// longest bounds the work on a value that is no name.
const longest = 60

// isOneSlip does not take another digit for a slip, since handles often differ in no more.
func isOneSlip(a, b []rune) bool {
	if max(len(a), len(b)) < shortest {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	isSwap := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return (isSwap || max(len(a), len(b)) == 1) && !slices.ContainsFunc(slices.Concat(a, b), unicode.IsDigit)
}

// InOneScript reports whether both names are in Latin letters, or neither is.
func InOneScript(one, other string) bool {
	isLatin := func(r rune) bool { return unicode.Is(unicode.Latin, r) }
	return strings.ContainsFunc(one, isLatin) == strings.ContainsFunc(other, isLatin)
}

// Index finds the names that are like a given one, in time that does not grow with their number.
// The zero value is empty.
type Index struct {
	names []string
	// under holds the names by each spelling, whole and with a letter left out.
	under map[string][]int
}

// shortenings lists a spelling, each spelling with a letter less, and the start that would outlast a cut.
func shortenings(spelling string) (all []string) {
	letters := []rune(spelling)
	for i := range letters {
		all = append(all, string(letters[:i])+string(letters[i+1:]))
	}
	return append(all, spelling, start(spelling))
}

func start(spelling string) string { return fmt.Sprintf("%.20s", spelling) }

// Add takes a name that it does not have yet.
func (x *Index) Add(name string) {
	if x.under == nil {
		x.under = map[string][]int{}
	}
	if spellings := spell(name).letters; len(spellings) > 0 && utf8.RuneCountInString(name) <= longest {
		keys := shortenings(spellings[0])
		for _, other := range spellings[1:] {
			keys = append(keys, other, start(other))
		}
		for _, key := range keys {
			x.under[key] = append(x.under[key], len(x.names))
		}
		x.names = append(x.names, name)
	}
}

// Near returns the other names that are at most a slip from one, in the order in which they were added.
func (x *Index) Near(name string) (found []string) {
	if utf8.RuneCountInString(name) > longest {
		return nil
	}
	var candidates []int
	spellings := spell(name)
	for _, spelling := range spellings.letters {
		for _, key := range shortenings(spelling) {
			candidates = append(candidates, x.under[key]...)
		}
	}
	slices.Sort(candidates)
	for _, i := range slices.Compact(candidates) {
		if x.names[i] != name && compare(spellings, spell(x.names[i])) != Different {
			found = append(found, x.names[i])
		}
	}
	return found
}
