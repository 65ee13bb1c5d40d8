package cmd

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/output"
	"kifu/internal/output/html"
	"kifu/internal/output/table"
	"kifu/internal/run"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/entry"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/scoring"
	"kifu/sgf"
)

type duplicatesOptions struct {
	inputs
	report
	selection

	rows    row.Referee
	finder  *duplicates.Finder
	summed  duplicates.Summary
	onlyNew bool
	// unreadable holds the name and the fault of each such record, for the page.
	unreadable [][]string
}

// newKind is the --only of the games that the first PATH lacks.
const newKind = "new"

func newDuplicates(s streams) *cobra.Command {
	o := new(duplicatesOptions)
	o.streams = s
	c := &cobra.Command{
		Use:   "duplicates PATH...",
		Short: "Find the records that hold one game",
		Long: `Group the records that hold one game, even if turned, mirrored, cut short or
different in a few moves, and say how each differs from the fullest.`,
		Example: `  kifu duplicates old/ new.zip
  kifu duplicates old/ new.zip --only new
  kifu duplicates archive/ --sort conflicts --limit 20
  kifu duplicates archive/ --where 'year >= 2000' --output copies.csv`,
		Annotations: commonFlags("sort limit output"),
		RunE:        func(c *cobra.Command, paths []string) error { return o.search(c.Context(), paths) },
	}
	o.inputs.addFlags(c, true)
	o.report.addFlags(c, formats)
	o.selection.addFlags(c, true, newKind)
	return c
}

// described is a game, and its Copy if it is to be compared.
type described struct {
	*row.Row
	copy *duplicates.Copy
}

func (o *duplicatesOptions) search(ctx context.Context, paths []string) error {
	o.onlyNew = slices.Contains(o.only, newKind)
	if o.onlyNew && (len(o.only) > 1 || len(paths) < 2 && o.filesFrom == "") {
		return eris.New("--only new goes alone, and needs two PATHs or more: the games that you have, and then the others")
	}
	if o.onlyNew {
		o.only = nil
	}
	err := cmp.Or(
		o.inputs.prepare(paths),
		o.settleFormat(o.given),
		o.selection.prepare(row.Columns(usualRules), o.changed),
	)
	if err != nil {
		return err
	}
	keys, err := factKeys(&o.selection, duplicates.SortFacts())
	if err != nil {
		return err
	}
	o.ignores(o.summary, "with --summary", "sort", "limit")
	to, err := o.open(&o.inputs)
	if err != nil {
		return err
	}
	defer to.discard()
	o.finder, err = duplicates.NewFinder(false)
	if err != nil {
		return eris.Wrap(err, noTemporaryFile)
	}
	defer o.finder.Close()
	if err := o.read(ctx); err != nil {
		return err
	}
	if err := o.print(to, keys); err != nil {
		return err
	}
	o.reportPassedOver()
	return o.conclude(o.summed.Unreadable > 0)
}

const noTemporaryFile = "cannot keep the games in a temporary file"

func (o *duplicatesOptions) read(ctx context.Context) error {
	o.rows = o.referee(o.ignore)
	size := quickBatch
	if o.needsCount() {
		o.rows.Options = func(int) scoring.Options { return scoring.Options{} }
		size = countingBatch
	}
	err := each(ctx, &o.inputs, run.Task[*described]{Size: size, Work: o.work, Take: o.take})
	if err == nil {
		err = o.finder.Compare(ctx)
	}
	if errors.Is(err, context.Canceled) {
		o.reportInterruption()
	}
	return err
}

func (o *duplicatesOptions) work(worker int, game entry.Game) *described {
	d := &described{Row: o.rows.Row(worker, game)}
	if d.Status != sgf.Unreadable && !d.PassedOver && o.picks(d.Row) {
		d.copy = duplicates.NewCopy(d.Row, game)
	}
	return d
}

func (o *duplicatesOptions) take(game *described) error {
	switch {
	case game.copy != nil:
		o.summed.Games++
		return eris.Wrap(o.finder.Add(game.copy), noTemporaryFile)
	case game.Status == sgf.Unreadable:
		o.summed.Games++
		if f, found := game.First(sgf.Error); found {
			o.summed.Unreadable++
			o.progress.Complain(game.Describe(f))
			if o.Format == "html" {
				o.unreadable = append(o.unreadable, []string{game.Label(), f.Message})
			}
		}
	default:
		o.summed.PassedOver++
	}
	return nil
}

func (o *duplicatesOptions) print(to *destination, keys []query.Key[*duplicates.Group]) error {
	format, page := &output.Duplicates{Options: o.Options, TotalsAlone: o.summary}, html.NewPage(o.Options)
	if o.Format == "html" {
		format.Page = page.AddTable
	}
	ranking := &query.Ranking[*duplicates.Group]{Keys: keys, Limit: int(o.limit)}
	groups, listed := o.finder.Groups, 0
	if o.onlyNew {
		groups = o.finder.NewGames
		o.summed.New = &listed
	}
	err := groups(func(g *duplicates.Group) error {
		o.summed.Add(g)
		listed++
		switch {
		case keys != nil:
			ranking.Add(g)
		case o.limit == 0 || listed <= int(o.limit):
			format.Group(&to.buffer, g)
			to.flushIfFull()
		}
		return to.err
	})
	if err != nil {
		return err
	}
	for _, g := range ranking.Sorted() {
		format.Group(&to.buffer, g)
		to.flushIfFull()
	}
	o.summed.PassedOver += o.games.PassedOver
	format.End(&to.buffer, o.summed.Totals())
	if o.Format == "html" {
		if o.unreadable != nil {
			page.AddTable(&table.Table{Title: "Unreadable", Columns: []table.Column{{Title: "Record"}, {Title: "Fault"}},
				Rows: o.unreadable})
		}
		page.Close(&to.buffer, o.summed.Totals(), nil)
	}
	return to.commit("")
}
