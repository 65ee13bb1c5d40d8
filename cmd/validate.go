package cmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"kifu/internal/batch"
	"kifu/internal/output"
	"kifu/sgf"
)

type validateOptions struct {
	listing
	rules   string
	explain bool
}

var validateFilters = []string{"problems"}

func newValidate(s streams) *cobra.Command {
	o := new(validateOptions)
	o.streams = s
	c := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Check that records are readable and their moves legal",
		Long: `Replay every game and every variation, and print each finding as
file:line:column: severity: message, then the totals.`,
		Example: `  kifu validate round3/
  kifu validate game.sgf --rules chinese --explain
  kifu validate archive.tar.gz --ignore bad-date --format jsonl --only problems`,
		RunE: func(c *cobra.Command, paths []string) error { return o.validate(c.Context(), paths) },
	}
	o.addFlags(c)
	o.only.addFlag(c, validateFilters)
	c.Flags().StringVar(&o.rules, "rules", output.OwnRules, "rule set to judge by; record is the record's own")
	c.Flags().BoolVar(&o.explain, "explain", false, "show the board at each illegal move")
	complete(c, "rules", append(ruleNames(), output.OwnRules))
	return c
}

func (o *validateOptions) validate(ctx context.Context, paths []string) error {
	set, err := parseRules("rules", o.rules)
	if err = cmp.Or(err, choose("only", validateFilters, o.only...), o.prepare(paths)); err != nil {
		return err
	}
	work := func(_ int, game batch.Game) *output.Row {
		row, _ := output.NewRow(game, sgf.ReplayOptions{Rules: set, Ignore: o.ignore})
		if o.explain {
			row.Stage(game.Record)
		}
		return row
	}
	return o.run(ctx, batch.Job[*output.Row]{Size: 128, Work: work},
		func(options output.Options) output.Format { return &output.Validation{Options: options} })
}
