package sgf

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"

	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/internal/record/write"
	"kifu/rules"
)

// WriteOptions adjusts Write.
type WriteOptions struct {
	// BlackMarks and WhiteMarks, if either has a point, replace TB and TW at the end of the main line.
	BlackMarks, WhiteMarks []rules.Point
	// Judged signs those marks as kifu's opinion, which a count sets aside.
	// New marks or moves take the place of signed marks, and of the moves that kifu added with them.
	Judged bool
	// Resumed holds moves that the players made after the end of the record, to append to its main line.
	Resumed []rules.Move
	// Added holds moves to append to the main line, before the marks. The first gets a comment that says so.
	Added []rules.Move
	// NoComments leaves out every remark: C, GC, N, the text around and between the nodes, and the values that
	// only a comment could hold. NoVariations leaves out all but the main line.
	NoComments, NoVariations bool
	// Kept, if set, is told of each value that goes into a comment because its property cannot hold it.
	Kept func(value string)
}

// Write writes the game as FF[4] in UTF-8, with its faults of syntax repaired and its dialect normalised.
// Comments, variations and unknown properties are kept, and what could not be read goes into a comment.
func (r *Record) Write(out io.Writer, options WriteOptions) error {
	if !r.Readable() || len(r.game.Nodes) == 0 {
		return errors.New("an unreadable record cannot be written")
	}
	terms := slices.Concat([]write.Term{r.rulesTerm(), r.komiTerm()}, r.handicapTerms(), r.resultTerms())
	record := write.Record{Game: &r.game, Dialect: r.dialect, Terms: terms, Implied: r.implied}
	return write.SGF(out, record, write.Options(options))
}

// ruleNames are the spellings of RU that other programs know best.
var ruleNames = map[string]string{"japanese": "Japanese", "chinese": "Chinese", "korean": "Korean"}

// RulesName spells a rule set for RU.
func RulesName(set rules.Ruleset) string { return cmp.Or(ruleNames[set.Name], set.Name) }

func (r *Record) rulesTerm() write.Term {
	h := &r.game.Header
	if _, named := rules.Lookup(h.Text(syntax.RU)); named || r.RulesAssumed {
		return write.Term{ID: syntax.RU, Text: r.game.EscapedText(h.Value(syntax.RU))}
	}
	// The set comes from the dialect, whose signs are not all written.
	return write.Term{ID: syntax.RU, Text: RulesName(r.Rules), SaysLess: true}
}

func (r *Record) komiTerm() write.Term {
	if !r.StatesKomi() {
		return write.Term{ID: syntax.KM, SaysLess: true}
	}
	_, isNumber := phrase.Number(r.game.Header.Text(syntax.KM))
	return write.Term{ID: syntax.KM, Text: words.Number(r.Komi), SaysLess: !isNumber}
}

// handicapTerms writes a handicap of one as KG, since HA starts at two.
func (r *Record) handicapTerms() []write.Term {
	stones, isNumber := phrase.Whole(r.game.Header.Text(syntax.HA))
	usual := write.Term{ID: syntax.HA, SaysLess: !isNumber || stones != 0 && stones != r.Handicap}
	single := write.Term{ID: syntax.KG}
	switch {
	case r.Handicap == 1:
		single.Text = "1"
	case r.Handicap > 1:
		usual.Text = strconv.Itoa(r.Handicap)
	}
	return []write.Term{usual, single}
}

// resultTerms repeats an estimated result in KE, since RE has no mark for an estimate.
func (r *Record) resultTerms() []write.Term {
	text := r.game.Header.Text(syntax.RE)
	_, isStandard := standardResult(text)
	result := write.Term{ID: syntax.RE, Text: r.Result.String(), SaysLess: !isStandard}
	estimate := write.Term{ID: syntax.KE}
	switch {
	case r.Result.Kind == NoResult && text != "":
		result.Text, result.SaysLess = "?", text != "?"
	case r.Result.Estimate:
		estimate.Text, result.SaysLess = result.Text, text != result.Text
	}
	return []write.Term{result, estimate}
}
