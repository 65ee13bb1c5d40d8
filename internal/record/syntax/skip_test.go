package syntax

import (
	"io"
	"strings"
	"testing"
)

// The short cuts take all that is plain, and leave the rest to the parser. A bar shows where they must stop.
func TestShortCutsStopWhereTheTextIsNotPlain(t *testing.T) {
	for _, text := range []string{
		"B[aa];W[zz];|", "B[az]\n;|W[aa])", "|B[{a];", "|B[a{];", "|B[Aa];", "|B[aA];", "|B aa];", "|B[aaa;", "|C[aa];",
	} {
		p := parser{Tree: &Tree{Data: []byte(strings.Replace(text, "|", "", 1))}}
		if got := p.plainMoves(0); got != strings.Index(text, "|") {
			t.Errorf("%q: the moves stop at %d", text, got)
		}
	}
	for _, text := range []string{"[aa][zz]|[", "[az]|[aa];", "|[{a][", "|[a{][", "|[Aa][", "|[aA][", "|[aaa["} {
		p := parser{Tree: &Tree{Data: []byte(strings.Replace(text, "|", "", 1))}}
		if got := p.plainPoints(AB, 0, 0); got != strings.Index(text, "|") {
			t.Errorf("%q: the points stop at %d", text, got)
		}
	}
}

func TestAGameIsSkippedByItsBracketsWhereverTheBufferEnds(t *testing.T) {
	for _, game := range []string{"(;B[aa])", "(;(;B[aa])(;B[bb]))", `(;C[:-)\]:-)\\]N[(])`} {
		for cut := range len(game) {
			var s stream
			s.reset(strings.NewReader(game[cut:] + "next"))
			s.buffer = []byte(game[:cut])
			s.skipGame()
			if rest, _ := io.ReadAll(s.rest()); string(rest) != "next" {
				t.Errorf("%s, cut at %d, leaves %q", game, cut, rest)
			}
		}
	}
}

func TestAQuotedGameIsFollowedByMoreOfTheComment(t *testing.T) {
	for text, want := range map[string]bool{
		"(;PB[a](;B[aa])) and so": true, "(;PB[a] and so]": true,
		"(;PB[a](;B[aa]);W[bb])": false, "(;PB[a])\n(;PB[b])": false, "(;PB[a": false, "(;PB[a]": false,
	} {
		if isQuoted([]byte(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
