package page

import (
	"errors"
	"fmt"
	"slices"

	"kifu/rules"
	"kifu/sgf"
)

// Table is a game, and all that the players have done with it since. Undoing is dropping the last step.
type Table struct {
	// File is what was opened or pasted, and Game the number of one of its games, or 0 for the first that can be read.
	Name string `json:"name,omitempty"`
	File []byte `json:"file,omitempty"`
	Game int    `json:"game,omitempty"`
	// Size is that of an empty board, which is there instead.
	Size int `json:"size,omitempty"`
	// Terms holds komi, handicap, rules, next and each colour's prisoners, as they were typed.
	Terms map[string]string `json:"terms,omitempty"`
	Steps []Step            `json:"steps,omitempty"`
}

// Step is one thing that the players do, at the places of some points.
type Step struct {
	Do string `json:"do"`
	At []int  `json:"at,omitempty"`
}

type stage string

const (
	placing  stage = "placing"
	counting stage = "counting"
	playing  stage = "playing"
)

// The limits of a Table.
const (
	mostBytes = 4 << 20
	mostSteps = 5000
)

// sitting is where the steps of a Table lead.
type sitting struct {
	*Table
	stage stage
	// opened is the game as it was read, and record the same with its terms and the moves since.
	opened, record *sgf.Record
	choices        []string
	stones         map[int]rules.Color
	// dead holds the fate of the stones that the players have ruled on.
	dead    map[int]bool
	insists bool
	// moves holds the place of each since play was resumed, or pass.
	moves []int
	// passes counts those in a row since then.
	passes int
}

const pass = -1

var stoneSteps = map[string]rules.Color{"black": rules.Black, "white": rules.White, "empty": rules.Empty}

func (t *Table) follow() (*sitting, error) {
	if len(t.File) > mostBytes || len(t.Steps) > mostSteps {
		return nil, fmt.Errorf("the page takes a file of up to %d MiB, and %d steps with it", mostBytes>>20, mostSteps)
	}
	s := &sitting{Table: t, stage: counting, stones: map[int]rules.Color{}, dead: map[int]bool{}}
	if t.Size != 0 {
		s.stage = placing
	}
	for _, step := range t.Steps {
		if !s.take(step) {
			return nil, fmt.Errorf("%.20q is no step while %s", step.Do, s.stage)
		}
	}
	if err := s.read(); err != nil {
		return nil, err
	}
	for _, step := range t.Steps {
		if slices.ContainsFunc(step.At, func(at int) bool { return !s.has(at) }) {
			return nil, errors.New("a step is off the board")
		}
	}
	return s, s.resume()
}

// take reports whether a step is one of the present stage.
func (s *sitting) take(step Step) bool {
	color, isStone := stoneSteps[step.Do]
	switch {
	case s.stage == placing && isStone && len(step.At) == 1:
		// The same tap again takes the stone off.
		s.stones[step.At[0]] = map[bool]rules.Color{false: color}[s.stones[step.At[0]] == color]
	case s.stage == placing && step.Do == "count":
		s.stage = counting
	case s.stage == playing:
		return s.play(step)
	case s.stage == counting:
		return s.dispute(step)
	default:
		return false
	}
	return true
}

func (s *sitting) dispute(step Step) bool {
	switch step.Do {
	case "dead", "alive":
		for _, at := range step.At {
			s.dead[at] = step.Do == "dead"
		}
	case "insist":
		s.insists = true
	case "resume":
		s.stage, s.dead, s.insists = playing, map[int]bool{}, false
	case "place":
		s.stage, s.dead, s.moves = placing, map[int]bool{}, nil
		return s.Size != 0
	default:
		return false
	}
	return true
}
