package browser

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestAPairGameShowsItsWholeNames(t *testing.T) {
	const black = "Alexandra Konstantinopoulou & Maximilian Oberhauser-Lindqvist & Bartholomew Featherstonehaugh"
	p := open(t, 360, "(;PB["+black+"]PW["+black+" too];B[aa])", "validate", "-")
	p.follow("#game=-")
	p.want(`((h) => h.scrollHeight <= h.clientHeight && h.scrollWidth <= h.clientWidth)(document.getElementById("players"))`, true)
	p.inSight("#players")
	sheets, _ := p.print("print-pair")
	if text := strings.Join(strings.Fields(sheets[0]), ""); !strings.Contains(text, "Featherstonehaughtoo") {
		t.Errorf("the names are cut in %s", sheets[0])
	}
}

func TestSteppingOnFromARemovedMove(t *testing.T) {
	p := open(t, 1200, "(;SZ[9];B[cc];W[gg];B[gc];B[gc];W[cg];B[ee];W[ec])", "validate", "-", "--suggest")
	p.follow("#game=-")
	p.click("#views button", "Suggestion 1")
	const stones = `document.querySelectorAll('#figures use[data-means*="(Black)"], #figures use[data-means*="(White)"]').length`
	move, err := strconv.Atoi(p.eval(stones))
	check(t, err)
	for i := range 3 {
		p.shows("figcaption", fmt.Sprintf("After move %d,", move+i))
		p.want(stones, move+i)
		p.click("#next-move", "")
	}
}

func TestTheButtonsStayWhereTheyAre(t *testing.T) {
	p := open(t, 1200, "", "score", "testdata/illegal/superko.sgf")
	p.resize(1200, 1400)
	p.follow("#game=testdata/illegal/superko.sgf")
	at := p.centre(`document.getElementById("previous-move")`)
	for range 4 {
		p.drag(at)
	}
	p.shows("figcaption", "After move 53")
}

func TestASuperkoOnAPhone(t *testing.T) {
	p := open(t, 360, "", "score", "testdata/illegal/superko.sgf")
	p.follow("#game=testdata/illegal/superko.sgf")
	for _, size := range [][2]int{{360, 740}, {740, 360}} {
		p.resize(size[0], size[1])
		for _, selector := range []string{"figure:last-child .board", "#previous-move", "#next-move", "#views", "#close"} {
			p.inSight(selector)
		}
		p.want(`[...document.querySelectorAll("dialog button")].every((b) => b.offsetHeight >= 44)`, true)
		p.shoot(fmt.Sprint("superko-", size[0]))
	}
}

func TestEveryRuleSetPrintsLegibly(t *testing.T) {
	p := open(t, 1200, "", "score", "testdata/games/handicap-19x19.sgf", "--rules", "all")
	p.click("#games td button", "handicap")
	sheets, _ := p.print("print-all")
	points := regexp.MustCompile(`[\d.]+`).FindString(p.eval(`document.getElementById("game").style.getPropertyValue("--type")`))
	if size, _ := strconv.ParseFloat(points, 64); len(sheets) != 1 || size < 7.5 {
		t.Errorf("%d sheets in type of %s points", len(sheets), points)
	}
}

func TestEscapeLeavesTheFocusOnTheLastGame(t *testing.T) {
	p := open(t, 1200, strings.Repeat("(;SZ[5];B[aa])", 102), "validate", "-")
	p.click("#games td button", "#99$")
	for range 3 {
		p.click("#next-game", "")
	}
	p.press(escape)
	p.want("document.activeElement.textContent", "- #102")
}

func TestAClickOnAGroupOpensItsRuling(t *testing.T) {
	p := open(t, 1200, dispute, "score", "-", "--explain")
	p.follow("#game=-")
	p.tap(5)
	p.shows("figcaption", "F5 is dead")
}
