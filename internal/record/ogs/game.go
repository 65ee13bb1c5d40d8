package ogs

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"kifu/internal/record/builder"
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

// ogsGame is a game as OGS gives it, bare or under gamedata.
type ogsGame struct {
	GameData *ogsGame

	ID                             json.Number `json:"game_id"`
	Name                           string      `json:"game_name"`
	Width, Height, Handicap        whole
	Komi                           json.Number
	Rules, Phase, Outcome, Removed string
	Winner                         json.RawMessage
	Moves                          json.RawMessage
	Players                        struct{ Black, White ogsPlayer }
	BlackID                        whole                         `json:"black_player_id"`
	WhiteID                        whole                         `json:"white_player_id"`
	StartTime                      whole                         `json:"start_time"`
	InitialPlayer                  string                        `json:"initial_player"`
	InitialState                   struct{ Black, White string } `json:"initial_state"`
	FreePlacement                  bool                          `json:"free_handicap_placement"`
}

// whole is a number that other programs may have passed on as 19.0 or "19".
type whole int64

// UnmarshalJSON implements json.Unmarshaler.
func (w *whole) UnmarshalJSON(text []byte) error {
	n, err := strconv.ParseFloat(string(bytes.Trim(text, `"`)), 64)
	if err != nil && string(text) != "null" {
		return fmt.Errorf("%.20s is not a number", text)
	}
	*w = whole(n)
	return nil
}

type ogsPlayer struct {
	ID           whole
	Username     string
	Rank         json.Number
	Professional bool
}

// rank: OGS counts from 30 kyu, and its professionals from 37.
func (p ogsPlayer) rank() string {
	const firstDan, belowProfessionals = 30, 36
	switch rank, err := p.Rank.Float64(); {
	case err != nil:
		return ""
	case p.Professional && rank > belowProfessionals:
		return strconv.Itoa(int(rank)-belowProfessionals) + "p"
	case rank < firstDan:
		return strconv.Itoa(int(math.Ceil(firstDan-rank))) + "k"
	default:
		return strconv.Itoa(int(rank)-firstDan+1) + "d"
	}
}

// HoldsGame reports whether JSON that starts so holds a game of OGS's.
func HoldsGame(head []byte) bool {
	head = bytes.ReplaceAll(head, []byte{0}, nil) // it may be UTF-16
	has := func(key string) bool { return bytes.Contains(head, []byte(`"`+key+`"`)) }
	return has("gamedata") || has("initial_player") || has("initial_state") ||
		has("moves") && has("width") && (has("game_id") || has("phase") || has("players") || has("black_player_id"))
}

func (o *ogsGame) sgf() ([]byte, error) {
	if o.GameData != nil {
		o = o.GameData
	}
	if o.Width == 0 || o.Height == 0 || o.Moves == nil {
		return nil, errors.New("this JSON is no game of OGS's: it lacks width, height or moves")
	}
	moves, err := o.readMoves()
	if err != nil {
		return nil, err
	}
	g := new(builder.Game)
	g.Root.WriteString("(;")
	o.writeHeader(g)
	sgf := append(make([]byte, 0, g.Root.Len()+len(";B[aa]")*(len(moves)+1)), g.Root.String()...)
	for _, m := range moves {
		if sgf = append(sgf, ';', " BW"[m.Color], '['); !m.Pass {
			sgf = append(sgf, builder.Point(m.Point.X, m.Point.Y)...)
		}
		sgf = append(sgf, ']')
	}
	if o.Phase == "finished" && strings.Contains(o.Outcome, "point") {
		sgf = append(sgf, o.removed(moves)...)
	}
	return append(sgf, ')'), nil
}

func (o *ogsGame) writeHeader(g *builder.Game) {
	g.Set("SZ", fmt.Sprint(o.Width, ":", o.Height))
	g.Set("PC", strings.TrimSuffix("OGS: game "+o.ID.String(), ": game "))
	g.Set("GN", o.Name)
	g.Set("PB", o.Players.Black.Username)
	g.Set("BR", o.Players.Black.rank())
	g.Set("PW", o.Players.White.Username)
	g.Set("WR", o.Players.White.rank())
	g.Set("RU", o.Rules)
	g.Set("KM", o.Komi.String())
	g.Set("RE", o.result())
	if o.Handicap > 0 {
		g.Set("HA", fmt.Sprint(o.Handicap))
	}
	if inMilliseconds := o.StartTime > 1e11; inMilliseconds {
		o.StartTime /= 1000
	}
	if o.StartTime > 0 {
		g.Set("DT", time.Unix(int64(o.StartTime), 0).UTC().Format(time.DateOnly))
	}
	g.SetUp("AB", letterPairs(o.InitialState.Black))
	g.SetUp("AW", letterPairs(o.InitialState.White))
}

func letterPairs(text string) (pairs []string) {
	for ; len(text) >= 2; text = text[2:] {
		pairs = append(pairs, syntax.Escape(text[:2]))
	}
	return pairs
}

func pointOf(pair string) rules.Point {
	return rules.Point{X: int(pair[0]) - 'a', Y: int(pair[1]) - 'a'}
}

var ogsEndings = map[string]string{
	"resignation": "R", "r": "R", "timeout": "T", "stone removal timeout": "T",
	"disconnection": "F", "abandonment": "F", "disqualification": "F",
}

func (o *ogsGame) result() string {
	outcome, winner := strings.ToLower(o.Outcome), ""
	var id whole
	_ = id.UnmarshalJSON(o.Winner) // it may be a colour instead
	switch {
	case string(o.Winner) == `"black"`, id != 0 && id == cmp.Or(o.BlackID, o.Players.Black.ID):
		winner = "B+"
	case string(o.Winner) == `"white"`, id != 0 && id == cmp.Or(o.WhiteID, o.Players.White.ID):
		winner = "W+"
	}
	amount, _, isCount := strings.Cut(outcome, " point")
	margin, isNumber := 0.0, false
	if isCount {
		margin, isNumber = phrase.Number(amount)
	}
	switch {
	case outcome == "cancellation":
		return "Void"
	case isNumber && margin == 0:
		return "Draw"
	case winner == "":
		return ""
	case isNumber:
		return winner + words.Number(margin)
	}
	return winner + ogsEndings[outcome]
}

func (o *ogsGame) readMoves() ([]rules.Move, error) {
	moves, err := ogsMoves(o.Moves)
	color := rules.Black
	if o.InitialPlayer == "white" {
		color = rules.White
	}
	for i := range moves {
		p := moves[i].Point
		moves[i].Color, moves[i].Pass = color, p.X < 0 && p.Y < 0
		if !o.FreePlacement || i+1 >= int(o.Handicap) {
			color = color.Opponent()
		}
		if !moves[i].Pass && (min(p.X, p.Y) < 0 || max(p.X, p.Y) >= rules.MaxSize) {
			return nil, fmt.Errorf("move %d of this JSON is on no board", i+1)
		}
	}
	return moves, err
}

// ogsMoves gives no colours. It takes a list of [x, y, ...], or the one string of letter pairs that old games have.
func ogsMoves(raw json.RawMessage) (moves []rules.Move, err error) {
	if raw[0] == '"' {
		var pairs string
		err = json.Unmarshal(raw, &pairs)
		for _, pair := range letterPairs(pairs) {
			moves = append(moves, rules.Move{Point: pointOf(pair)})
		}
		return moves, err
	}
	var points [][2]*whole
	err = json.Unmarshal(raw, &points)
	if err != nil || slices.ContainsFunc(points, func(m [2]*whole) bool { return m[0] == nil || m[1] == nil }) {
		return nil, errors.New("the moves of this JSON are not each [x, y]")
	}
	for _, p := range points {
		moves = append(moves, rules.Move{Point: rules.Point{X: int(*p[0]), Y: int(*p[1])}})
	}
	return moves, nil
}

// removed marks the stones that the players agreed were dead. KN holds the empty points that they gave to nobody.
func (o *ogsGame) removed(moves []rules.Move) string {
	g := new(builder.Game)
	var removed [3][]string
	if played, err := rules.NewGame(int(o.Width), int(o.Height)); err == nil && o.Removed != "" {
		for color, stones := range []string{rules.Black: o.InitialState.Black, rules.White: o.InitialState.White} {
			for _, pair := range letterPairs(stones) {
				played.Setup(rules.Color(color), pointOf(pair))
			}
		}
		for _, m := range moves {
			played.Play(m)
		}
		final := played.Position()
		for _, pair := range letterPairs(o.Removed) {
			removed[final.At(pointOf(pair))] = append(removed[final.At(pointOf(pair))], pair)
		}
	}
	g.SetUp("TB", removed[rules.White])
	g.SetUp("TW", removed[rules.Black])
	return g.Root.String() + "KN[" + strings.Join(removed[rules.Empty], "][") + "]"
}
