package cmd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/run/referee"
	"kifu/sgf"
)

// selection holds the flags that say which games are taken, and in what order.
type selection struct {
	where      string
	only, sort []string
	limit      decimal

	// kinds lists what --only takes.
	kinds    []string
	catalog  *referee.Catalog
	compiled *referee.Where
	// passedOver counts the games that --where does not select. untested says that it could not be asked about one.
	passedOver int
	untested   bool
}

func (s *selection) addFlags(c *cobra.Command, counts bool) {
	flags := c.Flags()
	s.kinds = referee.KindNames(counts)
	flags.StringVar(&s.where, "where", "", "take only the games for which `EXPR` is true, such as 'size == 9 && year >= 2000'")
	flags.StringSliceVar(&s.only, "only", nil, "take only the games of any of these kinds: "+strings.Join(s.kinds, ", "))
	flags.StringSliceVar(&s.sort, "sort", nil, "sort by these `FIELDS`; -FIELD has the largest first, and +FIELD the smallest")
	flags.Var(&s.limit, "limit", "take only the first `N`")
	complete(c, "only", s.kinds)
}

// prepare takes the rule sets that games can be counted under.
func (s *selection) prepare(columns []referee.Column, changed func(string) bool) error {
	s.catalog = referee.NewCatalog(columns)
	if changed("limit") && s.limit < 1 {
		return eris.New("--limit must be 1 or more")
	}
	if err := choose("only", s.kinds, s.only...); err != nil || !changed("where") {
		return err
	}
	compiled, err := s.catalog.Where(s.where)
	if err != nil {
		return eris.Errorf("--where: %s\n%s", err, s.fieldList())
	}
	s.compiled = compiled
	return nil
}

func (s *selection) fieldList() string {
	list := "the fields are " + strings.Join(s.catalog.Names(), ", ") + ", and any SGF property, such as TM"
	if !slices.Contains(s.catalog.Names(), "verdict") {
		list += "; score, compare and export have those of the count too"
	}
	return list
}

func (s *selection) field(flag, name string) (*referee.Field, error) {
	if f := s.catalog.Find(strings.TrimSpace(name)); f != nil {
		return f, nil
	}
	return nil, eris.Errorf("--%s: %q is not known%s\n%s", flag, name, didYouMean(name, s.catalog.Names()), s.fieldList())
}

// keys reads --sort as fields of a game.
func (s *selection) keys() (keys []referee.Key, err error) {
	for _, text := range s.sort {
		name, direction := referee.ParseKey(text)
		f, err := s.field("sort", name)
		if err != nil {
			return nil, err
		}
		keys = append(keys, referee.Key{Field: f, Direction: direction})
	}
	return keys, nil
}

// columnKeys reads --sort as columns of something other than games.
func (s *selection) columnKeys(names []string) (keys []referee.ColumnKey, err error) {
	for _, text := range s.sort {
		name, direction := referee.ParseKey(text)
		if !slices.Contains(names, name) {
			return nil, unknown("sort", name, names)
		}
		keys = append(keys, referee.ColumnKey{Column: slices.Index(names, name), Direction: direction})
	}
	return keys, nil
}

// needsCount reports whether games must be counted to be selected and sorted.
func (s *selection) needsCount() bool {
	return s.catalog.Needs.TakesCount() || slices.ContainsFunc(s.only, func(kind string) bool { return !slices.Contains(referee.KindNames(false), kind) })
}

func (s *selection) picks(row *referee.Row) bool { return len(s.only) == 0 || row.IsAny(s.only) }

// passesOver counts a game that --where does not select, and returns what must be said if that is because it could not be asked.
func (s *selection) passesOver(row *referee.Row) (passed bool, complaint string) {
	if !row.PassedOver {
		return false, ""
	}
	s.passedOver++
	if f, found := row.First(sgf.Error); found && row.Status == sgf.Unreadable {
		complaint = row.Describe(f)
	}
	if row.WhereErr != nil {
		cause, _, _ := strings.Cut(row.WhereErr.Error(), "\n")
		complaint = cmp.Or(complaint, row.Label()+": --where: "+cause)
	}
	s.untested = s.untested || complaint != ""
	return true, complaint
}
