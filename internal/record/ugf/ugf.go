// Package ugf converts the records and reviews of Pandanet to SGF.
package ugf

import (
	"cmp"
	"errors"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/words"
	"kifu/rules"
)

var sectionPattern = words.Pattern(`^\[\w+\]$`)

// game adds the steps of this format to the builder.
type game struct{ *builder.Game }

var header = words.Pattern(`(?i)\[Header\]\s*(?:\w+ *=|\[Data\]|$)`)

// Starts returns the offset of each record in a text.
func Starts(text []byte) (offsets []int) {
	for _, at := range header().FindAllIndex(text, -1) {
		offsets = append(offsets, at[0])
	}
	return offsets
}

// Convert takes decoded text.
func Convert(text string) (builder.Result, error) {
	built, lines := builder.New(builder.UGF, text)
	g := &game{built}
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
	if builder.Number(field(header["Crypt"], 0)) != 0 {
		return builder.Result{}, errors.New("the UGF file is encrypted")
	}
	size := builder.Number(cmp.Or(header["Size"], "19"))
	if size == 0 {
		return builder.Result{}, errors.New("the size in the UGF header is not a number")
	}
	g.readHeader(header, size)
	review.size = size
	review.fromBottom = strings.EqualFold(header["CoordinateType"], "IGS")

	setup, next := map[rules.Color][]string{}, rules.Black
	for _, i := range data {
		where, who := field(lines[i], 0), field(lines[i], 1)
		c := map[byte]rules.Color{'B': rules.Black, 'W': rules.White}[(who + " ")[0]]
		switch {
		case len(where) == 2 && (where[0] == 'Y' || where[0] == 'Z'):
			c = cmp.Or(c, next)
			g.Move(i, c, "")
			next = c.Opponent()
		case len(where) != 2 || c == rules.Empty:
			g.BadMove(i, lines[i])
		default:
			at := review.point(int(where[0])-'A', int(where[1])-'A')
			if field(lines[i], 2) == "0" {
				setup[c] = append(setup[c], at)
			} else {
				g.Move(i, c, at)
			}
			next = c.Opponent()
		}
	}
	g.SetUp("AB", setup[rules.Black])
	g.SetUp("AW", setup[rules.White])
	review.addTo(g)
	return g.Finish(), nil
}

// field returns the nth of a line's comma-separated fields.
func field(line string, n int) string {
	if fields := strings.SplitN(line, ",", n+2); n < len(fields) {
		return strings.TrimSpace(fields[n])
	}
	return ""
}

var (
	ruleNames = map[string]string{"CH": "Chinese", "CHN": "Chinese"}
	// A digit may follow the letter of an ending, to give its reason.
	endings = map[string]string{"C": "R", "F": "F", "T": "T"}
)

func (g *game) readHeader(header map[string]string, size int) {
	g.SetNumber("SZ", float64(size))
	black, white := cmp.Or(header["PlayerB"], header["BMemb1"]), cmp.Or(header["PlayerW"], header["WMemb1"])
	g.Set("PB", field(black, 0))
	g.Set("BR", field(black, 1))
	g.Set("PW", field(white, 0))
	g.Set("WR", field(white, 1))
	g.Set("GN", strings.Trim(header["Title"], ", "))
	g.Set("PC", header["Place"])
	g.Set("AN", header["Commentator"])
	if header["Comment"] != "" {
		g.About = append(g.About, header["Comment"])
	}
	g.Set("CP", header["Copyright"])
	g.Set("RU", cmp.Or(ruleNames[strings.ToUpper(field(header["Rule"], 0))], header["Rule"]))
	g.Set("HA", field(header["Hdcp"], 0))
	g.Set("KM", field(header["Hdcp"], 1))
	g.SetDate(header["Date"])
	switch who, how := field(header["Winner"], 0), field(header["Winner"], 1); who {
	case "B", "W":
		g.Set("RE", who+"+"+cmp.Or(endings[strings.TrimRight(how, "0123456789")], how))
	case "D":
		g.Set("RE", "Draw")
	case "N", "N1", "O":
		g.Set("RE", "Void")
	case "A", "P", "E", "": // unfinished, in play, unknown
	default:
		g.Set("RE", header["Winner"])
	}
}
