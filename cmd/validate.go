package cmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"kifu/internal/output"
	"kifu/internal/run/row"
)

type validateOptions struct {
	listing
	rules            string
	explain, suggest bool
}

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
  kifu validate archive.zip --suggest --only problems --output faults.csv`,
		Annotations: commonFlags("rules suggest explain strict output"),
		RunE:        func(c *cobra.Command, paths []string) error { return o.validate(c.Context(), paths) },
	}
	o.forPeople = func(options output.Options) output.Format { return output.NewValidation(options) }
	o.addFlags(c, formats, false)
	c.Flags().BoolVar(&o.suggest, "suggest", false, "suggest the slip behind an illegal move, or one out of turn")
	c.Flags().StringVar(&o.rules, "rules", row.OwnRules, "rule set to judge by; record is the record's own")
	c.Flags().BoolVar(&o.explain, "explain", false, "show the board at each illegal move and suggestion")
	complete(c, "rules", append(ruleNames(), row.OwnRules))
	return c
}

func (o *validateOptions) validate(ctx context.Context, paths []string) error {
	var extra []*row.Field
	if o.suggest {
		extra = append(extra, row.Suggestions)
	}
	set, err := o.parseRules("rules", o.rules)
	err = cmp.Or(err, o.inputs.prepare(paths), o.prepare(extra...))
	if err != nil {
		return err
	}
	listsGames := !o.summary && (o.groups == nil || o.Format == "html")
	o.ignores(o.ForPrograms(), "in "+o.Format, "explain")
	o.ignores(!listsGames, "as no game is listed", "explain", "suggest")
	r := o.referee(o.ignore)
	r.Replay.Rules = set
	r.Scenes = o.explain && listsGames
	r.Suggest = o.suggest && listsGames
	return o.run(ctx, r, quickBatch)
}
