package page

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// Table is a game, and all that the players have done with it since. Undoing is dropping the last step.
type Table struct {
	// File is what was opened or pasted, and Game the number of one of its games, or 0 for the first that can be read.
	Name string `json:"name,omitempty"`
	File []byte `json:"file,omitempty"`
	Game int    `json:"game,omitempty"`
	// Size counts the lines of an empty board, which is there instead of a File.
	Size int `json:"size,omitempty"`
	// Unsure holds the places of its points that a picture left in doubt.
	Unsure []int `json:"unsure,omitempty"`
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
	// opened is the game as it was read, and record the same with the moves since.
	opened, record *sgf.Record
	choices        []string
	stones         map[int]rules.Color
	// unsure is Unsure, less the points that have been tapped since the board was first counted.
	unsure     []int
	wasCounted bool
	// options holds what the flags of the command line would, but for the overrulings.
	options     scoring.Options
	overrulings []overruling
	// lacksPrisoners is the player whose prisoners alone are not given.
	lacksPrisoners rules.Color
	// moves holds the place of each since play was resumed, or pass.
	moves []int
	// passes counts those in a row since then.
	passes int
}

// overruling is the players' word on some stones, which they gave after so many resumed moves.
type overruling struct {
	Step
	afterMoves int
}

const pass = -1

var stoneSteps = map[string]rules.Color{"black": rules.Black, "white": rules.White, "empty": rules.Empty}

func (t *Table) follow() (*sitting, error) {
	if len(t.File) > mostBytes || len(t.Steps) > mostSteps {
		return nil, fmt.Errorf("the page takes a file of up to %d MiB, and %d steps with it", mostBytes>>20, mostSteps)
	}
	s := &sitting{Table: t, stage: counting, stones: map[int]rules.Color{}}
	s.options.WhatIfs, s.unsure = true, slices.Clone(t.Unsure)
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
		s.unsure = slices.DeleteFunc(s.unsure, func(at int) bool { return s.wasCounted && at == step.At[0] })
		// The same tap again takes the stone off.
		s.stones[step.At[0]] = map[bool]rules.Color{false: color}[s.stones[step.At[0]] == color]
	case s.stage == placing && isStone:
		// A row that is dragged leaves the stones in its way.
		for _, at := range step.At {
			s.stones[at] = cmp.Or(s.stones[at], color)
		}
	case s.stage == placing && step.Do == "count":
		s.stage, s.wasCounted = counting, true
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
		s.overrulings = append(s.overrulings, overruling{step, len(s.moves)})
		return len(step.At) > 0
	case "insist":
		s.options.Finish = true
	case "resume":
		s.stage, s.options.Finish = playing, false
	case "place":
		s.stage, s.overrulings, s.moves = placing, nil, nil
		return s.Size != 0
	default:
		return false
	}
	return true
}
