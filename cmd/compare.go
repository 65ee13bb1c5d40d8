package cmd

import (
	"github.com/spf13/cobra"

	"kifu/internal/output"
)

func newCompare(s streams) *cobra.Command {
	return counts(s, func(options output.Options) output.Format { return output.NewComparison(options) }, &cobra.Command{
		Use:   "compare PATH...",
		Short: "Explain where rule sets count a game differently",
		Long: `For one game, show the board, the counts line by line, and the reason for every
point of difference. For many, list the games that differ and tally the causes.`,
		Example: `  kifu compare game.sgf
  kifu compare game.sgf --rules japanese,aga --dead A6,c3
  kifu compare games/ --only winner
  kifu compare games/ --output report.html`,
	})
}
