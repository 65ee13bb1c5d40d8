// Package odds says how likely each count is to be the one that the players reached.
//
// It works in gains: what the players' count has for Black beyond kifu's. Each doubt can go one of several
// ways, independently of the others, and a remainder stands for all that kifu cannot see.
// The recorded result is no part of the evidence.
package odds

import (
	"math"

	"kifu/rules"
)

// Kind is how a record ends. Each has weights of its own.
type Kind uint8

const (
	// Marked has dead stones that people named.
	Marked Kind = iota
	// ByRule leaves nothing to agree on, as when every stone counts as alive.
	ByRule
	// PlayedOut is counted as the board stands, with the dead stones judged.
	PlayedOut
	// Finished stops before the dame, as professional records do, and kifu has added the last moves.
	Finished
	// OpenDame is counted with dame that the players may have filled off the record.
	OpenDame
	kinds
)

var kindNames = [kinds]string{"marked", "by rule", "played out", "finished", "open dame"}

func (k Kind) String() string { return kindNames[k] }

// Cause is why the players' count may differ.
type Cause uint8

// The causes.
const (
	// GroupMayLive is about all the dead stones of one territory, and StringMayLive about one string of several there.
	GroupMayLive Cause = iota
	StringMayLive
	// GroupMayDie and StringMayDie are the same for living stones.
	GroupMayDie
	StringMayDie
	// NoneRemoved is that the players counted with every stone alive.
	NoneRemoved
	// Spot is a place that may have been finished otherwise.
	Spot
	// FalseEyes and SekiEyes may have been counted, or left out, against the rules.
	FalseEyes
	SekiEyes
	// The remainder is a gain of one point, of two, or of more. spread says how far the larger ones reach.
	unseenOne
	unseenTwo
	unseenMore
	spread
	causes
)

var causeNames = [causes]string{
	"group may live", "string may live", "group may die", "string may die", "none removed",
	"spot", "false eyes", "seki eyes", "one unseen", "two unseen", "more unseen", "spread",
}

// isOfLife reports whether a cause changes which stones are dead.
func (c Cause) isOfLife() bool { return c <= NoneRemoved }

// Way is one way in which a doubt may have gone.
type Way struct {
	Cause Cause
	// Gain is what it adds to Black's lead.
	Gain int
	// Cost is the logarithm of the odds against it, by the judge or the finisher.
	Cost float64
	// Stones counts the stones whose fate it changes, and Color is their colour.
	Stones int
	Color  rules.Color
	// Points says where it is. It has one stone of each string whose fate changes.
	Points []rules.Point
	// Freed has one stone of each dead string that lives if these die.
	Freed []rules.Point
}

// Protection is a move that kifu has added inside a player's own territory.
type Protection struct {
	rules.Move
	FillsKo bool
}

// Doubt holds the ways, of which at most one is taken. One of life and death has only one.
type Doubt []Way

// SpotsUnder gives the other ways to finish a game, as a count has them.
// Where stones count, an odd gain decides only who gets the last dame.
func SpotsUnder(area bool, spots []Doubt) []Doubt {
	if !area {
		return spots
	}
	doubts := make([]Doubt, len(spots))
	for i, spot := range spots {
		for _, way := range spot {
			if way.Gain%2 != 0 {
				way.Cost += math.Ln2
				way.Gain--
				doubts[i] = append(doubts[i], way)
				way.Gain += 2
			}
			doubts[i] = append(doubts[i], way)
		}
	}
	return doubts
}

// Evidence is what is known of the end of one game.
type Evidence struct {
	Kind   Kind
	Doubts []Doubt
	// HasGains says that the ways of life and death have their Gain, each of which takes a new map of the board.
	// Without the gains, any other dead stones are taken to give a count that nobody asks about.
	HasGains bool
	// Points is the size of the board. Area says that stones count, so that most gains are even.
	Points int
	Area   bool
	// Open counts the points behind gaps in a border, and Dame the neutral points, both as the record ends.
	// Loose counts the dame and false eyes that are left when the game is counted.
	Open, Dame, Loose int
	// Stored, if set, holds the chances after an opinion was weighed in, by gain. They stand for all else.
	Stored map[int]float64
}
