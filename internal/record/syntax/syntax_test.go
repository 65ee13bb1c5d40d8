package syntax_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"kifu/internal/record/syntax"
)

// spell gives each node with its parent and values, then what is unread, and then the repairs.
func spell(t *syntax.Tree) string {
	var parts []string
	for n, node := range t.Nodes {
		text := fmt.Sprint(node.Parent + 1)
		for _, v := range t.ValuesOf(n) {
			text += t.Name(v) + "=" + t.SimpleText(v) + ","
		}
		parts = append(parts, strings.TrimSuffix(text, ","))
	}
	for _, s := range t.Unread {
		parts = append(parts, fmt.Sprintf("%d?%s", s.Node, t.Data[s.Start:s.End]))
	}
	for _, r := range t.Repairs {
		parts = append(parts, fmt.Sprint(r.Code, "@", r.At))
	}
	return strings.Join(parts, " ")
}

func scan(input io.Reader) string {
	var scanner syntax.Scanner
	scanner.Open(input, nil)
	var games []string
	for {
		var tree syntax.Tree
		tree.Reset()
		switch found := scanner.Next(&tree); found {
		case syntax.Game:
			games = append(games, spell(&tree))
		case syntax.TooLarge:
			games = append(games, "too large")
		case syntax.End:
			return strings.Join(games, " | ")
		default:
			return strings.Join(append(games, "failed"), " | ")
		}
	}
}

var trees = map[string]string{
	"(;A[1][2] BC [3];B[aa];W[zz]\n;B[ab](;W[cc])(;W[]))": "0A=1,A=2,BC=3 1B=aa 2W=zz 3B=ab 4W=cc 4W=",
	"(;B[aa];W[AZ];B[a{];W[{a];B[za];)":                   "0B=aa 1W=AZ 2B=a{ 3W={a 4B=za 5",
	"(;AB[aa][zz][a{][bb]TB[cc][dd])":                     "0AB=aa,AB=zz,AB=a{,AB=bb,TB=cc,TB=dd",
	"(;PlayerBlack[x]LONGName[y]Z[z])":                    "0PB=x,LONGN=y,Z=z",
	"(;sz[9];b[aa]word[x])":                               "0SZ=9 1B=aa 1?word[x] dialect@2 dialect@8 stray-text@13",
	"(;C[a\\]b\\\\]N[c\\\r\nd\te])":                       "0C=a]b\\,N=cd e",
	"(;C[a [2k]: hi];B[aa])":                              "0C=a [2k]: hi 1B=aa bare-bracket@9",
	"(;C[:-]) and so on];B[aa])":                          "0C=:-]) and so on 1B=aa bare-bracket@6",
	"(;C[see B[1d]: hi];B[aa])":                           "0C=see B[1d]: hi 1B=aa bare-bracket@12",
	"(;C[a [b] c [d] e]N[x])":                             "0C=a [b] c [d] e,N=x bare-bracket@8 bare-bracket@14",
	"(;C[a [b] x ;B[aa])":                                 "0C=a [b 1B=aa 0?x  stray-text@10",
	"(;C[hi] stray ;B[aa] (an aside) ;W[bb])":             "0C=hi 1B=aa 2W=bb 0?stray  1?(an aside)  stray-text@8 stray-text@21",
	"(;C[hi] a;; b (;B[aa]))":                             "0C=hi 1B=aa 0?a;; b  stray-text@8",
	"(;C[hi] junk)":                                       "0C=hi 0?junk stray-text@8",
	"(;C[hi]) junk [x] more":                              "0C=hi",
	"(;C[hi]) junk ] more":                                "0C=hi",
	"(;B[aa]W[bb])":                                       "0B=aa 1W=bb missing-delimiter@7",
	"(;B[aa;W[bb])":                                       "0B=aa 1W=bb missing-delimiter@6",
	"(;B[aa][bb])":                                        "0B=aa 0?[bb] repeated-property@7",
	"(;N[a]N[b];N[c])":                                    "0N=a,N=b 1N=c repeated-property@6",
	"(;B[aa](;W[bb]);W[cc]))":                             "0B=aa 1W=bb 1W=cc missing-delimiter@15",
	"(;B[aa]);W[bb])":                                     "0B=aa 1W=bb stray-text@7",
	"(;B[aa])\nTE[next]RD[x])":                            "0B=aa",
	"(SZ[9];B[aa])":                                       "0SZ=9 1B=aa missing-delimiter@1",
	";SZ[9];B[aa])":                                       "0SZ=9 1B=aa missing-delimiter@0",
	"(;B[aa]":                                             "0B=aa missing-delimiter@7",
	"(;C[cut":                                             "0 truncated@3",
	"(;B[aa]\n(;GM[1];B[bb])":                             "0B=aa missing-delimiter@8 | 0GM=1 1B=bb",
	"(;PB[cu(;GM[1];B[bb])":                               "0 truncated@4 | 0GM=1 1B=bb",
	"(;C[as in (;GM[1]) there];B[aa])":                    "0C=as in (;GM[1]) there 1B=aa bare-bracket@16",
	"From: me (home)\n\nf(;;) (x[1]) (;B[aa]) end":        "0B=aa",
	"mail\n;GM[1];B[aa])":                                 "0GM=1 1B=aa missing-delimiter@0",
	"mail (GM[1];B[aa])(;)":                               "0GM=1 1B=aa missing-delimiter@1 | 0",
	"(;CA[SJIS]N[\x95\x5c]C[\x95\x5c\x5c];B[aa])":         "0CA=SJIS,N=表,C=表 1B=aa",
	"(;CA[SJIS]N[\x8d\x5d\x8d\x5c\x5dx]C[a\\]b];B[aa])":   "0CA=SJIS,N=江江x,C=a]b 1B=aa",
	`(;SZ[9]\r\n \r\n;B[aa]\r\n)`:                         "0SZ=9 1B=aa",
	"(;;B[aa];W[bb];C[cc];B[c];W[]];B[];)":                "0 1B=aa 2W=bb 3C=cc 4B=c 5W= 6B= 7 5?] stray-text@29",
	"(;;B[aa];W [b];B[a]a;W[abc];)":                       "0 1B=aa 2W=b 3B=a 4W=abc 5 3?a stray-text@19",
	"(;AB[aa] [bb][a][abc][cc]AW[aa];)":                   "0AB=aa,AB=bb,AB=a,AB=abc,AB=cc,AW=aa 1",
	"(;C[a\\\\\\]b]N[\\\\])":                              "0C=a\\]b,N=\\",
	"(;C[hi] (a (b) c) d;B[aa])":                          "0C=hi 1B=aa 0?(a (b) c) d stray-text@8",
	"(;C[cut(;PB[x](;B[aa]))\n(;GM[1])":                   "0 truncated@3 | 0PB=x 1B=aa | 0GM=1",
	"(;SZ[9](;GM[1])(;GM[1])(;GM[1])(;GM[1])(;GM[1]))":    "0SZ=9 1GM=1 1GM=1 1GM=1 1GM=1 1GM=1",
	"(;CA[SJIS]N[a\x95]C[\\\x95\x5c];B[aa])":              "0CA=SJIS,N=a\uFFFD,C=表 1B=aa",
	"(;C[a\tb]N[c\nd])":                                   "0C=a b,N=c d",
	"(;B[aa] (a) b)(;B[bb])":                              "0B=aa 0?(a) b stray-text@8 | 0B=bb",
	"nothing here":                                        "",
}

func TestTrees(t *testing.T) {
	for text, want := range trees {
		if got := scan(strings.NewReader(text)); got != want {
			t.Errorf("%q\ngot  %s\nwant %s", text, got, want)
		}
	}
}

// pipe gives its parts one at a time, and counts those that were asked for.
type pipe struct {
	parts []string
	asked int
}

func (p *pipe) Read(b []byte) (int, error) {
	if p.asked == len(p.parts) {
		return 0, io.EOF
	}
	p.asked++
	return copy(b, p.parts[p.asked-1]), nil
}

func TestALiveGameComesOnceItIsWhole(t *testing.T) {
	p := &pipe{parts: []string{"(;SZ[9]", "C[:)]", ";B[aa])\n", "(;GM[1];B[bb]", "(;GM[1];B[cc])\n", "(;B[dd])", "(;B[ee])"}}
	scanner := syntax.Scanner{Live: true}
	scanner.Open(p, nil)
	for _, want := range []string{"3 0SZ=9,C=:) 1B=aa", "5 0GM=1 1B=bb missing-delimiter@13", "5 0GM=1 1B=cc", "6 0B=dd"} {
		var tree syntax.Tree
		tree.Reset()
		found := scanner.Next(&tree)
		if got := fmt.Sprint(p.asked, " ", spell(&tree)); got != want || found != syntax.Game {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPlacesAndTheTextBetweenGames(t *testing.T) {
	const text = "é\r\n é(;C[é\r]\n;B[aa]) near\n\n(;B[bb])\n\nfar\n\n(;B[cc])\r\rnext\r(;B[dd])\n\n\nend\x1a"
	var scanner syntax.Scanner
	scanner.Open(iotest.OneByteReader(strings.NewReader(text)), nil)
	for _, want := range []string{"{2 3} {4 2} 7 é\n é|near", "{6 1} {6 3} 30 |", "{10 1} {10 3} 45 far|", "{13 1} {13 3} 60 next|end"} {
		var tree syntax.Tree
		tree.Reset()
		scanner.Next(&tree)
		last := tree.Places()(tree.Values[len(tree.Values)-1].At)
		if got := fmt.Sprintf("%v %v %d %s|%s", tree.Start, last, tree.Offset, tree.Before, tree.After); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAGamePastTheLimitsCostsNoOther(t *testing.T) {
	huge := `(;C[:-)\]](` + strings.Repeat(";", 1_000_000) + "))"
	if got := scan(strings.NewReader(huge + "(;B[aa])")); got != "too large | 0B=aa" {
		t.Errorf("got %.100s", got)
	}
	broken := io.MultiReader(strings.NewReader("(;B[aa])(;B["), iotest.ErrReader(errors.New("broken")))
	if got := scan(broken); got != "0B=aa | failed" {
		t.Errorf("got %s", got)
	}
}

func TestValuesAreEscapedForWriting(t *testing.T) {
	var tree syntax.Tree
	tree.Reset()
	if !new(syntax.Scanner).Parse([]byte(`(;LB[a\:b:\c [1]\\ d](;B[aa])(;B[bb]))`), nil, &tree) {
		t.Fatal("too large")
	}
	tree.Values[0].End = int32(strings.Index(string(tree.Data), "]("))
	if got := tree.EscapedText(tree.Values[0]); got != `a\:b:c [1\]\\ d` || syntax.Escape(`]\`) != `\]\\` || tree.MainLineNodes() != 2 {
		t.Errorf("got %s", got)
	}
}

func TestKindsOfProperty(t *testing.T) {
	for want, is := range map[string]func(syntax.Property) bool{
		"B W": syntax.Property.IsMove, "AB AW AE": syntax.Property.IsSetup, "TB TW": syntax.Property.IsMark,
		"GM FF SZ CA AP ST": syntax.Property.IsRoot, "PB": syntax.Property.IsGameInfo, "KO": syntax.Property.NeedsMove,
		"B W PL GM FF SZ CA AP ST PB KO": syntax.Property.IsSingle,
	} {
		got := slices.DeleteFunc(strings.Fields("B W AB AW AE PL TB TW GM FF SZ CA AP ST PB KO XY"), func(name string) bool {
			return !is(syntax.PropertyNamed(name)) || syntax.PropertyNamed(name).String() != name
		})
		if strings.Join(got, " ") != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRepairsOfOneKindAreListedUpToALimit(t *testing.T) {
	got := scan(strings.NewReader("(;N[a]" + strings.Repeat("N[a]", 2*syntax.MostRepairs) + ")"))
	if n := strings.Count(got, "repeated-property"); n != syntax.MostRepairs {
		t.Errorf("%d are listed", n)
	}
}

func TestAGameInMemoryHasItsOwnEncoding(t *testing.T) {
	var tree syntax.Tree
	tree.Reset()
	if !new(syntax.Scanner).Parse([]byte("(;CA[SJIS]N[\x95\x5c])"), nil, &tree) || spell(&tree) != "0CA=SJIS,N=表" {
		t.Errorf("got %s", spell(&tree))
	}
}
