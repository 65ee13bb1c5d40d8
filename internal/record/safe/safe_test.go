package safe

import (
	"strings"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string][2]string{
		"plain 黒 ~":                      {"plain 黒 ~", `plain 黒 \~`},
		"\x1b[0m\x7f":                    {"\ufffd[0m\ufffd", "\ufffd\\[0m\ufffd"},
		"\x7f":                           {"\ufffd", "\ufffd"},
		"\u202e\u2028\u2029\ufffe\uffff": {strings.Repeat("\ufffd", 5), strings.Repeat("\ufffd", 5)},
		" =1|<b>":                        {"' =1|<b>", ` =1\|&lt;b&gt;`},
		"-":                              {"-", "-"},
		"@a":                             {"'@a", "@a"},
	} {
		if got := [2]string{Cell(text), Markdown(text)}; got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
