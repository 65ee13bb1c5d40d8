// Package endgame decides all that a count needs to know of a final board: which stones are dead and why,
// the moves that finish the game, and what remains in doubt. It knows nothing of records, komi or results.
package endgame

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/judge"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
	"kifu/rules"
)

// Book is a way of settling a dispute over life and death.
type Book = proof.Rule

// Hypothetical is the Japanese and Korean way, and Resumed is real play.
const (
	Hypothetical = proof.Hypothetical
	Resumed      = proof.Resumed
)

// String is the judgement on one string of the recorded board.
type String = judge.String

// Source says who names the dead stones.
type Source uint8

// Under any Source but Judge, Case.Dead lists the dead stones.
const (
	Judge Source = iota
	// People covers a rule set that needs no judge, too.
	People
	// Engine is another program, whose word is open to doubt.
	Engine
)

// Never is the Case.MostOpen with which no board is finished.
const Never = -1

// Case is a board, and what people have said of it.
type Case struct {
	Position rules.Position
	Next     rules.Color
	LastPlay rules.Move
	Source   Source
	Dead     []rules.Point
	// AlsoDead and Alive overrule the Source on some strings, if Amended is set.
	AlsoDead, Alive []rules.Point
	Amended         bool
	// MostOpen is the most points behind gaps in its borders with which the game is played to its end.
	MostOpen int
	// Books flags those that the game is counted by.
	Books [2]bool
	// SecondOpinion asks for Decision.Disputed, WhatIfs for Decision.WhatIfs, and Explain for Decision.Rulings.
	SecondOpinion, WhatIfs, Explain bool
	// ExplainAt asks for a ruling on these stones too, although nobody doubts that they live.
	ExplainAt []rules.Point
}

// Decision is all that is known of the end of a game. Release ends its use.
type Decision struct {
	*Outcome

	// Judged holds the strings whose fate is an opinion, and Unsure those to look at, the least sure first.
	Judged, Unsure []String
	// Disputed holds the judge's sure verdicts that go against people's word.
	Disputed []String
	// Unamended is the Outcome without the overrulings, if the Case has any.
	Unamended *Outcome
	// Overruled lists the stones whose fate the overrulings change.
	Overruled []rules.Point
	// WhatIfs has, for each unsure string, the Outcome with its fate the other way.
	WhatIfs []*Outcome
	// Gap is set if the game is unfinished.
	Gap *Gap
	// Rulings holds, by Book, one for each dead group, seki and unsure string of the final board.
	Rulings [2][]Ruling

	gobans []*survey.Goban
}

// Decide settles a Case. The same Case always gives the same Decision.
func Decide(c *Case) *Decision {
	d := decide(c)
	if d.IsUnfinished() {
		d.Gap = d.findGap(c)
	}
	return d
}

func decide(c *Case) *Decision {
	b := survey.GobanOf(c.Position)
	d := &Decision{Outcome: &Outcome{Recorded: b}, gobans: []*survey.Goban{b}}
	d.findDead(c)
	d.resume(c)
	if c.Amended {
		d.Unamended = &Outcome{Recorded: d.copy(), Reprieves: d.Reprieves}
		d.conclude(c, d.Unamended, d.Judged)
		d.amend(c)
	}
	d.conclude(c, d.Outcome, d.Judged)
	for i := 0; c.WhatIfs && i < len(d.Unsure); i++ {
		other := &Outcome{Recorded: d.copy()}
		other.Recorded.Dead[d.Unsure[i].Head] = !d.Unsure[i].Dead
		d.conclude(c, other, nil)
		d.WhatIfs = append(d.WhatIfs, other)
	}
	if c.Explain {
		d.explain(c)
	}
	return d
}

// Release gives the Decision's boards back.
func (d *Decision) Release() {
	for _, b := range d.gobans {
		b.Release()
	}
}

// copy returns another goban like Recorded, which is released with the Decision.
func (d *Decision) copy() *survey.Goban {
	d.gobans = append(d.gobans, d.Recorded.Copy())
	return d.gobans[len(d.gobans)-1]
}

func (d *Decision) findDead(c *Case) {
	b := d.Recorded
	b.SetFate(true, c.Dead...)
	switch {
	case c.Source == Judge:
		d.Judged = judge.Strings(&b.Board, board.Color(c.Next), c.MostOpen > 0)
	case c.Source == Engine:
		for head := range b.Heads() {
			d.Judged = append(d.Judged, String{Head: head, Dead: b.Dead[head], Odds: -judge.Settled})
		}
	case c.SecondOpinion:
		agrees := func(s String) bool { return s.Unsure || s.Dead == b.Dead[s.Head] }
		d.Disputed = slices.DeleteFunc(judge.Strings(&b.Board, board.Color(c.Next), c.MostOpen > 0), agrees)
	}
	for _, s := range d.Judged {
		if b.Dead[s.Head] = s.Dead; s.Unsure {
			d.Unsure = append(d.Unsure, s)
		}
	}
	slices.SortStableFunc(d.Unsure, byCertainty)
}

// amend takes people's word on some strings, which also ends the doubt about those, and any reprieve.
func (d *Decision) amend(c *Case) {
	b, named := d.Recorded, slices.Concat(c.AlsoDead, c.Alive)
	b.SetFate(true, c.AlsoDead...)
	b.SetFate(false, c.Alive...)
	isNamed := func(s String) bool {
		return slices.ContainsFunc(named, func(p rules.Point) bool { return b.Head(b.VertexOf(p)) == s.Head })
	}
	d.Judged, d.Unsure = slices.DeleteFunc(d.Judged, isNamed), slices.DeleteFunc(d.Unsure, isNamed)
	var unspared []rules.Point
	d.Reprieves = slices.DeleteFunc(slices.Clone(d.Reprieves), func(r Reprieve) bool {
		ends := slices.ContainsFunc(named, func(p rules.Point) bool { return slices.Contains(r.Stones, p) })
		if ends {
			unspared = append(unspared, r.Stones...)
		}
		return ends
	})
	d.Overruled = b.PointsOf(slices.DeleteFunc(slices.Collect(b.Heads()), func(head board.Vertex) bool {
		return d.Unamended.Recorded.Dead[head] == b.Dead[head] && !slices.Contains(unspared, b.Point(head))
	})...)
}

// UnsureStones lists the stones of the unsure strings that are still on the final board.
func (d *Decision) UnsureStones() []rules.Point {
	var heads []board.Vertex
	for _, s := range d.Unsure {
		if d.isRecorded(s.Head) {
			heads = append(heads, s.Head)
		}
	}
	return d.Recorded.PointsOf(heads...)
}
