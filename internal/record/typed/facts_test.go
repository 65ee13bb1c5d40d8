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

const board = "X X O .\n. X O .\n. X O .\n. X O .\n"

func termsOf(r *sgf.Replay) string {
	info := r.Record
	return fmt.Sprintf("komi %v, handicap %d, %s, %s - %s, %s", info.Komi, info.Handicap, r.Rules.Name,
		info.Black, info.White, info.Date)
}

func TestListsAndBoardsTakeTheSameLines(t *testing.T) {
	for want, lines := range map[string][]string{
		"komi 0,": {"No komi", "komi: none", "Komi 0", "without komi"},
		"komi 5.5,": {"4x4, komi 5,5", "Komi is 5½", "5.5 points komi", "White gets 5.5 komi", "KOMI = 5 1/2", "KM 5.5",
			"komi five and a half", "5 and a half points komi", "komi 2 3/4", "komi 2¾ zi", "komi 5.5 HA 0", "コミ5目半"},
		"komi -5,":   {"Reverse komi 5", "komi 5 (reverse)", "Komi -5", "komi 5 for Black", "Black gets 5 komi"},
		"japanese":   {"Japanese rules", "Rules: Japanese; even game", "(japanese)"},
		"Ann - Bo,":  {"Black: Ann, White: Bo", "White: Bo\nBlack player: Ann", "Black: Ann  White: Bo  komi 3"},
		"2024-05-06": {"2024-05-06", "Date: 2024-05-06 | Round 2"},
	} {
		for _, line := range lines {
			for _, text := range []string{line + "\n" + board, board + line, line + "\n1. B2 2. C3", "1. B2 2. C3\n" + line} {
				if r := kifutest.Replay(t, text); r.Status != sgf.Valid || !strings.Contains(termsOf(r), want) {
					t.Errorf("%q has %s, want %s: %v", text, termsOf(r), want, r.Findings)
				}
			}
		}
	}
}

func TestWhatBearsOnTheCountIsUnderstoodOrRefused(t *testing.T) {
	for _, line := range []string{
		"komi as usual", "reverse komi -5", "reverse komi 5 for White", "a big handicap", "club rules", "lots of prisoners",
		"we swapped colours", "size: large", "Black is ahead by 3 stones", "komi 6.5.5",
		"komi 6, 5", "komi 6 or 7", "Club night, komi 6", "KM[6]", "Place: club komi 6", "komi 6 black", "4x4 roughly", "handicap 2 ⅓",
	} {
		for _, text := range []string{line + "\n" + board, line + "\n1. B2 2. C3"} {
			if got := kifutest.Faults(kifutest.Replay(t, text)); !strings.HasPrefix(got, "syntax@1:") {
				t.Errorf("%q: %s", text, got)
			}
		}
	}
}

func TestPrisoners(t *testing.T) {
	for line, want := range map[string]string{
		"Prisoners: Black 2, White 3":               "2 3 Black",
		"Black has captured 2 stones":               "2 0 Black",
		"White: 3 prisoners, White to play":         "0 3 White",
		"Black lost 3":                              "0 3 Black",
		"no prisoners":                              "0 0 Black",
		"Black to play":                             "1 0 Black",
		"Black moved last":                          "0 0 White",
		"Handicap 3":                                "0 1 Black",
		"Handicap 3, White's turn":                  "0 2 White",
		"O = black, X = white, last move: White B2": "0 1 Black",
	} {
		r := kifutest.Replay(t, board+line)
		if got := fmt.Sprint(r.Black.Prisoners, " ", r.White.Prisoners, " ", r.Next); got != want {
			t.Errorf("%q gives %s, want %s: %v", line, got, want, r.Findings)
		}
	}
}

func TestSigns(t *testing.T) {
	for _, text := range []string{
		"⚫⚫⚪➕\n➕⚫⚪➕\n➕⚫⚪➕\n➕⚫⚪➕", "XX0.\n.X0.\n.X0.\n.X0.", "X X O -\n- X O -\n- X O -\n- X O -", "XXO_\n_XO_\n_XO_\n_XO_",
		"X\tX\tO\t\n\tX\tO\n\tX\tO\t\n\tX\tO", "\tA\tB\tC\tD\n4\tX\tX\tO\t\n3\t\tX\tO\t\n2\t\tX\tO\n1\t\tX\tO\t", "Xxo.\n.xo.\n.xo.\n.xo.", "XXO0\n0XO0\n0XO0\n0XO0",
		"O = black\nOOX.\n.OX.\n.OX.\n.OX.", "White: #\noo#.\n.o#.\n.o#.\n.o#.", "@ is black, X = white\n@@X.\n.@X.\n.@X.\n.@X.",
		"4x4\n+---------+\n| X X O . |\n| . X O . |\n| . X O . |\n| . X O . |\n+---------+",
	} {
		r := kifutest.Replay(t, text)
		if r.Position.String() != board || r.Black.Prisoners+r.White.Prisoners != 1 {
			t.Errorf("%q is read as\n%s%v", text, r.Position, r.Findings)
		}
	}
}

func TestALogHoldsSeveralGames(t *testing.T) {
	const log = "Club night\nboardsize 9\nkomi 3\nkgs-rules japanese\nplay b e5\nfinal_score\n= B+78\nclear_board\n" +
		"play b z99\nclear_board\nplay b c3\nplay w resign\nrectangular_boardsize 5 3\nplay b e3"
	var got []string
	for _, record := range kifutest.ReadAll(t, log) {
		r := record.Replay(sgf.ReplayOptions{})
		if record.Readable() {
			got = append(got, fmt.Sprint(kifutest.Spoken(record), " ", record.Komi, " ", r.Rules.Name))
		} else {
			got = append(got, kifutest.Faults(r))
		}
	}
	want := []string{"9 B+78 B:E5 3 japanese", "syntax@9:1", "9 B+R B:C3 3 japanese", "5  B:E3 3 japanese"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

var (
	moveStyles = []string{"%[1]d. %[3]s\n", "%[1]d) %[2]s %[3]s ", "%[2]s %[3]s\r\n", "%[3]s, ", "%[1]d\t%[3]s!\n", "play %[2]s %[3]s\n"}
	strays     = []string{"(a slow move)", "(D4)", "{better at C3}", "\nwe had tea\n", "hmm", "or D4", "\nkomi??\n", "# 5 min", "?"}
)

func TestATypedGameIsTheSameGameOrIsRefused(t *testing.T) {
	refused := 0
	for seed := range uint64(200) {
		chance := rand.New(rand.NewPCG(seed, 2))
		text, want, style := "9x9, komi 6,5\n", "9 ", moveStyles[chance.IntN(len(moveStyles))]
		for i, at := range chance.Perm(81)[:2+chance.IntN(10)] {
			color, point := "BW"[i%2:i%2+1], fmt.Sprint("ABCDEFGHJ"[at%9:at%9+1], at/9+1)
			move := fmt.Sprintf(style, i+1, color, point)
			if end := len(strings.TrimSpace(move)); chance.IntN(8) == 0 {
				move = move[:end] + " " + strays[chance.IntN(len(strays))] + "\n"
			}
			text, want = text+move, want+" "+color+":"+point
		}
		if record := kifutest.ReadAll(t, text)[0]; !record.Readable() {
			refused++
		} else if got := kifutest.Spoken(record); got != want || record.Komi != 6.5 {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
	if refused > 70 {
		t.Errorf("%d of 200 are refused", refused)
	}
}

func TestWordsAddedToATermChangeNothingOrAreRefused(t *testing.T) {
	terms := []string{
		"komi 6", "KM 0.5", "6.5 komi", "Reverse komi 5", "no komi", "コミ5目半", "handicap 2", "2 stones handicap", "Japanese rules",
		"4x4", "size 4", "Prisoners: Black 2, White 3", "Black has captured 2 stones", "White to play",
	}
	extra := strings.Fields(`, ; . - ( ) : and a or plus more not less roughly twice minus 5 0 12 , 5 .5x tea ?? # // 多 black of for`)
	meaning := func(text string) (string, bool) {
		r := kifutest.Replay(t, text)
		hasRemark := slices.ContainsFunc(r.Findings, func(f sgf.Finding) bool { return f.Code == "remark" })
		return fmt.Sprint(termsOf(r), r.Record.Width, r.Black.Prisoners, r.White.Prisoners, r.Next,
			len(r.Record.Moves), hasRemark), r.Status != sgf.Unreadable
	}
	for seed := range uint64(1500) {
		chance := rand.New(rand.NewPCG(seed, 3))
		term, game := terms[chance.IntN(len(terms))], []string{board, "Size 4\n1. B2 2. C3"}[seed%2]
		line := term
		for range 1 + chance.IntN(3) {
			line += " " + extra[chance.IntN(len(extra))]
		}
		want, _ := meaning(term + "\n" + game)
		if got, isRead := meaning(line + "\n" + game); isRead && got != want && !strings.Contains(line, "for black") {
			t.Errorf("%q gives %s, where %q gives %s", line, got, term, want)
		}
	}
}

func TestTitlesSayWhoseMovesAColumnHolds(t *testing.T) {
	for text, want := range map[string]string{
		"White Black\nD4 Q16\nC3 R17":                   "B:Q16 W:D4 B:R17 W:C3",
		"No. White Black\n1. D4 Q16\n2. R17":            "B:Q16 W:D4 B:R17",
		"move,white,black\n1,D4,Q16\n2,C3,R17":          "B:Q16 W:D4 B:R17 W:C3",
		"Black White\n1. Q16 D4\n2. R17":                "B:Q16 W:D4 B:R17",
		"Handicap 2\nWhite Black\n1. C3 R17\n2. C17":    "W:C3 B:R17 W:C17",
		"Handicap 2\nBlack White\n1. R17 C3\n2. R3 C17": "W:C3 B:R17 W:C17 B:R3",
		"Handicap 2\nBlack White\n1. C3\n2. R3 C17":     "W:C3 B:R3 W:C17",
	} {
		if got := kifutest.Spoken(kifutest.ReadAll(t, text)[0]); !strings.HasSuffix(got, "  "+want) {
			t.Errorf("%q is %s", text, got)
		}
	}
}
