package output

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"kifu/internal/words"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// Label names the game: its file, and its number if it is not the first.
func (r *Row) Label() string {
	if r.Game > 1 {
		return r.File + " #" + strconv.Itoa(r.Game)
	}
	return r.File
}

// Players is "Black - White", by name where the record has names.
func (r *Row) Players() string { return cmp.Or(r.Black, "Black") + " - " + cmp.Or(r.White, "White") }

// Terms describes the board, the length and the komi.
func (r *Row) Terms() string {
	terms := fmt.Sprintf("%dx%d, %s", r.Width, r.Height, words.Plural(r.Moves, "move"))
	if r.Handicap > 0 {
		terms += fmt.Sprintf(", handicap %d", r.Handicap)
	}
	if r.KomiAssumed {
		return terms + ", no komi recorded"
	}
	return terms + ", komi " + words.Number(r.Komi)
}

// Names spells points.
func (r *Row) Names(points []rules.Point) []string {
	names := make([]string, len(points))
	for i, p := range points {
		names[i] = p.Name(r.Height)
	}
	return names
}

func (r *Row) moveName(m rules.Move) string {
	if m.Pass {
		return "pass"
	}
	return m.Point.Name(r.Height)
}

// Remarks lists what a reader of the row should know, the gravest first.
func (r *Row) Remarks() []string {
	var remarks []string
	add := func(when bool, remark string) {
		if when {
			remarks = append(remarks, remark)
		}
	}
	if f, found := r.First(sgf.Error); found && r.Status != sgf.Valid {
		add(true, string(r.Status)+": "+f.Code)
	} else {
		add(found, f.Code+" failed")
		add(r.Status == sgf.Unreadable, "unreadable")
	}
	if r.Report == nil {
		return remarks
	}
	ending := r.Report.Ending
	if !r.Counted() {
		add(ending != "" && ending != scoring.Counted, string(ending))
		return remarks
	}
	add(ending == scoring.Unfinished && len(r.Report.Added) == 0, "unfinished, as it stands")
	add(ending == scoring.Unfinished && len(r.Report.Added) > 0, "unfinished")
	add(r.endedEarly(), string(ending)+", estimate")
	add(r.Report.WinnerChanges(), "winner changes")
	add(r.Report.Verdict == scoring.Contradicts, "contradicts record")
	add(r.Report.Verdict == scoring.Doubtful, "may contradict record")
	add(r.Report.WinnerUnsure, "winner unsure")
	// On a board that is not finished, no winner stands.
	add(len(r.Report.Unsure) > 0 && !r.Report.WinnerUnsure && ending == scoring.Counted, "unsure, winner stands")
	add(r.Report.OpenDame > 0 && ending == scoring.Counted, strconv.Itoa(r.Report.OpenDame)+" dame open")
	add(len(r.Report.Added) > 0, words.Plural(len(r.Report.Added), "move")+" added")
	return remarks
}

// Describe words a finding as compilers do.
func (r *Row) Describe(f sgf.Finding) string {
	var line strings.Builder
	line.WriteString(r.File)
	if f.Line > 0 {
		fmt.Fprintf(&line, ":%d:%d", f.Line, f.Column)
	}
	fmt.Fprintf(&line, ": %s: ", f.Severity)
	if r.Game > 1 {
		fmt.Fprintf(&line, "game %d: ", r.Game)
	}
	fmt.Fprintf(&line, "%s [%s]", f.Message, f.Code)
	return line.String()
}
