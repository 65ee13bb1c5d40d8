package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (p page) answer() string { return p.eval(`document.getElementById("answer").textContent`) }

func sample(t *testing.T, path string) []byte {
	text, err := os.ReadFile("../../testdata/" + path)
	check(t, err)
	return text
}

// look wants the answer, the board and the buttons on one screen, and takes its picture in light and dark.
func (p page) look(name string) {
	p.t.Helper()
	p.eval("scrollTo(0, 0)")
	for _, selector := range []string{"#answer", ".board", "#reason", "#bar"} {
		p.inSight(selector)
	}
	p.want("document.documentElement.scrollWidth <= innerWidth", true)
	p.shoot("phone-" + name)
	if c, isChromium := p.driver.(chromium); isChromium {
		c.darken()
		p.shoot("phone-" + name + "-dark")
		c.lighten()
	}
}

// saved returns the first line that the command line prints of the file that the page saves.
func (p page) saved(name string) string {
	p.push("#save")
	path := filepath.Join(p.dir, name)
	out, _ := run(await(p.t, path), "score", "-", "--rules", "record")
	check(p.t, os.Remove(path))
	return strings.Split(out, "\n")[0]
}

func TestThePageSavesWhatItShows(t *testing.T) {
	p := openCounter(t, 360)
	p.drop("corner.sgf", sample(t, "cases/bent-four-with-threat.sgf"))
	p.inSight("#summary")
	p.look("answer")
	p.push("#summary")
	p.set("[name=rules]", "value", "chinese")
	p.look("terms")
	p.push("#summary")
	p.tap(3)
	p.shows("figcaption", "alive for the count", "ko threat")
	p.shows("#overrule", "Call them dead")
	p.look("reason")
	p.push("#overrule")
	p.marks(7, "overruled")
	p.look("overruled")
	if want, got := "Black wins by 12.5 under Chinese rules.", p.saved("corner-counted.sgf"); got != want || p.answer() != want {
		t.Errorf("the page says %q, and its file %q", p.answer(), got)
	}

	p.push("#resume")
	p.tap(33)
	p.look("resumed")
	p.push("#pass", "#pass")
	p.marks(7, "overruled")

	p.drop("resigned.sgf", []byte(strings.Replace(dispute, "W+3.5", "B+R", 1)))
	p.push("#count")
	if got := p.saved("resigned-counted.sgf"); got != "White wins by 3.5 under Japanese rules." {
		t.Errorf("a resigned game that was counted is saved as %q", got)
	}
}

func TestChosenRulesAreThoseOfTheFlag(t *testing.T) {
	p := openCounter(t, 360)
	unmarked, _, _ := strings.Cut(string(sample(t, "games/seki-eye.sgf")), "TB[")
	for rules, text := range map[string]string{
		"chinese":  "(;AP[foxwq]SZ[7:5]KM[650]RU[Japanese]AB[ca:cd]AW[ea:ee];B[ce])",
		"japanese": strings.Replace(strings.TrimRight(unmarked, ")\n")+")", "SZ[", "PC[OGS: online-go.com]DT[2018-01-01]SZ[", 1),
	} {
		p.drop("game.sgf", []byte(text))
		before := p.answer()
		p.set("[name=rules]", "value", rules)
		want, _ := run(text, "score", "-", "--rules", rules)
		if got := p.answer(); got == before || !strings.HasPrefix(want, got) || p.saved("game-counted.sgf") != got {
			t.Errorf("%q became %q, where the command line says %s", before, got, want)
		}
	}
}

func TestTermsBelongToOneGame(t *testing.T) {
	p := openCounter(t, 360)
	p.drop("one.sgf", []byte(dispute))
	p.push("#summary")
	p.focus("[name=komi]")
	p.press("9")
	p.drop("two.sgf", []byte(strings.Replace(dispute, "KM[0.5]", "KM[5.5]", 1)))
	p.want(`document.querySelector("[name=komi]").value`, "5.5")
	p.shows("#answer", "White wins by 8.5")

	p.drop("board.txt", []byte("Japanese rules\n"+strings.Repeat(". . X O .\n", 5)))
	answer := p.answer()
	p.set("[name=black]", "value", "3")
	p.shows("#error", "How many stones has White taken?")
	p.shows("#answer", answer)
	p.look("message")
	p.push("#dismiss")
	p.want(`document.getElementById("message").hidden`, true)
}

func TestADoubleTapPressesNothingElse(t *testing.T) {
	p := openCounter(t, 360)
	twice := func(id string) {
		at := p.centre(fmt.Sprintf("document.getElementById(%q)", id))
		for range 2 {
			p.drag(at)
			p.rest()
		}
	}
	p.push("#sizes [value='9']")
	p.want(`document.querySelector("#form option").textContent`, "not chosen")
	p.drag(p.where(4), p.where(40), p.where(76))
	p.marks(9, "Black")
	p.press("c")
	p.want(`document.getElementById("white").ariaPressed`, true)
	p.drag(p.where(5), p.where(77))
	p.tap(10)
	p.marks(10, "White")
	p.look("placing")
	twice("count")
	p.shows("#answer", "wins by")
	p.tap(10)
	twice("overrule")
	p.marks(1, "overruled")
	twice("resume")
	p.shows("#answer", "Black to play")
}

func TestATapCountsIfTheBoardIsDrawnAnewUnderTheFinger(t *testing.T) {
	p := openCounter(t, 360)
	p.push("#sizes [value='9']")
	p.eval(`addEventListener("pointerdown", ({target}) => ((b) => b.replaceWith(b.cloneNode(true)))(target.closest(".board")))`)
	p.tap(10)
	p.marks(1, "Black")
}

func TestAnArrowChangesNoOtherStone(t *testing.T) {
	p := openCounter(t, 360)
	p.push("#sizes [value='9']")
	p.want(`getComputedStyle(document.querySelector("#black i")).backgroundColor`, "rgb(17, 17, 17)")
	p.tap(7, 8, 1)
	p.push("#white")
	p.tap(0)
	p.push("#nudges [value=ArrowRight]")
	p.shows("#point", "C9")
	p.tap(6)
	p.push("#nudges [value=ArrowRight]")
	p.shows("#point", "G9")
	p.marks(3, "Black")
	p.marks(2, "White")
	p.tap(6)
	p.push("#nudges [value=ArrowRight]")
	p.marks(3, "Black")
	p.marks(1, "White")
}

func TestPrintAndLink(t *testing.T) {
	p := openCounter(t, 360)
	p.drop("club.sgf", sample(t, "games/dead-stones.sgf"))
	const deadStones = `document.querySelectorAll('#figures [data-means*="(dead"]').length`
	p.shows("figcaption", "The count under")
	before := p.eval(deadStones)
	p.tap(33)
	p.shows("figcaption", "dead")
	p.want(deadStones, before)
	if sheets, _ := p.print("print-after-a-tap"); len(sheets) != 1 || !strings.Contains(sheets[0], "The count under") {
		t.Errorf("%q", sheets)
	}
	p.push("#share")
	p.shows("#error", "The link is")
}

func TestARefusedHistoryLosesNothing(t *testing.T) {
	p := openCounter(t, 360)
	p.push("#sizes [value='19']")
	p.eval(`((write) => {
		document.body.dataset.writes = 0;
		history.replaceState = (...all) => {
			if (document.body.dataset.refuses) throw new DOMException("too often", "SecurityError");
			document.body.dataset.writes++;
			write(...all);
		};
	})(history.replaceState.bind(history))`)
	p.eval(`document.body.dataset.refuses = "yes"`)
	p.tap(0, 1)
	p.marks(2, "Black")
	p.want(`document.getElementById("message").hidden`, true)
	p.eval(`delete document.body.dataset.refuses`)
	p.want(`history.state.steps?.length`, 2)
	p.tap(19)
	p.eval(`Array.from({length: 120}, (_, i) => document.querySelector("#nudges [value=Arrow" + ["Right", "Left"][i % 2] + "]").click())`)
	p.rest()
	p.tap(40)
	p.want(`document.body.dataset.writes < 100`, true)
	p.reload()
	p.marks(4, "Black")
}
