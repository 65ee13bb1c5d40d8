package cmd

import (
	"cmp"
	"context"
	"errors"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/output/html"
	"kifu/internal/run"
	"kifu/internal/run/audit"
	"kifu/internal/run/fixes"
	"kifu/internal/run/input"
	"kifu/internal/run/results"
	"kifu/internal/run/totals"
)

type auditOptions struct {
	inputs
	report
	selection
	counting          counting
	baseline, results string
	require           []string
	examiner          audit.Examiner

	list *audit.List
}

func newAudit(s streams) *cobra.Command {
	o := new(auditOptions)
	o.streams = s
	c := &cobra.Command{
		Use:   "audit PATH...",
		Short: "List all that is wrong with an archive, the gravest first",
		Long: `List unreadable and illegal records, headers that cannot be right, results that
the game does not bear out, and what the other records or a table of results
give away. Where kifu has a fix, it proposes one for export --apply. Exit 1 if
anything is listed.`,
		Example: `  kifu audit archive/ --output fixes.csv
  kifu audit round3/ --require 'size == 19 && komi == 6.5'
  kifu audit games/ --results event.h9
  kifu audit archive/ --baseline known.csv`,
		Annotations: commonFlags("require results baseline limit output verbose"),
		RunE:        func(c *cobra.Command, paths []string) error { return o.audit(c.Context(), paths) },
	}
	o.ownCodes = audit.Codes
	o.inputs.addFlags(c, true)
	o.report.addFlags(c, formats)
	o.addWhereAndLimit(c)
	o.counting.addEngineFlags(c)
	o.counting.addKataGoFlag(c)
	flags := c.Flags()
	flags.StringArrayVar(&o.require, "require", nil, "list each game for which an `EXPR` is false")
	flags.StringVar(&o.baseline, "baseline", "", "leave out the problems in `FILE`, which is the CSV of an earlier audit")
	flags.StringVar(&o.results, "results", "",
		"hold the records against the table of results in `FILE`: the EGF's, or CSV")
	flags.BoolVarP(&o.examiner.Verbose, "verbose", "v", false, "also list doubtful results and slight faults")
	return c
}

func (o *auditOptions) prepare(ctx context.Context, paths []string) (err error) {
	o.counting.rules, o.counting.komi = usualNames, "record"
	if err := cmp.Or(o.counting.prepare(ctx, &o.inputs, paths), o.settleFormat(o.given)); err != nil {
		return err
	}
	o.Rules = o.counting.columns
	if err := o.selection.prepare(o.Rules, o.changed, o.counting.fields()...); err != nil {
		return err
	}
	o.catalog.Find("event") // it may name the page
	e := &o.examiner
	if e.Require, err = o.compileAll("require", o.require); err != nil {
		return err
	}
	for _, requirement := range e.Require {
		requirement.Split(o.catalog)
	}
	e.Referee = o.referee(o.ignore)
	e.Options, e.DefaultRules = o.counting.optionsFor, o.games.Read.DefaultRules
	e.Boards = o.Format == "html" && !o.summary
	if o.baseline != "" && input.RealPath(o.baseline) == input.RealPath(o.path) {
		return eris.New("--output would replace the baseline with only the new problems; name another file")
	}
	var known fixes.Baseline
	if o.baseline != "" {
		if known, err = fixes.ReadBaseline(o.baseline); err != nil {
			return eris.Wrap(err, "--baseline")
		}
	}
	var table *results.Table
	if o.changed("results") {
		if o.path != "" && input.RealPath(o.results) == input.RealPath(o.path) {
			return eris.New("--output would replace the table of results; name another file")
		}
		if table, err = results.Read(o.results); err != nil {
			return eris.Wrap(err, "--results")
		}
		for _, warning := range table.Warnings {
			o.complain("warning: %s", warning)
		}
	}
	o.list, err = audit.NewList(e)
	o.list.Known, o.list.Table = known, table
	return eris.Wrap(err, noTemporaryFile)
}

func (o *auditOptions) audit(ctx context.Context, paths []string) error {
	defer o.counting.close()
	if err := o.prepare(ctx, paths); err != nil {
		return err
	}
	defer o.list.Close()
	collectAt(60) // it remembers every game
	to, err := o.open(&o.inputs)
	if err != nil {
		return err
	}
	defer to.discard()
	add := func(game *audit.Case) error { return eris.Wrap(o.list.Add(game), noTemporaryFile) }
	task := run.Task[*audit.Case]{Size: o.counting.batchSize(), Work: o.examiner.Examine, Take: add, TakesAll: true}
	err = each(ctx, &o.inputs, task)
	if err == nil {
		err = o.list.Compare(ctx)
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	problems := o.list.Ranked()
	o.print(to, problems, err != nil)
	if err != nil {
		return o.endEarly(to)
	}
	if err := to.commit(""); err != nil {
		return err
	}
	o.reportPassedOver()
	return o.conclude(len(problems) > 0)
}

func (o *auditOptions) print(to *destination, problems []*audit.Problem, interrupted bool) {
	lines := o.list.Totals()
	if o.games.PassedOver > 0 {
		lines = append(lines, totals.Total{Key: "not_selected", Label: "Not selected", Number: o.games.PassedOver})
	}
	switch {
	case o.summary:
		problems = nil
	case o.limit > 0:
		problems = problems[:min(len(problems), int(o.limit))]
	}
	if o.Format == "html" {
		html.NewPage(o.Options).Audit(&to.buffer, problems, lines, interrupted)
		return
	}
	o.Audit(&to.buffer, problems, lines, o.summary)
}
