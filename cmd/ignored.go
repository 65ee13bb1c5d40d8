package cmd

import "github.com/spf13/pflag"

// given tells which flags the user gave, and warns of those that will do nothing.
type given struct {
	streams
	flags *pflag.FlagSet
}

func (g given) changed(flag string) bool { return g.flags.Changed(flag) }

// ignores warns of each of the flags that was given, if a condition holds.
func (g given) ignores(when bool, why string, flags ...string) {
	for _, flag := range flags {
		if when && g.changed(flag) {
			g.complain("warning: --%s is ignored %s", flag, why)
		}
	}
}
