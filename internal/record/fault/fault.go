// Package fault names what the readers of records can find. Package code gives these names to users.
package fault

// The codes of findings.
const (
	AssumedTurn      = "assumed-turn"
	BadKomi          = "bad-komi"
	BadResult        = "bad-result"
	BadValue         = "bad-value"
	BareBracket      = "bare-bracket"
	Dialect          = "dialect"
	Handicap         = "handicap"
	MissingDelimiter = "missing-delimiter"
	Remark           = "remark"
	RepeatedProperty = "repeated-property"
	StrayText        = "stray-text"
	Truncated        = "truncated"
)
