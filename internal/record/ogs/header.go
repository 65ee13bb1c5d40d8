package ogs

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"kifu/internal/record/builder"
	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
)

type player struct {
	ID                whole
	Username          string
	Rank              numeral
	Professional, Pro truth
}

// rank: OGS counts from 30 kyu, and its professionals from 37, or from 1037. A rank below 0 is none.
func (p player) rank() string {
	const firstDan, belowProfessionals, alsoProfessional = 30, 36, 1000
	rank, err := strconv.ParseFloat(string(p.Rank), 64)
	if err != nil || rank < 0 {
		return ""
	}
	if (bool(p.Professional || p.Pro) || rank > alsoProfessional) && int(rank)%alsoProfessional > belowProfessionals {
		return strconv.Itoa(int(rank)%alsoProfessional-belowProfessionals) + "p"
	}
	if rank < firstDan {
		return strconv.Itoa(int(math.Ceil(firstDan-rank))) + "k"
	}
	return strconv.Itoa(int(rank)-firstDan+1) + "d"
}

// setSide names a player, or all of a team.
func setSide(g *builder.Game, name, rank string, one player, team []player) {
	if len(team) == 0 {
		team = []player{one}
	}
	var names, ranks []string
	for _, p := range team {
		names, ranks = append(names, p.Username), append(ranks, cmp.Or(p.rank(), "?"))
	}
	g.Set(name, strings.Join(names, " & "))
	if slices.ContainsFunc(ranks, func(rank string) bool { return rank != "?" }) {
		g.Set(rank, strings.Join(ranks, " & "))
	}
}

func (o *game) writeHeader(g *builder.Game) {
	g.Set("SZ", fmt.Sprint(o.Width, ":", o.Height))
	g.Set("PC", strings.TrimSuffix("OGS: game "+string(o.ID), ": game "))
	g.Set("GN", o.Name)
	setSide(g, "PB", "BR", o.Players.Black, o.Teams.Black)
	setSide(g, "PW", "WR", o.Players.White, o.Teams.White)
	g.Set("RU", o.rulesText())
	g.Set("KM", string(o.Komi))
	g.Set("RE", o.result())
	if o.Handicap > 0 {
		g.Set("HA", fmt.Sprint(o.Handicap))
	}
	g.Set("DT", o.day())
	o.writeClock(g)
	g.SetUp("AB", letterPairs(o.InitialState.Black))
	g.SetUp("AW", letterPairs(o.InitialState.White))
}

// day gives "" for a game without a time.
func (o *game) day() string {
	const inMilliseconds = 100_000_000_000
	if o.StartTime <= 0 {
		return ""
	}
	if o.StartTime > inMilliseconds {
		return time.UnixMilli(int64(o.StartTime)).UTC().Format(time.DateOnly)
	}
	return time.Unix(int64(o.StartTime), 0).UTC().Format(time.DateOnly)
}

// writeClock gives the time control as OGS's own SGF has it. One of another form is kept as it stands.
func (o *game) writeClock(g *builder.Game) {
	var c struct {
		System    string
		Kind      string `json:"time_control"`
		Main      whole  `json:"main_time"`
		Initial   whole  `json:"initial_time"`
		Total     whole  `json:"total_time"`
		Period    whole  `json:"period_time"`
		Periods   whole
		Stones    whole `json:"stones_per_period"`
		Increment whole `json:"time_increment"`
		Most      whole `json:"max_time"`
		PerMove   whole `json:"per_move"`
	}
	if o.TimeControl == nil || string(o.TimeControl) == "null" {
		return
	}
	err := decode(o.TimeControl, &c)
	overtime, isKnown := map[string]string{
		"byoyomi":  fmt.Sprintf("%dx%d byo-yomi", c.Periods, c.Period),
		"canadian": fmt.Sprintf("%d/%d canadian", c.Stones, c.Period),
		"fischer":  fmt.Sprintf("%d fischer, up to %d", c.Increment, c.Most), "simple": fmt.Sprintf("%d simple", c.PerMove),
		"absolute": "", "none": "",
	}[cmp.Or(c.System, c.Kind)]
	if err != nil || !isKnown {
		overtime = strings.Trim(string(o.TimeControl), `"`)
	}
	if main := cmp.Or(c.Main, c.Initial, c.Total); main > 0 {
		g.SetNumber("TM", float64(main))
	}
	g.Set("OT", overtime)
}

// endings gives how each outcome that starts so is written.
var endings = [][2]string{
	{"resign", "R"}, {"timeout", "T"}, {"stone removal timeout", "T"},
	{"disconnection", "F"}, {"abandonment", "F"}, {"disqualification", "F"}, {"moderator decision", "F"},
	{"decision", "F"},
	{"td decision", "F"}, {"server decision", "F"}, {"ladder withdrawn", "F"}, {"banned user", "F"},
}

// winner gives "B+", "W+" or "".
func (o *game) winner() string {
	var id whole
	_ = id.UnmarshalJSON(o.Winner) // it may be a colour instead
	isWinner := func(color string, own whole, one player, team []player) bool {
		hasID := func(p player) bool { return p.ID == id }
		return string(o.Winner) == `"`+color+`"` || id != 0 && (id == cmp.Or(own, one.ID) || slices.ContainsFunc(team, hasID))
	}
	if isWinner("black", o.BlackID, o.Players.Black, o.Teams.Black) {
		return "B+"
	}
	if isWinner("white", o.WhiteID, o.Players.White, o.Teams.White) {
		return "W+"
	}
	return ""
}

func (o *game) result() string {
	outcome, winner := strings.ToLower(o.Outcome), o.winner()
	if outcome == "cancellation" || o.Annulled {
		return "Void"
	}
	amount, _, isCount := strings.Cut(outcome, " point")
	margin, isNumber := phrase.Number(amount)
	switch {
	case isCount && isNumber && margin == 0:
		return "Draw"
	case winner == "":
		return ""
	case isCount && isNumber:
		return winner + words.Number(margin)
	}
	for _, ending := range endings {
		if strings.HasPrefix(outcome, ending[0]) || outcome == "r" {
			return winner + ending[1]
		}
	}
	return winner
}

// readChat returns its lines by the number of turns before them. One that cannot be read is kept as it stands.
func (o *game) readChat(turns int) map[int][]string {
	var lines []jsontext.Value
	if o.Chat == nil || decode(o.Chat, &lines) != nil {
		return nil
	}
	chat := map[int][]string{}
	for _, raw := range lines {
		var line struct {
			Username string
			Body     jsontext.Value
			Move     whole `json:"move_number"`
		}
		text := string(raw)
		if decode(raw, &line) == nil {
			text = string(line.Body)
			if line.Body.Kind() == '"' { // a shared variation is an object, and stays one
				_ = decode(line.Body, &text)
			}
			text = line.Username + ": " + text
		}
		at := min(max(int(line.Move), 0), turns)
		chat[at] = append(chat[at], text)
	}
	return chat
}
