package row

import (
	"slices"
	"strconv"
	"strings"

	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

func hasVerdict(r *Row) bool { return r.Report.Verdict != scoring.NotCompared }

// fields returns the fields of a run, in the order of CSV. columns is empty if games are not counted.
// New columns go last, since some programs find them by position.
func fields(columns []Column) []*Field {
	list := slices.Concat(
		recordFields(),
		countFields(),
		scoreFields(columns),
		verdictFields(),
		headerFields(),
		laterFields(),
		winnerFields(columns),
		newestFields(),
		gameFields(),
	)
	return slices.DeleteFunc(list, func(f *Field) bool { return f.Needs.TakesCount() && len(columns) == 0 })
}

func recordFields() []*Field {
	statuses := OneOf(string(sgf.Valid), string(sgf.Illegal), string(sgf.Unreadable))
	return []*Field{
		field("file", Text, InBoth, Named, func(r *Row) string { return r.File }),
		field("game", Number, InBoth, Named, func(r *Row) int { return r.Game }),
		field("status", statuses, InBoth, Replayed, func(r *Row) string { return string(r.Status) }),
		field("errors", Number, InCSV, Checked, func(r *Row) int { return r.number(sgf.Error) }),
		field("warnings", Number, InCSV, Checked, func(r *Row) int { return r.number(sgf.Warning) }),
		field("problem", Text, InCSV, Checked, (*Row).problem),
		field("width", Number, InBoth, Read, func(r *Row) int { return r.Width }),
		field("height", Number, InBoth, Read, func(r *Row) int { return r.Height }),
		field("black", Text, InBoth, Read, func(r *Row) string { return r.Black }),
		field("white", Text, InBoth, Read, func(r *Row) string { return r.White }),
		field("date", Date, InBoth, Read, func(r *Row) string { return r.Date }),
		field("rules", RuleSet, InBoth, Read, func(r *Row) string { return r.Rules }).
			when(func(r *Row) bool { return !r.statedOnly || !r.RulesAssumed }),
		field("komi", Number, InBoth, Read, func(r *Row) float64 { return r.Komi }).
			when(func(r *Row) bool { return !r.statedOnly || r.statesKomi }),
		field("handicap", Number, InBoth, Read, func(r *Row) int { return r.Handicap }),
		field("moves", Number, InBoth, Read, func(r *Row) int { return r.Moves }),
		field("recorded", Result, InBoth, Read, func(r *Row) any { return UnlessZero(r.Recorded.String()) }),
		nested("findings", Replayed, (*Row).findingDetails),
	}
}

func countFields() []*Field {
	endings := OneOf("counted", "resigned", "timeout", "forfeit", "void", "unfinished")
	sources := OneOf("marks", "auto", "given", "engine", "none", "rules")
	return []*Field{
		field("ending", endings, InBoth, Scored, func(r *Row) any { return UnlessZero(string(r.Report.Ending)) }),
		field("dead_source", sources, InCSV, Counted, func(r *Row) string { return string(r.Report.Source) }),
		field("dead", Points, InBoth, Counted, func(r *Row) Words { return r.Names(r.Report.Map.Dead()) }).
			inDetail((*Row).deadDetails),
		field("unsure", Points, InCSV, Counted, func(r *Row) Words { return r.Names(r.Report.Unsure) }),
		field("winner_unsure", Boolean, InCSV, Counted, func(r *Row) bool { return r.Report.WinnerUnsure }),
		field("open_dame", Number, InBoth, Counted, func(r *Row) int { return r.Report.OpenDame }),
		field("added", Text, InBoth, Counted, (*Row).Added).inDetail((*Row).addedDetails),
		field("disagree", Boolean, InCSV, Counted, func(r *Row) bool { return r.Report.Disagree() }),
		field("winner_changes", Boolean, InCSV, Counted, func(r *Row) bool { return r.Report.WinnerChanges() }),
		field("differences", Text, InBoth, Scored, (*Row).differences).inDetail((*Row).differenceDetails),
		nested("scores", Scored, (*Row).scoreDetails),
	}
}

func scoreFields(columns []Column) (list []*Field) {
	for _, column := range columns {
		key := column.Key()
		score := func(r *Row) *scoring.Score { return r.Score(&column) }
		list = append(list,
			field(key+"_result", Result, InCSV, Counted, func(r *Row) string { return score(r).Result().String() }),
			field(key+"_margin", Number, InCSV, Counted, func(r *Row) float64 { return score(r).Margin() }),
			field(key+"_legal", Boolean, InCSV, Counted, func(r *Row) bool { return score(r).Legal }),
		)
	}
	return list
}

func winnerFields(columns []Column) (list []*Field) {
	for _, column := range columns {
		winner := func(r *Row) string { return winnerName(r.Score(&column).Result()) }
		list = append(list, field(column.Key()+"_winner", OneOf("black", "white", "draw"), InCSV, Counted, winner))
	}
	return list
}

func verdictFields() []*Field {
	verdicts := OneOf(scoring.Matches.String(), scoring.Doubtful.String(), scoring.Contradicts.String())
	return []*Field{
		field("verdict", verdicts, InBoth, Scored, func(r *Row) any { return UnlessZero(r.Report.Verdict.String()) }),
		field("verdict_rules", RuleSet, InBoth, Scored, func(r *Row) any { return UnlessZero(r.Report.VerdictRules.Name) }),
	}
}

func headerFields() []*Field {
	return []*Field{
		field("event", Text, InBoth, Described, func(r *Row) string { return r.Event }),
		field("round", Text, InBoth, Described, func(r *Row) string { return r.Round }),
		field("black_rank", Rank, InBoth, Described, func(r *Row) string { return r.BlackRank }),
		field("white_rank", Rank, InBoth, Described, func(r *Row) string { return r.WhiteRank }),
		field("place", Text, InBoth, Described, func(r *Row) string { return r.Place }),
		field("year", Number, InBoth, Described, func(r *Row) any { return UnlessZero(r.Year) }),
	}
}

func laterFields() []*Field {
	return []*Field{
		field("record_gap", Number, InBoth, Counted, func(r *Row) float64 { return r.Report.RecordGap }).
			when(hasRecordedMargin).largestFirst(),
		field("seki", List, InBoth, Counted, (*Row).sekis).inDetail((*Row).sekiDetails).largestFirst(),
		field("confidence", Number, InBoth, Counted, func(r *Row) float64 { return r.Report.Confidence }),
		field("record_chance", Number, InBoth, Scored, func(r *Row) float64 { return r.Report.RecordChance }).
			when(hasVerdict),
		field("size", Size, Nowhere, Read, (*Row).size),
		field("player", List, Nowhere, Read, (*Row).players),
		field("gap", Number, Nowhere, Counted, (*Row).Gap).largestFirst(),
	}
}

func newestFields() []*Field {
	return []*Field{
		field("shapes", Shapes, InBoth, Scored, (*Row).shapes),
		field("fault_chance", Number, InBoth, Scored, func(r *Row) float64 { return r.Report.FaultChance }).
			when(hasVerdict).largestFirst(),
	}
}

// gameFields give a program the game itself.
func gameFields() []*Field {
	return []*Field{
		field("board", Text, Nowhere, Replayed, (*Row).board).when(func(r *Row) bool { return r.Status != sgf.Unreadable }),
		field("board_unsure", Points, Nowhere, Read, func(r *Row) Words { return r.Names(r.Misread) }),
		field("plays", List, Nowhere, Read, func(r *Row) []string { return each(r.plays, r.spellMove) }),
		field("recorded_winner", OneOf("black", "white", "draw"), Nowhere, Read,
			func(r *Row) string { return winnerName(r.Recorded) }).
			when(func(r *Row) bool { return r.Recorded.Winner != rules.Empty || r.Recorded.Kind == sgf.Draw }),
		field("recorded_margin", Number, Nowhere, Read, (*Row).recordedMargin),
	}
}

func (r *Row) board() string {
	text := make([]byte, 0, (r.Width+1)*r.Height)
	for i := range r.Width * r.Height {
		if i > 0 && i%r.Width == 0 {
			text = append(text, '/')
		}
		text = append(text, ".XO"[r.Position.At(rules.Point{X: i % r.Width, Y: i / r.Width})])
	}
	return string(text)
}

func (r *Row) recordedMargin() any {
	if margin, counted := r.Recorded.Points(); counted {
		return margin
	}
	return nil
}

// These fields are printed only when a flag asks for them.
var (
	Suggestions = field("suggestions", List, InBoth, Replayed, (*Row).suggestions).inDetail((*Row).suggestionDetails)
	Estimate    = field("estimate", Number, InBoth, Scored, func(r *Row) float64 { return *r.Report.Estimate }).
			when(func(r *Row) bool { return r.Report.Estimate != nil })
	Correction = field("correction", Number, InBoth, Counted, func(r *Row) int { return r.Report.Correction }).
			when(func(r *Row) bool { return r.Report.Consulted }).largestFirst()
	Corrected = field("corrected", Points, InBoth, Counted, func(r *Row) Words { return r.Names(r.Report.Corrected) }).
			when(func(r *Row) bool { return r.Report.Corrected != nil })
	Rulings   = nested("rulings", Counted, (*Row).rulingDetails)
	Ownership = nested("ownership", Counted, (*Row).ownershipDetails)
)

func hasRecordedMargin(r *Row) bool {
	_, counted := r.Recorded.Points()
	return counted && hasVerdict(r)
}

func (r *Row) size() string { return strconv.Itoa(r.Width) + "x" + strconv.Itoa(r.Height) }

func (r *Row) players() []string {
	return slices.DeleteFunc(slices.Compact([]string{r.Black, r.White}), func(name string) bool { return name == "" })
}

func (r *Row) sekis() (sekis []string) {
	for _, stones := range r.Sekis() {
		sekis = append(sekis, strings.Join(r.Names(stones), " "))
	}
	return sekis
}

func (r *Row) suggestions() (messages []string) {
	for _, s := range r.Suggestions {
		messages = append(messages, s.Message)
	}
	return messages
}

func (r *Row) number(severity sgf.Severity) (n int) {
	for i := range r.Findings {
		if r.Findings[i].Severity == severity {
			n++
		}
	}
	return n
}

// problem is the first of the gravest findings.
func (r *Row) problem() string {
	for _, severity := range []sgf.Severity{sgf.Error, sgf.Warning} {
		if f, found := r.First(severity); found {
			return f.Code + ": " + f.Message
		}
	}
	return ""
}

func (r *Row) differences() string {
	items := make([]string, len(r.Report.Differences))
	for i, d := range r.Report.Differences {
		items[i] = r.Item(d)
	}
	return strings.Join(items, "; ")
}

func (r *Row) shapes() Words {
	return each(r.Report.Shapes, func(s scoring.Shape) string { return string(s) })
}
