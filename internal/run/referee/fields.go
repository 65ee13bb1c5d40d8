package referee

import (
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/scoring"
	"kifu/sgf"
)

func isCompared(r *Row) bool { return r.Report.Verdict != scoring.NotCompared }

// fields returns the fields of a run, in the order of CSV. columns is empty if games are not counted.
// New columns go last, since some programs find them by position.
func fields(columns []Column) []*Field {
	fields := []*Field{
		field("file", InBoth, Named, func(r *Row) Text { return Text(r.File) }),
		field("game", InBoth, Named, func(r *Row) int { return r.Game }),
		field("status", InBoth, Replayed, func(r *Row) string { return string(r.Status) }).oneOf("valid illegal unreadable"),
		field("errors", InCSV, Checked, func(r *Row) int { return r.number(sgf.Error) }),
		field("warnings", InCSV, Checked, func(r *Row) int { return r.number(sgf.Warning) }),
		field("problem", InCSV, Checked, (*Row).problem),
		field("width", InBoth, Read, func(r *Row) int { return r.Width }),
		field("height", InBoth, Read, func(r *Row) int { return r.Height }),
		field("black", InBoth, Read, func(r *Row) Text { return Text(r.Black) }),
		field("white", InBoth, Read, func(r *Row) Text { return Text(r.White) }),
		field("date", InBoth, Read, func(r *Row) Text { return Text(r.Date) }),
		field("rules", InBoth, Read, func(r *Row) string { return r.Rules }),
		field("komi", InBoth, Read, func(r *Row) float64 { return r.Komi }),
		field("handicap", InBoth, Read, func(r *Row) int { return r.Handicap }),
		field("moves", InBoth, Read, func(r *Row) int { return r.Moves }),
		field("recorded", InBoth, Read, func(r *Row) string { return r.Recorded.String() }).when(func(r *Row) bool { return r.Recorded.Kind != sgf.NoResult }),
		nested("findings", Replayed, (*Row).findingDetails),
		field("ending", InBoth, Scored, func(r *Row) string { return string(r.Report.Ending) }).when(func(r *Row) bool { return r.Report.Ending != "" }).
			oneOf("counted resigned timeout forfeit void unfinished"),
		field("dead_source", InCSV, Counted, func(r *Row) string { return string(r.Report.Source) }).oneOf("marks auto given engine none rules"),
		field("dead", InBoth, Counted, func(r *Row) []string { return r.Names(r.Report.Map.Dead()) }).inDetail((*Row).deadDetails),
		field("unsure", InCSV, Counted, func(r *Row) []string { return r.Names(r.Report.Unsure) }),
		field("winner_unsure", InCSV, Counted, func(r *Row) bool { return r.Report.WinnerUnsure }),
		field("open_dame", InBoth, Counted, func(r *Row) int { return r.Report.OpenDame }),
		field("added", InBoth, Counted, (*Row).Added).inDetail((*Row).addedDetails),
		field("matches_record", InBoth, Counted, func(r *Row) bool { return r.Report.Verdict == scoring.Matches }).when(isCompared),
		field("disagree", InCSV, Counted, func(r *Row) bool { return r.Report.Disagree() }),
		field("winner_changes", InCSV, Counted, func(r *Row) bool { return r.Report.WinnerChanges() }),
		field("differences", InBoth, Scored, (*Row).differences).inDetail((*Row).differenceDetails),
		nested("scores", Scored, (*Row).scoreDetails),
	}
	for _, column := range columns {
		fields = append(fields, scoreFields(column)...)
	}
	fields = append(fields,
		field("verdict", InBoth, Counted, func(r *Row) string { return r.Report.Verdict.String() }).when(isCompared).oneOf("matches doubtful contradicts"),
		field("verdict_rules", InBoth, Counted, func(r *Row) string { return r.Report.VerdictRules.Name }).when(isCompared),
		header("event", func(r *Row) string { return r.Event }),
		header("round", func(r *Row) string { return r.Round }),
		header("black_rank", func(r *Row) string { return r.BlackRank }).onScale(phrase.Rank),
		header("white_rank", func(r *Row) string { return r.WhiteRank }).onScale(phrase.Rank),
		header("place", func(r *Row) string { return r.Place }),
		field("year", InBoth, Described, func(r *Row) int { return r.Year }).when(func(r *Row) bool { return r.Year > 0 }),
		field("record_gap", InBoth, Counted, func(r *Row) float64 { return r.Report.RecordGap }).when(hasRecordedMargin).largestFirst(),
		field("seki", InBoth, Counted, (*Row).sekis).inDetail((*Row).sekiDetails).largestFirst(),
		field("confidence", InBoth, Counted, func(r *Row) float64 { return r.Report.Confidence }),
		field("record_chance", InBoth, Counted, func(r *Row) float64 { return r.Report.RecordChance }).when(isCompared),
		field("size", Nowhere, Read, (*Row).size).onScale(side),
		field("player", Nowhere, Read, (*Row).players),
		field("gap", Nowhere, Counted, (*Row).Gap).largestFirst(),
	)
	return slices.DeleteFunc(fields, func(f *Field) bool { return f.Needs.TakesCount() && len(columns) == 0 })
}

// These fields are printed only when a flag asks for them.
var (
	Suggestions = field("suggestions", InBoth, Replayed, (*Row).suggestions).inDetail((*Row).suggestionDetails)
	Ownership   = nested("ownership", Counted, (*Row).ownershipDetails)
)

func header(name string, text func(*Row) string) *Field {
	return field(name, InBoth, Described, func(r *Row) Text { return Text(text(r)) })
}

func hasRecordedMargin(r *Row) bool {
	_, counted := r.Recorded.Points()
	return counted && isCompared(r)
}

func (r *Row) size() string { return strconv.Itoa(r.Width) + "x" + strconv.Itoa(r.Height) }

// side is that of a square board.
func side(size string) (int, bool) {
	width, height, both := strings.Cut(size, "x")
	n, err := strconv.Atoi(width)
	return n, err == nil && (!both || width == height)
}

func (r *Row) players() Names {
	return slices.DeleteFunc(slices.Compact(Names{r.Black, r.White}), func(name string) bool { return name == "" })
}

func (r *Row) sekis() (sekis Clauses) {
	for _, stones := range r.Sekis() {
		sekis = append(sekis, strings.Join(r.Names(stones), " "))
	}
	return sekis
}

func (r *Row) suggestions() (messages Clauses) {
	for _, s := range r.Suggestions {
		messages = append(messages, s.Message)
	}
	return messages
}

func scoreFields(column Column) []*Field {
	prefix := column.Key()
	score := func(r *Row) *scoring.Score { return r.Score(&column) }
	return []*Field{
		field(prefix+"_result", InCSV, Counted, func(r *Row) string { return score(r).Result().String() }),
		field(prefix+"_margin", InCSV, Counted, func(r *Row) float64 { return score(r).Margin() }),
		field(prefix+"_legal", InCSV, Counted, func(r *Row) bool { return score(r).Legal }),
	}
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
func (r *Row) problem() Text {
	for _, severity := range []sgf.Severity{sgf.Error, sgf.Warning} {
		if f, found := r.First(severity); found {
			return Text(f.Code + ": " + f.Message)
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
