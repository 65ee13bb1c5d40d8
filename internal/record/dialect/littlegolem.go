package dialect

import (
	"kifu/internal/record/syntax"
	"kifu/rules"
)

// Little Golem names no rules. It counts territory, and removes the dead stones even after four passes.
var littleGolem = &Dialect{
	Name: "Little Golem", AsItStands: true, Rules: rules.Japanese, recognises: mentions(syntax.SO, "littlegolem"),
}
