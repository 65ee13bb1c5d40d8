// Package ngf converts the records of WBaduk to SGF.
package ngf

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/fault"
	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
)

// fieldLines gives the header line of each field, or -1.
type fieldLines struct{ size, white, black, handicap, komi, date, result int }

var (
	usual    = fieldLines{size: 1, white: 2, black: 3, handicap: 5, komi: 7, date: 8, result: 10}
	prefixed = fieldLines{size: 6, white: 1, black: 2, handicap: 7, komi: 9, date: 5, result: -1}
)

var (
	movePattern = words.Pattern(`PM[A-Z]{2}([BW])([A-Z])([A-Z])(?:[A-Z]{2})?`)
	datePattern = words.Pattern(`^\d{8}\b`)
)

// headerLines is the length of the usual header.
const headerLines = 12

// shortLayout finds the fields of a header that lacks some lines, by the date and the numbers before it.
func shortLayout(header []string) (fieldLines, error) {
	layout := usual
	layout.date = slices.IndexFunc(header, datePattern().MatchString)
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

// game adds the steps of this format to the builder.
type game struct{ *builder.Game }

var moveLine = words.Pattern(`[\r\n](PM([A-Z]{2})[BW][A-Z]{4})`)

// Starts returns the offset of each record in a text.
// The format does not mark a start, so this goes by the first moves.
func Starts(text []byte) (offsets []int) {
	const firstMove = "AB"
	lastEnd := 0
	for _, at := range moveLine().FindAllSubmatchIndex(text, -1) {
		lines := bytes.SplitAfter(text[lastEnd:at[2]], []byte("\n"))
		if offsets == nil || string(text[at[4]:at[5]]) == firstMove && len(lines) > usual.komi {
			offsets = append(offsets, lastEnd+headerStart(lines[:len(lines)-1]))
		}
		lastEnd = at[1]
	}
	return offsets
}

// headerStart counts the bytes of the lines that stand before a header. It is 0 unless the header has the usual form.
func headerStart(lines [][]byte) int {
	first := len(lines) - headerLines
	isSize := func(line int) bool { return builder.Number(string(lines[line+usual.size])) > 0 }
	if first <= 0 || !isSize(first) {
		return 0
	}
	return len(bytes.Join(lines[:first], nil))
}

// Convert takes decoded text.
func Convert(text string) (builder.Result, error) {
	built, lines := builder.New(builder.NGF, text)
	g := &game{built}
	first := slices.IndexFunc(lines, movePattern().MatchString)
	header := slices.Clone(lines[:max(first, 0)])
	layout, err := g.findFields(header)
	if err != nil {
		return builder.Result{}, err
	}
	size := builder.Number(header[layout.size])
	if size == 0 {
		return builder.Result{}, errors.New("the NGF header gives no board size")
	}
	handicap, _ := g.ReadNumber(layout.handicap, fault.BadValue, "the handicap", header[layout.handicap])
	g.Set("GN", header[0])
	g.SetNumber("SZ", float64(size))
	if komi, ok := g.ReadNumber(layout.komi, fault.BadKomi, "the komi", header[layout.komi]); ok {
		// WBaduk leaves out the half point of an even game.
		if handicap == 0 && !strings.ContainsAny(header[layout.komi], ".,") {
			komi += 0.5
		}
		g.SetNumber("KM", komi)
	}
	g.player("PB", "BR", header[layout.black])
	g.player("PW", "WR", header[layout.white])
	g.SetDate(header[layout.date])
	if layout.result >= 0 {
		g.Set("RE", header[layout.result])
	}
	g.SetHandicap(size, size, int(handicap))
	for i := first; i < len(lines); i++ {
		g.readLine(i, lines[i])
	}
	return g.Finish(), nil
}

// findFields takes the prefixes off a header that has them, and keeps the lines that are no fields.
func (g *game) findFields(header []string) (fieldLines, error) {
	if len(header) > prefixed.komi && strings.HasPrefix(header[1], "GI") {
		for i := range header {
			header[i] = strings.TrimPrefix(header[i], "GI")
		}
		return prefixed, nil
	}
	for i := headerLines; i < len(header); i++ {
		g.readLine(i, header[i])
	}
	if len(header) >= headerLines {
		return usual, nil
	}
	g.Warn(len(header)-1, fault.BadValue, "the header is short of a line, so its handicap and komi may be misread")
	g.About = header
	return shortLayout(header)
}

func (g *game) player(name, rank, text string) {
	if space := strings.LastIndexByte(text, ' '); space > 0 {
		g.Set(rank, text[space:])
		text = text[:space]
	}
	g.Set(name, text)
}

// readLine reads moves: PM, two letters of move number, the colour, x and y from B, and then y and x.
func (g *game) readLine(line int, text string) {
	for _, m := range movePattern().FindAllStringSubmatch(text, -1) {
		at := ""
		if m[2]+m[3] != "AA" {
			at = builder.Point(int(m[2][0])-'B', int(m[3][0])-'B')
		}
		g.Move(line, builder.ColorOf(m[1]), at)
	}
	if rest := movePattern().ReplaceAllString(text, ""); !builder.IsBlank(rest) {
		g.BadMove(line, rest)
	}
}
