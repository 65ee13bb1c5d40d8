package sgf_test

import (
	"fmt"
	"strings"
	"testing"

	"kifu/internal/kifutest"
)

func TestTypedDiagrams(t *testing.T) {
	const position = ". X O .\nX X O .\n. X O O\n"
	for text, want := range map[string]string{
		position:                                 "Black 0 0",
		"my game\r\n\r\n.xo.\r\nxxo.\r\n.xoo":    "Black 0 0",
		"+----+\n|.BW.|\n|BBW.|\n|.BWW|\n+----+": "Black 0 0",
		"$$Wc A title, with words.\n$$ +---------+\n$$ | a X O , |\n$$ | B X 1 . |\n$$ | . 2 W O |\n$$ +---------+":                                   "White 0 0",
		"=\n   A B C D\n 3 . X O . 3\n 2 X X(O)+ 2     WHITE (O) has captured 2 stones\n 1 . X O O 1     BLACK (X) has captured 5 stones\n   A B C D": "Black 5 2",
		"= MoveNum: 7 HASH: AB12\n   A B C D\n 3 . X1O2.\n 2 X3X O .\n 1 . X O O\nNext player: White\nB stones captured: 1\nW stones captured: 4":     "White 4 1",
		"Black - White, 4x3\n\n   A B C D\n 3 b X?O'w 3\n 2(X)X O s*2\n 1 b X O O 1\n   A B C D\n\nX Black   O White":                                 "Black 0 0",
	} {
		r := kifutest.Replay(t, text)
		if got := fmt.Sprint(r.Next, " ", r.Black.Prisoners, " ", r.White.Prisoners); got != want || r.Position.String() != position || faults(r) != "" {
			t.Errorf("%q: %s, %s\n%s", text, got, faults(r), r.Position)
		}
		survives(t, text)
	}
}

func TestAnUnclearDiagramNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		". X O\n. X O\n. X O .\n. X O":          "syntax@3:1",
		". X O .\n. X 0 .\n. X O .":             "syntax@2:1",
		"X O\nX O\n\nX O\nX O":                  "syntax@4:1",
		"$$B\n$$ +----\n$$ | . X O\n$$ | . X O": "syntax@3:1",
		"4 . X O\n2 . X O\n1 . X O":             "syntax@2:1",
	} {
		if got := faults(kifutest.Replay(t, text)); !strings.HasPrefix(got, want) {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func FuzzDiagram(f *testing.F) {
	f.Add("$$B\n$$ | . X 1 |\n$$ | O . 2 |")
	f.Add(" 2 . X 2\n 1 o O 1")
	f.Fuzz(survives)
}
