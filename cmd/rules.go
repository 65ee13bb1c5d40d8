package cmd

import (
	"cmp"

	"github.com/spf13/cobra"

	"kifu/internal/output"
)

func newRules(s streams) *cobra.Command {
	var format, color string
	choices := []string{"table", "markdown", "csv", "json", "jsonl"}
	c := &cobra.Command{
		Use:   "rules",
		Short: "List the rule sets side by side",
		Example: `  kifu rules
  kifu rules --format json`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			style, err := styleFor(s.out, format, color)
			err = cmp.Or(err, choose("format", choices, format))
			if err != nil {
				return err
			}
			to := destination{writer: s.out}
			output.Options{Format: format, Style: style}.PrintRules(&to.buffer)
			return to.flush()
		},
	}
	c.Flags().StringVar(&format, "format", "table", "table, markdown, csv, json or jsonl")
	complete(c, "format", choices)
	addColorFlag(c, &color)
	return c
}
