package browser

import (
	"fmt"
	"strings"
	"testing"
)

const (
	firstRow = `document.querySelector("#games tbody td").textContent`
	rows     = "#games tbody tr"
)

func TestFilterSortAndSwitch(t *testing.T) {
	p := open(t, 1200, "", "score", "testdata/games", "testdata/illegal")
	p.count(rows, 16)
	p.shows("#tables", "How far the rule sets differ", "Causes", "Pairs of rule sets")
	p.shoot("desktop")
	p.click("#games th button", "chinese")
	p.want(firstRow, "games/handicap-19x19.sgf")
	p.click("#filters button", "Winner changes")
	p.click("#games th button", "Gap")
	p.want(firstRow, "games/resumed-dispute.sgf")
	p.click("#filters button", "Illegal")
	p.count(rows, 5)
	p.click("#filters button", "Winner changes")
	p.click("#games td button", "seki-decides")
	p.click("#views button", "japanese")
	p.marks(3, "disputed")
	p.shows("dialog", "A9 is dead inside a seki")
	p.shoot("game")
}

func TestTheAddressHoldsTheChoices(t *testing.T) {
	p := open(t, 1200, "", "score", "testdata/games")
	p.click("#filters button", "Disagree")
	p.search("seki")
	p.click("#games th button", "japanese")
	p.click("#games td button", "seki-eye")
	p.click("#views button", "japanese")
	p.want(plainHash, "#search=seki&only=disagree&sort=-japanese&game=seki-eye.sgf&view=1")
	p.reload()
	p.shows("dialog", "seki-eye.sgf", "The count under Japanese rules")
	p.eval("history.back()")
	p.count("dialog[open]", 0)
	p.count(rows, 2)
	p.want(firstRow, "seki-decides.sgf")
	p.want(`document.getElementById("search").value`, "seki")
	p.eval("history.forward()")
	p.count("dialog[open]", 1)
	p.press(escape)
	p.want("location.hash", "#search=seki&only=disagree&sort=-japanese")
}

func TestAnIllegalGameOpensAtItsFault(t *testing.T) {
	p := open(t, 1200, "", "validate", "testdata/illegal", "--suggest")
	p.click("#games td button", "superko")
	p.count("#figures figure", 2)
	p.shows("#figures", "After move 51", "After move 57: Black F1 repeats")
	p.marks(1, "the move in question")
	p.want(`document.querySelector("#errors p").textContent.slice(0, 14)`, "error: move 57")
	p.shoot("illegal")
	p.click("#close", "Close")
	p.click("#games td button", "occupied")
	p.marks(1, "White", "the move in question")
	p.shows("#errors", "suggestion: move")
	p.click("#views button", "Suggestion 1")
	p.marks(1, "as the record has it")
}

func TestSquaresAgreeWithTheCount(t *testing.T) {
	// The Black stone at A5 is named dead, inside Black's own territory.
	p := open(
		t,
		1200,
		"(;SZ[6:5]KM[0]AB[aa][ca:ce]AW[da:de];B[];W[])",
		"score",
		"-",
		"--rules",
		"japanese",
		"--dead",
		"A5",
	)
	p.click("#games td button", "-")
	p.want(
		`[...document.querySelectorAll(".counts tr")].find((r) => r.cells[0].textContent === "Territory").innerText`,
		"Territory\t10\t10",
	)
	p.marks(10, "Black's territory")
	p.marks(10, "White's territory")
	p.marks(1, "dead Black", "Black's territory")
}

func TestSearch(t *testing.T) {
	const games = "(;PB[Lee Sedol]PW[José Ørsted];B[aa])(;PB[Lee]PW[이세돌];B[aa])(;PB[Other];B[aa])"
	p := open(t, 1200, games, "validate", "-")
	for text, want := range map[string]int{"sedol ": 1, "jose orsted": 1, "Sedol Lee": 1, "LEE": 2, "세돌": 1} {
		p.search(text)
		p.count(rows, want)
	}
	p.search("lee")
	p.click("#games td.name button", "^Lee$")
	p.count(rows, 1)
	p.want(firstRow, "- #2")
	p.click("#player", "Lee")
	p.count(rows, 3)

	p.remake("", "", "validate", "testdata/games")
	p.search("testdata/games/seki")
	p.count(rows, 2)
}

func TestSignsHaveALegend(t *testing.T) {
	const selfCapture = "(;SZ[7:5]KM[0.5]AB[ca:ce][ba][ab]AW[da:de];W[aa];B[];W[])"
	// This game stops before its dame.
	const open9 = "(;SZ[7:5]KM[0.5]AB[ca:cd]AW[ea:ee];B[ce])"
	p := open(
		t,
		1200,
		open9+selfCapture,
		"score",
		"testdata/games",
		"-",
		"testdata/cases/three-points-without-capturing.sgf",
	)
	p.shows(
		"#signs",
		"! the winner changes",
		"* differs",

		"x illegal under these rules",
		"' moves were added",
	)
	p.shows("#games", "W+0.5 !", "B+36.5 *")
	p.click("#games td button", "^-$")
	p.marks(5, "added to finish")
	p.shows("#keys", "added to finish")
}

func TestPhone(t *testing.T) {
	p := open(t, 375, "", "compare", "testdata/games/last-pass-stone.sgf", "testdata/games/even-19x19.sgf")
	p.want("document.documentElement.scrollWidth <= Math.min(innerWidth, 500)", true)
	p.eval(`document.querySelector("#games").scrollIntoView()`)
	for _, cell := range []string{".name", `[data-title="White"]`, `[data-title="japanese"]`, ".remarks"} {
		p.inSight("#games td" + cell)
	}
	p.shoot("phone")
	p.click("#games td button", "even-19x19")
	p.want(`document.querySelector("dialog").scrollWidth <= innerWidth`, true)
	p.want(`document.querySelector(".counts").offsetWidth <= document.querySelector("dialog .scroll").clientWidth`, true)
	p.shoot("phone-game")
	p.resize(375, 500)
	p.eval(`document.querySelector("dialog").scrollTo(0, 9999)`)
	p.want(`document.querySelector("dialog").scrollTop > 0`, true)
	p.inSight("#close")
}

func TestANarrowBoardFits(t *testing.T) {
	p := open(t, 1200, "(;SZ[2:19];B[aa])", "validate", "-")
	p.click("#games td button", "-")
	p.inSight(".board")
}

func TestKeysKeepTheFocusAndStepThroughTheGame(t *testing.T) {
	p := open(t, 1200, "", "score", "testdata/games/last-pass-stone.sgf")
	p.click("#games td button", "last-pass-stone")
	p.focus("#views button:last-child")
	p.press(enter)
	p.shows("#figures", "under Chinese rules")
	p.want(`document.activeElement.textContent`, "chinese B+0.5")
	p.press(left, left)
	p.shows("#figures", "After move 49")
	p.focus("#slider")
	p.press(home, right, right, right)
	p.marks(2, "Black")
	p.marks(1, "White")
	p.marks(1, "Black", "last move")
	p.want(plainHash, "#game=last-pass-stone.sgf&view=3&move=3")
}

func TestTheSliderTakesStonesOff(t *testing.T) {
	p := open(t, 1200, "(;SZ[5]AW[aa];B[ba];W[];B[ab])", "validate", "-")
	p.follow("#game=-&move=2")
	p.shows("#figures", "White places no stone")
	p.marks(1, "White")
	p.press(right)
	p.marks(0, "White")
}

func TestAFilteredPageAgreesWithItself(t *testing.T) {
	p := open(t, 1200, "", "score", "testdata/games", "--only", "winner", "--by", "komi")
	p.shows("#command", "kifu score testdata/games --only winner")
	p.shows("#notice", "3 of the 11 games")
	p.shows("#totals", "3\nGames", "3\nRule sets disagree")
	p.shows("#filters", "All 3", "Disagree 3")
	p.shows("#tables", "Groups", "7.5")
}

func TestDuplicates(t *testing.T) {
	p := open(t, 1200, "", "duplicates", "testdata/games", "testdata/illegal/slip.sgf")
	p.shows("#tables", "even-19x19.sgf", "differs at move")
	p.count("#list[hidden]", 1)

	moves := ""
	for i := range 44 {
		moves += fmt.Sprintf(";%c[%c%c]", "BW"[i%2], 'a'+i%10*2, 'a'+i/10*2)
	}
	copies := "(;PB[a]PW[b]RE[B+R]" + moves + ")(;PB[a]PW[b]RE[W+R]" + moves + ")(;PB[c]PW[d];B[dd])(;PB[c]PW[d];B[dd])"
	const visible = `[...document.querySelectorAll("#tables tbody tr")].filter((r) => r.offsetHeight).length`
	p.remake("", copies, "duplicates", "-")
	p.want(visible, 4)
	p.click("#flag", "conflicts")
	p.want(visible, 2)
}

func TestNamesStayText(t *testing.T) {
	const name = "</script><script>alert(1)</script><img src=x>{{script}}"
	p := open(t, 1200, "(;SZ[5]PB["+name+"]DT["+name+"];B[aa])", "validate", "-", "--by", "black")
	p.want(`document.querySelector("td.name button").title`, name)
	p.click("#games td button", "-")
	p.want(`document.querySelector("dialog h2").textContent`, name+" – White")
	p.count("img", 0)
	p.count("dialog .board", 1)
}

func TestManyGames(t *testing.T) {
	p := open(t, 1200, strings.Repeat("(;SZ[5];B[aa])", 5001)+"(;SZ[5];B[aa];W[aa])(;SZ[0])", "validate", "-")
	p.count(rows, 100)
	p.shows("#notice", "first 5000 games")
	p.click("#next", "Next")
	p.want(firstRow, "- #101")
	p.inSight(rows)
	p.want("document.activeElement.textContent", "- #101")
	for game, want := range map[int]string{5000: "The final board", 5001: "only the noteworthy ones", 5002: "Before move 2", 5003: "could not be read"} {
		p.eval(fmt.Sprintf(`location.hash = "game=-+%%23%d"`, game))
		p.shows("dialog", want)
	}
}

// plainHash is the address without the fingerprint of its game.
const plainHash = `location.hash.replace(/%7E[a-z]{12}/, "")`
