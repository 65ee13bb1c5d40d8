package cmd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/sgf"
)

// selection holds the flags that say which games are taken, and in what order.
type selection struct {
	where      string
	only, sort []string
	limit      decimal

	// kinds lists what --only takes.
	kinds   []string
	catalog *row.Catalog
	// compiled is --where, and picked is --only. Either may be nil.
	compiled, picked *query.Where
	// passedOver counts the games that --where does not select. untested says that it could not be asked about one.
	passedOver int
	untested   bool
}

func (s *selection) addFlags(c *cobra.Command, counts bool, ownKinds ...string) {
	flags := c.Flags()
	s.kinds = append(query.KindNames(counts), ownKinds...)
	s.addWhereAndLimit(c)
	flags.StringSliceVar(&s.only, "only", nil, "take only the games of any of these kinds: "+strings.Join(s.kinds, ", "))
	flags.StringSliceVar(
		&s.sort,
		"sort",
		nil,
		"sort by these `FIELDS`; -FIELD has the largest first, and +FIELD the smallest",
	)
	complete(c, "only", s.kinds)
}

func (s *selection) addWhereAndLimit(c *cobra.Command) {
	c.Flags().
		StringVar(&s.where, "where", "", "take only the games for which `EXPR` is true, such as 'size == 9 && year >= 2000'")
	c.Flags().Var(&s.limit, "limit", "take only the first `N`")
}

// prepare takes the rule sets that games can be counted under, and the fields that flags ask for.
func (s *selection) prepare(columns []row.Column, changed func(string) bool, extra ...*row.Field) (err error) {
	s.catalog = row.NewCatalog(columns)
	s.catalog.Fields = append(s.catalog.Fields, extra...)
	if changed("limit") && s.limit < 1 {
		return eris.New("--limit must be 1 or more")
	}
	err = choose("only", s.kinds, s.only...)
	if err == nil && s.only != nil {
		s.picked, err = s.compile("only", query.AnyOf(s.only...))
	}
	if err == nil && changed("where") {
		s.compiled, err = s.compile("where", s.where)
	}
	return err
}

func (s *selection) compile(flag, text string) (*query.Where, error) {
	compiled, err := query.Compile(text, s.catalog)
	if err != nil {
		return nil, eris.Errorf("--%s: %s\n%s", flag, err, s.fieldList())
	}
	return compiled, nil
}

// referee returns one that finds out what the selection needs.
func (s *selection) referee(ignore []string) row.Referee {
	r := row.Referee{Replay: sgf.ReplayOptions{Ignore: ignore}, Catalog: s.catalog}
	if s.compiled != nil {
		r.Where = s.compiled
	}
	return r
}

func (s *selection) fieldList() string {
	list := "the fields are " + strings.Join(s.catalog.Names(), ", ") + ", and any SGF property, such as TM"
	if !slices.Contains(s.catalog.Names(), "verdict") {
		list += "; score, compare and export have those of the count too"
	}
	return list
}

func (s *selection) field(flag, name string) (*row.Field, error) {
	if f := s.catalog.Find(strings.TrimSpace(name)); f != nil {
		return f, nil
	}
	return nil, eris.Errorf("--%s: %q is not known%s\n%s", flag, name, didYouMean(name, s.catalog.Names()), s.fieldList())
}

// keys reads --sort as fields of the game that each T stands for.
func keys[T any](s *selection, gameOf func(T) *row.Row) ([]query.Key[T], error) {
	return query.Keys(s.sort, func(name string) (row.Fact[T], error) {
		f, err := s.field("sort", name)
		if err != nil {
			return row.Fact[T]{}, err
		}
		of := func(item T) any { return f.Of(gameOf(item)) }
		return row.Fact[T]{Name: f.Name, Type: f.Type, Of: of, LargestFirst: f.LargestFirst}, nil
	})
}

// factKeys reads --sort as the facts of something other than games.
func factKeys[T any](s *selection, facts row.Facts[T]) ([]query.Key[T], error) {
	return query.Keys(s.sort, func(name string) (row.Fact[T], error) {
		i := slices.Index(facts.Names(), name)
		if i < 0 {
			return row.Fact[T]{}, unknown("sort", name, facts.Names())
		}
		return facts[i], nil
	})
}

// needsCount reports whether games must be counted to be selected and sorted.
func (s *selection) needsCount() bool { return s.catalog.Needs.TakesCount() }

func (s *selection) picks(r *row.Row) bool { return s.picked == nil || s.picked.Is(r) }

// passesOver counts a game that --where does not select, and returns what must be said if that is because it could not
// be asked.
func (s *selection) passesOver(r *row.Row) (passed bool, complaint string) {
	if !r.PassedOver {
		return false, ""
	}
	s.passedOver++
	if f, found := r.First(sgf.Error); found && r.Status == sgf.Unreadable {
		complaint = r.Describe(f)
	}
	if r.WhereErr != nil {
		cause, _, _ := strings.Cut(r.WhereErr.Error(), "\n")
		complaint = cmp.Or(complaint, r.Label()+": --where: "+cause)
	}
	s.untested = s.untested || complaint != ""
	return true, complaint
}
