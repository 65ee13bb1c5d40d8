// Package code names the findings, for sgf.Finding.Code and sgf.ReplayOptions.Ignore. docs/findings.md explains each.
package code

import "kifu/internal/record/fault"

// Illegal moves.
const (
	Occupied = "occupied"
	OffBoard = "off-board"
	Suicide  = "suicide"
	Ko       = "ko"
	Superko  = "superko"
)

// Unreadable records.
const (
	Syntax    = "syntax"
	Truncated = fault.Truncated
	NotSGF    = "not-sgf"
	NotGo     = "not-go"
	Limit     = "limit"
	IO        = "io"
	Internal  = "internal"
)

// Repairs.
const (
	BareBracket      = fault.BareBracket
	MissingDelimiter = fault.MissingDelimiter
	StrayText        = fault.StrayText
	RepeatedProperty = fault.RepeatedProperty
	OddPass          = "odd-pass"
	BadValue         = fault.BadValue
)

// Checks of the record and its play.
const (
	Turn             = "turn"
	Cycle            = "cycle"
	Variation        = "variation"
	Handicap         = fault.Handicap
	ImpossibleMargin = "impossible-margin"
	NoLiberties      = "no-liberties"
	BadDate          = "bad-date"
	BadResult        = fault.BadResult
	BadKomi          = fault.BadKomi
	SamePlayers      = "same-players"
)

// Counting.
const (
	Unfinished  = "unfinished"
	Unsettled   = "unsettled"
	NoResult    = "no-result"
	Doubtful    = "doubtful"
	Contradicts = "contradicts"
	Marks       = "marks"
	DeadPoint   = "dead-point"
	Engine      = "engine"
)

// Notes on how a record was read.
const (
	Encoding         = "encoding"
	Dialect          = fault.Dialect
	AssumedKomi      = "assumed-komi"
	AssumedRules     = "assumed-rules"
	AssumedPrisoners = "assumed-prisoners"
	AssumedTurn      = fault.AssumedTurn
	Remark           = fault.Remark
	TooMany          = "too-many"
)

// All lists every code.
var All = []string{
	Occupied, OffBoard, Suicide, Ko, Superko,
	Syntax, Truncated, NotSGF, NotGo, Limit, IO, Internal,
	BareBracket, MissingDelimiter, StrayText, RepeatedProperty, OddPass, BadValue,
	Turn, Cycle, Variation, Handicap, ImpossibleMargin, NoLiberties, BadDate, BadResult, BadKomi, SamePlayers,
	Unfinished, Unsettled, NoResult, Doubtful, Contradicts, Marks, DeadPoint, Engine,
	Encoding, Dialect, AssumedKomi, AssumedRules, AssumedPrisoners, AssumedTurn, Remark, TooMany,
}
