package output

import (
	"bytes"
	"strings"

	"kifu/internal/output/table"
	"kifu/internal/record/words"
	"kifu/internal/run/row"
	"kifu/rules"
)

var (
	countings     = map[rules.Counting]string{rules.Territory: "territory", rules.Area: "area"}
	compensations = map[rules.Compensation]string{
		rules.NoCompensation:          "0",
		rules.PointPerStone:           "N",
		rules.PointPerStoneAfterFirst: "N-1",
	}
)

var ruleFacts = row.Facts[rules.Ruleset]{
	{Name: "name", Of: func(r rules.Ruleset) any { return r.Name }},
	{Name: "repetition", Of: func(r rules.Ruleset) any { return r.Ko.String() }},
	{Name: "self_capture", Of: func(r rules.Ruleset) any { return r.SelfCapture }},
	{Name: "counting", Of: func(r rules.Ruleset) any { return countings[r.Counting] }},
	{Name: "pass_stones", Of: func(r rules.Ruleset) any { return r.PassStones }},
	{Name: "seki_points", Of: func(r rules.Ruleset) any { return r.SekiPoints }},
	{Name: "all_alive", Of: func(r rules.Ruleset) any { return r.AllAlive }},
	{Name: "komi", Of: func(r rules.Ruleset) any { return r.Komi }},
	{Name: "handicap_komi", Of: func(r rules.Ruleset) any { return r.HandicapKomi }},
	{Name: "compensation", Of: func(r rules.Ruleset) any { return compensations[r.Compensation] }},
	{Name: "group_tax", Of: func(r rules.Ruleset) any { return r.GroupTax }},
	{Name: "button", Of: func(r rules.Ruleset) any { return r.Button }},
	{Name: "black_wins_ties", Of: func(r rules.Ruleset) any { return r.BlackWinsTies }},
}

// PrintRules prints the rule sets side by side.
func (o Options) PrintRules(out *bytes.Buffer) {
	var sets []row.Object
	for _, r := range rules.All() {
		sets = append(sets, ruleFacts.Of(r))
	}
	switch {
	case o.Format == "json":
		AppendJSON(out, sets)
		out.WriteByte('\n')
	case o.ForPrograms():
		rows := o.newStream("", ruleFacts.Names())
		for _, set := range sets {
			rows.add(out, set)
		}
	default:
		o.Tables(out, ruleTables()...)
	}
}

func ruleTables() []*table.Table {
	play := &table.Table{Columns: []table.Column{{Title: "Play"}, {Title: "Repetition"}, {Title: "Self-capture"}}}
	count := &table.Table{
		Columns: []table.Column{
			{Title: "Count"},
			{Title: "By"},
			{Title: "Seki points"},
			{Title: "Komi"},
			{Title: "Handicap"},
			{Title: "Also"},
		},
		Note: "Komi: even / handicap game, if none is recorded. Handicap: White's for N stones.",
	}
	yes := map[bool]string{true: "yes", false: "no"}
	for _, r := range rules.All() {
		var also []string
		for _, axis := range []struct {
			holds bool
			name  string
		}{
			{r.PassStones, "pass stones"}, {r.AllAlive, "none dead"}, {r.GroupTax, "group tax"},
			{r.Button, "button"}, {r.BlackWinsTies, "ties to Black"},
		} {
			if axis.holds {
				also = append(also, axis.name)
			}
		}
		komi := words.Number(r.Komi) + " / " + words.Number(r.HandicapKomi)
		play.Rows = append(play.Rows, []string{r.Name, r.Ko.String(), yes[r.SelfCapture]})
		count.Rows = append(
			count.Rows,
			[]string{
				r.Name,
				countings[r.Counting],
				yes[r.SekiPoints],
				komi,
				compensations[r.Compensation],
				strings.Join(also, ", "),
			},
		)
	}
	return []*table.Table{play, count}
}
