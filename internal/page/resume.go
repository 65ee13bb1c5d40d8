package page

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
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

func (s *sitting) place(p rules.Point) int { return p.Y*s.record.Width + p.X }

// resume adds the moves to the record, and holds them to the rules that the game is counted by.
func (s *sitting) resume() (err error) {
	if s.moves == nil {
		return nil
	}
	added, _ := s.record.Signed()
	played := len(s.record.Moves) - added
	turn := s.record.Replay(sgf.ReplayOptions{}).After(played).Next
	var options sgf.WriteOptions
	for _, at := range s.moves {
		m := rules.Move{Color: turn, Pass: true}
		if at != pass {
			m = rules.Move{Color: turn, Point: s.point(at)}
		}
		options.Resumed, turn = append(options.Resumed, m), turn.Opponent()
	}
	remark := fmt.Sprintf("Play resumed after move %d, when the result was %s.", played, s.record.Result)
	if s.record, err = withoutResult(s.record, remark); err != nil {
		return err
	}
	if s.record, err = written(s.record, options); err != nil {
		return err
	}
	for _, f := range s.record.Replay(s.replayOptions()).Findings {
		if f.Severity == sgf.Error && f.Move > played && f.Variation == 0 {
			return errors.New(f.Message)
		}
	}
	return nil
}

func (s *sitting) replayOptions() sgf.ReplayOptions {
	if s.options.Rules == nil {
		return sgf.ReplayOptions{}
	}
	return sgf.ReplayOptions{Rules: s.options.Rules[0]}
}

// stands reports whether no move since an overruling has been played on its stones or beside them.
func (s *sitting) stands(o overruling) bool {
	return !slices.ContainsFunc(s.moves[o.afterMoves:], func(move int) bool {
		return move != pass && slices.ContainsFunc(o.At, func(stone int) bool {
			p, q := s.point(move), s.point(stone)
			return max(p.X-q.X, q.X-p.X)+max(p.Y-q.Y, q.Y-p.Y) <= 1
		})
	})
}

// withoutResult moves a recorded result into the game's comment, as the game that goes on has no result yet.
func withoutResult(record *sgf.Record, remark string) (_ *sgf.Record, err error) {
	if record.Result.String() == "" {
		return record, nil
	}
	if record, err = record.With("GC", strings.TrimSpace(record.Property("GC")+"\n"+remark)); err != nil {
		return nil, err
	}
	return record.With("RE", "?")
}

// written returns a record as it reads once it is written.
func written(record *sgf.Record, options sgf.WriteOptions) (*sgf.Record, error) {
	var text bytes.Buffer
	if err := record.Write(&text, options); err != nil {
		return nil, err
	}
	record, _, err := readGame("the game", text.Bytes(), 0, sgf.ReadOptions{})
	return record, err
}
