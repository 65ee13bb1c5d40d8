package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/run/row"
	"kifu/rules"
)

// choose checks that each value of a flag is one of the choices.
func choose(flag string, choices []string, values ...string) error {
	for _, value := range values {
		if !slices.Contains(choices, value) {
			return unknown(flag, value, choices)
		}
	}
	return nil
}

func unknown(flag, value string, choices []string) error { return notAmong("--"+flag, value, choices) }

func notAmong(what, value string, choices []string) error {
	return eris.Errorf(
		"%s: %q is not known%s\nthe choices are %s",
		what,
		value,
		didYouMean(value, choices),
		strings.Join(choices, ", "),
	)
}

func didYouMean(value string, choices []string) string {
	distance := func(choice string) int { return levenshtein.ComputeDistance(strings.ToLower(value), choice) }
	nearest := slices.MinFunc(choices, func(a, b string) int { return distance(a) - distance(b) })
	if distance(nearest) <= 1+len(nearest)/4 || value != "" && strings.HasPrefix(nearest, value) {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}

// complete offers the choices to the shell, after the last comma of a list.
func complete(c *cobra.Command, flag string, choices []string) {
	_ = c.RegisterFlagCompletionFunc(
		flag,
		func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			var offers []string
			for _, choice := range choices {
				if offer := typed[:strings.LastIndex(typed, ",")+1] + choice; strings.HasPrefix(offer, typed) {
					offers = append(offers, offer)
				}
			}
			return offers, cobra.ShellCompDirectiveNoFileComp
		},
	) // it fails only for a flag that is not defined
}

func ruleNames() []string {
	var names []string
	for _, set := range rules.All() {
		names = append(names, set.Name)
	}
	return names
}

// parseRules gives the zero Ruleset for "record".
func (s streams) parseRules(flag, name string) (rules.Ruleset, error) {
	if name == row.OwnRules {
		return rules.Ruleset{}, nil
	}
	set, ok := rules.Lookup(name)
	if !ok || strings.ContainsAny(name, ",:") {
		return rules.Ruleset{}, unknown(flag, name, append(ruleNames(), row.OwnRules))
	}
	if !set.PlayedOut && !isOnlyAName(name) {
		s.complain("warning: --%s: %q is not a rule set, and is taken as %s", flag, name, set.Name)
	}
	return set, nil
}

// decimal is a whole number for a flag. pflag's own reads 010 as octal.
type decimal int

func (d *decimal) String() string { return strconv.Itoa(int(*d)) }
func (d *decimal) Type() string   { return "int" }

func (d *decimal) Set(text string) error {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return errors.New("it is not a whole number")
	}
	*d = decimal(n)
	return nil
}

// isOnlyAName reports whether the whole of a text spells a rule set. Lookup also takes one that merely contains a name.
func isOnlyAName(text string) bool {
	parts := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	_, isName := rules.Lookup(strings.Join(slices.DeleteFunc(parts,
		func(word string) bool { return word == "rules" }), ""))
	return isName && !strings.ContainsFunc(text, unicode.IsDigit)
}
