package cmd

import (
	"slices"

	"github.com/spf13/cobra"

	"kifu/internal/output"
)

func newCompare(s streams) *cobra.Command {
	o := new(scoreOptions)
	o.Compares = true
	o.forPeople = func(options output.Options) output.Format { return output.NewComparison(options) }
	return o.complete(s, slices.Concat(formats, pictureFormats), &cobra.Command{
		Use:   "compare PATH...",
		Short: "Explain where rule sets count a game differently",
		Long: `For one game, show the board, the counts line by line, and the reason for every
point of difference. For many, list the games that differ and tally the causes.`,
		Example: `  kifu compare game.sgf
  kifu compare game.sgf --rules japanese,aga --also-dead S8
  kifu compare games/ --only winner --output report.html`,
		Annotations: commonFlags("rules komi also-dead alive output"),
	})
}
