package view_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/output/view"
	"kifu/internal/run/entry"
	"kifu/internal/run/row"
	"kifu/scoring"
)

// draw returns what a page is told of a game, and a function that reads the meanings off one of its boards.
func draw(t *testing.T, text string, options scoring.Options) (*row.Row, *view.Game,
	func(points, meaning string) []int) {
	t.Helper()
	referee := row.Referee{Options: func(int) scoring.Options { return options }, Scenes: true, Suggest: true, Steps: true}
	r := referee.Row(0, entry.Game{Name: "a.sgf", Record: kifutest.ReadAll(t, text)[0]})
	g, palette := view.Tell(r, view.Options{}), new(view.Palette)
	palette.Draw(g, r)
	looks, symbols := palette.Looks(), palette.Symbols()
	if size := fmt.Sprint(g.Width, "x", g.Height); len(looks.Blanks[size]) != g.Width*g.Height || !strings.Contains(symbols, `"wood-`+size) {
		t.Errorf("there is no empty board of %s", size)
	}
	if got := fmt.Sprint(looks.Meanings[looks.Stones["o"]]); got != "[White last move]" {
		t.Errorf("the last White stone means %s", got)
	}
	return r, g, func(points, meaning string) (places []int) {
		for at, letter := range []rune(points) {
			if !strings.Contains(symbols, fmt.Sprintf(`"look-%d"`, letter)) || letter < ']' {
				t.Errorf("%c has no symbol", letter)
			}
			if slices.Contains(looks.Meanings[string(letter)], meaning) {
				places = append(places, at)
			}
		}
		return places
	}
}

func expect(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); !strings.Contains(text, want) {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}

func labels(g *view.Game) (all []string) {
	for _, v := range g.Views {
		all = append(all, fmt.Sprint(v.Label, "@", v.Move))
	}
	return all
}

func TestACountedGame(t *testing.T) {
	const text = "(;SZ[7:5]PB[Ann]KM[0.5]RU[Japanese]RE[W+3.5]AB[ca:ce][fa]AW[da:de][eb:gb];B[];W[])"
	r, g, find := draw(t, text, scoring.Options{Explain: true})
	expect(t, labels(g), "[japanese W+3.5@2 pass-stones W+3.5@2 chinese W+5.5@2 F5 dead@0]")
	expect(t, g.Counts, "[Territory 10 12 10 12 10 12] [Prisoners 0 1 0 1 - -]")
	expect(t, g.Counts, "[Total 10 13.5 11 14.5 15 20.5] [Result  W+3.5  W+3.5  W+5.5]]")
	expect(t, g.Terms, "komi 0.5, recorded as W+3.5. Ann had Black.")
	expect(t, g.Verdict, "[White wins by 3.5 under Japanese")
	expect(t, []any{view.RecordedCell(r), view.KomiCell(r), g.Added, g.Faults, g.Errors}, "[W+3.5 = 0.5 0 [] []]")
	expect(t, find(g.Views[0].Figures[0].Points, "dead Black"), "[5]")
	expect(t, []any{g.Views[1].Figures, g.Views[3].Group}, "[[{The count under pass-stones rules }] [5]]")
	expect(t, g.Views[3].Figures[0].Caption[:18], "The Black stone at")
	expect(t, g.Steps, ";B;W;")
}

func TestWhereTheRuleSetsDiffer(t *testing.T) {
	r, g, find := draw(t, kifutest.Load(t, "../../../testdata/games/seki-decides.sgf"), scoring.Options{Explain: true})
	expect(t, labels(g), "[chinese B+0.5@44 pass-stones B+0.5@44 japanese W+1.5@44")
	expect(t, find(g.Views[0].Figures[0].Points, "disputed"), "[0 1 5]")
	expect(t, find(g.Views[1].Figures[0].Points, "disputed"), "[]")
	expect(t, find(g.Views[2].Figures[0].Points, "disputed"), "[0 1 5]")
	expect(t, g.Views[3].Figures[0].Caption, "Under Chinese and pass-stones rules: ")
	expect(t, view.Board(r).Legend(), "disputed")
}

func TestAGameThatKifuFinishes(t *testing.T) {
	r, g, find := draw(t, "(;SZ[7:5]RE[B+30.5]DT[soon]AB[ca:cd]AW[ea:ee];B[ce])", scoring.Options{})
	expect(t, []any{g.Added, g.Views[0].Move, len(find(g.Views[0].Figures[0].Points, "added to finish"))}, "[5 6 5]")
	expect(t, []any{view.ResultCell(r, &r.Report.Scores[0]).Signs, view.KomiCell(r)}, "[' 7.5/6.5 a]")
	expect(t, g.Verdict, "Verdict: ")
	expect(t, g.Story, "[bad-date], at line 1, column 20")
	if notes := view.Tell(r, view.Options{Verbose: true}).Story; len(notes) <= len(g.Story) {
		t.Errorf("verbose adds nothing to %q", notes)
	}
}

func TestAFaultComesFirst(t *testing.T) {
	r, g, find := draw(t, "(;SZ[9];B[cc];W[gg];B[gc];B[gc];W[cg];B[ee])", scoring.Options{})
	expect(t, labels(g), "[Move 4: occupied@4 Suggestion 1@3")
	expect(t, labels(g), "End@6")
	expect(t, []any{g.Faults, g.Views[1].Line, view.KomiCell(r), g.Counts}, "[[4] as mended by suggestion 1  []]")
	expect(t, g.Views[0].Figures[0].Caption, "Before move 4: Black G7")
	expect(t, g.Views[1].Figures[0].Caption, "After move 3, mended")
	expect(t, find(g.Views[0].Figures[0].Points, "the move in question"), "[24]")
	expect(t, []string{g.Errors[0][:13], g.Advice[0][:11]}, "[error: move 4 suggestion:]")
	expect(t, g.Steps, ";Xcc;Ogg;Xgc;.gcXgc;Ocg;Xee;")

	_, g, _ = draw(t, kifutest.Load(t, "../../../testdata/illegal/superko.sgf"), scoring.Options{})
	expect(t, []string{g.Views[0].Figures[0].Caption, g.Views[0].Figures[1].Caption}, "[After move 51 After move 57: Black F1 repeats")

	_, g, _ = draw(t, "(;SZ[9]KM[3]"+strings.Repeat(";B[aa];W[aa]", 4)+")", scoring.Options{})
	expect(t, labels(g), "[Move 2: occupied@2 Move 3: occupied@3 Move 4: occupied@4 End@8")
}
