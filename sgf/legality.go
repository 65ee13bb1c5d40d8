package sgf

import (
	"fmt"
	"slices"
	"strings"

	"kifu/rules"
	"kifu/sgf/code"
)

var violationCodes = [...]string{
	rules.OffBoard: code.OffBoard, rules.Occupied: code.Occupied, rules.Suicide: code.Suicide,
	rules.KoRetake: code.Ko, rules.Superko: code.Superko,
}

// judge turns a play that some rule set forbids into a finding, if this one does.
func (w *walker) judge(at int32, m rules.Move, o outcome) {
	violation := o.under(w.Rules)
	if w.onMainLine() {
		w.remember(o)
		w.Countable = w.Countable && violation != rules.Occupied && violation != rules.OffBoard
	}
	ko := w.Rules.Ko
	if ko == rules.SimpleKo {
		ko = rules.PositionalSuperko
	}
	turn, repeats := o.Repeats(ko)
	if o.inCleanUp && cleansUp(w.Rules) || o.beforeButton && w.Rules.Button {
		repeats = false
	}
	severity, kind := Error, violationCodes[violation]
	switch cycle := violation == rules.Legal && repeats || violation == rules.Superko && w.calledOff; {
	case cycle && w.onMainLine() && !w.cycled:
		severity = Warning
		kind = code.Cycle
		w.cycled = true
	case cycle, violation == rules.Legal:
		return
	case !w.onMainLine():
		severity = Warning
		kind = code.Variation
	}
	if !w.findings.wants(kind) {
		return
	}
	f := w.about(at, m, severity, kind)
	if repeats && violation != rules.Suicide && violation != rules.Occupied {
		f.Repeats = w.moveOf(turn)
	}
	f.Message += w.explain(m, violation, o, f.Repeats)
	if !w.onMainLine() {
		f.Message = fmt.Sprintf("in variation %d, which branches off after move %d: %s", w.variation, w.branchedAt, f.Message)
	}
	w.findings.add(f)
}

// remember keeps an outcome for Replay.Legal, unless one of its kind is kept already.
func (w *walker) remember(o outcome) {
	alike := func(kept outcome) bool {
		for ko := range rules.PositionalSuperko + 1 {
			for _, set := range []rules.Ruleset{{Ko: ko}, {Ko: ko, SelfCapture: true},
				{Ko: ko, SelfCapture: true, LoneSelfCapture: true}} {
				if kept.under(set) != o.under(set) {
					return false
				}
			}
		}
		return kept.inCleanUp == o.inCleanUp && kept.retakesKo == o.retakesKo && kept.beforeButton == o.beforeButton
	}
	if !slices.ContainsFunc(w.outcomes, alike) {
		w.outcomes = append(w.outcomes, o)
	}
}

// about starts a finding on a move.
func (w *walker) about(at int32, m rules.Move, severity Severity, kind string) Finding {
	f := Finding{Severity: severity, Code: kind, Move: w.branch.moves, Color: m.Color, Variation: w.variation, at: at}
	if !m.Pass && w.Record.game.OnBoard(m.Point) {
		f.Point = m.Point.Name(w.Record.Height)
	}
	f.Message = fmt.Sprintf("move %d, %s, ", f.Move, w.Record.spell(m))
	return f
}

// moveOf gives the number in the record of a turn of the game.
func (w *walker) moveOf(turn int) int {
	skipped, _ := slices.BinarySearch(w.unrecorded, turn+1)
	return turn - skipped
}

func (w *walker) occupant(p rules.Point) string {
	stone, turn := w.game.Replaced(p)
	if turn == 0 {
		return "a " + stone.String() + " setup stone"
	}
	return fmt.Sprintf("a %s stone, there since move %d", stone, w.moveOf(turn))
}

func (w *walker) explain(m rules.Move, violation rules.Violation, o outcome, earlier int) string {
	repeats := fmt.Sprintf("repeats the position after move %d", earlier)
	if earlier == 0 {
		repeats = "repeats the starting position"
	}
	switch {
	case violation == rules.OffBoard:
		return fmt.Sprintf("is off the %dx%d board", w.Record.Width, w.Record.Height)
	case violation == rules.Occupied:
		return "is on a point that holds " + w.occupant(m.Point)
	case violation == rules.KoRetake && o.retakesKo && cleansUp(w.Rules):
		return "retakes a ko in the clean-up without passing for it first"
	case violation == rules.KoRetake:
		return "retakes the ko at once, and so " + repeats
	case violation == rules.Suicide:
		return "leaves its own string without liberties" + allowedBy(o)
	case violation == rules.Legal:
		return repeats + ": a long cycle, which " + w.Rules.Name + " rules allow"
	case w.calledOff:
		return repeats + ": a long cycle, in a game that was called off"
	}
	return repeats + ", against " + w.Rules.Ko.String() + allowedBy(o)
}

func allowedBy(o outcome) string {
	var names []string
	for _, set := range rules.All() {
		if o.under(set) == rules.Legal {
			names = append(names, set.Name)
		}
	}
	if names == nil {
		return "; no rule set allows it"
	}
	return "; allowed under " + strings.Join(names, ", ")
}

func (w *walker) reportTurn(at int32, m rules.Move) {
	// Where passes cost nothing and dame score nothing, either side may resume a game that has stopped.
	resumes := w.branch.passes >= 2 && w.Rules.Counting == rules.Territory && !w.Rules.PassStones
	if resumes || !w.findings.wants(code.Turn) {
		return
	}
	f := w.about(at, m, Warning, code.Turn)
	f.Message += "is out of turn; read as following an unrecorded pass by " + m.Color.Opponent().String()
	if d := w.Record.habits; d.DropsPasses {
		f.Severity = Note
		f.Message += ", since " + d.Name + " leaves passes out"
	}
	w.findings.add(f)
}
