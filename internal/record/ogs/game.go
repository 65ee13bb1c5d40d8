// Package ogs converts the JSON of OGS to SGF.
package ogs

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"kifu/internal/record/builder"
	"kifu/internal/record/syntax"
)

// ErrTooLarge is the error for a game with more moves than a record may have.
var ErrTooLarge = errors.New("the game is past the limits")

// game is one as OGS gives it, bare or under gamedata.
type game struct {
	GameData jsontext.Value
	Flags

	ID                      numeral `json:"game_id"`
	Name                    string  `json:"game_name"`
	Width, Height, Handicap whole
	Komi                    numeral
	Rules, Phase, Outcome   string
	Annulled                bool
	Winner, Moves, Removed  jsontext.Value
	Players                 struct{ Black, White player }
	Teams                   struct{ Black, White []player } `json:"rengo_teams"`
	BlackID                 whole                           `json:"black_player_id"`
	WhiteID                 whole                           `json:"white_player_id"`
	StartTime               whole                           `json:"start_time"`
	InitialPlayer           string                          `json:"initial_player"`
	InitialState            *struct{ Black, White string }  `json:"initial_state"`
	Imported                jsontext.Value                  `json:"ogs_import"`
	Uploaded                string                          `json:"original_sgf"`
	TimeControl             jsontext.Value                  `json:"time_control"`
	Chat                    jsontext.Value                  `json:"chat_log"`
	// Old holds what the players agreed in a game from before the site's present form.
	Old struct {
		BlackDead string `json:"black_dead_stones"`
		WhiteDead string `json:"white_dead_stones"`
		BlackSeki string `json:"black_seki_eyes"`
		WhiteSeki string `json:"white_seki_eyes"`
	} `json:"ogs"`
}

// whole is a number that other programs may have passed on as 19.0 or "19".
type whole int64

// UnmarshalJSON implements json.Unmarshaler.
func (w *whole) UnmarshalJSON(text []byte) error {
	if n, err := strconv.Atoi(string(text)); err == nil {
		*w = whole(n)
		return nil
	}
	n, err := strconv.ParseFloat(string(bytes.Trim(text, `"`)), 64)
	if err != nil && string(text) != "null" {
		return fmt.Errorf("%.20s is not a number", text)
	}
	*w = whole(n)
	return nil
}

// numeral is a number as it is written, with or without quotes. It is empty for null.
type numeral string

// UnmarshalJSON implements json.Unmarshaler.
func (n *numeral) UnmarshalJSON(text []byte) error {
	if string(text) != "null" {
		*n = numeral(bytes.Trim(text, `"`))
	}
	return new(whole).UnmarshalJSON(text)
}

var lenient = json.JoinOptions(syntax.Lenient, json.MatchCaseInsensitiveNames(true))

func decode(text []byte, into any) error { return json.Unmarshal(text, into, lenient) }

// truth is a bool, which parts of the site give as 0 or 1.
type truth bool

// UnmarshalJSON implements json.Unmarshaler.
func (t *truth) UnmarshalJSON(text []byte) error {
	*t = string(text) == "true" || string(text) == "1"
	return nil
}

// HoldsGame reports whether JSON that starts so holds a game of OGS's.
func HoldsGame(head []byte) bool {
	head = bytes.ReplaceAll(head, []byte{0}, nil) // it may be UTF-16
	has := func(key string) bool { return bytes.Contains(head, []byte(`"`+key+`"`)) }
	return has("gamedata") || has("initial_player") || has("initial_state") || has("original_sgf") ||
		has("moves") && has("width") && (has("game_id") || has("phase") || has("players") || has("black_player_id"))
}

// A record may have mostMoves, and a game as many lists and objects again. More are refused before they are decoded.
const mostMoves, mostItems = 1_000_000, 2_000_000

// Convert takes one object.
func Convert(text []byte) ([]byte, error) {
	if bytes.Count(text, []byte("["))+bytes.Count(text, []byte("{")) > mostItems {
		return nil, ErrTooLarge
	}
	o := new(game)
	err := decode(text, o)
	// The site's API wraps a game in an object whose fields have the same names, and other types.
	var wrapper struct {
		GameData *game
		Annulled bool
	}
	if err != nil || o.GameData != nil {
		if failure := decode(text, &wrapper); wrapper.GameData != nil {
			o, err = wrapper.GameData, failure
			o.Annulled = o.Annulled || wrapper.Annulled
		}
	}
	if wrong, isWrong := errors.AsType[*json.SemanticError](err); isWrong {
		return nil, fmt.Errorf("this JSON is no game of OGS's: its %q has the wrong type", wrong.JSONPointer.LastToken())
	}
	if err != nil {
		return nil, fmt.Errorf("this JSON is damaged: %w", err)
	}
	return o.sgf()
}

func (o *game) sgf() ([]byte, error) {
	if start := strings.Index(o.Uploaded, "("); start >= 0 {
		return []byte(o.Uploaded[start:]), nil
	}
	if o.Moves == nil {
		return nil, errors.New("this JSON is no game of OGS's: it has no moves")
	}
	o.fillDefaults()
	turns, err := o.readTurns()
	if err != nil {
		return nil, err
	}
	g, chat := new(builder.Game), o.readChat(len(turns))
	g.Root.WriteString("(;")
	o.writeHeader(g)
	sgf := make([]byte, 0, g.Root.Len()+len(turns)*len(";B[aa]KT[10.125]"))
	sgf = append(append(sgf, g.Root.String()...), builder.Comment("C", chat[0])...)
	for i, t := range turns {
		if sgf = t.appendTo(sgf); len(chat) > 0 {
			sgf = append(sgf, builder.Comment("C", chat[i+1])...)
		}
	}
	if o.Phase == "finished" && strings.Contains(o.Outcome, "point") {
		marks, err := o.marks(turns)
		return append(sgf, marks+")"...), err
	}
	return append(sgf, ')'), nil
}
