package typed

import (
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"kifu/internal/record/builder"
	"kifu/internal/record/words"
)

// gridRow is one line of a diagram.
type gridRow struct {
	line int // from 0
	// label and endLabel are the coordinates before and after the row, or 0.
	label, endLabel int
	// text is what lies between the labels and borders, and signs has a sign for each point.
	text  string
	signs []rune
	// dotted says that a full stop follows the label. It may be a point or a part of the label.
	dotted bool
	note   string
	// left and right say that a border is drawn on that side.
	left, right bool
}

const (
	plainSigns   = "XOxo0BWbwsf.,;+*#@·・●○"
	senseisSigns = "XOBW#@YQZP.,CSTM0123456789abcdefghijklmnopqrstuvwxyz"
	// decorations are the marks that programs set beside a point.
	decorations = "()!?'*~"
)

var (
	borderPattern   = words.Pattern(`^[-+=|_ ]*---[-+=|_ ]*$|^[+ ]*(- ){3,}[-+ ]*$`)
	labelPattern    = words.Pattern(`^([1-9]\d?)(?::|\) )?(\D.*)$`)
	endLabelPattern = words.Pattern(`^(.*[^1-9])([1-9]\d?)$`)
	// KataGo numbers the last three stones.
	recentPattern  = words.Pattern(`([XO])[123]`)
	wordPattern    = words.Pattern(`\S+`)
	senseisHeading = words.Pattern(`^\$\$([BW]?)c?(\d*)(?:m\d+)?(?:\s|$)`)
)

func countStrange(text, known string) (strange, all int) {
	for _, sign := range text {
		if !strings.ContainsRune(known, sign) {
			strange++
		}
		all++
	}
	return strange, all
}

// cutNote splits off the words beside a row. A wide gap before the first word shows where they start.
func cutNote(text string) (row, note string) {
	for _, at := range wordPattern().FindAllStringIndex(text, -1) {
		word := text[at[0]:at[1]]
		strange, all := countStrange(word, plainSigns+decorations+"|0123456789")
		if at[0] == 0 || word != "<" && word != "←" && (all < 2 || 4*strange < all) {
			continue
		}
		start := at[0]
		if gap := strings.LastIndex(text[:start], "  "); gap > 0 && strings.Count(text[:gap], "  ") <= 1 {
			start = gap
		}
		return strings.TrimSpace(text[:start]), strings.TrimSpace(text[start:])
	}
	return text, ""
}

// readRow reports false for a line that is not mostly points. One that is may still hold a sign that is not known.
func readRow(line int, text string) (gridRow, bool) {
	row, known, fewest := gridRow{line: line}, plainSigns, 2
	text = strings.ReplaceAll(width.Fold.String(text), "\u00a0", " ")
	if rest, isSenseis := strings.CutPrefix(text, "$$"); isSenseis {
		text, known = strings.TrimSpace(rest), senseisSigns
		if !strings.ContainsAny(text, ".,|") || strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{") {
			return row, false
		}
	} else {
		text = row.cutLabels(text)
	}
	if row.note != "" {
		fewest++
	}
	row.text = text
	row.left, row.right = strings.HasPrefix(text, "|"), strings.HasSuffix(text, "|")
	row.signs = signsOf(text, row.label > 0)
	strange, all := countStrange(string(row.signs), known)
	return row, all >= fewest && 3*strange <= all && !borderPattern().MatchString(text)
}

func (row *gridRow) cutLabels(text string) string {
	text, row.note = cutNote(text)
	if m := labelPattern().FindStringSubmatch(text); m != nil && builder.Number(m[1]) > 0 {
		row.label = builder.Number(m[1])
		row.dotted = text[len(m[1])] == '.'
		text = recentPattern().ReplaceAllString(m[2], "$1 ")
	}
	if m := endLabelPattern().FindStringSubmatch(text); m != nil && builder.Number(m[2]) > 0 {
		text, row.endLabel = m[1], builder.Number(m[2])
	}
	return strings.TrimSpace(text)
}

// signsOf leaves out spaces and borders, and the decorations that touch a point.
// One that stands alone is a point itself.
func signsOf(text string, isLabelled bool) (signs []rune) {
	parts := strings.Fields(strings.ReplaceAll(text, "|", " "))
	for _, part := range parts {
		isDecorated := strings.Trim(part, decorations) != ""
		for _, sign := range part {
			isPoint := sign == '*' && (!isLabelled || len(parts) == 1 || strings.ContainsAny(part, ",;"))
			if !isDecorated || isPoint || !strings.ContainsRune(decorations, sign) {
				signs = append(signs, sign)
			}
		}
	}
	return signs
}

// cells splits a row at a separator, and reports whether each part is one point. An empty one is an empty point.
func (row gridRow) cells(separator string) (signs []rune, ok bool) {
	for i, cell := range strings.Split(row.text, separator) {
		one := []rune(strings.TrimSpace(cell))
		if len(one) > 1 {
			return nil, false
		}
		if len(one) == 1 || i > 0 || row.label == 0 {
			signs = append(signs, append(one, ' ')[0])
		}
	}
	return signs, len(signs) > 2
}

func (row gridRow) fault(format string, args ...any) error {
	return builder.LineError{Line: row.line + 1,
		Message: fmt.Sprintf("line %d of the diagram ", row.line+1) + fmt.Sprintf(format, args...)}
}
