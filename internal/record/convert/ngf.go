package convert

import (
	"errors"
	"slices"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/sgf/code"
)

// ngfLayout gives the header line of each field, or -1.
type ngfLayout struct{ size, white, black, handicap, komi, date, result int }

var (
	ngfUsual    = ngfLayout{size: 1, white: 2, black: 3, handicap: 5, komi: 7, date: 8, result: 10}
	ngfPrefixed = ngfLayout{size: 6, white: 1, black: 2, handicap: 7, komi: 9, date: 5, result: -1}
)

var (
	ngfMovePattern = words.Pattern(`PM[A-Z]{2}([BW])([A-Z])([A-Z])(?:[A-Z]{2})?`)
	ngfDatePattern = words.Pattern(`^\d{8}\b`)
)

// ngfHeaderLines is the length of the usual header.
const ngfHeaderLines = 12

// shortLayout finds the fields of a header that lacks some lines, by the date and the numbers before it.
func shortLayout(header []string) (ngfLayout, error) {
	layout := ngfUsual
	layout.date = slices.IndexFunc(header, ngfDatePattern().MatchString)
	if layout.date <= layout.black+2 {
		return layout, errors.New("the NGF header is incomplete")
	}
	layout.komi = layout.date - 1
	layout.handicap = layout.black + 1
	if _, isNumber := phrase.Number(header[layout.handicap]); !isNumber {
		layout.handicap++
	}
	layout.result = -1
	for i := len(header) - 1; i > layout.date; i-- {
		if _, isResult := phrase.ReadResult(header[i]); isResult {
			layout.result = i
		}
	}
	return layout, nil
}

func convertNGF(text string) (_ []byte, _ []Warning, err error) {
	g, lines := newGame(NGF, text)
	first := slices.IndexFunc(lines, ngfMovePattern().MatchString)
	header, layout := slices.Clone(lines[:max(first, 0)]), ngfUsual
	switch {
	case len(header) > ngfPrefixed.komi && strings.HasPrefix(header[1], "GI"):
		layout = ngfPrefixed
		for i := range header {
			header[i] = strings.TrimPrefix(header[i], "GI")
		}
	case len(header) < ngfHeaderLines:
		if layout, err = shortLayout(header); err != nil {
			return nil, nil, err
		}
		g.warn(first-1, code.BadValue, "the header is short of a line, so its handicap and komi may be misread")
		g.about = header
	default:
		for i := ngfHeaderLines; i < first; i++ {
			g.ngfLine(i, lines[i])
		}
	}
	size := number(header[layout.size])
	if size == 0 {
		return nil, nil, errors.New("the NGF header gives no board size")
	}
	handicap, _ := g.readNumber(layout.handicap, code.BadValue, "the handicap", header[layout.handicap])
	g.set("GN", header[0])
	g.setNumber("SZ", float64(size))
	if komi, ok := g.readNumber(layout.komi, code.BadKomi, "the komi", header[layout.komi]); ok {
		// WBaduk leaves out the half point of an even game.
		if handicap == 0 && !strings.ContainsAny(header[layout.komi], ".,") {
			komi += 0.5
		}
		g.setNumber("KM", komi)
	}
	g.ngfPlayer("PB", "BR", header[layout.black])
	g.ngfPlayer("PW", "WR", header[layout.white])
	g.setDate(header[layout.date])
	if layout.result >= 0 {
		g.set("RE", header[layout.result])
	}
	g.setHandicap(size, size, int(handicap))
	for i := first; i < len(lines); i++ {
		g.ngfLine(i, lines[i])
	}
	return g.finish()
}

func (g *game) ngfPlayer(name, rank, text string) {
	if space := strings.LastIndexByte(text, ' '); space > 0 {
		g.set(rank, text[space:])
		text = text[:space]
	}
	g.set(name, text)
}

// ngfLine reads moves: PM, two letters of move number, the colour, x and y from B, and then y and x.
func (g *game) ngfLine(line int, text string) {
	for _, m := range ngfMovePattern().FindAllStringSubmatch(text, -1) {
		at := ""
		if m[2]+m[3] != "AA" {
			at = point(int(m[2][0])-'B', int(m[3][0])-'B')
		}
		g.move(line, colorOf(m[1]), at)
	}
	if rest := ngfMovePattern().ReplaceAllString(text, ""); !isBlank(rest) {
		g.badMove(line, rest)
	}
}
