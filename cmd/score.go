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

func newScore(s streams) *cobra.Command {
	return counts(s, func(options output.Options) output.Format { return output.NewScores(options) }, &cobra.Command{
		Use:   "score PATH...",
		Short: "Count games under several rule sets",
		Long: `Print a row for each game: the recorded result beside the count under each rule
set, with disagreements marked. Then print the totals.`,
		Example: `  kifu score games/
  kifu score games.zip --only winner,contradicts
  kifu score round3/ --rules record --check
  kifu score pro/ --rules japanese --output results.csv`,
	})
}

type scoreOptions struct {
	listing
	counting counting
}

// counts completes score or compare, which differ only in what they print for people.
func counts(s streams, forPeople func(output.Options) output.Format, c *cobra.Command) *cobra.Command {
	o := new(scoreOptions)
	o.streams = s
	c.RunE = func(c *cobra.Command, paths []string) error { return o.score(c.Context(), paths, forPeople) }
	o.addFlags(c)
	o.counting.addFlags(c)
	o.only.addFlag(c, filterNames)
	c.Flags().BoolVar(&o.check, "check", false, "exit 1 if a count contradicts the recorded result")
	return c
}

func (o *scoreOptions) score(ctx context.Context, paths []string, forPeople func(output.Options) output.Format) error {
	defer o.counting.close()
	if err := cmp.Or(choose("only", filterNames, o.only...), o.counting.prepare(ctx, &o.inputs, paths)); err != nil {
		return err
	}
	o.Rules = o.counting.columns
	r := referee.Referee{Replay: sgf.ReplayOptions{Ignore: o.ignore}, Counting: o.counting.optionsFor}
	return o.run(ctx, batch.Job[*referee.Row]{Size: o.counting.batchSize(), Work: r.Row}, forPeople)
}
