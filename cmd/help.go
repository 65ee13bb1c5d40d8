package cmd

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// commonFlags names the flags that come first in a command's help.
func commonFlags(names string) map[string]string { return map[string]string{"common": names} }

// flagGroups holds the other flags, in the order of the help.
var flagGroups = [][2]string{
	{"Selecting games", "where only sort limit by fields summary require baseline"},
	{"Counting", "rules komi dead also-dead alive finish audit-marks check"},
	{"Engines", "katago engine engine-timeout"},
	{"Typed diagrams", "black-prisoners white-prisoners to-play"},
	{"Reading", "files-from game default-rules encoding ignore strict jobs"},
	{"Printing", "format output verbose title ownership bom color"},
}

func groupFlagsInHelp(root *cobra.Command) {
	cobra.AddTemplateFunc("groupedFlags", groupedFlags)
	plain := "Flags:\n{{.LocalFlags.FlagUsages | trimTrailingWhitespaces}}"
	root.SetUsageTemplate(strings.Replace(root.UsageTemplate(), plain, "{{groupedFlags .}}", 1))
}

func groupedFlags(c *cobra.Command) string {
	const width = 80
	var all []string
	c.LocalFlags().VisitAll(func(f *pflag.Flag) { all = append(all, f.Name) })
	groups := [][2]string{{"Flags", strings.Join(all, " ")}}
	if common := c.Annotations["common"]; common != "" {
		groups = slices.Concat([][2]string{{"Common flags", common}}, flagGroups, [][2]string{{"Other flags", groups[0][1]}})
	}
	var sections []string
	for _, group := range groups {
		flags := pflag.NewFlagSet("", pflag.ContinueOnError)
		flags.SortFlags = false
		for name := range strings.FieldsSeq(group[1]) {
			if i := slices.Index(all, name); i >= 0 {
				flags.AddFlag(c.Flags().Lookup(name))
				all = slices.Delete(all, i, i+1)
			}
		}
		if flags.HasFlags() {
			sections = append(sections, group[0]+":\n"+strings.TrimRight(flags.FlagUsagesWrapped(width), "\n"))
		}
	}
	return strings.Join(sections, "\n\n")
}

// refuseUnknownTopics makes help and completion fail on a name that they do not know.
// Cobra's own print their usage and succeed.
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
