package page_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/output/view"
	"kifu/internal/page"
)

// dispute has a dead Black stone at F5, which is the place 5.
const dispute = "(;SZ[7:5]PB[Ann]KM[0.5]RU[Japanese]RE[W+6.5]AB[ca:ce][fa]AW[da:de];B[];W[])"

// table takes steps such as "resume play:4 pass".
func table(text, steps string) page.Table {
	t := page.Table{Name: "a.sgf", File: []byte(text)}
	if size, err := strconv.Atoi(text); err == nil {
		t = page.Table{Size: size}
	}
	for word := range strings.FieldsSeq(steps) {
		do, places, _ := strings.Cut(word, ":")
		if places == "" {
			t.Steps = append(t.Steps, page.Step{Do: do})
		}
		for place := range strings.FieldsSeq(strings.ReplaceAll(places, ",", " ")) {
			at, _ := strconv.Atoi(place)
			t.Steps = append(t.Steps, page.Step{Do: do, At: []int{at}})
		}
	}
	return t
}

func ask(t *testing.T, request page.Request) (reply page.Reply) {
	t.Helper()
	text, _ := json.Marshal(request)
	if err := json.Unmarshal([]byte(page.Serve(string(text))), &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

const walls = "black:2,7,12,17,22 white:3,8,13,18,23 "

func TestAnswers(t *testing.T) {
	resigned := strings.Replace(dispute, "W+6.5", "B+R", 1)
	for _, c := range []struct{ text, steps, terms, want string }{
		{dispute, "", "", "White wins by 6.5 under Japanese rules."},
		{dispute, "", "komi=2,5 rules=aga", "White wins by 8.5 under AGA rules."},
		{dispute, "", "komi=lots", `"lots" is no komi`},
		{dispute, "alive:5", "", "Black wins by 9.5"},
		{dispute, "alive:5 dead:5", "", "White wins by 6.5"},
		{dispute, "alive:35", "", "A step is off the board"},
		{dispute, "resume", "", "Black to play."},
		{dispute, "resume pass", "", "White to play."},
		{dispute, "resume play:3", "", "Black D5"},
		{dispute, "resume play:-1", "", "A step is off the board"},
		{dispute, "resume pass play:4 pass play:12 pass play:6 pass pass", "", "White wins by 3.5"},
		{dispute, "resume count", "", `"count" is no step`},
		{dispute, "place", "", `"place" is no step`},
		{dispute, "black:0", "", `"black" is no step`},
		{resigned, "", "", "The record says that Black won by resignation"},
		{resigned, "insist", "", "White wins by 6.5"},
		{"(;RE[B+R];B[dd];W[pp])", "insist", "", "resume play to finish it"},
		{"(;SZ[0])" + dispute, "", "", "White wins by 6.5"},
		{"(;SZ[0])(;SZ[0])", "", "", "The file a.sgf cannot be read: SZ[0] is outside"},
		{"PK\x03\x04" + dispute, "", "", "a.sgf is an archive"},
		{"\xfd7zXZ\x00", "", "", "a.sgf is an archive"},
		{"", "", "", "the file is empty"},
		{strings.Repeat(" ", 4<<20+1), "", "", "up to 4 MiB"},
		{"4", "", "", "from 5 to 25 lines"},
		{"26", "", "", "from 5 to 25 lines"},
		{"25", "", "", "Tap the stones"},
		{"5", walls + "count place", "", "Tap the stones"},
		{"5", walls + "black:0,0 white:1 empty:1 count", "komi=0 rules=japanese", "Black wins by 5 under Japanese"},
		{"5", walls + "count", "komi=0 rules=japanese black=0 white=3", "Black wins by 2 under Japanese"},
		{"5", walls + "count", "komi=0 rules=chinese handicap=2", "Black wins by 3 under Chinese"},
		{"5", walls + "count resume", "next=white", "White to play."},
		{"5", "", "komi=x", `"x" is no komi`},
		{"5", "", "handicap=26", "from 0 to 25"},
		{"5", "", "handicap=25", "Tap the stones"},
		{dispute + strings.Repeat(" ", 4<<20-len(dispute)), "", "", "White wins by 6.5"},
		{"5", "", "black=-1", `"-1" is no number of stones`},
	} {
		request := page.Request{Table: table(c.text, c.steps)}
		request.Table.Terms = map[string]string{}
		for term := range strings.FieldsSeq(c.terms) {
			name, value, _ := strings.Cut(term, "=")
			request.Table.Terms[name] = value
		}
		if reply := ask(t, request); !strings.Contains(reply.Answer+reply.Error, c.want) {
			t.Errorf("%.30q with %q and %q: %q, want %q", c.text, c.steps, c.terms, reply.Answer+reply.Error, c.want)
		}
	}
}

func TestATapOffersTheOtherFate(t *testing.T) {
	for at, want := range map[int]string{5: "&{alive [5]}", 10: "&{dead [3 10 17 24 31]}", 0: "<nil>", 35: "<nil>", -1: "<nil>"} {
		reply := ask(t, page.Request{Table: table(dispute, ""), At: &at})
		isRuled := slices.ContainsFunc(reply.Game.Views, func(v view.View) bool { return slices.Contains(v.Group, at) })
		if got := fmt.Sprint(reply.Overruling); got != want || isRuled != (reply.Overruling != nil) {
			t.Errorf("at %d: %s, want %s; a ruling: %v", at, got, want, isRuled)
		}
	}
}

func TestATapOverrulesAWholeString(t *testing.T) {
	twoStones := strings.Replace(dispute, "[fa]", "[fa:ga]", 1)
	if got := fmt.Sprint(ask(t, page.Request{Table: table(twoStones, ""), At: new(5)}).Overruling); got != "&{alive [5 6]}" {
		t.Errorf("got %s", got)
	}
}

func TestAGameThatTheFileLacks(t *testing.T) {
	third := table(dispute+dispute, "")
	third.Game = 3
	if got := ask(t, page.Request{Table: third}).Error; got != "The file a.sgf has no game 3." {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsShown(t *testing.T) {
	reply := ask(t, page.Request{Table: table(dispute+"(;SZ[0])", "")})
	got := fmt.Sprint(reply.Choices, reply.Chosen, reply.Still, reply.Insist, reply.Game.Views[reply.View-1].Label)
	if want := "[1. Ann - White  W+6.5 2 (unreadable)] 1 false falsejapanese W+6.5"; !strings.HasPrefix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
	if slices.Contains(reply.Game.Verdict, reply.Answer) || len(reply.Game.Verdict) == 0 {
		t.Errorf("below the answer stands %q", reply.Game.Verdict)
	}
	reply = ask(t, page.Request{Table: table("5", walls+"count")})
	if story := strings.Join(reply.Game.Story, " "); !reply.Still || reply.Choices != nil || strings.Contains(story, "--") {
		t.Errorf("a tapped board: %v, %v, %s", reply.Still, reply.Choices, story)
	}
}

func TestTheSavedGameKeepsWhatWasDone(t *testing.T) {
	for steps, wants := range map[string][]string{
		"":                             {"RE[W+6.5]", "TW[", "KH["},
		"resume play:0 pass":           {"RE[?]", "after move 2, when the result was W+6.5.", ";B[aa];W[])"},
		"resume pass play:4 pass pass": {";W[ea];B[];W[]TB["},
	} {
		text := strings.ReplaceAll(ask(t, page.Request{Table: table(dispute, steps), Wants: "sgf"}).Taken, "\n", "")
		for _, want := range wants {
			if !strings.Contains(text, want) {
				t.Errorf("after %q, %s lacks %s", steps, text, want)
			}
		}
	}
}

func TestLinks(t *testing.T) {
	second := table("(;SZ[9]PB[private])"+dispute, "alive:5")
	second.Game = 2
	link := ask(t, page.Request{Table: second, Wants: "link"}).Taken
	if reply := ask(t, page.Request{Link: link}); !strings.Contains(reply.Answer, "Black wins") || bytes.Contains(reply.Table.File, []byte("private")) {
		t.Errorf("the link gives %q and %s", reply.Answer+reply.Error, reply.Table.File)
	}
	var bomb bytes.Buffer
	packer, _ := flate.NewWriter(&bomb, flate.BestSpeed)
	_, _ = packer.Write(make([]byte, 2<<20))
	_ = packer.Close()
	for link, want := range map[string]string{
		link[:len(link)/2]: "cut short", "<b>": "damaged", strings.Repeat("A", 32_001): "too large",
		base64.RawURLEncoding.EncodeToString(bomb.Bytes()): "too large",
	} {
		if got := ask(t, page.Request{Link: link}).Error; !strings.Contains(got, want) {
			t.Errorf("%.20s: %q, want %q", link, got, want)
		}
	}
	long := table("(;C["+strings.Repeat("a", 1<<20)+"])", "")
	if got := ask(t, page.Request{Table: long, Wants: "link"}).Error; !strings.Contains(got, "save it as SGF") {
		t.Errorf("a long game: %q", got)
	}
}

func TestLinksOfAnEarlierReleaseOpen(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(kifutest.Load(t, "../../testdata/exported/b3a243a/links.tsv")), "\n")
	for _, line := range lines[1:] {
		answer, link, _ := strings.Cut(line, "\t")
		if reply := ask(t, page.Request{Link: link}); reply.Answer != answer {
			t.Errorf("%q, want %q", reply.Answer+reply.Error, answer)
		}
	}
}

func TestAnOverrulingStandsUntilPlayTouchesItsStones(t *testing.T) {
	for steps, lapses := range map[string]bool{
		"play:0 pass pass": false, "pass play:13 pass pass": false, "pass play:19 pass pass": false,
		"pass play:4 pass pass": true, "pass play:12 pass pass": true, "play:6 pass pass": true,
	} {
		reply := ask(t, page.Request{Table: table(dispute, "alive:5 resume "+steps)})
		stands := slices.ContainsFunc(reply.Game.Verdict, func(s string) bool { return strings.Contains(s, "F5 was overruled") })
		if stands == lapses || strings.Contains(reply.Notice, "F5 has lapsed") != lapses {
			t.Errorf("after %s: %q, %q", steps, reply.Game.Verdict, reply.Notice)
		}
	}
}

func TestADraggedRowLeavesOtherStones(t *testing.T) {
	board := table("5", "white:1 black:2")
	board.Steps = append(board.Steps, page.Step{Do: "black", At: []int{0, 1, 2, 3}})
	if saved := ask(t, page.Request{Table: board, Wants: "sgf"}); !strings.Contains(saved.Taken, "AB[aa][ca][da]AW[ba]") ||
		!slices.Equal(saved.Stones, []int{0, 1, 2, 3}) {
		t.Errorf("%v: %s", saved.Stones, saved.Taken)
	}
}

func TestTheTermsInOneLine(t *testing.T) {
	for _, c := range []struct{ text, rules, komi, want string }{
		{dispute, "", "", "Japanese rules, komi 0.5|0.5"},
		{dispute, "aga", "7", "AGA rules, komi 7|0.5"},
		{"9", "", "", "Pass-stones rules (assumed), komi 7.5 (assumed)|"},
		{"9", "japanese", "", "Japanese rules, komi 6.5 (assumed)|"},
	} {
		request := page.Request{Table: table(c.text, "")}
		request.Table.Terms = map[string]string{"rules": c.rules, "komi": c.komi}
		if reply := ask(t, request); reply.Terms+"|"+reply.Komi != c.want {
			t.Errorf("%q and %q, want %q", reply.Terms, reply.Komi, c.want)
		}
	}
}

func TestOnePlayersPrisonersAskForTheOthers(t *testing.T) {
	for given, want := range map[string]string{"black": "has White taken?", "white": "has Black taken?", "komi": ""} {
		request := page.Request{Table: table("5", walls+"count")}
		request.Table.Terms = map[string]string{given: "2"}
		if got := ask(t, request).Notice; !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("with %s: %q", given, got)
		}
	}
}

func TestTheSavedGameOpensWithTheCountThatWasShown(t *testing.T) {
	onServer := strings.Replace(dispute, "PB[Ann]", "PC[The KGS Go Server]", 1)
	for _, c := range []struct{ text, steps, term, value, has string }{
		{dispute, "", "komi", "3", "KM[3]"},
		{dispute, "", "rules", "chinese", "KM[0.5]"},
		{onServer, "", "rules", "japanese", "KS["},
		{strings.Replace(dispute, "W+6.5", "B+R", 1), "insist", "", "", "although the result was B+R"},
	} {
		request := page.Request{Table: table(c.text, c.steps), Wants: "sgf"}
		if c.term != "" {
			request.Table.Terms = map[string]string{c.term: c.value}
		}
		shown := ask(t, request)
		opened := ask(t, page.Request{Table: table(shown.Taken, "")})
		if margin := func(answer string) string { return strings.Split(answer, " under")[0] }; margin(opened.Answer) != margin(shown.Answer) ||
			!strings.Contains(shown.Taken, c.has) {
			t.Errorf("%q opens as %q: %s", shown.Answer, opened.Answer, shown.Taken)
		}
	}
}
