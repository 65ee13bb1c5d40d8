package typed_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/builder"
	"kifu/internal/record/typed"
	"kifu/sgf"
)

func TestListsOfMoves(t *testing.T) {
	for want, texts := range map[string][]string{
		"9  B:E5 W:C3 B:J7 W:pass": {
			"1. E5 2. C3 3. J7 4. pass", "1.E5 2.C3\n3.J7 4.Pass\n5. \n6.", "1) E5 C3\n2) J7 pass", "e5, c3, j7, pass",
			"1 E5   3 J7\n2 C3   4 PASS", "B e5\r\nW c3\r\nB j7\r\nW pass\r\n", "Black: E5\nWhite: C3\nBlack: J7\nWhite: pass",
			"\ufeffClub night, round 2\n9x9\n\nBlack  White\nE5  C3\nJ7  pass", "ＳＩＺＥ： ９\n１．Ｅ５ ２．Ｃ３ ３．Ｊ７ ４．pass",
			"move,colour,point,comment\n1,B,E5,\"good, solid\"\n2,W,C3,\n3,B,J7,\n4,W,pass,", "point,player,move,note\nE5,B,1.0,\"two\nlines\"\nC3,W,2.0,\nJ7,B,3.0,\npass,W,4.0,",
			"No.;Black;White\n1;E5;C3\n2;J7;pass\n;;",
			"Move\tPlayer\tPoint\tSeconds\n1\tblack\tE5\t3\n2\twhite\tC3\t14\n3\tblack\tJ7\t1\n4\twhite\tpass\t2",
			"boardsize 9\nclear_board\nkomi 7\nplay B E5\n=\n\ngenmove w\n= C3\n\nplay b j7 # odd\nplay w pass\nquit",
			"Size,9\nKomi,6.5\nmove,point\n1,E5\n2,C3\n3,J7\n4,pass", "Black: Ann (3k)\nWhite: Bo\n1. E5 (the centre) 2. C3 3. J7 4. pass",
			"1 play B E5\n2 play W C3\n3 play B J7\n4 play W pass", "(;SZ[9];B[E5];W[c3];B[J7];W[])", "(;B[E5];W[C3];B[J7];W[pass])",
			"E5! C3?? J7!? pass", "Black: E5 J7\nWhite: C3 pass", "B E5 C3 J7 pass", "E5 C3 (C4) J7 {slow} pass // done", "1 (B) E5\n2 (W) C3\n3 B[J7]\n4 W[pass]",
			"1. E5 good move\n2. C3\nso far so good\n3. J7\n4. pass", "1E5 2C3 3J7 4 pass", "BE5 WC3 BJ7 W pass",
			"Size: 9\nplay B E5\nplay W D3\nundo\nplay W C3\nshowboard\nplay B A1\n? illegal move\nplay B J7\nplay W pass",
			"boardsize 9\nplay B E5\nkata-genmove_analyze W\n=\nplay C3\nreg_genmove B\n= A1\nis_legal B A1\nplay B J7\nplay W pass\nplay B A1\nplay W A2\ngg-undo 2",
			"E5 C3 I7 pass", "(;SZ[9];B[E5];W[C3];B[I7];W[])",
		},
		"13  B:K10 W:D4":      {"K10 D4"},
		"19  B:Q16 W:B4 B:B3": {"B Q16\nW B4\nB B3", "Q16\nb4\nb3"},
		"19  B:K10 W:J4":      {"Size: 19x19\nJ10 I4"},
		"9 W+R B:E5 W:C3":     {"E5 C3 resign", "1. E5\n2. C3\nBlack resigns"},
		"9 B+3.5 B:E5 W:C3":   {"Result: B+3,5\nE5 C3", "E5 C3\nB+3.5", "E5 C3\nBlack wins by 3.5"},
		"9  W:E5 B:D3":        {"Handicap: 2\n1. E5 2. D3", "Size: 9\nHandicap: 2\n3. E5\n4. D3", "boardsize 9\nfixed_handicap 2\nplay w e5\nplay b d3"},
		"9  B:C3 B:G7 W:E5": {"Handicap: 2\nC3 G7 E5", "Handicap: C3 and G7\nE5", "2 stones handicap (C3, G7)\n1. E5", "B C3 G7\nW E5\nHandicap 2", "Handicap 2\nB C3\nB G7\nW E5",
			"boardsize 9\nplace_free_handicap 2\n= C3 G7\nplay w e5", "boardsize 9\nset_free_handicap C3 G7\nplay w e5"},
	} {
		for _, text := range texts {
			r := kifutest.Replay(t, text)
			if got := kifutest.Spoken(r.Record); got != want {
				t.Errorf("%q is %q, want %q: %v", text, got, want, r.Findings)
			}
			kifutest.Survives(t, text)
		}
	}
}

func TestWhatIsWrongWithAList(t *testing.T) {
	for text, want := range map[string]string{
		"1. E5\n2. C3\n4. G7":                 "error: line 3 of the list has move 4, but move 3 is missing",
		"2. E5\n3. C3":                        "error: line 1 of the list has move 2, but move 1 is missing",
		"1. E5\n2. C3\n2. G7":                 "error: line 3 of the list has a second move 2",
		"1. E5\n2.\n3. G7":                    "error: line 2 of the list has no move after the number 2",
		"1. E5\n2. C3\n3. GG7\n4. D4":         `error: line 3 of the list has "gg7", which is no move`,
		"EE5\nC3\nG7\nD4":                     `error: line 1 of the list has "ee5", which is no move`,
		"Size: 9\nE5 K3":                      "error: line 2 of the list has K3, which is not on a 9x9 board",
		"E5 resign\nC3":                       "error: line 2 of the list has a move after the resignation",
		"Size: 99\nE5":                        "error: line 1 of the list has 99x99, which is no size",
		"E5\n2. C3":                           "error: line 2 of the list has the number 2, but the first move has none",
		"1. E5 C3\n2. G7 G3\n3. D4\n4. D5 D6": "error: line 3 of the list has one move after the number 3",
		"B E5 E6 E7 E8\nW C3 C4":              "error: line 2 of the list gives Black 4 moves and White 2",
		"1. E5 better C4\n2. C3":              `error: line 1 of the list has "c4" after "better"`,
		"E5 C3 (C4) G7":                       `warning: "(C4)" is kept as a remark`,
		"E5 C3\nfine game":                    `note: "fine game" is kept as a remark`,
		"Handicap: 2\nE5 D3":                  "warning: the handicap stones are taken to be on the star points",
		"Handicap 3 at C3 G7\nE5":             "error: line 1 of the list has a handicap of 3, but 2 points",
		"Komi 5\nE5 C3\nKomi 6":               `error: line 3 of the list gives the komi as "6", but line 1 has "5"`,
		"play B E5\nkomi much":                `error: line 2 of the log has "komi much", which is no komi`,
		"play B E5\nplay W":                   `error: line 2 of the log has "play W", but no colour and point`,
		"play B E5\nplya W C3":                `error: line 2 of the log has "plya W C3", which looks like a move`,
		"play B E5\nloadsgf a.sgf":            "whose stones cannot be read",
		"place_free_handicap 2\nplay W E5":    "but not the points of its stones",
		"play B E5\nundo":                     "error: the log has no move",
		"Handicap 1\n3. E5":                   "error: line 2 of the list has move 3, but move 2 is missing",
		"2. E5":                               "error: line 1 of the list has move 2, but move 1 is missing",
		"1. E5 C3\n4. G7":                     "error: line 2 of the list has move 4, but move 3 is missing",
		"E5 C3\n3 hmm\nG7":                    `error: line 2 of the list has "hmm"`,
		"9x9\nI5 C3":                          "warning: a move is in column I",
		"E5 C3":                               "warning: no size is given; 9x9 is assumed",
		"9x9\nE5 I3":                          "warning: a move is in column I",
		"(;SZ[9];B[E5];W[C3];B[G?];W[D4])":    "error: most moves cannot be read; write them all as B[dd], or all as B[D16], and see B[G?]",
		"(;SZ[9];B[4-4];W[3-3];B[ee])":        "error: most moves cannot be read",
		"(;SZ[9];B[E5];W[Q16])":               "error: W[Q16] is not on a 9x9 board",
	} {
		var got []string
		for _, f := range kifutest.Replay(t, text).Findings {
			got = append(got, string(f.Severity)+": "+f.Message)
		}
		if !strings.Contains(strings.Join(got, "\n"), want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func FuzzList(f *testing.F) {
	f.Add("Size: 9\nHandicap: 2\n1. E5 (good) 2. C3\n3. pass resign")
	f.Add("no;colour;point;note\n1;B;Q16;x\n2;W;I4;")
	f.Add("(;AB[D4];B[E5];W[i3]LB[E5:a])")
	f.Fuzz(kifutest.Survives)
}

func TestMoreLists(t *testing.T) {
	for text, want := range map[string]string{
		"Handicap 2\n1. E5\n2. D3 D4\n3. F3 F4": "9  W:E5 B:D3 W:D4 B:F3 W:F4",
		"Handicap 2\n2. E5\n3. D3":              "9  W:E5 B:D3",
		"Handicap 3\n2. E5\n3. D3":              "9  W:E5 B:D3",
		"1. E5 D3 D4\n4. F3":                    "9  B:E5 W:D3 B:D4 W:F3",
		"B C3 G7\nW E5\nB D4":                   "9  B:C3 B:G7 W:E5 B:D4",
		"B C3 G7\nW E5":                         "9  B:C3 W:E5 B:G7",
		"W E5 D3\nB C4 G6\nHandicap 2":          "9  W:E5 B:C4 W:D3 B:G6",
		"B C3 G7 D4\nW E5 F5\nHandicap 2":       "9  B:C3 B:G7 W:E5 B:D4 W:F5",
		"B C3 G7 D4\nW E5 F5\nHandicap 1":       "9  B:C3 W:E5 B:G7 W:F5 B:D4",
		"Handicap 2\n1. E5 2. D3 3. E5":         "9  W:E5 B:D3 W:E5",
		"1x1\nA1":                               "1  B:A1",
		"52x52\nA1":                             "52  B:A1",
		"E5 C3\nthe cut at D4 was bad\nG7":      "9  B:E5 W:C3 B:G7",
		"E5 C3\n2 cups of green tea\nG7":        "9  B:E5 W:C3 B:G7",
		"E5 C3\njigo":                           "9 Draw B:E5 W:C3",
		"E5 C3\nWhite wins on time":             "9 W+T B:E5 W:C3",
		"move,point\n1,E5,(good)\n2,C3":         "9  B:E5 W:C3",
		"move,point,note\n1,E5,\"a\nD4\nb\"\n2,C3,\"c\nD5\"\n3,G7,\"5\"\" tall\"": "9  B:E5 W:C3 B:G7",
		"colour,move,point\nW,1,E5\nW,2,C3":                                       "9  W:E5 W:C3",
		"lz-genmove_analyze b\n=\nplay E5\nplay w C3":                             "9  B:E5 W:C3",
	} {
		r := kifutest.Replay(t, text)
		if got := kifutest.Spoken(r.Record); got != want {
			t.Errorf("%q is %q, want %q: %v", text, got, want, r.Findings)
		}
	}
}

func TestARemarkStaysWithItsMove(t *testing.T) {
	const text = "Club night\n1. E5 well played\n2. C3\nthen tea\n3. G7\n4."
	got := strings.ReplaceAll(kifutest.Written(t, kifutest.ReadAll(t, text)[0], sgf.WriteOptions{}), "\n", "")
	if want := "C[Club night];B[ee]C[well played];W[cg]C[then tea];B[gc])"; !strings.HasSuffix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTextThatIsNoList(t *testing.T) {
	for _, text := range []string{"1 2 3 4 5 6 E5", "E5 x1y z9z q7q", "Dear all, we meet at the B12 cafe on Monday."} {
		if typed.IsList([]byte(text)) {
			t.Errorf("%q is taken for one", text)
		}
	}
	for _, text := range []string{"1 2 3 4 E5", "E5 C3 q7q", "move,point,a,b\n1,E5,x1y,z9z"} {
		if !typed.IsList([]byte(text)) {
			t.Errorf("%q is not taken for one", text)
		}
	}
}

func TestAFaultOfALogNamesItsLine(t *testing.T) {
	const log = "play b e5\nclear_board\nboardsize 5\nset_free_handicap A1 J9\nclear_board\nplay b e5\nplay w"
	var lines []int
	for _, game := range typed.ConvertGTP(log)[1:] {
		fault, _ := errors.AsType[builder.LineError](game.Err)
		lines = append(lines, fault.Line)
	}
	if !slices.Equal(lines, []int{4, 7}) {
		t.Errorf("the lines are %v", lines)
	}
}
