// Package gib converts the records of Tygem to SGF.
package gib

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/fault"
	"kifu/internal/record/words"
	"kifu/rules"
)

// counterLines is the number of lines that open the game section, and hold no move.
const counterLines = 2

// game adds the steps of this format to the builder.
type game struct {
	*builder.Game
	size int
}

var header = words.Pattern(`\\HS\s*(?:\\[\[H]|$)|(?:^|[\r\n])\\HS`)

// Starts returns the offset of each record in a text.
func Starts(text []byte) (offsets []int) {
	for _, at := range header().FindAllIndex(text, -1) {
		offsets = append(offsets, at[0]+bytes.IndexByte(text[at[0]:], '\\'))
	}
	return offsets
}

// Convert takes decoded text.
func Convert(text string) (builder.Result, error) {
	built, lines := builder.New(builder.GIB, text)
	g := &game{Game: built}
	start := slices.Index(lines, `\GS`)
	if start < 0 {
		return builder.Result{}, errors.New(`the GIB file has no game section (\GS)`)
	}
	info := slices.IndexFunc(lines[:start], func(line string) bool { return strings.Contains(line, "GAMEINFOMAIN") })
	g.header(entriesOf(strings.Join(lines[:start], " ")), max(info, 0))
	next := rules.Black
	for i := start + 1; i < len(lines); i++ {
		// A file that has lost a line break has several commands on one line.
		for command := range strings.SplitSeq(commandStart().ReplaceAllString(lines[i], "\n$1"), "\n") {
			command = strings.TrimSpace(command)
			if afterEnd, isEnd := strings.CutPrefix(command, `\GE`); isEnd {
				g.readCommentary(i, append([]string{afterEnd}, lines[i+1:]...))
				return g.Finish(), nil
			}
			if i > start+counterLines || strings.Trim(command, "0123456789& ") != "" {
				next = g.command(i, command, next)
			}
		}
	}
	g.Warn(len(lines)-1, fault.MissingDelimiter, `the game has no closing \GE, so moves may be missing`)
	return g.Finish(), nil
}

var commandStart = words.Pattern(`((?:STO|SKI|INI) +\d|\\GE)`)

// command returns whose turn it is afterwards.
func (g *game) command(line int, command string, next rules.Color) rules.Color {
	switch f := append(strings.Fields(command), ""); f[0] {
	case "INI":
		if len(f) > 4 && builder.Number(f[3]) >= 2 {
			g.SetHandicap(g.size, g.size, builder.Number(f[3]))
			return rules.White
		}
	case "SKI":
		g.Move(line, next, "")
		return next.Opponent()
	case "STO":
		if len(f) < 7 || f[3] != "1" && f[3] != "2" || strings.Trim(f[4]+f[5], "0123456789") != "" {
			g.BadMove(line, command)
			break
		}
		c := rules.Color(builder.Number(f[3]))
		g.Move(line, c, builder.Point(builder.Number(f[4]), builder.Number(f[5])))
		if rest := strings.TrimSpace(strings.Join(f[6:], " ")); rest != "" {
			g.Say(line, rest)
		}
		return c.Opponent()
	case "", "IDX":
	case "REM":
		g.Say(g.LastMove, command)
	default:
		g.BadMove(line, command)
	}
	return next
}

// entriesOf reads the header. The fields of its lists and the one-letter
// fields of GAMETAG become entries of their own.
func entriesOf(header string) map[string]string {
	entries := map[string]string{}
	for _, entry := range strings.Split(header, `\[`)[1:] {
		entry, _, _ = strings.Cut(entry, `\]`)
		key, value, _ := strings.Cut(entry, "=")
		entries[key] = strings.TrimSpace(value)
	}
	for _, name := range []string{"GAMEINFOMAIN", "GAMEINFOSUB", "BUSERINFO", "WUSERINFO"} {
		for field := range strings.SplitSeq(entries[name], ",") {
			key, value, _ := strings.Cut(strings.TrimSpace(field), ":")
			entries[key] = value
		}
	}
	for field := range strings.SplitSeq(entries["GAMETAG"], ",") {
		field = strings.TrimSpace(field)
		if field != "" {
			entries[field[:1]] = field[1:]
		}
	}
	return entries
}

// header puts its warnings on the line that holds the terms of the game.
func (g *game) header(e map[string]string, line int) {
	for _, player := range [][3]string{{"GAMEBLACKNAME", "PB", "BR"}, {"GAMEWHITENAME", "PW", "WR"}} {
		name, rank := e[player[0]], ""
		if open := strings.LastIndex(name, "("); open > 0 && strings.HasSuffix(name, ")") {
			name, rank = name[:open], name[open+1:len(name)-1]
		}
		side := player[2][:1]
		g.Set(player[1], cmp.Or(name, e[side+"NICK"], e[side+"ID"]))
		g.Set(player[2], rank)
	}
	const usualSize = 19
	g.size = cmp.Or(builder.Number(e["LINE"]), usualSize)
	g.SetNumber("SZ", float64(g.size))
	g.Set("GN", cmp.Or(e["GAMENAME"], e["GNAME"]))
	g.Set("PC", cmp.Or(e["GAMEPLACE"], e["GPLC"]))
	g.Set("OT", e["GAMETIME"])
	g.About = slices.DeleteFunc([]string{e["GAMECOMMENT"], e["GAMECONDITION"], e["GAMELECNAME"]}, builder.IsBlank)
	g.SetDate(cmp.Or(e["C"], e["GAMEDATE"], e["GDATE"]))
	if komi, ok := g.ReadNumber(line, fault.BadKomi, "the komi", cmp.Or(e["GONGJE"], e["G"], e["GAMEGONGJE"])); ok {
		g.SetNumber("KM", komi/10)
	}
	tenths, _ := g.ReadNumber(line, fault.BadResult, "the margin", cmp.Or(e["ZIPSU"], e["Z"], e["GAMEZIPSU"]))
	margin := words.Number(tenths / 10)
	if margin == "0" {
		margin = ""
	}
	results := map[string]string{"0": "B+" + margin, "1": "W+" + margin, "3": "B+R", "4": "W+R", "7": "B+T", "8": "W+T"}
	const noResult = "255"
	how := cmp.Or(e["GRLT"], e["W"], noResult)
	if results[how] == "" && how != noResult && e["GAMERESULT"] == "" {
		g.Warn(line, fault.BadResult, fmt.Sprintf("the result code %.20q is not known", how))
	}
	g.Set("RE", cmp.Or(results[how], e["GAMERESULT"]))
	if dum := builder.Number(cmp.Or(e["DUM"], e["D"], e["GAMEDUM"])); dum != 0 {
		g.Warn(line, fault.BadKomi, "DUM gives an extra komi of "+strconv.Itoa(dum)+" without saying to whom; it is left out")
	}
}
