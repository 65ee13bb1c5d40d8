package scoring

import (
	"encoding/json"
	"strings"

	"kifu/rules"
)

// standing is what JSON adds to the fields of a count.
type standing struct {
	// Winner is black, white or draw.
	Winner string
	Margin float64
	Result string
}

func (s Score) standing() *standing {
	result, winner := s.Result(), "draw"
	if result.Winner != rules.Empty {
		winner = strings.ToLower(result.Winner.String())
	}
	return &standing{winner, s.Margin(), result.String()}
}

// MarshalJSON gives the fields, and the Winner, the Margin and the Result.
func (s Score) MarshalJSON() ([]byte, error) {
	type fields Score
	return json.Marshal(struct {
		*standing
		fields
	}{s.standing(), fields(s)})
}

// MarshalJSON gives the fields, with Err as text.
// A counted game also has the Winner, the Margin and the Result of its first Score.
func (r Report) MarshalJSON() ([]byte, error) {
	type fields Report
	all := struct {
		*standing
		fields
		Err *string
	}{fields: fields(r)}
	if len(r.Scores) > 0 {
		all.standing = r.Scores[0].standing()
	}
	if r.Err != nil {
		all.Err = new(r.Err.Error())
	}
	return json.Marshal(all)
}
