package picture

import (
	"image"
	"strings"
	"testing"

	"kifu/internal/record/picture/network"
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

// constant is a network that says the same of every patch.
func constant(outputs [network.Outputs]float32) network.Network {
	n := network.New()
	last := &n[len(n)-1]
	for i, value := range outputs {
		last.Weights[(i+1)*last.Row()-1] = value
	}
	return n
}

func TestOnlyADoubtfulPointIsLookedAtAgain(t *testing.T) {
	for name, c := range map[string]struct {
		lead, onBoard float32
		looks         int
		isHidden      bool
	}{
		"a plain stone": {8, 1, 1, false}, "a doubtful one": {6, 1, 4, false},
		"a plain one on what may be no board": {8, -1, 4, false}, "on what is none": {8, -3, 4, true},
	} {
		e := &eye{Pixels: NewPixels(image.NewGray(image.Rect(0, 0, 50, 50))), light: Light{1, 1, 1}}
		e.network = constant([network.Outputs]float32{network.Black: c.lead, network.OnBoard: c.onBoard})
		got, isHidden := e.weigh(Frame{XY{25, 25}, XY{X: 10}, XY{Y: 10}})
		if got != (odds{0, c.lead}) || e.looks != c.looks || isHidden != c.isHidden {
			t.Errorf("%s: %v after %d looks, and hidden: %v", name, got, e.looks, isHidden)
		}
	}
}
