package ogs_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/sgf"
)

const ogsGame = `{"width":9,"height":9,"komi":6.5,"rules":"japanese","black_player_id":1,"white_player_id":2,` +
	`"winner":2,"outcome":"Resignation","moves":[[4,4,900],[2,6,1.5],[-1,-1,3]]}`

func TestOGSGames(t *testing.T) {
	const want = "9 W+R B:E5 W:C3 B:pass"
	with := func(old, text string) string { return strings.Replace(ogsGame, old, text, 1) }
	for text, want := range map[string]string{
		ogsGame: want,
		"\ufeff" + strings.ReplaceAll(ogsGame, ",", ",\r\n"):             want,
		`{"id":7,"komi":"6.50","players":[],"gamedata":` + ogsGame + `}`: want,
		"[" + ogsGame + "]": want,
		with("[[4,4,900],[2,6,1.5],[-1,-1,3]]", `"eecg.."`):                  want,
		with("900]", `900,null,{"blur":[3]}]`):                               want,
		with("[2,6,1.5]", `{"x":2,"y":6}`):                                   want,
		with(`"width":9`, `"width":"9.0"`):                                   want,
		with(`"winner":2`, `"winner":"white"`):                               want,
		with("Resignation", "1 point"):                                       "9 W+1 B:E5 W:C3 B:pass",
		with(`"komi"`, `"handicap":2,"free_handicap_placement":true,"komi"`): "9 W+R B:E5 B:C3 W:pass",
		with(`"komi"`, `"initial_player":"white","komi"`):                    "9 W+R W:E5 B:C3 W:pass",
	} {
		if records := kifutest.ReadAll(t, text); len(records) != 1 || kifutest.Spoken(records[0]) != want {
			t.Errorf("%s is %d games, the first %q", text, len(records), kifutest.Spoken(records[0]))
		}
		if records := kifutest.ReadAll(t, text+"\n"); len(records) != 1 || kifutest.Spoken(records[0]) != want {
			t.Errorf("%s is read otherwise with a line break after it", text)
		}
		kifutest.Survives(t, text)
	}
}

func TestABadLineCostsOneGame(t *testing.T) {
	for cut := 1; cut < len(ogsGame); cut++ {
		lines := []string{ogsGame, ogsGame[:cut], ogsGame, "", `{"a":1}`, "junk", ogsGame, `{"width":"x"}`, ogsGame[:cut]}
		var got []string
		for _, r := range kifutest.ReadAll(t, strings.Join(lines, "\n")) {
			if r.Readable() {
				got = append(got, "ok")
			} else {
				got = append(got, fmt.Sprint(r.Replay(sgf.ReplayOptions{}).Findings[0].Line))
			}
		}
		if want := "ok 2 ok 5 6 ok 8 9"; strings.Join(got, " ") != want {
			t.Fatalf("cut after %s: %v, want %s", ogsGame[:cut], got, want)
		}
	}
}

// drip gives its portions one by one, and fails the test if a reader waits for one more than it needs.
type drip struct {
	t        *testing.T
	portions []string
}

func (d *drip) Read(p []byte) (int, error) {
	if len(d.portions) == 0 {
		d.t.Error("the reader waits, though a game has arrived")
		return 0, io.EOF
	}
	n := copy(p, d.portions[0])
	if d.portions[0] = d.portions[0][n:]; d.portions[0] == "" {
		d.portions = d.portions[1:]
	}
	return n, nil
}

func TestALiveReaderDoesNotWait(t *testing.T) {
	const game = "(;SZ[9];B[ee];W[cc])"
	for _, c := range []struct {
		portions []string
		games    int
	}{
		{[]string{game}, 1},
		{[]string{"\ufeff" + game + "\r\n", game}, 2},
		{[]string{"(;SZ[9]C[a :)", "];B[ee]", ")\n(;S", "Z[9])(;SZ"}, 2},
		{[]string{game, "\nhello\n", game}, 2},
		{[]string{"(;SZ[9];B[ee]\n", game + "\n"}, 2},
		{[]string{ogsGame, "\n" + ogsGame[:20], ogsGame[20:] + "\n{"}, 2},
		{[]string{"\n", game}, 1},
		{[]string{"hello\n", "()\n", game + "\n"}, 1},
		{[]string{"(;CA[Shift_JIS]SZ[9];B[ee]C[\x94\\])\n"}, 1},
		{[]string{game + "\n", ogsGame + "\n", game + "\n"}, 3},
		{[]string{"[" + ogsGame + ",", "{\"width\":[,\n" + ogsGame}, 3},
		{[]string{"{\"a\": oops\n", ogsGame}, 2},
	} {
		reader, _ := sgf.NewReader(&drip{t, c.portions}, sgf.ReadOptions{Live: true})
		for range c.games {
			if _, err := reader.Read(); err != nil {
				t.Errorf("%q: %v", c.portions, err)
			}
		}
	}
}

func FuzzOGS(f *testing.F) {
	f.Add(ogsGame + "\n" + ogsGame[:30])
	f.Add(
		`{"width":3,"height":3,"moves":"aabb","initial_state":{"white":"cc"},"removed":"aaab","phase":"finished","outcome":"1 point"}`,
	)
	f.Fuzz(kifutest.Survives)
}
