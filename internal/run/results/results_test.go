package results_test

import (
	"fmt"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/results"
	"kifu/sgf"
)

func read(t *testing.T, text string) string {
	t.Helper()
	t.Chdir(t.TempDir())
	kifutest.Save(t, "table", text)
	table, err := results.Read("table")
	if err != nil {
		return err.Error()
	}
	games := append([]string{fmt.Sprint(len(table.Players), " players")}, table.Warnings...)
	for _, p := range table.Pairings {
		game := fmt.Sprintf("%d: R%s %s%s%s", p.Line, p.Round, p.Players[0], map[bool]string{true: " - ", false: " / "}[p.HasColors], p.Players[1])
		switch p.Result.Kind {
		case sgf.NoResult:
		case sgf.Void:
			game += " void"
		default:
			game += " won by " + [...]string{"nobody", p.Players[0], p.Players[1]}[p.Result.Winner]
		}
		if p.Handicap != nil {
			game += fmt.Sprint(" H", *p.Handicap)
		}
		if p.Komi != nil {
			game += fmt.Sprint(" K", *p.Komi)
		}
		games = append(games, game+map[bool]string{true: "!"}[p.ByDefault])
	}
	return strings.Join(games, "; ")
}

const useTheEGFs = "have the pairing program export the results for the EGF's ratings instead, as a file such as event.h9"

func TestTables(t *testing.T) {
	const a, b, titles = "1 A Eva 3k DE Club ", "2 B Ivo 1d NL Club ", "Round,Black,White,Result\n"
	for text, want := range map[string]string{
		"; KM[6,5]\r\n\r\n" + a + "2= 5 2+/b 2-/w3 0= |100\r\n" + b + "1 4 1-/w 1+/b3 0=0 ; late\r\n\x1a": "2 players; " +
			"3: R1 A Eva - B Ivo won by A Eva H0 K6.5; 3: R2 B Ivo - A Eva won by B Ivo H3",
		"1. van_A Eva Maria 3K DE 2= 2+! 2?\n2. B Ivo 1d NL 1= 1-! 1?\n3. C Lia - XX 0+ 0+ 0-": "3 players; " +
			"1: R1 van A Eva Maria / B Ivo won by nobody; 1: R2 van A Eva Maria / B Ivo won by van A Eva Maria!; 1: R3 van A Eva Maria / B Ivo",
		a + "2=\n" + b + "1=/b":                                         "2 players; 1: R1 B Ivo - A Eva won by nobody H0",
		a + "2=\n" + b + "1=":                                           "2 players; 1: R1 A Eva / B Ivo won by nobody",
		a + "2-!\n" + b + "1-!":                                         "2 players; 1: R1 A Eva / B Ivo void!",
		"1 A Eva 2+/2\n2 B Ivo 1-":                                      "2 players; 1: R1 A Eva / B Ivo won by A Eva H2",
		a + "2+/b\n" + b + "1+/w":                                       "2 players; 1: R1 A Eva - B Ivo void H0!",
		a + "2+/b\n" + b + "1=/w":                                       "table:1: A Eva has 2+/b in round 1, but B Ivo has 1=/w on line 2",
		a + "2+/?0\n  B Ivo 1d NL Club 1-/?0":                           "2 players; 1: R1 A Eva / B Ivo won by A Eva H0",
		"; HA[h1]\n; KM[6.5]\n" + a + "2+\n" + b + "1-":                 "2 players; 3: R1 A Eva / B Ivo won by A Eva H2",
		"; HA[h3]\n; KM[6.5]\n" + a + "2+\n" + b + "1-":                 "2 players; 3: R1 A Eva / B Ivo won by A Eva H0 K6.5",
		"; HA[h9]\n1 A Eva 20k 2+\n" + b + "1-":                         "2 players; 2: R1 A Eva / B Ivo won by A Eva H0",
		"; HA[h0]\n1 A Eva 20k 2+\n" + b + "1-":                         "2 players; 2: R1 A Eva / B Ivo won by A Eva H9",
		"; HA[h0]\n1 A Eva 2p 2+\n" + b + "1-":                          "2 players; 2: R1 A Eva / B Ivo won by A Eva",
		a + "2+ 3+\n" + b + "1- 0+\n3 Bye Bye 30k XX 0- 1-":             "2 players; 1: R1 A Eva / B Ivo won by A Eva",
		"Place Name Club Level 1 2 SOS\n1 Eva A Club 3k 2+ 2+ 4":        "table is a wall list; " + useTheEGFs,
		"1 Eva A Club 3k 2+/b 2+/w 2 4":                                 "table is a wall list; " + useTheEGFs,
		"num,place,name,firstname,rank,R1,R2\n1,1,A,Eva,3k,2+/b0,2+/w0": "table is a CSV of standings; " + useTheEGFs,
		"TOURNEY Cup\nPLAYERS\n1 A, Eva 3k\nGAMES\n1 2 B 0 7":           "table is the AGA's file of results; " + useTheEGFs,
		"black,white,result,Board\nZoë B,A,0-0\nA,b zoe,1-0": `2 players; table:1: the column "Board" is not understood; ` +
			"kifu reads round, black, white, result, handicap, komi and date; 2: R Zoë B - A void!; 3: R A - Zoë B won by A",
		a + "2-\n" + b + "1-":       "2 players; 1: R1 A Eva / B Ivo void!",
		a + "2+/b\n" + b + "1-/b":   "table:1: A Eva has 2+/b in round 1, but B Ivo has 1-/b on line 2",
		a + "2+/b2\n" + b + "1-/w3": "table:1: A Eva has 2+/b2 in round 1, but B Ivo has 1-/w3 on line 2",
		a + "2+\n" + b + "0-":       "table:1: A Eva has 2+ in round 1, but B Ivo has 0- on line 2",
		a + "0+ 7+":                 "table:1: 7+, in round 2, names no other player",
		a + "1+":                    "table:1: 1+, in round 1, names no other player",
		a + "2+\n1 B Ivo 1d NL 1-":  "2 players; 1: R1 A Eva / B Ivo won by A Eva",
		a + "2+ 2+\n" + b + "1x 1-": "table:2: B Ivo has 1 round that can be read, but there are 2",
		"\nPl Name Rank R1":         "table:2: this is no line of a place, a name and a result such as 2+/b for each round",
		"1 A 2+":                    "table:1: this is no line of a place, a name and a result such as 2+/b for each round",
		"; nothing":                 "table has no games; it must be the EGF's table, or CSV with round, black, white and result",
		titles + "1,A,B,W+2.5\n,,,\n1,C,bye,\n2,B,A,1:0\n2,B,A,b\n3,A,B,B+F\n4,A,B": "3 players; 2: R1 A - B won by B; 5: R2 B - A won by B; " +
			"7: R3 A - B won by A!; 8: R4 A - B",
		"Cup;;\nWhite;Black;Winner;Komi;Handicap\nA;Zoë B;1-0;0,5;2\nA;Zoë B;b zoe\nA;Zoë B;jigo": "2 players; " +
			"3: R Zoë B - A won by A H2 K0.5; 4: R Zoë B - A won by Zoë B; 5: R Zoë B - A won by nobody",
		titles + "1,A,B,B+\n1,A,B,W+":          "table:3: this game is on line 2 too, with another winner or other colours",
		titles + "1,A,B,B+\n1,B,A,W+":          "table:3: this game is on line 2 too, with another winner or other colours",
		titles + "1,A,B,soon":                  `table:2: "soon" is no result such as B+, W+R, 1-0 or the winner's name`,
		"result,black,white,komi\nB+,A,B,much": `table:2: the komi "much" is no number`,
		"Round,Black,White\n1,A,B":             `table:1: there is no column "result"`,
		titles + "1,A\"x,B,B+":                 `table:2: bare " in non-quoted-field`,
	} {
		if got := read(t, text); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}
