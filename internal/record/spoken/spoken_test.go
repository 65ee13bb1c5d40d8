package spoken

import (
	"fmt"
	"strings"
	"testing"
)

func TestNames(t *testing.T) {
	for name, want := range map[string]bool{"A1": true, "z25": true, "A9": true, "A0": false, "A": false, "A100": false, "{1": false, "A:": false, "11": false} {
		if IsName(name) != want {
			t.Errorf("%q is a name: %t", name, !want)
		}
	}
}

func TestTheLastPointOfEachGame(t *testing.T) {
	for names, want := range map[string]string{
		"J9": "9 {8 0} true J9", "H1": "9 {7 8} true H1", "K1": "13 {9 12} true K1", "A10": "13 {0 3} true A10", "T19": "19 {18 0} true T19",
		"I1": "9 {8 8} true I1", "I1 J1": "13 {9 12} true J1", "U1": "19 {19 18} false U1", "A20": "19 {0 -1} false A20",
	} {
		var points Points
		last := ""
		for last = range strings.FieldsSeq(names) {
			points.See(last)
		}
		size := points.Size()
		p, onBoard := points.Point(last, size, size)
		if got := fmt.Sprint(size, " ", p, " ", onBoard, " ", points.Name(p, size)); onBoard && got != want || !strings.HasPrefix(want, fmt.Sprint(size, " ", p, " ", onBoard)) {
			t.Errorf("%s: got %s, want %s", names, got, want)
		}
	}
}
