package cmd

import (
	"context"
	"slices"
	"strings"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/output"
	"kifu/internal/run/row"
)

func newScore(s streams) *cobra.Command {
	o := new(scoreOptions)
	o.forPeople = func(options output.Options) output.Format { return output.NewScores(options) }
	return o.complete(s, formats, &cobra.Command{
		Use:   "score PATH...",
		Short: "Count games under several rule sets",
		Long: `Print a row for each game: the recorded result beside the count under each rule
set, with disagreements marked. Then print the totals.`,
		Example: `  kifu score games/
  kifu score round3/ --rules record --check
  kifu score games/ --where 'size == 9 && black_rank >= "1d"' --by year`,
		Annotations: commonFlags("rules komi check only output"),
	})
}

// scoreOptions serves score and compare, which differ only in what they print for people.
type scoreOptions struct {
	listing
	counting  counting
	ownership bool
	move      decimal
}

func (o *scoreOptions) complete(s streams, formats []string, c *cobra.Command) *cobra.Command {
	o.streams = s
	c.RunE = func(c *cobra.Command, paths []string) error { return o.score(c.Context(), paths) }
	o.addFlags(c, formats, true)
	o.counting.addFlags(c)
	o.counting.addKataGoFlag(c)
	o.typed.addFlags(c)
	c.Flags().
		BoolVar(&o.counting.options.AuditMarks, "audit-marks", false, "warn where a record's marked dead stones look wrong")
	c.Flags().BoolVar(&o.counting.options.Explain, "explain", false,
		"give the reason for each dead group and seki, and any proof")
	c.Flags().Var(&o.move, "move", "count the board after move `N`, whatever the recorded result")
	c.Flags().BoolVar(&o.check, "check", false, "exit 1 if a count contradicts the recorded result")
	c.Flags().
		BoolVar(&o.ownership, "ownership", false, "add to JSON the owner of every point, and the points that are unsure")
	return c
}

func (o *scoreOptions) score(ctx context.Context, paths []string) error {
	defer o.counting.close()
	if err := o.counting.prepare(ctx, &o.inputs, paths); err != nil {
		return err
	}
	if o.changed("move") {
		if o.counting.options.Move = new(int(o.move)); o.move < 0 {
			return eris.New("--move must be 0 or more")
		}
	}
	o.ignores(o.changed("move"), "with --move, as no result is held against such a count", "check")
	o.Rules = o.counting.columns
	extra := o.counting.fields()
	if o.ownership {
		extra = append(extra, row.Ownership)
	}
	if o.counting.options.Explain {
		extra = append(extra, row.Rulings)
	}
	if err := o.prepare(extra...); err != nil {
		return err
	}
	listsGames := !o.summary && o.groups == nil
	o.ignores(!listsGames || !strings.HasPrefix(o.Format, "json"), "unless games are listed in json or jsonl", "ownership")
	isPicture := slices.Contains(pictureFormats, o.Format)
	o.ignores(!listsGames || o.Format == "csv" || isPicture, "in CSV, pictures and totals", "explain")
	o.counting.options.WhatIfs = o.Format == "html" || o.Compares && listsGames && o.Format != "csv"
	r := o.referee(o.ignore)
	r.Options = o.counting.optionsFor
	return o.run(ctx, r, o.counting.batchSize())
}
