package sgf

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/record/charset"
	"kifu/internal/record/edit"
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf/code"
)

// Edit is one change to a record: of a property of its header, or of a move of its main line.
type Edit struct {
	property, value string
	move            edit.Change
}

// ReplaceMove puts another move in the place of the move with a number, from 1.
func ReplaceMove(number int, m rules.Move) Edit {
	return Edit{move: edit.Change{Kind: edit.Replace, Number: number, Move: m}}
}

// InsertMove puts a move before the move with a number, and before any variation of that move.
func InsertMove(number int, m rules.Move) Edit {
	return Edit{move: edit.Change{Kind: edit.Insert, Number: number, Move: m}}
}

// RemoveMove takes a move out. Its comment and its variations stay.
func RemoveMove(number int) Edit { return Edit{move: edit.Change{Kind: edit.Remove, Number: number}} }

// SetProperty gives a property of the header, such as RE, a value. It fails for a value that the property cannot have.
func SetProperty(name, value string) (Edit, error) {
	name = strings.ToUpper(name)
	if name != "RE" {
		value, err := edit.Standard(name, value)
		return Edit{property: name, value: value}, err
	}
	result, ok := ParseResult(value)
	if !ok {
		return Edit{}, fmt.Errorf("%q is no value for RE; write one such as B+3.5, W+R or Draw", value)
	}
	return Edit{property: name, value: cmp.Or(result.String(), "?")}, nil
}

// With returns a copy of the record in which a property of the header has another value.
func (r *Record) With(property, value string) (*Record, error) {
	e, err := SetProperty(property, value)
	if err != nil {
		return nil, err
	}
	return r.Edited(e)
}

// Edited returns a copy of the record with the edits made, and nothing else changed.
// Moves go by their numbers in r. No two edits may be of the same move or property.
func (r *Record) Edited(edits ...Edit) (*Record, error) {
	if !r.Readable() || len(r.game.Nodes) == 0 {
		return nil, errors.New("an unreadable record cannot be edited")
	}
	properties, moves := map[string]string{}, []edit.Change{}
	for _, e := range edits {
		if _, isRepeated := properties[e.property]; isRepeated {
			return nil, fmt.Errorf("%s is edited twice", e.property)
		}
		if e.property == "" {
			moves = append(moves, e.move)
		} else {
			properties[e.property] = e.value
		}
	}
	if _, isEdited := properties["KM"]; !isEdited && r.komiIsSet() {
		properties["KM"] = words.Number(r.Komi)
	}
	line, err := edit.Line(r.Moves, moves, r.Width, r.Height)
	if err != nil {
		return nil, err
	}
	if edited := r.editInPlace(properties, moves, line); edited != nil {
		return edited, nil
	}
	return r.editClean(properties, moves)
}

// editInPlace changes the record's own bytes, in the first units that its dialect reads as they are meant.
// It returns nil if there are none, or if the encoding cannot hold a value.
func (r *Record) editInPlace(properties map[string]string, moves []edit.Change, line []rules.Move) *Record {
	for spelt := range edit.Spellings(properties) {
		text, err := edit.Apply(&r.game, spelt, moves)
		if err != nil {
			return nil
		}
		edited := r.reread(text, r.encoding)
		if edited.Readable() && slices.Equal(edited.Moves, line) && edited.follows(r, properties) {
			return edited
		}
	}
	return nil
}

// editClean makes the edits in the record as Write gives it, which is in points and can hold any text.
func (r *Record) editClean(properties map[string]string, moves []edit.Change) (*Record, error) {
	var clean bytes.Buffer
	if err := r.Write(&clean, WriteOptions{}); err != nil {
		return nil, err
	}
	text, err := edit.Apply(&r.reread(clean.Bytes(), charset.UTF8).game, properties, moves)
	if err != nil {
		return nil, err
	}
	edited := r.reread(text, charset.UTF8)
	if !edited.Readable() {
		return nil, errors.New("the record cannot be read with this change")
	}
	edited.game.Before, edited.game.After = "", "" // they are in the text now
	edited.game.Rewritten = true
	return edited, nil
}

// reread returns the record of another text, in the place of this one.
func (r *Record) reread(text []byte, encoding *charset.Charset) *Record {
	other := new(Record)
	other.reset()
	other.encoding, other.defaultRules = encoding, r.defaultRules
	if !new(syntax.Scanner).Parse(text, encoding, &other.game.Tree) {
		other.fail(code.Limit, 0, pastLimits)
		return other
	}
	from, to := &r.game, &other.game
	to.Start, to.Offset, to.Before, to.After = from.Start, from.Offset, from.Before, from.After
	to.Original, to.Rewritten = from.Original, from.Rewritten
	other.build()
	return other
}

// follows reports whether an edited record says what was asked, and otherwise has the terms and the text that it had.
func (r *Record) follows(was *Record, asked map[string]string) bool {
	for name, value := range asked {
		if name != "KM" && name != "RE" && !slices.Equal(strings.Fields(r.Property(name)), strings.Fields(value)) {
			return false
		}
	}
	komi, hasKomi := was.Komi, was.hasKomi
	if value, isAsked := asked["KM"]; isAsked {
		komi, hasKomi = phrase.Number(value)
	}
	result := was.Result.String()
	if value, isAsked := asked["RE"]; isAsked {
		result = strings.TrimSuffix(value, "?")
	}
	_, changesRules := asked["RU"]
	keepsRules := changesRules || was.RulesAssumed || r.Rules == was.Rules && !r.RulesAssumed
	keepsText := r.game.Charset == was.game.Charset || charset.IsASCII(was.game.Data)
	return (!hasKomi || r.hasKomi && r.Komi == komi) && r.Result.String() == result && keepsRules && keepsText
}
