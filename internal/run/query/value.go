package query

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"

	"kifu/internal/run/row"
)

// Value makes a field of an expression, such as "year - year % 10". It is named by its text.
func Value(text string, catalog *row.Catalog) (*row.Field, error) {
	compiled, err := compile(text, catalog, expr.AsAny())
	if err != nil {
		return nil, err
	}
	f := &row.Field{Needs: compiled.needs, Fact: row.Fact[*row.Row]{Name: text, Type: row.Text}}
	switch compiled.program.Node().Type().Kind() {
	case reflect.Int, reflect.Float64:
		f.Type = row.Number
	case reflect.Bool:
		f.Type = row.Boolean
	}
	// Without ??, a number that is made from a missing one is missing. Some functions would turn it into any number.
	needsAll := f.Type == row.Number && !strings.Contains(text, "??")
	f.Of = func(r *row.Row) any {
		lacks := func(used *row.Field) bool { return isMissing(used.Of(r)) }
		if needsAll && slices.ContainsFunc(compiled.Fields, lacks) {
			return nil
		}
		result, _ := expr.Run(compiled.program, env{r}) // a game on which it fails has no value
		return plain(result)
	}
	return f, nil
}

// plain gives a value one of the types that fields have.
func plain(value any) any {
	switch v := value.(type) {
	case nil, bool, int, string:
		return v
	case float64:
		if math.IsInf(v, 0) {
			return nil
		}
		return v + 0
	}
	return fmt.Sprint(value)
}

// SplitList splits a text at the commas that stand outside brackets and quotes.
func SplitList(text string) (items []string) {
	tokens, _ := lexer.Lex(file.NewSource(text)) // compiling reports its faults
	letters, start, depth := []rune(text), 0, 0
	for _, t := range tokens {
		if t.Is(lexer.Bracket, "(", "[", "{") {
			depth++
		}
		if t.Is(lexer.Bracket, ")", "]", "}") {
			depth--
		}
		if t.Is(lexer.Operator, ",") && depth == 0 {
			items = append(items, strings.TrimSpace(string(letters[start:t.From])))
			start = t.To
		}
	}
	return append(items, strings.TrimSpace(string(letters[start:])))
}
