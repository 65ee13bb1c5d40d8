package typed

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"kifu/internal/record/builder"
	"kifu/internal/record/fault"
	"kifu/internal/record/words"
	"kifu/rules"
)

// facts holds what the lines around a list or a board say of its game.
type facts struct {
	*builder.Game
	// what is "list", "log" or "diagram", for messages.
	what string
	// firstLine counts the lines of the file that come before the game.
	firstLine int
	// values holds properties of the header, and lines says where each was given.
	values map[string]string
	lines  map[string]int
	// unsure names the points of a board that may be wrong.
	unsure []string
	// taken holds each player's prisoners, where they are given.
	taken [3]*int
	next  rules.Color
	// legend says which signs are stones of which colour, or empty points.
	legend map[rune]rules.Color
	// handicapPoints names the stones of a handicap, where they are given.
	handicapPoints []string
	// termLine is the last line that named a term of the count. remark is the last remark, and remarkLine its line.
	termLine, remarkLine int
	remark               string
}

func newFacts(g *builder.Game, what string) *facts {
	return &facts{Game: g, what: what, values: map[string]string{}, lines: map[string]int{},
		legend: map[rune]rules.Color{}, termLine: -1, remarkLine: -1}
}

func (f *facts) fault(line int, format string, args ...any) error {
	line += f.firstLine + 1
	return builder.LineError{Line: line,
		Message: fmt.Sprintf("line %d of the %s ", line, f.what) + fmt.Sprintf(format, args...)}
}

var propertyNames = map[string]string{"SZ": "size", "KM": "komi", "HA": "handicap", "RU": "rules", "RE": "result"}

// set refuses a second value for what the count depends on. Any other is kept as a remark.
func (f *facts) set(line int, property, value string) error {
	was, has := f.values[property]
	if !has {
		f.values[property], f.lines[property] = value, line
	}
	if !has || was == value {
		return nil
	}
	if name := propertyNames[property]; name != "" && property != "RE" {
		return f.fault(line, "gives the %s as %.20q, but line %d has %.20q", name, value, f.lines[property]+1, was)
	}
	f.keep(line, builder.RootLine, value, true)
	return nil
}

// separators part the facts of a line.
const separators = " \t,;|./()[]{}#\"-–—"

// leading takes the facts with which a text starts, and returns the rest.
func (f *facts) leading(line int, text string) (rest string, err error) {
	for {
		start := strings.TrimLeft(text, " \t,;|")
		length, err := f.takeOne(line, start)
		if length == 0 || err != nil {
			return text, err
		}
		text = strings.TrimPrefix(start[length:], ":")
	}
}

// longestLine is more than anyone writes about a game. It bounds the search for facts.
const longestLine = 2000

// read takes every fact of a line that holds no move and no row. What is left is a remark on the move of a line.
func (f *facts) read(line, after int, text string) error {
	var left []string
	for rest := plain(text); strings.Trim(rest, separators) != "" && len(text) <= longestLine; {
		rest = strings.TrimLeft(rest, " \t,;|([{#\"")
		length, err := f.takeOne(line, rest)
		if err != nil {
			return err
		}
		if length == 0 {
			length = max(strings.IndexAny(rest+" ", " \t,;|("), 1)
			left = append(left, rest[:length])
		}
		rest = rest[length:]
	}
	remark := strings.Trim(strings.Join(left, " "), separators)
	if len(text) > longestLine {
		remark = text
	}
	if bearsOnCount().MatchString(remark) {
		return f.fault(line, "has %.60q, which may bear on the count, and is not understood", strings.TrimSpace(text))
	}
	if strings.ContainsFunc(remark, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
		f.keep(line, after, strings.TrimSpace(text), mayMatter().MatchString(remark))
		f.remark = remark
	}
	return f.checkWhole(line)
}

// checkWhole refuses a line that has both a term and a remark, since the remark may be a part of the term.
func (f *facts) checkWhole(line int) error {
	if f.termLine != line || f.remarkLine != line {
		return nil
	}
	return f.fault(line, "gives a term of the game, but %.60q is not understood; put a remark on a line of its own",
		f.remark)
}

const colorWord = `\b(?:black|white)\b`

var (
	bearsOnCount = words.Pattern(`(?i)kom[iy]\b|\b(?:km|sz)\W{0,3}\d|(?-i:\b(?:KM|HA|RU|SZ)\b)|` +
		`compensation|prisoner|captur|\bcaps\b|handi|\bsize\b|\d ?[x×] ?\d|\brules?(?:et)?\b|scoring|` +
		`colou?rs?\b|\breversed?$|` + colorWord + `.*(?:\d|swap|revers|` +
		`(?-i:\b[XO]\b)|[●○#@*])|(?:(?-i:\b[XO]\b)|[●○#@*]|swap|revers).*` + colorWord +
		`|コミ|[贴貼][目还還\d]|덤|アゲハマ|提子|[让讓]\d?子|置き?石`)
	mayMatter = words.Pattern(`(?i)\b[a-z]\d\d?\b|\bdead\b|\balive\b|\bpoints?\b`)
)

// keep makes a comment of a remark, on the move of a line, and quotes it in a finding.
func (f *facts) keep(line, after int, remark string, warns bool) {
	f.Say(after, remark)
	f.remark, f.remarkLine = remark, line
	message := fmt.Sprintf("%.60q is kept as a remark, and changes nothing", remark)
	if warns {
		f.Warn(line, fault.Remark, message)
	} else {
		f.NoteOn(line, fault.Remark, message)
	}
}

// plain gives a text the usual forms of its letters, digits and spaces.
func plain(text string) string { return strings.ReplaceAll(width.Fold.String(text), "\u00a0", " ") }

// size returns the one that is given, or 0 by 0.
func (f *facts) size() (across, down int) {
	x, y, _ := strings.Cut(f.values["SZ"], ":")
	return builder.Number(x), builder.Number(y)
}

// writeHeader leaves the size and the handicap to its caller, who holds them against the stones.
func (f *facts) writeHeader() {
	for _, property := range strings.Fields("KM RU RE PB PW BR WR DT EV RO PC") {
		f.Set(property, f.values[property])
	}
}
