package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFromTicksToApply(t *testing.T) {
	wrong := filepath.Join(t.TempDir(), `round "1", é.sgf`)
	check(t, os.WriteFile(wrong, []byte("(;KM[55];B[dd])(;DT[2986-01-01];B[pp])"), 0o666))
	p := open(t, 1200, "", "audit", "testdata/illegal/slip.sgf", wrong, "testdata/cases/score-wrong-record.sgf")
	p.shows("#games", "occupied", "move 44: R8", "KM 5.5")
	p.click("#games td button", "slip")
	p.shows("#figures", "Before move 99")
	p.shoot("audit-game")
	p.click("#problem label", "Accept")
	p.click("#close", "")
	p.click("#games label", "KM 5.5")
	p.count("dialog[open]", 0)
	p.follow("")
	p.count("#games input:checked", 2)
	p.shoot("audit")
	p.click("#save", "Save 2 fixes")
	fixes, clean := filepath.Join(p.dir, "fixes.csv"), filepath.Join(p.dir, "clean")
	await(t, fixes)
	out, status := run("", "export", "testdata/illegal/slip.sgf", wrong, "--apply", fixes, "--output", clean)
	if status != 0 {
		t.Fatal(out)
	}
	check(t, os.Remove(filepath.Join(clean, "manifest.csv")))
	p.remake("", "", "audit", clean)
	p.count(rows, 1)
	p.shows("#games", "bad-date")
}

func TestAProblemOpensAtItsMove(t *testing.T) {
	moves := ""
	for i := range 44 {
		moves += fmt.Sprintf(";%c[%c%c]", "BW"[i%2], 'a'+i%10*2, 'a'+i/10*2)
	}
	games := "(;SZ[9];B[cc];W[gg];W[gc];W[cg];B[ee];W[ec])(;PB[a]PW[b]RE[B+R]" + moves + ")(;PB[a]PW[b]RE[W+R]" + moves + ")"
	p := open(t, 1200, games, "audit", "-")
	p.click("#games td", "conflict")
	p.marks(22, "Black")
	p.click("#next-game", "")
	p.shows("#figures", "After move 3")
}

func TestTheVerdictAndTheAddedMoves(t *testing.T) {
	p := open(t, 1200, "(;SZ[7:5]KM[0.5]RU[Japanese]RE[B+30.5]AB[ca:cd]AW[ea:ee];B[ce])", "score", "-")
	p.click("#games td button", "-")
	p.shows("#verdict", "wins by", "Verdict: contradicts, as the record says B+30.5", "The chance that")
	p.shows("#move", "6 of 6")
	p.click("#previous-move", "")
	p.shows("#figures", "After move 5, which kifu added")
	p.count(`#figures use[data-means*="(Black)"], #figures use[data-means*="(White)"]`, 14)
}

func TestTitleAndStandings(t *testing.T) {
	const games = "(;EV[Spring <Cup>]PB[ann]PW[bo]RE[W+R])(;EV[Spring <Cup>]PB[bo]PW[cy]RE[B+T])"
	p := open(t, 1200, games, "score", "-", "--by", "player")
	p.want("document.title", "Spring <Cup>")
	p.want(`document.querySelector("#standings tbody tr").innerText`, "bo\t2\t0\t0\t2")
	p.inSight("#standings")
	sheets, _ := p.print("print-standings")
	if !strings.Contains(sheets[0], "Losses") || strings.Contains(sheets[0], "Recorded") {
		t.Errorf("the first sheet is %s", sheets[0])
	}
	p.remake("", games, "score", "-", "--title", "</title>{{data}} Round 2")
	p.shows("h1", "</title>{{data}} Round 2")
}

func TestLongNames(t *testing.T) {
	name := strings.Repeat("Long ", 7) + "Name"
	p := open(t, 1200, "(;PB["+name+"]PW[bo];B[aa])(;PB["+strings.Repeat("x", 300)+"]PW[bo];B[aa])", "validate", "-")
	p.want(`((b) => b.scrollWidth <= b.clientWidth && b.innerText)(document.querySelector("td.name button"))`, name)
	for _, width := range []int{1200, 375} {
		p.resize(width, 700)
		p.follow("#game=-+%232")
		p.inSight("#players span:first-child")
		p.inSight("#players span:last-child")
	}
}

func TestTheWholeCountIsInReach(t *testing.T) {
	p := open(t, 375, "", "score", "testdata/games/even-19x19.sgf", "--rules", "all")
	p.click("#games td button", "even")
	p.count("#counts tr:first-child th[colspan]", 12)
	p.want(`[...document.querySelectorAll("#counts .scroll")].every((s) => s.scrollWidth <= s.clientWidth)`, true)
	// Larger type makes a table overflow after all.
	p.eval(`document.querySelector(".counts").style.fontSize = "3rem"`)
	p.focus("#counts .scroll")
	p.press(right)
	p.want(`document.activeElement.scrollLeft > 0`, true)
}

func TestALinkOutlastsThePage(t *testing.T) {
	p := open(t, 1200, "", "score", "testdata/games/seki-eye.sgf")
	p.click("#games td button", "seki-eye")
	link := p.eval("location.hash")
	p.remake(link, "", "score", "testdata/games")
	p.shows("#terms", "seki-eye.sgf")
	p.remake(link, "", "score", "testdata/illegal")
	p.shows("#missing", "seki-eye.sgf is not on this page")
	p.follow(link + "&only=illegal")
	p.inSight("#missing")
	p.remake("#only=seki", "", "score", "testdata/games")
	p.inSight(rows)
	p.want(`document.getElementById("list").getBoundingClientRect().top < 50`, true)
}

func TestManyErrorsLeaveTheBoardInView(t *testing.T) {
	p := open(t, 1200, "(;SZ[9]"+strings.Repeat(";B[aa];W[aa];B[xy]", 30)+")", "validate", "-")
	p.shows("#games", "illegal: occupied at move 2")
	for _, width := range []int{1200, 375} {
		p.resize(width, 800)
		p.follow("#game=-")
		p.inSight(".board")
	}
}

func TestSteppingFollowsASuggestionOnlyOnceItIsChosen(t *testing.T) {
	p := open(t, 1200, "", "validate", "testdata/illegal/slip.sgf", "--suggest")
	p.click("#games td button", "slip")
	p.inSight(`#faults [data-move="99"]`)
	p.press(left)
	p.want(`document.querySelector("figcaption").textContent`, "After move 98")
	p.click("#views button", "Suggestion 1")
	p.eval(`((s) => { s.value = 100; s.dispatchEvent(new Event("input")) })(document.getElementById("slider"))`)
	p.shows("#figures", "After move 100, as mended by suggestion 1")
	const board = `[...document.querySelectorAll("#figures use")].map((u) => u.dataset.means).join()`
	mended := p.eval(board)
	p.remake("#game=testdata/games/even-19x19.sgf&move=100", "", "validate", "testdata/games")
	p.want(board, mended)
}

func TestButtonsOnAPhone(t *testing.T) {
	p := open(t, 375, "(;SZ[9];B[aa];W[bb])(;SZ[9]PB[next];B[aa];W[bb];B[cc])", "validate", "-")
	p.click("#games td button", "^-$")
	for _, id := range strings.Fields("previous-game next-game previous-move next-move") {
		p.inSight("#" + id)
	}
	p.click("#next-game", "")
	p.shows("#players", "next")
	p.click("#previous-move", "")
	p.shows("#figures", "After move 2")
	p.click("#next-move", "")
	p.shows("#figures", "After move 3")
	p.click("#previous-game", "")
	p.count("#previous-game:disabled", 1)
}

func TestFieldsSortByTheirType(t *testing.T) {
	p := open(
		t,
		1200,
		"(;TM[10]KM[0.5]BR[1d])(;TM[2]KM[0.1]BR[2k])(;TM[1m]KM[-3]BR[10k])",
		"validate",
		"-",
		"--fields",
		"TM,komi,black_rank",
	)
	for title, want := range map[string]string{"TM": "2,10,1m", "komi": "-3,0.1,0.5", "black_rank": "10k,2k,1d"} {
		p.click("#games th button", title)
		p.want(fmt.Sprintf(`[...document.querySelectorAll('td[data-title=%q]')].map((td) => td.textContent)`, title), want)
	}
}

func TestFoldersAndPlayers(t *testing.T) {
	dir := t.TempDir()
	for folder, game := range map[string]string{"round1": "(;PB[ann];B[aa];W[aa])", "round2": "(;PB[bo];B[aa];W[aa])"} {
		check(t, os.MkdirAll(filepath.Join(dir, folder, "board"), 0o777))
		check(t, os.WriteFile(filepath.Join(dir, folder, "board/game.sgf"), []byte(game), 0o666))
	}
	p := open(t, 1200, "", "validate", dir)
	p.shows("#games", "round1/board/game.sgf", "round2/board/game.sgf")
	p.shows("#filters", "All 2", "Illegal 2")
	p.click("#games td.name button", "ann")
	p.shows("#filters", "All 1", "Illegal 1")
	p.click("#player", "")
	p.search("round2")
	p.count(rows, 1)
}

func TestLinksAndTicksBelongToOneRecord(t *testing.T) {
	dir := t.TempDir()
	save := func(name, text string) { check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666)) }
	save("\xb0.sgf", "(;PB[ann]KM[55];B[dd])")
	save("\xb1.sgf", "(;PB[bo]KM[55];B[pp])")
	p := open(t, 1200, "", "audit", dir)
	p.eval(`document.querySelectorAll("#games td.file button")[1].click()`)
	p.shows("#players", "bo")
	p.click("#problem label", "Accept")
	p.count("#games input:checked", 1)

	// Another tab ticks the first, and this one then writes a tick of its own.
	p.eval(`localStorage.setItem(document.querySelector("#games input").dataset.fix, "")`)
	p.click("#problem label", "Accept")
	p.click("#problem label", "Accept")
	p.remake(p.eval("location.hash"), "", "audit", dir+"/../"+filepath.Base(dir))
	p.eval("location.reload()")
	p.shows("#players", "bo")
	p.count("#games input:checked", 2)

	save("\xb1.sgf", "(;PB[cy]KM[55];B[qq])")
	p.remake("", "", "audit", dir)
	p.count("#games input:checked", 1)
}

func TestEachProblemHasItsOwnIdentity(t *testing.T) {
	const games = "(;SZ[9]KM[6.5];B[aa])(;SZ[9]KM[6.5];B[bb])"
	p := open(t, 1200, games, "audit", "-", "--require", "size == 19", "--require", "handicap > 0")
	p.count(rows, 4)
	p.click("#games td.file button", "")
	for range 3 {
		p.eval(`document.getElementById("next-game").click()`)
	}
	p.count("#next-game:disabled", 1)
	p.shows("dialog", "requirement is")
}

func TestATickBelongsToOneOfTwoIdenticalFiles(t *testing.T) {
	const game = "(;PB[ann]KM[55];B[dd])"
	for _, names := range [][2]string{{"a/x.sgf", "b/x.sgf"}, {"\xb0\xa1.sgf", "\xb0\xa2.sgf"}} {
		dir := t.TempDir()
		for _, name := range names {
			check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
			check(t, os.WriteFile(filepath.Join(dir, name), []byte(game), 0o666))
		}
		p := open(t, 1200, "", "audit", dir)
		p.click("#games label", "KM 5.5")
		p.count("#games input:checked", 1)
		p.click("#save", "Save 1 fix")
		fixes := filepath.Join(p.dir, "fixes.csv")
		await(t, fixes)
		if out, _ := run("", "export", dir, "--apply", fixes, "--output", filepath.Join(p.dir, "clean")); strings.Count(out, "KM is now") != 1 {
			t.Errorf("for %q: %s", names, out)
		}
		check(t, os.WriteFile(filepath.Join(dir, names[0]), []byte(strings.Replace(game, "55", "5.5", 1)), 0o666))
		p.remake("", "", "audit", dir)
		p.count("#games input", 1)
		p.count("#games input:checked", 0)
	}
}

func TestTheReportOnAPhone(t *testing.T) {
	long := strings.Repeat("x", 200)
	p := open(t, 375, "(;EV["+long+"]PB["+long+"]PW[bo]RE[W+R])(;EV["+long+"]PB[cy]PW[bo]RE[W+R])", "score", "-", "--by", "player")
	p.click("#standings a", "xxx")
	p.shows("#player", "xxx")
	p.want("document.documentElement.scrollWidth <= Math.min(innerWidth, 500)", true)
	p.eval("history.back()")
	p.want("document.activeElement.textContent", long)
	p.inSight("#standings a:focus")

	p.remake("#game=testdata/games/seki-eye.sgf", "", "score", "testdata/games/seki-eye.sgf", "--explain")
	p.shows("#hint", "Tap a dead group or a seki")
}
