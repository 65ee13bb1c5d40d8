package cmd

import (
	"slices"
	"strings"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/record/words"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/sgf"
)

// selection holds the flags that say which games are taken, and in what order.
type selection struct {
	where, only, sort []string
	limit             decimal

	// kinds lists what --only takes.
	kinds   []string
	catalog *row.Catalog
	// compiled is --where, and picked is --only. Either may be nil.
	compiled query.All
	picked   *query.Where
}

func (s *selection) addFlags(c *cobra.Command, counts bool, ownKinds ...string) {
	flags := c.Flags()
	s.kinds = append(query.KindNames(counts), ownKinds...)
	s.addWhereAndLimit(c)
	flags.StringSliceVar(&s.only, "only", nil, "take only the games of any of these kinds: "+strings.Join(s.kinds, ", "))
	usage := "sort by these `FIELDS` or expressions; -FIELD has the largest first, and +FIELD the smallest"
	flags.StringArrayVar(&s.sort, "sort", nil, usage)
	complete(c, "only", s.kinds)
}

func (s *selection) addWhereAndLimit(c *cobra.Command) {
	usage := "take only the games for which every `EXPR` is true, such as 'size == 9 && year >= 2000'"
	c.Flags().StringArrayVar(&s.where, "where", nil, usage)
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
	if err == nil {
		s.compiled, err = s.compileAll("where", s.where)
	}
	return err
}

func (s *selection) compileAll(flag string, texts []string) (all query.All, err error) {
	for _, text := range texts {
		compiled, err := s.compile(flag, text)
		if err != nil {
			return nil, err
		}
		all = append(all, compiled)
	}
	return all, nil
}

func (s *selection) compile(flag, text string) (*query.Where, error) {
	compiled, err := query.Compile(text, s.catalog)
	if err != nil {
		return nil, eris.Errorf("--%s: %s\n%s", flag, err, s.fieldList())
	}
	return compiled, nil
}

// referee returns a Referee that finds out what the selection needs.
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

var plainWord = words.Pattern(`^[\pL\d_]*$`)

// value reads a field, or an expression over fields.
func (s *selection) value(flag, text string) (*row.Field, error) {
	isKind := query.Kinds[text] != ""
	if s.catalog.Find(text) != nil || plainWord().MatchString(text) && !isKind {
		return s.field(flag, text)
	}
	f, err := query.Value(text, s.catalog)
	if err != nil {
		return nil, eris.Errorf("--%s: %s\n%s", flag, err, s.fieldList())
	}
	return f, nil
}

func (s *selection) sortKeys() (keys []string) {
	for _, list := range s.sort {
		keys = append(keys, query.SplitList(list)...)
	}
	return keys
}

// keys reads --sort as fields of the game that each T stands for.
func keys[T any](s *selection, gameOf func(T) *row.Row) ([]query.Key[T], error) {
	return query.Keys(s.sortKeys(), func(name string) (row.Fact[T], error) {
		f, err := s.value("sort", name)
		if err != nil {
			return row.Fact[T]{}, err
		}
		of := func(item T) any { return f.Of(gameOf(item)) }
		return row.Fact[T]{Name: f.Name, Type: f.Type, Of: of, LargestFirst: f.LargestFirst}, nil
	})
}

// factKeys reads --sort as the facts of something other than games.
func factKeys[T any](s *selection, facts row.Facts[T]) ([]query.Key[T], error) {
	return query.Keys(s.sortKeys(), func(name string) (row.Fact[T], error) {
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
