package picture

import (
	"strings"
	"testing"
)

func TestTheRulesDecideOnlyDoubtfulPoints(t *testing.T) {
	// A small letter, or a comma, is a doubtful reading. The next likeliest is a black stone, or for that no stone.
	for name, c := range map[string]struct{ seen, want string }{
		"a stone in the last eye": {
			"xXO.. XXO.. OOO.. ..... .....", ".XO.. XXO.. OOO.. ..... ..... Unsure: A5"},
		"a gap before a few points": {
			".XO.. .XO.. .,O.. .XO.. .XO..", ".XO.. .XO.. ..O.. .XO.. .XO.. Unsure: B3"},
		"a gap in a wide border": {
			"..XO. ..XO. ..,O. ..XO. ..XO.", "..XO. ..XO. ..XO. ..XO. ..XO. Unsure: C3"},
		"a stone that would have no liberty": {
			",O... O.... ..... ..... .....", ".O... O.... ..... ..... ..... Unsure: A5"},
		"clear stones without a liberty": {
			"XXO.. OO... ..... ..... ....x", "XXO.. OO... ..... ..... ....X Unsure: A5 B5 E1"},
	} {
		r, all := &Reading{Size: 5}, []odds{}
		for at, sign := range strings.ReplaceAll(c.seen, " ", "") {
			one := map[rune]odds{'.': {9}, 'X': {0, 9}, 'O': {0, 0, 9}, ',': {9, 8}, 'x': {8, 9}}[sign]
			first, _ := one.best()
			if all, r.Stones = append(all, one), append(r.Stones, first); one.lead() < sure {
				r.Unsure = append(r.Unsure, at)
			}
		}
		r.keepTheRules(all)
		if got := strings.ReplaceAll(r.Text(), "\n", " "); got != c.want {
			t.Errorf("%s: %s", name, got)
		}
	}
}
