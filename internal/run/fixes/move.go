package fixes

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"kifu/internal/record/mend"
	"kifu/internal/record/parsed"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf"
)

// Cells gives a suggestion as the property and the value of a row.
func Cells(s sgf.Suggestion, height int) (property, value string) {
	value = spell(s.Move, height)
	switch kind := mend.Kind(s.Kind); {
	case kind == mend.Point:
		_, value, _ = strings.Cut(value, " ")
	case kind == mend.Missing:
		value = "insert " + value
	case kind.Removes():
		value = "remove"
	}
	return strconv.Itoa(s.Number), value
}

// spell writes a move as "W D4".
func spell(m rules.Move, height int) string {
	place := m.Point.Name(height)
	if m.Pass {
		place = "pass"
	}
	return m.Color.String()[:1] + " " + place
}

var movePattern = words.Pattern(`^(insert )?(?:(b|w|black|white) )?(\S+)$`)

// readMove reads the value of a row for a move, and words what it changes.
func readMove(record *sgf.Record, number int, value string) (_ sgf.Edit, change string, err error) {
	if number < 1 || number > len(record.Moves) {
		return sgf.Edit{}, "", fmt.Errorf("the game has no move %d", number)
	}
	parts := movePattern().FindStringSubmatch(strings.Join(strings.Fields(strings.ToLower(value)), " "))
	if parts == nil {
		return sgf.Edit{}, "", errors.New(`write a move as "D4", "W D4", "pass", "insert W D4" or "remove"`)
	}
	old := record.Moves[number-1]
	was := fmt.Sprintf("move %d, %s,", number, spell(old, record.Height))
	if parts[0] == "remove" {
		return sgf.RemoveMove(number), was + " is removed", nil
	}
	inserts, color, place := parts[1] != "", parts[2], parts[3]
	point, onBoard := rules.ParsePoint(place, record.Width, record.Height)
	move := rules.Move{Color: old.Color, Point: point, Pass: place == "pass"}
	if !onBoard && !move.Pass {
		return sgf.Edit{}, "", fmt.Errorf("%q is no point of the %dx%d board", value, record.Width, record.Height)
	}
	if color != "" {
		move.Color = parsed.PlayerOf([]byte(color[:1]))
	} else if inserts {
		move.Color = old.Color.Opponent()
	}
	if inserts {
		return sgf.InsertMove(number, move), was + " now follows " + spell(move, record.Height), nil
	}
	return sgf.ReplaceMove(number, move), was + " is now " + spell(move, record.Height), nil
}
