package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unit is what an amount is measured in.
type Unit uint8

// A zi is two points.
const (
	NoUnit Unit = iota
	Points
	Zi
)

// Amount is a quantity such as 2目半, 6집반 or 3又3/4子.
type Amount struct {
	Value float64
	Unit  Unit
}

// InPoints takes an amount without a unit as it is.
func (a Amount) InPoints() float64 {
	if a.Unit == Zi {
		return 2 * a.Value
	}
	return a.Value
}

// isTotalBeside reports whether an amount can be a player's whole area, where another is the margin.
func (a Amount) isTotalBeside(margin Amount) bool {
	return a.Unit == Zi && margin.Value > 0 && a.Value > 2*margin.Value
}

// readAmount reads a number, a fraction or both, with one unit after either. It returns how many tokens that took.
func readAmount(list []token) (amount Amount, used int) {
	units := map[role]Unit{points: Points, zi: Zi}
	for _, part := range []role{number, fraction} {
		if used == len(list) || list[used].role != part {
			continue
		}
		amount.Value += list[used].value
		used++
		if used < len(list) && amount.Unit == NoUnit && units[list[used].role] != NoUnit {
			amount.Unit = units[list[used].role]
			used++
		}
	}
	return amount, used
}

// Komi reads the whole of a text as a komi in words.
// Digits with no fraction, no unit and no word for komi may be anything, and are refused.
func Komi(text string) (Amount, bool) {
	list := tokens(normalise(text[:min(len(text), longestPhrase)]))
	if len(list) > 0 && list[0].role == black {
		list = list[1:]
	}
	amount, used := readKomi(list)
	if used == 0 || used < len(list) {
		return Amount{}, false
	}
	return amount, amount.Unit != NoUnit || namesKomi(list[0]) || list[used-1].role == fraction
}

// LeadingAmount reads the amount with which a text starts, such as "6,5", "-3 3/4" or "six and a half points".
// It returns the bytes that the amount takes, or 0.
func LeadingAmount(text string) (amount Amount, length int) {
	text = strings.Map(lowerASCII, text[:min(len(text), longestPhrase)])
	sign, at := 1.0, 0
	if first, size := utf8.DecodeRuneInString(text); strings.ContainsRune("-−–+", first) {
		if at = size; first != '+' {
			sign = -1
		}
	}
	var list []token
	for at < len(text) {
		t, size := next(text[at:])
		word := text[at : at+size]
		if at += size; word == " " || word == "and" || word == "a" || word == "又" {
			continue
		}
		list = append(list, t)
		more, used := readAmount(list)
		if used < len(list) {
			break
		}
		amount, length = Amount{sign * more.Value, more.Unit}, at
	}
	return amount, length
}

func lowerASCII(r rune) rune {
	if r < utf8.RuneSelf {
		return unicode.ToLower(r)
	}
	return r
}

// KomiIn finds a komi in a longer text, such as the name of an event.
func KomiIn(text string) (Amount, bool) {
	list := tokens(normalise(text[:min(len(text), longestPhrase)]))
	for i, t := range list {
		if !namesKomi(t) {
			continue
		}
		if amount, used := readKomi(list[i:]); used > 0 {
			return amount, true
		}
		if i > 0 && t.role == komi && list[i-1].role == number { // as in "6.5 komi"
			return Amount{Value: list[i-1].value}, true
		}
	}
	return Amount{}, false
}

func namesKomi(t token) bool { return t.role == komi || t.role == reverseKomi || t.role == noKomi }

func readKomi(list []token) (amount Amount, used int) {
	sign := 1.0
	for ; used < len(list) && (namesKomi(list[used]) || list[used].role == minus); used++ {
		switch list[used].role {
		case noKomi:
			return Amount{Unit: Points}, used + 1
		case reverseKomi, minus:
			sign = -1
		}
	}
	amount, length := readAmount(list[used:])
	if length == 0 {
		return Amount{}, 0
	}
	amount.Value *= sign
	return amount, used + length
}
