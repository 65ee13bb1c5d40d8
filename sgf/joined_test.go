package sgf_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/sgf"
)

// Each of these takes Black's name, and has two moves.
var joinable = []string{
	"(;SZ[9]PB[%s];B[cc];W[gg])",
	`{"width":9,"height":9,"players":{"black":{"username":"%s"}},"moves":[[2,2],[6,6]]}` + "\n",
	"{\n \"players\": {\n  \"black\": {\"username\": \"%s\"}\n },\n \"moves\": [\n  {\"x\": 2, \"y\": 2},\n  [6, 6]\n ]\n}\n",
	"\\HS\n\\[GAMEBLACKNAME=%s\\]\n\\HE\n\\GS\n2 1 0\n3 0 &4\nINI 0 1 0 &4\nSTO 0 2 1 16 3\nSTO 0 3 2 3 3\n\\GE",
	"Rated game\n19\nwhite 1D\n%s 1D\nwww\n0\n0\n6\n20200102 [10:00]\n5\nBlack wins by resign\n2\nPMABBQEEQ\nPMACWEEEE\n",
	"[Header]\nSize=19\nPlayerB=%s,1d\nHdcp=0,6.5\n[Data]\nQD,B1,1,0\nDD,W1,2,0\n",
}

var junk = []string{
	"<html>429 Too Many Requests</html>", "Sent from my phone", "\x1a", `{"width":9,"moves":[[2,`, "{\n \"moves\": [\n  {\"x\": 1, \"y\": 1},",
	"-----", `{"error":"not found"}`, "1]}", "",
}

func TestJoinedRecordsAllComeOut(t *testing.T) {
	for seed := range uint64(2000) {
		chance := rand.New(rand.NewPCG(seed, 4))
		var parts, want, got []string
		for i := range 1 + chance.IntN(6) {
			if chance.IntN(3) == 0 {
				parts = append(parts, junk[chance.IntN(len(junk))])
			}
			want = append(want, fmt.Sprint("player", i))
			parts = append(parts, fmt.Sprintf(joinable[chance.IntN(len(joinable))], want[i]))
		}
		text := strings.Join(append(parts, junk[chance.IntN(len(junk))]), "\n")
		if seed%2 == 0 {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		for _, record := range kifutest.ReadAll(t, text) {
			if record.Readable() && len(record.Moves) == 2 {
				got = append(got, record.Black)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d gives %q of\n%s", seed, got, text)
		}
	}
}

func TestATypedGameBesideARecordDrawsAFinding(t *testing.T) {
	for _, typed := range []string{"1. Q16 2. D4 3. C3", "X X O .\n. X O .\n. X O .\n. X O .", "play b q16\nplay w d4"} {
		for _, format := range joinable {
			record := fmt.Sprintf(format, "a")
			for _, text := range []string{typed + "\n" + record, record + "\n" + typed} {
				isTold := func(r *sgf.Record) bool { return kifutest.Faults(r.Replay(sgf.ReplayOptions{})) != "" }
				if !slices.ContainsFunc(kifutest.ReadAll(t, text), isTold) {
					t.Errorf("nothing is said of %q", text)
				}
			}
		}
	}
}

func TestAJoinedRecordKeepsItsLines(t *testing.T) {
	text := "(;B[aa])\n\nnote\n" + fmt.Sprintf(joinable[3], "a") + "\n" + strings.Replace(fmt.Sprintf(joinable[3], "b"), "2 3 3", "2 16 3", 1)
	if got := kifutest.Faults(kifutest.ReadAll(t, text)[2].Replay(sgf.ReplayOptions{})); got != "occupied@22:1" {
		t.Error(got)
	}
}
