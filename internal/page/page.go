// Package page is the program behind the page that counts in a browser. It keeps no state: the page sends a Table,
// and gets all that it shows of it.
package page

import (
	"cmp"
	"encoding/json"
	"fmt"

	"kifu/internal/output/view"
	"kifu/internal/record/builder"
	"kifu/internal/record/safe"
	"kifu/internal/record/words"
	"kifu/internal/run/entry"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// Request is what the page asks.
type Request struct {
	Table Table
	// Link, if set, holds the Table.
	Link string
	// Wants is "sgf" or "link", if the game is to be taken along.
	Wants string
	// At is the place of a point that has been tapped, row by row from the top.
	At *int
}

// Reply has only its Error if the Table is refused.
type Reply struct {
	Error string `json:"error,omitempty"`
	Table *Table `json:"table,omitempty"`
	Stage stage  `json:"stage,omitempty"`
	// Answer is the one sentence that heads the page.
	Answer string     `json:"answer,omitempty"`
	Game   *view.Game `json:"game,omitempty"`
	// Notice tells of something that has just happened.
	Notice string `json:"notice,omitempty"`
	// Terms is the one line that sums them up, and Komi the record's own, if it has one.
	Terms string `json:"terms,omitempty"`
	Komi  string `json:"komi"`
	// View is the number of the view to show first, and Ruling the number of the tapped stones' view.
	View   int `json:"view,omitempty"`
	Ruling int `json:"ruling,omitempty"`
	// Stones holds the places of the stones, while the board is changing.
	Stones  []int      `json:"stones,omitempty"`
	Looks   view.Looks `json:"looks"`
	Symbols string     `json:"symbols,omitempty"`
	// Choices names the games of a collection, and Chosen is the number of this one.
	Choices []string `json:"choices,omitempty"`
	Chosen  int      `json:"chosen,omitempty"`
	// Counted says that there is a count, and Insist that there may be one for the asking.
	Counted bool `json:"counted"`
	Insist  bool `json:"insist"`
	// Still says that the game is a board without moves, which cannot show its prisoners or whose turn it is.
	Still bool `json:"still"`
	// Overruling is the step that gives the tapped stones the other fate.
	Overruling *Step `json:"overruling,omitempty"`
	// Taken is the SGF or the link that was wanted.
	Taken string `json:"taken,omitempty"`

	palette view.Palette
}

// Serve answers a Request in JSON.
func Serve(text string) string {
	reply := new(Reply)
	if err := reply.fill(text); err != nil {
		reply = &Reply{Error: safe.Text(words.Sentence(err.Error()) + ".")}
	}
	data, _ := json.Marshal(reply) // it holds only text and whole numbers
	return string(data)
}

func (r *Reply) fill(text string) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = entry.Panic{Value: fault}
		}
	}()
	var request Request
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		return err
	}
	if request.Link != "" {
		if request.Table, err = tableOf(request.Link); err != nil {
			return err
		}
		r.Table = &request.Table
	}
	s, err := request.Table.follow()
	if err != nil {
		return err
	}
	r.Stage, r.Choices, r.Chosen = s.stage, s.choices, max(s.Game, 1)
	r.Still = len(s.opened.Moves) == 0 && s.opened.Property("AP") == builder.Diagram
	r.showTerms(s)
	if err := r.show(s, &request); err != nil {
		return err
	}
	r.Looks = r.palette.Looks()
	r.Symbols = r.palette.Symbols()
	if request.Wants == "link" {
		r.Taken, err = s.link()
	}
	return err
}

func (r *Reply) show(s *sitting, request *Request) (err error) {
	game := &row.Row{Report: new(scoring.Report)}
	if s.stage != counting {
		r.showBoard(s)
	} else if game, err = r.count(s, request.At); err != nil {
		return err
	}
	if request.Wants == "sgf" {
		r.Taken, err = s.save(game)
	}
	return err
}

func (r *Reply) showTerms(s *sitting) {
	set, assumed := s.record.Practice().Rules, map[bool]string{true: " (assumed)"}
	isGuessed := s.record.Guessed.Rules
	if s.options.Rules != nil {
		set, isGuessed = s.options.Rules[0], false
	}
	if s.lacksPrisoners != rules.Empty {
		r.Notice = fmt.Sprintf("How many stones has %s taken? Until you say, the prisoners are worked out.", s.lacksPrisoners)
	}
	komi := set.KomiFor(s.record.Handicap)
	if s.record.StatesKomi() || !s.record.KomiAssumed {
		komi, r.Komi = s.record.Komi, words.Number(s.record.Komi)
	}
	r.Terms = fmt.Sprintf("%s rules%s, komi %s%s", words.Sentence(words.Rules(set.Name)), assumed[isGuessed],
		words.Number(*cmp.Or(s.options.Komi, &komi)), assumed[s.options.Komi == nil && r.Komi == ""])
}

// showBoard is for a board that is still changing.
func (r *Reply) showBoard(s *sitting) {
	replay := s.record.Replay(sgf.ReplayOptions{})
	r.Answer = "Tap the stones onto the board."
	hint := "Drag to lay a row. A second tap takes a stone off. If your finger slips, the arrows move the stone."
	if s.stage == playing {
		hint = "If your finger slips, the arrows move the stone."
		r.Answer = replay.Next.String() + " to play. Two passes count the game again."
	}
	r.Game = &view.Game{Black: safe.Text(s.record.Black), White: safe.Text(s.record.White)}
	now := &row.Moment{Position: replay.Position, Last: replay.LastPlay}
	r.palette.Show(r.Game, view.Figure{Caption: hint, Diagram: view.BoardAt(now)})
	for at := range s.record.Width * s.record.Height {
		if replay.Position.At(s.point(at)) != rules.Empty {
			r.Stones = append(r.Stones, at)
		}
	}
}
