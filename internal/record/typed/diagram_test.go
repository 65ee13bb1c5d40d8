package typed_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/sgf"
)

func TestTypedDiagrams(t *testing.T) {
	const position = ". X O .\nX X O .\n. X O O\n"
	for text, want := range map[string]string{
		position:                                 "Black 0 0",
		"my game\r\n\r\n.xo.\r\nxxo.\r\n.xoo":    "Black 0 0",
		"+----+\n|.BW.|\n|BBW.|\n|.BWW|\n+----+": "Black 0 0",
		"$$Wc A title, with words.\n$$ +---------+\n$$ | a X O , |\n$$ | B X 1 . |\n$$ | . 2 W O |\n$$ +---------+":                                   "White 0 1",
		"=\n   A B C D\n 3 . X O . 3\n 2 X X(O)+ 2     WHITE (O) has captured 2 stones\n 1 . X O O 1     BLACK (X) has captured 5 stones\n   A B C D": "Black 5 2",
		"= MoveNum: 7 HASH: AB12\n   A B C D\n 3 . X1O2.\n 2 X3X O .\n 1 . X O O\nNext player: White\nB stones captured: 1\nW stones captured: 4":     "White 4 1",
		"Black - White, 4x3\n\n   A B C D\n 3 b X?O'w 3\n 2(X)X O s*2\n 1 b X O O 1\n   A B C D\n\nX Black   O White":                                 "Black 0 0",
	} {
		r := kifutest.Replay(t, text)
		got := fmt.Sprint(r.Next, " ", r.Black.Prisoners, " ", r.White.Prisoners)
		if got != want || r.Position.String() != position || r.Status != sgf.Valid {
			t.Errorf("%q: %s, %s\n%s", text, got, kifutest.Faults(r), r.Position)
		}
		kifutest.Survives(t, text)
	}
}

func TestAnUnclearDiagramNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		". X O\n. X O\n. X O .\n. X O":          "syntax@3:1",
		". X O .\n. X z .\n. X O .":             "syntax@2:1",
		"X O\nX O\n\nX O\nX O":                  "syntax@4:1",
		"$$B\n$$ +----\n$$ | . X O\n$$ | . X O": "syntax@3:1",
		"4 . X O\n2 . X O\n1 . X O":             "syntax@2:1",
	} {
		if got := kifutest.Faults(kifutest.Replay(t, text)); !strings.HasPrefix(got, want) {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

// A style gives the text of one row, from its number and its points.
var rowStyles = []func(n int, points []string) string{
	func(_ int, p []string) string { return strings.Join(p, "") },
	func(_ int, p []string) string { return strings.Join(p, " ") },
	func(_ int, p []string) string { return strings.Join(p, "\t") },
	func(_ int, p []string) string { return strings.Join(p, ",") },
	func(_ int, p []string) string { return strings.Join(p, ", ") + "," },
	func(_ int, p []string) string { return strings.ReplaceAll(strings.Join(p, ";"), ".", "") },
	func(_ int, p []string) string { return "| " + strings.Join(p, " | ") + " |" },
	func(n int, p []string) string { return fmt.Sprintf("%2d %s", n, strings.Join(p, " ")) },
	func(n int, p []string) string { return fmt.Sprintf("%d. %s", n, strings.Join(p, " ")) },
	func(n int, p []string) string { return fmt.Sprintf("%d: %s", n, strings.Join(p, "")) },
	func(n int, p []string) string { return fmt.Sprintf("%d) %s", n, strings.Join(p, " ")) },
	func(n int, p []string) string { return fmt.Sprintf("%2d%s", n, strings.Join(p, "")) },
	func(n int, p []string) string { return fmt.Sprintf("%d,%s", n, strings.Join(p, ",")) },
	func(n int, p []string) string { return fmt.Sprintf("%s %d", strings.Join(p, " "), n) },
	func(n int, p []string) string { return fmt.Sprintf("%2d %s %[1]d", n, strings.Join(p, " ")) },
}

func typeBoard(chance *rand.Rand) (rows []string, want string) {
	size, style := []int{7, 9, 13, 19}[chance.IntN(4)], rowStyles[chance.IntN(len(rowStyles))]
	signs := []string{"X O .", "x o .", "B W .", "● ○ ·", "# O .", "* O .", "X O +"}[chance.IntN(7)]
	for y := range size {
		var typed, plain []string
		for x := range size {
			kind := chance.IntN(3)
			if x == y {
				kind = x % 2
			}
			typed, plain = append(typed, strings.Fields(signs)[kind]), append(plain, "XO."[kind:kind+1])
		}
		note := []string{"   Black to play", "  <- ko", "   X is dead", " (my group)"}[chance.IntN(4)]
		if chance.IntN(5) > 0 {
			note = ""
		}
		rows = append(rows, style(size-y, typed)+note)
		want += strings.Join(plain, " ") + "\n"
	}
	return rows, want
}

func TestGeneratedDiagrams(t *testing.T) {
	for seed := range uint64(60) {
		chance := rand.New(rand.NewPCG(seed, 1))
		rows, want := typeBoard(chance)
		text := "Komi: 6,5\n" + strings.Join(rows, "\r\n")
		if r := kifutest.Replay(t, text); r.Position.String() != want || r.Record.Komi != 6.5 {
			t.Fatalf("%s\nis read as\n%s%v", text, r.Position, r.Findings)
		}
		lost := chance.IntN(len(rows))
		text = strings.Join(slices.Delete(rows, lost, lost+1), "\n")
		r := kifutest.Replay(t, text)
		if !strings.Contains(kifutest.Faults(r), "syntax") && !strings.Contains(kifutest.Faults(r), "bad-value") {
			t.Fatalf("nothing is said of the row that is missing from\n%s", text)
		}
	}
}

func TestGNUGoNamesThePrisoners(t *testing.T) {
	const text = "    White (O) has captured 3 pieces\n    Black (X) has captured 1 pieces\n\n    A B C    Last move: Black B2\n" +
		"  3 . X O 3\n  2 .(X)O 2\n  1 . X O 1\n"
	if r := kifutest.Replay(t, text); fmt.Sprint(r.Next, r.Black.Prisoners, r.White.Prisoners) != "White 1 3" {
		t.Errorf("got %v, %v and %v", r.Next, r.Black, r.White)
	}
}

func FuzzDiagram(f *testing.F) {
	f.Add("$$B\n$$ | . X 1 |\n$$ | O . 2 |")
	f.Add(" 2 . X 2\n 1 o O 1")
	f.Fuzz(kifutest.Survives)
}

func findingsOf(t *testing.T, text string) string {
	var all []string
	for _, f := range kifutest.Replay(t, text).Findings {
		all = append(all, fmt.Sprint(f.Severity, ": ", f.Message))
	}
	return strings.Join(all, "\n")
}

func TestWhatIsSaidOfABoard(t *testing.T) {
	wide := strings.Repeat("X", 52) + "\n"
	for text, want := range map[string]string{
		"3 .XO 3\n2 .XO 1\n1 .XO 1":                               "line 2 of the diagram is row 2 on its left, and row 1 on its right",
		"3 .XO\n.XO\n1 .XO":                                       "line 2 of the diagram differs from the first row",
		"4 .XO\n3 .XO\n2 .XO":                                     "line 3 of the diagram is row 2, so this is only a part",
		".XO 4\n.XO 3\n.XO 2":                                     "starts 3 rows, which are numbered 4 to 2",
		"A B C D\n. X O\n. X O\n. X O":                            "has 3 points, but the letters name 4 columns",
		"A B C\n.XO.\n.XO.\n.XO.":                                 "has 4 points, but the letters name 3 columns",
		"X" + wide + "X" + wide:                                   "starts a board larger than 52x52",
		wide + wide:                                               "Black's is assumed",
		"4x5\n" + board:                                           "starts a board of 4x4, but the text says 4x5",
		board + ". X O .":                                         "the board has 4 columns and 5 rows",
		strings.Repeat("X.O......\n", 7):                          "the board has 9 columns and 7 rows",
		"Black: Ann\nBlack: Bo\n" + board:                         `warning: "Bo" is kept as a remark`,
		board + "B2 is dead":                                      `warning: "B2 is dead" is kept`,
		"XXO.   nice wall\n.XO.\n.XO.\n.XO.":                      `note: "nice wall" is kept`,
		"$$ A title\n$$ . X O\n$$ . X O\n$$ . X O":                `note: "A title" is kept`,
		board + strings.Repeat("la ", 700):                        `note: "la la`,
		"Rules: {\"ko\":\"SIMPLE\",\"komi\":3}\nKomi 4\n" + board: `gives the komi as "4", but line 1 has "3"`,
	} {
		if got := findingsOf(t, text); !strings.Contains(got, want) {
			t.Errorf("%.80q gives %q, want %q", text, got, want)
		}
	}
	for text, unwanted := range map[string]string{
		"5x4\n" + board + ". X O .": "error", "4x5\n" + board + ". X O .": "warning",
		"1 .XO\n2 .XO\n3 .XO": "error", "3 .XO\n2 .XO 2\n1 .XO": "error", ".XO\n.XO\n.XO 1": "error", ".XO 3\n.XO\n.XO": "error",
		"3 .XO\n2 .X.\n1 .XO": "warning", strings.Repeat("X.O...\n", 4): "warning", strings.Repeat(".....\n", 5): "error",
		"3 ....\n2 ....\n1 ....": "error", "$$ . . . .\n$$ . . . .": "error",
		board + "White to play": "Black's is assumed", "$$ . X O\n$$ . X O\n$$ . X O": "Black's is assumed",
		"A B C D\n" + board + "A B C D": "remark", "$$Wc9\n$$ . X O\n$$ . X O\n$$ . X O": "remark", "E5 C3": "column I",
	} {
		if got := findingsOf(t, text); strings.Contains(got, unwanted) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestSmallLettersAreDeadOnlyAmongCapitals(t *testing.T) {
	for text, want := range map[string]string{
		"o.XO\n..XO\n..XO\n..XO": "1 0", "XO.x\nXO..\nXO..\nXO..": "0 1", "oo.XO.x\n...XO..": "2 1",
		"X.xo\n..xo\n..xo\n..xo": "0 0", "..Xo\n..Xo\n..XO\n..XO": "0 0", ".xXO\n..XO\n..XO\n..XO": "0 0",
		"x.OO\n....\n....\n..OO": "0 0", "o.XX\n....\n....\n..XX": "0 0", "x.X.\n....\no.O.\n....": "0 0",
		"x.X.\n....\n..O.\n....": "0 1", "o.X.\n....\n..O.\n....": "1 0",
	} {
		black, white := kifutest.ReadAll(t, text)[0].Marks()
		if got := fmt.Sprint(len(black), " ", len(white)); got != want {
			t.Errorf("%q has %s marks, want %s", text, got, want)
		}
	}
}

func TestPointsThatMayBeSomethingElse(t *testing.T) {
	empty := strings.Repeat(".........\n", 2)
	for text, want := range map[string]int{
		"O........\n" + empty + ".........\n....*....\n" + empty + empty: 1,
		"O........\n" + empty + ".........\n...*.....\n" + empty + empty: 2,
		"O........\n.........\n....*....\n" + empty + empty + empty:      1,
		"3. X O .\n2. . . .\n1. . . .":                                   2,
		"3.XO\n2...\n1...":                                               2,
		"X,O,\n,,\n,X,":                                                  3,
		"X\tO\t\t\n\t\n\t\t\tX\n\tO":                                     4,
		"X\tO\t\n\t\t\n\tX\t\nkomi\t6.5":                                 3,
		"---------\nX O -\n- - -\n- - -\n---------":                      2,
	} {
		r, stones := kifutest.Replay(t, text), 0
		for range r.Position.Stones() {
			stones++
		}
		if stones != want || r.Status != sgf.Valid || r.Record.Width != r.Record.Height {
			t.Errorf("%q is read as\n%s%v", text, r.Position, r.Findings)
		}
	}
}
