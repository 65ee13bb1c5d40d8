package sgf

import (
	"cmp"
	"slices"

	"kifu/internal/record/dialect"
	"kifu/rules"
	"kifu/sgf/code"
)

// ReplayOptions adjusts a replay.
type ReplayOptions struct {
	// Rules judges the moves. The zero value means the record's own rule set.
	Rules rules.Ruleset
	// Ignore lists the codes of findings to waive. A waived illegal move leaves the status valid.
	Ignore []string
	// Until stops the main line after that many moves, if positive, and leaves out the variations.
	Until int
}

// Replay is a record played through.
type Replay struct {
	Record *Record
	// Rules is the rule set that Status and Findings follow.
	Rules  rules.Ruleset
	Status Status
	// Findings holds all that reading and replaying found, in record order.
	Findings []Finding
	// Position is the board at the end of the main line.
	Position     rules.Position
	Black, White Tally
	// LastPlay is the last move that was no pass, with no colour if there was none. Next is whose turn it is.
	LastPlay rules.Move
	Next     rules.Color
	// ClosingPasses counts the recorded passes that follow the last play.
	ClosingPasses int
	// FirstPass is the player who passed first, or Empty.
	FirstPass rules.Color
	// Countable is false if the record is unreadable, or has a play on a stone or off the board.
	Countable bool
	// CalledDraw says that the game was drawn because of a long cycle, and not by a count.
	CalledDraw bool

	// Moves counts the moves of the main line that were replayed.
	Moves int
	// BeforeFreePlay is the board after the fourth pass, from which on KataGo's rules charge nothing for a play.
	// It has no size if the game ends before that.
	BeforeFreePlay rules.Position

	options ReplayOptions
	// outcomes holds an example of each kind of play that some rule set forbids.
	outcomes []outcome
}

// Waives reports whether the options of the replay waive the findings with a code.
func (r *Replay) Waives(code string) bool { return slices.Contains(r.options.Ignore, code) }

// After replays the same record with the same options, as far as a number of moves.
func (r *Replay) After(moves int) *Replay {
	options := r.options
	options.Until = cmp.Or(moves, beforeFirstMove)
	return r.Record.Replay(options)
}

// Tally is what one player did on the main line.
type Tally struct {
	// Handicap counts handicap stones, and Setup the net number of other setup stones.
	Handicap, Setup int
	// Plays and Passes count turns. A player who moves twice gives the other a pass.
	Plays, Passes int
	// Prisoners counts the stones that the player has taken.
	Prisoners int
	// FreePlays counts the plays that follow Replay.BeforeFreePlay.
	FreePlays int
}

// Replay plays the main line and every variation, carrying out illegal moves as FF[4] prescribes.
func (r *Record) Replay(options ReplayOptions) *Replay {
	replay := &Replay{Record: r, Rules: cmp.Or(options.Rules, r.Rules), Status: Unreadable, options: options}
	replay.Moves = len(r.Moves)
	if options.Until != 0 {
		replay.Moves = min(max(options.Until, 0), len(r.Moves))
	}
	found := findings{slices.Clone(r.findings.list), slices.Clone(r.findings.full)}
	if r.Readable() && len(r.game.Nodes) > 0 {
		replay.Status = Valid
		replay.Countable = true
		w := walker{Replay: replay, findings: &found, until: options.Until}
		w.calledOff = options.Rules.Name == "" && r.mayBeCalledOff()
		w.walk()
		if options.Until == 0 {
			replay.checkLength(&found)
		}
		replay.CalledDraw = w.cycled && r.Result.Kind == Draw && r.mayBeCalledOff()
	}
	if replay.CalledDraw {
		found.list = slices.DeleteFunc(found.list, func(f Finding) bool { return f.Code == code.ImpossibleMargin })
	}
	replay.Findings = slices.DeleteFunc(found.list, func(f Finding) bool { return replay.Waives(f.Code) })
	if replay.Status == Valid &&
		slices.ContainsFunc(replay.Findings, func(f Finding) bool { return f.Severity == Error }) {
		replay.Status = Illegal
	}
	r.locate(replay.Findings)
	return replay
}

// mayBeCalledOff reports whether a referee may have ended the game for a triple ko. Whatever the rule book says,
// they call it void, or a draw. A draw that follows passes was counted.
func (r *Record) mayBeCalledOff() bool {
	return r.Result.Kind == Void || r.Result.Kind == Draw && len(r.Moves) > 0 && !r.Moves[len(r.Moves)-1].Pass
}

// Legal reports whether a rule set allows every move of the main line.
func (r *Replay) Legal(set rules.Ruleset) bool {
	return r.Status != Unreadable &&
		!slices.ContainsFunc(r.outcomes, func(o outcome) bool { return o.under(set) != rules.Legal })
}

// Start returns the position before the first move.
func (r *Record) Start() rules.Position {
	replay := &Replay{Record: r, Rules: r.Rules}
	if r.Readable() && len(r.game.Nodes) > 0 {
		w := walker{Replay: replay, findings: new(findings), until: beforeFirstMove}
		w.walk()
	}
	return replay.Position
}

// StopsBeforeDame reports whether the players counted a board that the record does not
// show, as professionals do: it ends on a play, has no marks but kifu's, and comes from no server
// that counts the board as it stands.
func (r *Replay) StopsBeforeDame() bool {
	set, source := r.Record.Rules, r.Record.origin
	switch {
	case r.LastPlay.Color == rules.Empty, r.ClosingPasses > 0:
		return false
	case source.AsItStands && (!source.DeductsProtection || !dialect.WithholdsPoints(set)):
		return false
	case set.PlayedOut && !set.FriendlyPass, set.AllAlive && !r.Record.RulesAssumed:
		return false
	}
	return !r.Record.hasPlayersMarks()
}

// PlayedOut reports whether the game can be taken to have gone on until nothing was left to agree on, as an
// engine's games against itself do: its own rules say so, or it ends in passes and comes from no server.
func (r *Replay) PlayedOut() bool {
	return r.Record.Rules.PlayedOut || r.ClosingPasses >= 2 && !r.Record.origin.AsItStands
}
