package words

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used, since most runs need few of them.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
