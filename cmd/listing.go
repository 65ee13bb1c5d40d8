package cmd

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kifu/internal/output"
	"kifu/internal/output/html"
	"kifu/internal/run"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/scoring"
	"kifu/sgf"
)

// listing is a run that prints a row for each game: validate, score or compare.
type listing struct {
	inputs
	report
	selection
	by, fields    []string
	strict, check bool

	// forPeople makes the command's own format.
	forPeople func(output.Options) output.Format
	// groups is set by --by, and ranking otherwise by --sort.
	groups  *output.Groups
	ranking *query.Ranking[*row.Row]
}

func (l *listing) addFlags(c *cobra.Command, formats []string, counts bool) {
	l.inputs.addFlags(c, true)
	l.report.addFlags(c, formats)
	l.selection.addFlags(c, counts)
	flags := c.Flags()
	usage := "print a row for each group of games that agree in these `FIELDS` or expressions, such as year"
	flags.StringArrayVar(&l.by, "by", nil, usage)
	flags.StringSliceVar(&l.fields, "fields", nil, "also print these `FIELDS` or SGF properties, such as event,TM")
	flags.BoolVar(&l.strict, "strict", false, "exit 1 on warnings too")
	flags.BoolVarP(&l.Verbose, "verbose", "v", false, "show every finding, notes included")
}

// prepare is called after the inputs are prepared, and after Rules is set. extra holds the fields that flags ask for.
func (l *listing) prepare(extra ...*row.Field) error {
	if err := cmp.Or(l.settleFormat(l.given), l.selection.prepare(l.Rules, l.changed, extra...)); err != nil {
		return err
	}
	l.Catalog = l.catalog
	l.Selects = l.compiled != nil
	l.Filtered = l.Selects || len(l.only)+len(l.sort) > 0
	for _, name := range l.fields {
		f, err := l.field("fields", name)
		if err != nil {
			return err
		}
		l.catalog.Show(f, row.InBoth|row.InTables)
	}
	l.ignores(l.Format == "csv", "in csv", "verbose")
	l.ignores(l.summary, "with --summary", "by", "only", "sort", "limit", "fields")
	l.ignores(l.by != nil && l.Format != "html", "with --by", "fields")
	l.ignores(slices.Contains(pictureFormats, l.Format), "in a picture", "by", "summary", "fields")
	switch {
	case slices.Contains(pictureFormats, l.Format):
		return l.prepareRanking()
	case l.summary:
		l.picked, l.limit = nil, 0
		return nil
	case l.by != nil:
		return l.prepareGroups()
	}
	return l.prepareRanking()
}

func (l *listing) prepareGroups() error {
	var by []*row.Field
	for _, text := range query.SplitList(strings.Join(l.by, ",")) {
		f, err := l.value("by", text)
		if err != nil {
			return err
		}
		by = append(by, f)
	}
	grouping := query.NewGrouping(by, l.Rules)
	if l.sort == nil && len(by) == 1 && grouping.IsStandings() && !l.ForPrograms() {
		l.sort = []string{"wins", "draws", "+losses"}
	}
	if grouping.IsStandings() {
		l.catalog.Find("round") // it tells a game that is counted twice
	}
	keys, err := factKeys(&l.selection, grouping.Facts())
	l.groups = &output.Groups{Grouping: grouping, Keys: keys, Limit: int(l.limit)}
	l.limit = 0 // it is of the groups
	return err
}

func (l *listing) prepareRanking() error {
	order, err := keys(&l.selection, func(r *row.Row) *row.Row { return r })
	if order == nil {
		return err
	}
	l.ranking = &query.Ranking[*row.Row]{Keys: order, Limit: int(l.limit)}
	for _, k := range order {
		if f := l.catalog.Find(k.Name); f != nil && !output.HasColumn(f, len(l.Rules) > 0) {
			l.catalog.Show(f, row.InTables)
		}
	}
	return nil
}

func (l *listing) newFormat() output.Format {
	if l.groups != nil {
		l.groups.Options = l.Options
	}
	switch {
	case l.Format == "html":
		page := html.NewPage(l.Options)
		page.Groups = l.groups
		page.TotalsAlone = l.summary
		return page
	case slices.Contains(pictureFormats, l.Format):
		return &output.Handout{Options: l.Options}
	case l.summary:
		return output.Totals{Options: l.Options}
	case l.groups != nil:
		return l.groups
	case l.ForPrograms():
		return output.NewGames(l.Options)
	}
	return l.forPeople(l.Options)
}

func (l *listing) fails(r *row.Row) bool {
	return r.Has(sgf.Error) || l.strict && r.Has(sgf.Warning) || l.check && r.Report.Verdict == scoring.Contradicts
}

// run has the referee make a row of every game, in batches of a size, and prints it.
func (l *listing) run(ctx context.Context, r row.Referee, size int) error {
	to, err := l.open(&l.inputs)
	if err != nil {
		return err
	}
	defer to.discard()
	r.Steps = l.Format == "html" && !l.summary
	r.Scenes = r.Scenes || r.Steps
	r.Fingerprints = r.Steps
	p := printer{
		listing: l,
		to:      to,
		format:  l.newFormat(),
		summed:  totals.NewSummary(l.Rules),
	}
	err = each(ctx, &l.inputs, run.Task[*row.Row]{Size: size, Work: r.Row, Take: p.take, Idle: p.flush})
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	return p.end(err != nil)
}
