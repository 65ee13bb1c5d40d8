package cmd

import (
	"strings"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/rules"
	"kifu/sgf"
)

// typed holds the flags for what a typed diagram does not show.
type typed struct {
	black, white decimal
	next         string
}

var (
	players    = map[string]rules.Color{"black": rules.Black, "b": rules.Black, "white": rules.White, "w": rules.White}
	typedFlags = []string{"black-prisoners", "white-prisoners", "to-play"}
)

func (t *typed) addFlags(c *cobra.Command) {
	flags := c.Flags()
	flags.Var(&t.black, "black-prisoners", "in a typed diagram, Black has taken `N` stones")
	flags.Var(&t.white, "white-prisoners", "in a typed diagram, White has taken `N` stones")
	flags.StringVar(&t.next, "to-play", "", "whose turn it is in a typed diagram: black or white")
	complete(c, "to-play", []string{"black", "white"})
}

func (t *typed) apply(options *sgf.ReadOptions, changed func(flag string) bool) error {
	const mostPrisoners = 1_000_000
	if min(t.black, t.white) < 0 || max(t.black, t.white) > mostPrisoners {
		return eris.Errorf("prisoners must be from 0 to %d", mostPrisoners)
	}
	if changed("black-prisoners") {
		options.BlackPrisoners = (*int)(&t.black)
	}
	if changed("white-prisoners") {
		options.WhitePrisoners = (*int)(&t.white)
	}
	options.Next = players[strings.ToLower(t.next)]
	if t.next != "" && options.Next == rules.Empty {
		return unknown("to-play", t.next, []string{"black", "white"})
	}
	return nil
}
