package convert

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf/code"
)

// gibCounters is the number of lines that open the game section, and hold no move.
const gibCounters = 2

func convertGIB(text string) ([]byte, []Warning, error) {
	g, lines := newGame(GIB, text)
	start := slices.Index(lines, `\GS`)
	if start < 0 {
		return nil, nil, errors.New(`the GIB file has no game section (\GS)`)
	}
	info := slices.IndexFunc(lines[:start], func(line string) bool { return strings.Contains(line, "GAMEINFOMAIN") })
	g.gibHeader(gibEntries(strings.Join(lines[:start], " ")), max(info, 0))
	next := rules.Black
	for i := start + 1; i < len(lines); i++ {
		// A file that has lost a line break has several commands on one line.
		for command := range strings.SplitSeq(gibCommand().ReplaceAllString(lines[i], "\n$1"), "\n") {
			command = strings.TrimSpace(command)
			if command == `\GE` {
				g.about = append(g.about, slices.DeleteFunc(lines[i+1:], isBlank)...)
				return g.finish()
			}
			if i > start+gibCounters || strings.Trim(command, "0123456789& ") != "" {
				next = g.gibCommand(i, command, next)
			}
		}
	}
	g.warn(len(lines)-1, code.MissingDelimiter, `the game has no closing \GE, so moves may be missing`)
	return g.finish()
}

var gibCommand = words.Pattern(`((?:STO|SKI|INI) +\d|\\GE)`)

// gibCommand returns whose turn it is afterwards.
func (g *game) gibCommand(line int, command string, next rules.Color) rules.Color {
	switch f := append(strings.Fields(command), ""); f[0] {
	case "INI":
		if len(f) > 4 && number(f[3]) >= 2 {
			g.setHandicap(19, 19, number(f[3]))
			return rules.White
		}
	case "SKI":
		g.move(line, next, "")
		return next.Opponent()
	case "STO":
		if len(f) < 7 || f[3] != "1" && f[3] != "2" || strings.Trim(f[4]+f[5], "0123456789") != "" {
			g.badMove(line, command)
			break
		}
		c := rules.Color(number(f[3]))
		g.move(line, c, point(number(f[4]), number(f[5])))
		if rest := strings.Join(f[6:], " "); rest != "" {
			g.say(line, rest)
		}
		return c.Opponent()
	case "", "IDX":
	case "REM":
		g.say(g.lastMove, command)
	default:
		g.badMove(line, command)
	}
	return next
}

// gibEntries reads the header. The fields of GAMEINFOMAIN and the one-letter
// fields of GAMETAG become entries of their own.
func gibEntries(header string) map[string]string {
	entries := map[string]string{}
	for _, entry := range strings.Split(header, `\[`)[1:] {
		entry, _, _ = strings.Cut(entry, `\]`)
		key, value, _ := strings.Cut(entry, "=")
		entries[key] = strings.TrimSpace(value)
	}
	for field := range strings.SplitSeq(entries["GAMEINFOMAIN"], ",") {
		key, value, _ := strings.Cut(strings.TrimSpace(field), ":")
		entries[key] = value
	}
	for field := range strings.SplitSeq(entries["GAMETAG"], ",") {
		field = strings.TrimSpace(field)
		if field != "" {
			entries[field[:1]] = field[1:]
		}
	}
	return entries
}

// gibHeader puts its warnings on the line that holds the terms of the game.
func (g *game) gibHeader(e map[string]string, line int) {
	for _, player := range [][3]string{{"GAMEBLACKNAME", "PB", "BR"}, {"GAMEWHITENAME", "PW", "WR"}} {
		name, rank := e[player[0]], ""
		if open := strings.LastIndex(name, "("); open > 0 && strings.HasSuffix(name, ")") {
			name, rank = name[:open], name[open+1:len(name)-1]
		}
		g.set(player[1], name)
		g.set(player[2], rank)
	}
	g.set("GN", e["GAMENAME"])
	g.set("PC", e["GAMEPLACE"])
	g.set("OT", e["GAMETIME"])
	g.about = slices.DeleteFunc([]string{e["GAMECOMMENT"], e["GAMECONDITION"], e["GAMELECNAME"]}, isBlank)
	g.setDate(cmp.Or(e["C"], e["GAMEDATE"]))
	if komi, ok := g.readNumber(line, code.BadKomi, "the komi", cmp.Or(e["GONGJE"], e["G"], e["GAMEGONGJE"])); ok {
		g.setNumber("KM", komi/10)
	}
	tenths, _ := g.readNumber(line, code.BadResult, "the margin", cmp.Or(e["ZIPSU"], e["Z"], e["GAMEZIPSU"]))
	margin := words.Number(tenths / 10)
	if margin == "0" {
		margin = ""
	}
	results := map[string]string{"0": "B+" + margin, "1": "W+" + margin, "3": "B+R", "4": "W+R", "7": "B+T", "8": "W+T"}
	const noResult = "255"
	how := cmp.Or(e["GRLT"], e["W"], noResult)
	if results[how] == "" && how != noResult && e["GAMERESULT"] == "" {
		g.warn(line, code.BadResult, fmt.Sprintf("the result code %.20q is not known", how))
	}
	g.set("RE", cmp.Or(results[how], e["GAMERESULT"]))
	if dum := number(cmp.Or(e["DUM"], e["D"], e["GAMEDUM"])); dum != 0 {
		g.warn(line, code.BadKomi, "DUM gives an extra komi of "+strconv.Itoa(dum)+" without saying to whom; it is left out")
	}
}
