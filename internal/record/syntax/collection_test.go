package syntax_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"kifu/internal/kifutest"
	"kifu/sgf"
)

// The games lie across every boundary of the stream's buffer.
func TestLongCollection(t *testing.T) {
	const games = 3000
	var text strings.Builder
	for i := range games {
		closing := ")"
		if i%500 == 7 {
			closing = ""
		}
		fmt.Fprintf(&text, "(;GM[1]PB[%d]C[%s [1k]: (;]\r\n;B[aa];W[aa]%s junk\r\n", i, strings.Repeat("x", i%997), closing)
	}
	reader, _ := sgf.NewReader(iotest.HalfReader(strings.NewReader(text.String())), sgf.ReadOptions{})
	var record sgf.Record
	for i := range games {
		if err := reader.ReadInto(&record); err != nil {
			t.Fatal(i, err)
		}
		got := kifutest.Faults(record.Replay(sgf.ReplayOptions{}))
		if record.Black != fmt.Sprint(i) || !strings.Contains(got, fmt.Sprintf("occupied@%d:8", 2*i+2)) {
			t.Fatalf("game %d is %s's, with %s", i, record.Black, got)
		}
	}
	if err := reader.ReadInto(&record); !errors.Is(err, io.EOF) {
		t.Errorf("after the last game: %v", err)
	}
}

func TestFailureComesAfterTheWholeGames(t *testing.T) {
	broken := errors.New("broken")
	reader, _ := sgf.NewReader(
		io.MultiReader(strings.NewReader("(;B[aa])(;B[bb];W"), iotest.ErrReader(broken)),
		sgf.ReadOptions{},
	)
	for i, want := range []error{nil, broken, io.EOF} {
		if _, err := reader.Read(); !errors.Is(err, want) {
			t.Errorf("read %d: %v, want %v", i+1, err, want)
		}
	}
}

func TestAGameCutAnywhereCostsNoOther(t *testing.T) {
	for _, game := range []string{
		"(;GM[1]FF[4]PB[%s]C[a [3d\\]: hi (really)];B[aa];W[bb]C[黒\\\\](;B[cc])(;B[dd]))",
		"(;\nEV[club]\nPB[%s]\n;B[aa]\n(;W[bb]\n(;B[cc]\n)))",
	} {
		middle := fmt.Sprintf(game, "cut")
		for end := len("(;GM["); end < len(middle); end++ {
			for _, joint := range []string{"", "\r\n"} {
				records := kifutest.ReadAll(
					t,
					strings.Join(
						[]string{fmt.Sprintf(game, "one"), middle[:end], fmt.Sprintf(game, "two"), fmt.Sprintf(game, "three")},
						joint,
					),
				)
				var got []string
				for _, r := range records {
					if replay := r.Replay(sgf.ReplayOptions{}); kifutest.Faults(replay) == "" {
						got = append(got, fmt.Sprint(r.Black, len(r.Moves)))
					}
				}
				if len(records) != 4 || !slices.Equal(got, []string{"one3", "two3", "three3"}) {
					t.Errorf("%q leaves %d games, of which %v are sound", middle[:end]+joint, len(records), got)
				}
			}
		}
	}
}

func TestATreeThatClosesOwnsItsSubtrees(t *testing.T) {
	if records := kifutest.ReadAll(t, "(;SZ[9];B[aa](;GM[1]PB[a];W[bb])(;GM[1]PB[b];W[cc]))"); len(records) != 1 {
		t.Errorf("%d games", len(records))
	}
}

func TestCAComesFromTheLexer(t *testing.T) {
	for _, root := range []string{"CA [ISO-8859-2]", "ChArset[latin2]", `GC[see CA[GBK\]]CA[ISO-8859-2]`} {
		if got := kifutest.ReadAll(t, "(;PB[\xa3ukasz]"+root+")")[0].Black; got != "Łukasz" {
			t.Errorf("%s: %q", root, got)
		}
	}
}
