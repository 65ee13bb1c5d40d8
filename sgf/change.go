package sgf

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"kifu/internal/record/mend"
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

// Change gives the suggestion as With takes it.
func (r *Record) Change(s Suggestion) (property, value string) {
	value = s.Move.Color.String()[:1] + " " + r.place(s.Move)
	switch kind := mend.Kind(s.Kind); {
	case kind == mend.Point:
		value = r.place(s.Move)
	case kind == mend.Missing:
		value = "insert " + value
	case kind.Removes():
		value = "remove"
	}
	return strconv.Itoa(s.Number), value
}

// With returns a copy of the record in which a property of the header, such as RE, has another value.
// The property may also be the number of a move, whose value is as "D4", "W D4", "pass", "insert W D4" or "remove".
// The copy keeps the old value in a comment.
func (r *Record) With(property, value string) (*Record, error) {
	if number, isMove := phrase.Whole(property); isMove {
		s, err := r.readChange(number, value)
		if err != nil {
			return nil, err
		}
		return r.Mended(s)
	}
	name := strings.ToUpper(property)
	value, err := headerValue(name, value)
	if err != nil {
		return nil, err
	}
	root, err := r.draft(WriteOptions{})
	if err != nil {
		return nil, err
	}
	root.change(field{syntax.PropertyNamed(name), name, []string{escape(value)}})
	changed, err := r.reread(root)
	if err == nil && !changed.Readable() {
		return nil, fmt.Errorf("the record cannot be read with %s[%s]", name, value)
	}
	return changed, err
}

func (b *draft) change(to field) {
	for node := range b.line {
		if f := node.find(to.name); f != nil && (node == b || to.id.IsGameInfo()) {
			if was := *f; was.String() != to.String() {
				*f = to
				node.say(syntax.GC, "kifu changed "+was.inComment()+" to "+to.inComment()+".")
			}
			return
		}
	}
	b.fields = append(b.fields, to)
	b.say(syntax.GC, "kifu added "+to.inComment()+".")
}

var (
	namePattern = words.Pattern(`^[A-Z]+$`)
	sizePattern = words.Pattern(`^\d+(:\d+)?$`)
	movePattern = words.Pattern(`^(insert )?(?:(b|w|black|white) )?(\S+)$`)
)

// headerValue checks a value, and spells it as FF[4] does.
func headerValue(name, text string) (string, error) {
	value, valid, example := text, true, ""
	switch id := syntax.PropertyNamed(name); {
	case id == syntax.RE:
		result, ok := ParseResult(text)
		value, valid, example = cmp.Or(result.String(), "?"), ok, "B+3.5, W+R or Draw"
	case id == syntax.KM:
		komi, ok := phrase.Number(text)
		value, valid, example = words.Number(komi), ok, "6.5"
	case id == syntax.HA:
		value, valid = wholeForm(text)
		valid, example = valid && value[0] != '-', "2"
	case id == syntax.TM:
		value, valid = secondsForm(text)
		example = "1800 or 30m"
	case id == syntax.DT && !isDate(text):
		value, _ = phrase.Dates(text)
		valid, example = value != "", "1986-04-01"
	case id == syntax.RU:
		_, valid = rules.Lookup(text)
		example = "Japanese"
	case id == syntax.SZ:
		valid, example = sizePattern().MatchString(text), "19"
	case id == syntax.C, id.IsGameInfo():
	case !namePattern().MatchString(name), len(name) > 2, id.IsRoot(), id.GoesWithMove(), changesPlay(id), isDoubt(id):
		return "", fmt.Errorf("%q is neither a property of the header, such as RE, nor the number of a move", name)
	}
	if !valid {
		return "", fmt.Errorf("%q is no value for %s; write one such as %s", text, name, example)
	}
	return value, nil
}

func (r *Record) readChange(number int, value string) (Suggestion, error) {
	if number < 1 || number > len(r.Moves) {
		return Suggestion{}, fmt.Errorf("the game has no move %d", number)
	}
	s := Suggestion{Kind: string(mend.Point), Number: number, Move: r.Moves[number-1]}
	m := movePattern().FindStringSubmatch(strings.Join(strings.Fields(strings.ToLower(value)), " "))
	switch {
	case m == nil:
		return s, errors.New(`write a move as "D4", "W D4", "pass", "insert W D4" or "remove"`)
	case m[0] == "remove":
		s.Kind = string(mend.Stray)
		return s, nil
	case m[1] != "":
		s.Kind, s.Move.Color = string(mend.Missing), s.Move.Color.Opponent()
	}
	if m[2] != "" {
		s.Move.Color = playerOf([]byte(m[2][:1]))
	}
	point, onBoard := rules.ParsePoint(m[3], r.Width, r.Height)
	s.Move.Point, s.Move.Pass = point, m[3] == "pass"
	if !onBoard && !s.Move.Pass {
		return s, fmt.Errorf("%q is no point of the %dx%d board", value, r.Width, r.Height)
	}
	return s, nil
}
