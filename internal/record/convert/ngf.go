package convert

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"kifu/rules"
	"kifu/sgf/code"
)

// ngfLayout gives the header line of each field, or -1.
type ngfLayout struct{ size, white, black, handicap, komi, date, result int }

var (
	ngfUsual    = ngfLayout{size: 1, white: 2, black: 3, handicap: 5, komi: 7, date: 8, result: 10}
	ngfPrefixed = ngfLayout{size: 6, white: 1, black: 2, handicap: 7, komi: 9, date: 5, result: -1}
)

func convertNGF(text string) ([]byte, []Warning, error) {
	g, lines := newGame(NGF, text)
	const shortestHeader = 11
	if len(lines) <= shortestHeader {
		return nil, nil, errors.New("the NGF header is incomplete")
	}
	header, layout := slices.Clone(lines[:shortestHeader]), ngfUsual
	if strings.HasPrefix(header[1], "GI") {
		layout = ngfPrefixed
		for i := range header {
			header[i] = strings.TrimPrefix(header[i], "GI")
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
	g.setHandicap(size, int(handicap))
	for i := shortestHeader; i < len(lines); i++ {
		if strings.HasPrefix(lines[i], "PM") {
			g.ngfMove(i, lines[i])
		} else if i > shortestHeader && strings.TrimFunc(lines[i], unicode.IsControl) != "" {
			g.badMove(i)
		}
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

// ngfMove reads PM, two letters of move number, the colour, and x and y from B.
func (g *game) ngfMove(line int, text string) {
	if len(text) < 7 || text[4] != 'B' && text[4] != 'W' {
		g.badMove(line)
		return
	}
	c, at := rules.Black, ""
	if text[4] == 'W' {
		c = rules.White
	}
	if text[5:7] != "AA" {
		at = point(int(text[5])-'B', int(text[6])-'B')
	}
	g.move(line, c, at)
}
