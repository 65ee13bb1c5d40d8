package dialect

import (
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var gogod = &Dialect{
	Name: "GoGoD", Units: guessUnits, Rules: rules.Japanese, Sloppy: true, Professional: true,
	recognises: mentions(syntax.US, "GoGoD"),
}
