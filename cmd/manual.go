package cmd

import (
	"io"

	mango "github.com/muesli/mango-cobra"
	"github.com/muesli/roff"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func newManual(s streams) *cobra.Command {
	return &cobra.Command{
		Use:     "man",
		Short:   "Print the manual page",
		Example: "  kifu man | man -l -",
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			unquoteUsages(c.Root())
			page, err := mango.NewManPage(1, c.Root())
			if err == nil {
				_, err = io.WriteString(s.out, page.Build(roff.NewDocument())+"\n")
			}
			return err
		},
	}
}

// unquoteUsages drops the backquotes with which a flag's help names its value.
func unquoteUsages(root *cobra.Command) {
	for _, c := range root.Commands() {
		c.Flags().VisitAll(func(f *pflag.Flag) { _, f.Usage = pflag.UnquoteUsage(f) })
	}
}
