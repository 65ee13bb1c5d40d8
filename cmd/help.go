package cmd

import (
	"slices"

	"github.com/spf13/cobra"
)

// refuseUnknownTopics makes help and completion fail on a name that they do not know. Cobra's own print their usage and succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, c := range root.Commands() {
		switch c.Name() {
		case "completion":
			c.Example = "  source <(kifu completion bash)"
			c.Args = oneOf(c)
			c.RunE = func(c *cobra.Command, _ []string) error { return c.Help() }
		case "help":
			c.Example = "  kifu help score"
			c.Args = oneOf(root)
		}
	}
}

func oneOf(parent *cobra.Command) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		var names []string
		for _, child := range parent.Commands() {
			names = append(names, child.Name())
		}
		if len(args) > 0 && !slices.Contains(names, args[0]) {
			return notAmong(c.Name(), args[0], names)
		}
		return nil
	}
}
