package syntax_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"kifu/internal/record/syntax"
)

// nextItem gives the text of a game or an object, after its place.
func nextItem(scanner *syntax.Scanner) (item string, found syntax.Found) {
	var tree syntax.Tree
	tree.Reset()
	found = scanner.Next(&tree)
	text, place := tree.Data, tree.Start
	switch item := scanner.Item(); found {
	case syntax.JSON, syntax.Text:
		text, place = item.Text, item.Place
	case syntax.DamagedJSON:
		text, place = []byte("damaged"), item.Place
	}
	return fmt.Sprintf("%d:%d %s", place.Line, place.Column, strings.TrimRight(string(text), ", \n")), found
}

func items(input io.Reader, live bool) string {
	scanner := &syntax.Scanner{Live: live}
	scanner.Open(input, nil)
	var all []string
	for {
		item, found := nextItem(scanner)
		if found == syntax.Failure {
			all = append(all, "failed")
		}
		if found > syntax.Text {
			return strings.Join(all, " | ")
		}
		all = append(all, item)
	}
}

func TestObjectsAmongGames(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a list", `[{"a":1},{"a":2}, { "b":[3]},{}]`, `1:2 {"a":1} | 1:10 {"a":2} | 1:19 { "b":[3]} | 1:30 {}`},
		{"between games", "(;B[aa])\n{\"a\":1}\n(;B[bb])", `1:1 (;B[aa]) | 2:1 {"a":1} | 3:1 (;B[bb])`},
		{"brackets in strings", `{"a":"}]\"}\\","b":"(;B[aa])"}`, `1:1 {"a":"}]\"}\\","b":"(;B[aa])"}`},
		{"inner objects", `{"a":[{"b":1},{"b":2}]}`, `1:1 {"a":[{"b":1},{"b":2}]}`},
		{"inner objects with a common key", `{"id":[{"id":1},{"id":2}]}`, `1:1 {"id":[{"id":1},{"id":2}]}`},
		{"indented", "{\n \"a\": [\n\t{\"b\":1},\n  {\"b\":2}\n ]\n}", "1:1 {\n \"a\": [\n\t{\"b\":1},\n  {\"b\":2}\n ]\n}"},
		{"not indented", "{\n\"a\":[\n{\"b\":1},\n{\"b\":2}\n]}", "1:1 {\n\"a\":[\n{\"b\":1},\n{\"b\":2}\n]}"},
		{"a line cut in a string", "{\"a\":\"cu\n{\"b\":2}", `1:1 damaged | 2:1 {"b":2}`},
		{"a line cut in a list", "{\"a\":[1,\n{\"b\":2}", `1:1 damaged | 2:1 {"b":2}`},
		{"cut before a game", "{\"a\":[\n  (;B[aa])", `1:1 damaged | 2:3 (;B[aa])`},
		{"an item cut in a list", "[{\"game\":[1,{\"game\":2}]\n{}", `1:2 damaged | 2:1 {}`},
		{"an indented item cut", "[\n {\n  \"a\":[\n {\"b\":2}\n]", `2:2 damaged | 3:3 "a":[ | 4:2 {"b":2}`},
		{"cut at the end", "{\"a\":1}\n{\"a\":[\n ", `1:1 {"a":1} | 2:1 damaged`},
		{"a line of a web page", "{}\n<html>429</html>\n{}", `1:1 {} | 2:1 <html>429</html> | 3:1 {}`},
		{"a first line without its start", " 1]}\n{\"a\":1}", `1:2 1]} | 2:1 {"a":1}`},
		{"the rest of a damaged object", "{\"a\":1}, \"b\":2}\n(;B[aa])", `1:1 {"a":1} | 1:10 "b":2} | 2:1 (;B[aa])`},
		{"a remark before a game", "{\"a\":1}\nround 2\n(;B[aa])", `1:1 {"a":1} | 3:1 (;B[aa])`},
		{"half an object after a game", "(;B[aa])\n1]}\n{\"a\":1}", `1:1 (;B[aa]) | 2:1 1]} | 3:1 {"a":1}`},
		{"a scrap in a list", `[{"a":1},oops,{"a":2}]`, `1:2 {"a":1} | 1:10 oops | 1:15 {"a":2}`},
		{"a script", "<script>\n{\"a\":1}\n</script>(;B[aa])\n{}", `3:10 (;B[aa]) | 4:1 {}`},
		{"braces in prose", "see {\"a\":1}\n{so}\n(;B[aa])", `3:1 (;B[aa])`},
	} {
		if got := items(strings.NewReader(c.text), false); got != c.want {
			t.Errorf("%s\ngot  %q\nwant %q", c.name, got, c.want)
		}
		if got := items(iotest.OneByteReader(strings.NewReader(c.text)), true); got != c.want {
			t.Errorf("%s, a byte at a time\ngot  %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestAFailureLosesOnlyTheObjectThatItCuts(t *testing.T) {
	for text, want := range map[string]string{
		`{"a":1}`:             `1:1 {"a":1} | failed`,
		`{"a":[`:              `failed`,
		"{\"a\":[\n{\"b\":2}": `1:1 damaged | 2:1 {"b":2} | failed`,
	} {
		input := io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("broken")))
		if got := items(input, false); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestHasJSON(t *testing.T) {
	for text, want := range map[string]bool{
		`{"a"`: true, "{ }": true, "[ {\n\"": true, "junk\n{\"a\"": true,
		"": false, "[": false, "{": false, "[1]": false, "{a}": false, `see {"a"`: false,
	} {
		if syntax.HasJSON([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestNothingHoldsUpALiveGame(t *testing.T) {
	for _, arrived := range []string{
		`{"a":1}`, "(;B[])", "\n\n(;B[aa])\n", "word\n(;B[aa])\n", "()\n(;B[aa])\n", "(;B[aa]) (", "(;CA[SJIS]C[\x94\x5c])\n",
	} {
		p := &pipe{parts: []string{arrived, ";B[bb])"}}
		scanner := &syntax.Scanner{Live: true}
		scanner.Open(p, nil)
		if item, found := nextItem(scanner); p.asked != 1 || found != syntax.Game && found != syntax.JSON {
			t.Errorf("%q gives %q after %d reads", arrived, item, p.asked)
		}
	}
}

func TestLinesThatAreAllCutCostNoLaterObject(t *testing.T) {
	got := items(strings.NewReader(strings.Repeat("{\"a\":[\n", 5000)+"{}"), false)
	if strings.Count(got, "damaged") != 5000 || !strings.HasSuffix(got, "5001:1 {}") {
		t.Error(got[len(got)-50:])
	}
}
