package names_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kifu/internal/run/names"
)

func TestLikeness(t *testing.T) {
	for want, pairs := range map[names.Likeness][][2]string{
		names.Same: {
			{"Abel Eva", "eva ABEL"}, {"Müller Jörg", "Jorg Muller"}, {"Müller Jörg", "Mueller, Joerg"}, {"Yi Se-tol", "Yi Setol"},
			{"van_der_Berg Ana", "Ana van der Berg"}, {"Łuk Søren", "Luk Soren"}, {"O'Neil Tim", "Tim ONeil"}, {"Zoe\u0300 Ho", "Zoe Ho"}, {"Zoe\u036f Ho", "Zoe Ho"},
			{"Ann North (north)", "North Ann"}, {"north (1802)", "north [3k]"}, {"Wang Lei (b)", "Lei Wang (B)"},
			{"Northington-Westerfield Annabe", "Annabella Christina Northington-Westerfield"},
			{"Annabella Christina Northington-Westerfield", "Northington-Westerfield Annab"},
		},
		names.OneSlip: {
			{"Abel Eva", "Eva Abele"}, {"Brandt Ivo", "Brnadt Ivo"}, {"Costa Lia", "Kosta Lia"}, {"Dahl Olav", "Dal Olav"},
			{"Xi Yi", "Xi Yin"}, {"Engel Ruth", "Engel Ruht"},
		},
		names.Different: {
			{"Wang Lei (b)", "Wang Lei"}, {"Wang Lei (b)", "Wang Lei (s)"}, {"Li Jie (2)", "Li Jie"},
			{"Northington-Westerfield Anna", "Northington-Westerfield Annabella"},
			{"Abel Eva", "Abel Ivo"}, {"", ""}, {"player1", "player2"}, {"李世石", "李世民"}, {"Li He", "Li Ke"},
			{"Brandt Ivo", "Brnedt Ivo"}, {"Brandt Ivo", "Brdnat Ivo"}, {"Dahl Olav", "Da Olav"}, {"Brandt Ivo", "Breadt Ivo"},
		},
	} {
		for _, pair := range pairs {
			var index names.Index
			index.Add("Somebody Else")
			index.Add(pair[0])
			found := index.Near(pair[1])
			if names.Compare(pair[0], pair[1]) != want || names.Compare(pair[1], pair[0]) != want ||
				(want != names.Different) != slices.Equal(found, pair[:1]) {
				t.Errorf("%q: %q", pair, found)
			}
		}
	}
}

func TestTheIndex(t *testing.T) {
	var index names.Index
	long := strings.Repeat("ab", 30)
	for _, name := range []string{"Liu Jun", "Qiu Jun", "Lin Jun", long, long + "c"} {
		index.Add(name)
	}
	for name, want := range map[string]string{"Qiu Jun": "[Liu Jun]", "Niu Jun": "[Liu Jun Qiu Jun]", long[1:]: "[" + long + "]", long: "[]", long + "d": "[]"} {
		if found := index.Near(name); fmt.Sprint(found) != want {
			t.Errorf("%s: %q", name, found)
		}
	}
	if !names.InOneScript("Lee", "Yi") || !names.InOneScript("李", "이") || names.InOneScript("Lee", "李") {
		t.Error("scripts are mixed up")
	}
}

func TestPlayersAndByes(t *testing.T) {
	for name, want := range map[string]string{"north (1802)": "north", "Ann (north)": "Ann", "Wang Lei (b)": "Wang Lei (b)", "(x)": "(x)", "a)": "a)"} {
		if got := names.Player(name); got != want {
			t.Errorf("%s is %s", name, got)
		}
	}
	if !names.IsBye("(BYE)") || !names.IsBye("-") || names.IsBye("Byers") {
		t.Error("byes are mixed up")
	}
}

func TestTwoWaysToWriteOnePlayer(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"Yu Ch'ang-hyeok", "Yoo Changhyuk"}: true, {"Abe Hideyuki", "Abe Shuko"}: true, {"abcde", "abcxy"}: true,
		{"abcde", "abxyz"}: false, {"Li Eva", "Li Ivo Brandt"}: false, {strings.Repeat("a", 241), strings.Repeat("a", 241)}: false,
	} {
		if names.Resemble(pair[0], pair[1]) != want {
			t.Errorf("%q", pair)
		}
	}
}
