package query

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"kifu/internal/run/row"
	"kifu/rules"
)

// Kinds names the expressions that --only takes. --where knows them too.
var Kinds = map[string]string{
	"problems":    `status != "valid" || errors > 0 || warnings > 0`,
	"disagree":    `disagree`,
	"winner":      `winner_changes`,
	"matches":     `verdict == "matches"`,
	"doubtful":    `verdict == "doubtful"`,
	"contradicts": `verdict == "contradicts"`,
	"unsure":      `unsure > 0`,
	"seki":        `seki > 0`,
}

// KindNames lists the kinds that --only takes. A run that counts games has more of them.
func KindNames(counting bool) []string {
	if !counting {
		return []string{"problems"}
	}
	return slices.Sorted(maps.Keys(Kinds))
}

// AnyOf is the expression for the games of any of some kinds.
func AnyOf(kinds ...string) string { return strings.Join(kinds, " || ") }

// Test is an expression of kifu's own, which is compiled when it is first used.
func Test(text string) func(*row.Row) bool {
	compiled := sync.OnceValue(func() *Where {
		where, err := Compile(text, row.NewCatalog(row.Columns([]rules.Ruleset{{}})))
		if err != nil {
			panic(err)
		}
		return where
	})
	return func(r *row.Row) bool { return compiled().Is(r) }
}

// Is is Selects for an expression that cannot fail.
func (w *Where) Is(r *row.Row) bool {
	is, _ := w.Selects(r)
	return is
}
