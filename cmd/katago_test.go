package cmd

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"kifu/internal/kifutest"
)

// fakeKataGo has the lead in $LEAD. It dies on 5x5, hangs on 6x6, and refuses 7x7.
func fakeKataGo() {
	log, _ := os.OpenFile("katago.log", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	_, _ = fmt.Fprintln(log, "started", os.Args[1:])
	fmt.Println("a banner")
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var q struct {
			ID         string
			BoardXSize int
		}
		_ = json.Unmarshal(lines.Bytes(), &q)
		_, _ = fmt.Fprintln(log, "asked", lines.Text())
		switch q.BoardXSize {
		case 5:
			fmt.Fprintln(os.Stderr, "out of memory")
			return
		case 6:
			time.Sleep(time.Minute)
		case 7:
			fmt.Printf(`{"id":%q,"error":"odd board"}`+"\n", q.ID)
		default:
			fmt.Printf(`{"id":%q,"warning":"hm"}`+"\n", q.ID)
			fmt.Printf(
				`{"id":%q,"rootInfo":{"scoreLead":%s,"rawStScoreError":%s}}`+"\n",
				q.ID,
				cmp.Or(os.Getenv("LEAD"), "0"),
				cmp.Or(os.Getenv("ERROR"), "1"),
			)
		}
	}
}

// TestRealKataGo needs KIFU_KATAGO to name the folder that conda-forge's katago is installed in.
func TestRealKataGo(t *testing.T) {
	folder := os.Getenv("KIFU_KATAGO")
	binary := kifutest.Program(t, filepath.Join(folder, "bin/katago"))
	network := filepath.Join(
		folder,
		"etc/conda/test-files/katago/0/cpp/tests/models/g170-b6c96-s175395328-d26788732.bin.gz",
	)
	path := filepath.Join(t.TempDir(), "games.sgf")
	const won = "KM[6.5]SZ[9]AB[cc][gc][cg][gg][ee];W[aa];B[ec];W[ii])"
	kifutest.Save(t, path, "(;RE[B+R]"+won+"(;RE[W+R]"+won+"(;SZ[25]RE[B+R];B[dd])"+stopsBeforeDame(t))
	with, _ := kifu(t, "score", path, "--katago", network, "--engine", binary, "--format", "jsonl")
	without, _ := kifu(t, "score", path, "--format", "jsonl")
	rows := strings.Split(with, "\n")
	if lead, _ := facts(t, rows[0])["estimate"].(float64); lead < 10 || facts(t, rows[0])["verdict"] != "matches" {
		t.Errorf("a won game: %s", rows[0])
	}
	if facts(t, rows[1])["verdict"] != "doubtful" {
		t.Errorf("a swapped winner: %s", rows[1])
	}
	if !strings.Contains(rows[2], "it refused") {
		t.Errorf("a board that is too large: %s", rows[2])
	}
	got := facts(t, rows[3])
	if got["correction"] != 0.0 || got["margins"] != facts(t, strings.Split(without, "\n")[3])["margins"] {
		t.Errorf("a weak network changes the count, or is not asked: %s", rows[3])
	}
}

func stopsBeforeDame(t *testing.T) string {
	game := kifutest.Game{
		Width:  19,
		Height: 19,
		Moves:  kifutest.Replay(t, read(t, "../testdata/games/even-19x19.sgf")).Record.Moves,
	}
	game.Moves = game.Moves[:len(game.Moves)-6]
	return game.SGF("RU[Japanese]KM[6.5]")
}
