package referee

import (
	"slices"
	"strings"

	"kifu/scoring"
	"kifu/sgf"
)

func isCompared(r *Row) bool { return r.Report.Verdict != scoring.NotCompared }

// Fields returns the fields of a run, in the order of CSV. columns is empty if games are not counted.
// New columns go last, since some programs find them by position.
func Fields(columns []Column) []*Field {
	fields := []*Field{
		field("file", InBoth, Named, func(r *Row) Text { return Text(r.File) }),
		field("game", InBoth, Named, func(r *Row) int { return r.Game }),
		field("status", InBoth, Replayed, func(r *Row) string { return string(r.Status) }),
		field("errors", InCSV, Replayed, func(r *Row) int { return r.number(sgf.Error) }),
		field("warnings", InCSV, Replayed, func(r *Row) int { return r.number(sgf.Warning) }),
		field("problem", InCSV, Replayed, (*Row).problem),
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
		field("ending", InBoth, Scored, func(r *Row) string { return string(r.Report.Ending) }).when(func(r *Row) bool { return r.Report.Ending != "" }),
		field("dead_source", InCSV, Counted, func(r *Row) string { return string(r.Report.Source) }),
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
		field("verdict", InBoth, Counted, func(r *Row) string { return r.Report.Verdict.String() }).when(isCompared),
		field("verdict_rules", InBoth, Counted, func(r *Row) string { return r.Report.VerdictRules.Name }).when(isCompared),
	)
	return slices.DeleteFunc(fields, func(f *Field) bool { return f.Needs.takesCount() && len(columns) == 0 })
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
