package page

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"kifu/rules"
	"kifu/sgf"
)

func (s *sitting) play(step Step) bool {
	if step.Do == "play" && len(step.At) == 1 {
		s.moves, s.passes = append(s.moves, step.At[0]), 0
		return true
	}
	s.moves = append(s.moves, pass)
	if s.passes++; s.passes == 2 {
		s.stage, s.passes = counting, 0
	}
	return step.Do == "pass"
}

func (s *sitting) has(at int) bool { return at >= 0 && at < s.record.Width*s.record.Height }

func (s *sitting) point(at int) rules.Point {
	return rules.Point{X: at % s.record.Width, Y: at / s.record.Width}
}

// resume adds the moves to the record, and holds them to its rules.
func (s *sitting) resume() error {
	if s.moves == nil {
		return nil
	}
	played, turn := len(s.record.Moves), s.record.Replay(sgf.ReplayOptions{}).Next
	var options sgf.WriteOptions
	for _, at := range s.moves {
		m := rules.Move{Color: turn, Pass: true}
		if at != pass {
			m = rules.Move{Color: turn, Point: s.point(at)}
		}
		options.Resumed, turn = append(options.Resumed, m), turn.Opponent()
	}
	if err := s.reopenResult(); err != nil {
		return err
	}
	var text bytes.Buffer
	if err := s.record.Write(&text, options); err != nil {
		return err
	}
	var err error
	if s.record, _, err = readGame(s.Name, text.Bytes(), 0, sgf.ReadOptions{}); err != nil {
		return err
	}
	for _, f := range s.record.Replay(sgf.ReplayOptions{}).Findings {
		if f.Severity == sgf.Error && f.Move > played && f.Variation == 0 {
			return errors.New(f.Message)
		}
	}
	return nil
}

// reopenResult moves the recorded result into the game's comment, as it is not that of the game that goes on.
func (s *sitting) reopenResult() error {
	was := s.record.Result.String()
	if was == "" {
		return nil
	}
	remark := fmt.Sprintf("Play resumed after move %d, when the result was %s.", len(s.record.Moves), was)
	return s.set(map[string]string{"RE": "?", "GC": strings.TrimSpace(s.record.Property("GC") + "\n" + remark)})
}
