package cmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"kifu/internal/output"
	"kifu/internal/run/batch"
	"kifu/internal/run/referee"
	"kifu/sgf"
)

type validateOptions struct {
	listing
	rules   string
	explain bool
}

var validateFilters = referee.KindNames(false)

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
	c.Flags().StringVar(&o.rules, "rules", referee.OwnRules, "rule set to judge by; record is the record's own")
	c.Flags().BoolVar(&o.explain, "explain", false, "show the board at each illegal move")
	complete(c, "rules", append(ruleNames(), referee.OwnRules))
	return c
}

func (o *validateOptions) validate(ctx context.Context, paths []string) error {
	set, err := o.parseRules("rules", o.rules)
	err = cmp.Or(err, choose("only", validateFilters, o.only...), o.prepare(paths))
	if err != nil {
		return err
	}
	r := referee.Referee{Replay: sgf.ReplayOptions{Rules: set, Ignore: o.ignore}, Scenes: o.explain}
	return o.run(ctx, batch.Job[*referee.Row]{Size: 128, Work: r.Row},
		func(options output.Options) output.Format { return &output.Validation{Options: options} })
}
