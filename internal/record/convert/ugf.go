package convert

import (
	"cmp"
	"errors"
	"strings"

	"kifu/internal/record/words"
	"kifu/rules"
)

var sectionPattern = words.Pattern(`^\[\w+\]$`)

func convertUGF(text string) ([]byte, []Warning, error) {
	g, lines := newGame(UGF, text)
	header, section := map[string]string{}, ""
	var data []int
	var review review
	for i, line := range lines {
		switch {
		case sectionPattern().MatchString(line):
			section = strings.ToLower(line)
		case line == "":
		case section == "[header]":
			key, value, _ := strings.Cut(line, "=")
			header[strings.TrimSpace(key)] = strings.TrimSpace(value)
		case section == "[data]":
			data = append(data, i)
		case section == "[reviewnode]":
			review.tree = append(review.tree, line)
		case section != "":
			review.texts = append(review.texts, line)
		}
	}
	if number(field(header["Crypt"], 0)) != 0 {
		return nil, nil, errors.New("the UGF file is encrypted")
	}
	size := number(cmp.Or(header["Size"], "19"))
	if size == 0 {
		return nil, nil, errors.New("the size in the UGF header is not a number")
	}
	g.ugfHeader(header, size)
	review.size = size
	review.fromBottom = strings.EqualFold(header["CoordinateType"], "IGS")

	setup, next := map[rules.Color][]string{}, rules.Black
	for _, i := range data {
		where, who := field(lines[i], 0), field(lines[i], 1)
		c := map[byte]rules.Color{'B': rules.Black, 'W': rules.White}[(who + " ")[0]]
		if len(where) == 2 && (where[0] == 'Y' || where[0] == 'Z') {
			c = cmp.Or(c, next)
			g.move(i, c, "")
			next = c.Opponent()
			continue
		}
		if len(where) != 2 || c == rules.Empty {
			g.badMove(i, lines[i])
			continue
		}
		at := review.point(int(where[0])-'A', int(where[1])-'A')
		if field(lines[i], 2) == "0" {
			setup[c] = append(setup[c], at)
		} else {
			g.move(i, c, at)
		}
		next = c.Opponent()
	}
	g.setUp("AB", setup[rules.Black])
	g.setUp("AW", setup[rules.White])
	review.addTo(g)
	return g.finish()
}

// field returns the nth of a line's comma-separated fields.
func field(line string, n int) string {
	if fields := strings.SplitN(line, ",", n+2); n < len(fields) {
		return strings.TrimSpace(fields[n])
	}
	return ""
}

var (
	ugfRules = map[string]string{"CH": "Chinese", "CHN": "Chinese"}
	// A digit may follow the letter of an ending, to give its reason.
	ugfEndings = map[string]string{"C": "R", "F": "F", "T": "T"}
)

func (g *game) ugfHeader(header map[string]string, size int) {
	g.setNumber("SZ", float64(size))
	black, white := cmp.Or(header["PlayerB"], header["BMemb1"]), cmp.Or(header["PlayerW"], header["WMemb1"])
	g.set("PB", field(black, 0))
	g.set("BR", field(black, 1))
	g.set("PW", field(white, 0))
	g.set("WR", field(white, 1))
	g.set("GN", strings.Trim(header["Title"], ", "))
	g.set("PC", header["Place"])
	g.set("AN", header["Commentator"])
	if header["Comment"] != "" {
		g.about = append(g.about, header["Comment"])
	}
	g.set("CP", header["Copyright"])
	g.set("RU", cmp.Or(ugfRules[strings.ToUpper(field(header["Rule"], 0))], header["Rule"]))
	g.set("HA", field(header["Hdcp"], 0))
	g.set("KM", field(header["Hdcp"], 1))
	g.setDate(header["Date"])
	switch who, how := field(header["Winner"], 0), field(header["Winner"], 1); who {
	case "B", "W":
		g.set("RE", who+"+"+cmp.Or(ugfEndings[strings.TrimRight(how, "0123456789")], how))
	case "D":
		g.set("RE", "Draw")
	case "N", "N1", "O":
		g.set("RE", "Void")
	case "A", "P", "E", "": // unfinished, in play, unknown
	default:
		g.set("RE", header["Winner"])
	}
}
