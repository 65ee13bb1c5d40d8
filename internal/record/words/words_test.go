package words

import (
	"testing"

	"kifu/rules"
)

func TestNumbersAndLists(t *testing.T) {
	for _, c := range [][2]string{
		{Number(0), "0"}, {Number(0.5), "0.5"}, {Number(-0.5), "-0.5"}, {Number(-6.5), "-6.5"}, {Number(6.5), "6.5"}, {Number(3.75), "3.75"},
		{Number(1e12), "1000000000000"}, {Plural(1, "move"), "1 move"}, {Plural(0.5, "point"), "0.5 points"},
		{List(nil), ""}, {List([]string{"a"}), "a"}, {List([]string{"a", "b", "c"}), "a, b and c"},
		{Rules("aga:7"), "AGA (komi 7)"}, {List([]string{"a", "b"}), "a and b"},
		{Points(make([]rules.Point, 12), 1)[43:], "and A1"}, {Points(make([]rules.Point, 14), 1)[47:], "and 2 more"},
		{Rules("new-zealand"), "New Zealand"}, {Rules("pass-stones"), "pass-stones"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
