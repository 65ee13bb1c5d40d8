package convert

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/code"
	"kifu/internal/record/words"
	"kifu/rules"
)

func convertGIB(text string) ([]byte, []Warning, error) {
	g, lines := newGame(GIB, text)
	start := slices.Index(lines, `\GS`)
	if start < 0 {
		return nil, nil, errors.New(`the GIB file has no game section (\GS)`)
	}
	g.gibHeader(gibEntries(strings.Join(lines[:start], " ")))
	next := rules.Black
	for i := start + 1; i < len(lines); i++ {
		switch f := append(strings.Fields(lines[i]), ""); f[0] {
		case `\GE`:
			return g.finish()
		case "INI":
			if len(f) > 4 && number(f[3]) >= 2 {
				g.setHandicap(19, number(f[3]))
				next = rules.White
			}
		case "SKI":
			g.move(i, next, "")
			next = next.Opponent()
		case "STO":
			if len(f) < 7 || f[3] != "1" && f[3] != "2" || strings.Trim(f[4]+f[5], "0123456789") != "" {
				g.badMove(i)
				continue
			}
			c := rules.Color(number(f[3]))
			g.move(i, c, point(number(f[4]), number(f[5])))
			next = c.Opponent()
		}
	}
	g.warn(len(lines)-1, code.MissingDelimiter, `the game has no closing \GE, so moves may be missing`)
	return g.finish()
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

func (g *game) gibHeader(e map[string]string) {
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
	g.set("GC", e["GAMECOMMENT"])
	g.setDate(cmp.Or(e["C"], e["GAMEDATE"]))
	if komi := cmp.Or(e["GONGJE"], e["G"], e["GAMEGONGJE"]); komi != "" {
		g.setNumber("KM", float64(number(komi))/10)
	}
	margin := words.Number(float64(number(cmp.Or(e["ZIPSU"], e["Z"], e["GAMEZIPSU"]))) / 10)
	if margin == "0" {
		margin = ""
	}
	results := map[string]string{"0": "B+" + margin, "1": "W+" + margin, "3": "B+R", "4": "W+R", "7": "B+T", "8": "W+T"}
	g.set("RE", cmp.Or(results[cmp.Or(e["GRLT"], e["W"])], e["GAMERESULT"]))
	if dum := number(cmp.Or(e["DUM"], e["D"], e["GAMEDUM"])); dum != 0 {
		g.warn(0, code.BadKomi, "DUM gives an extra komi of "+strconv.Itoa(dum)+" without saying to whom; it is left out")
	}
}
