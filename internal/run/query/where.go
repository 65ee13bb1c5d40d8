// Package query selects, sorts and groups rows by their typed fields.
package query

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/parser/lexer"
	"github.com/expr-lang/expr/vm"

	"kifu/internal/run/row"
)

// Where is an expression about a game. It is safe for concurrent use.
type Where struct {
	// Text is as the user wrote it.
	Text    string
	program *vm.Program
	needs   row.Stage
	// Fields lists the fields that the expression names.
	Fields []*row.Field
	// parts holds the conditions that && joins, if Split has been called.
	parts []*Where
}

// env is what an expression runs in. It reaches the row only through its fields.
type env struct{ row *row.Row }

// Compile reads a condition over the fields of a catalog. Its error points at the place.
func Compile(text string, catalog *row.Catalog) (*Where, error) {
	return compile(text, catalog, expr.AsBool())
}

func compile(text string, catalog *row.Catalog, result expr.Option) (*Where, error) {
	c := &compiler{catalog: catalog, where: &Where{Text: text}, fields: map[ast.Node]*row.Field{}}
	text = respellKinds(text)
	if f := c.find(strings.TrimSpace(text)); f != nil && f.Type.IsList() {
		text += " > 0"
	}
	var err error
	c.where.program, err = expr.Compile(text, expr.Env(env{}), expr.Patch(c), result,
		expr.Function("a number", c.call, new(func(any, int, ...any) float64)),
		expr.Function("a text", c.call, new(func(any, int, ...any) string)),
		expr.Function("a list", c.call, new(func(any, int, ...any) []string)),
		expr.Function("a truth", c.call, new(func(any, int, ...any) bool)),
		expr.Function("a value", c.call, new(func(any, int, ...any) any)))
	if c.fault != nil {
		return nil, c.fault.Bind(file.NewSource(text))
	}
	return c.where, err
}

// All selects the games that each of some conditions does.
type All []*Where

// Needs implements row.Filter.
func (all All) Needs() (needs row.Stage) {
	for _, w := range all {
		needs = max(needs, w.needs)
	}
	return needs
}

// Selects implements row.Filter.
func (all All) Selects(r *row.Row) (bool, error) {
	for _, w := range all {
		if selected, err := w.Selects(r); !selected {
			return false, err
		}
	}
	return true, nil
}

// respellKinds keeps the kind "matches" from being read as the operator of that name.
func respellKinds(text string) string {
	tokens, _ := lexer.Lex(file.NewSource(text)) // compiling reports its faults
	letters, afterValue := []rune(text), false
	for _, t := range tokens {
		if t.Is(lexer.Operator, "matches") && !afterValue {
			letters[t.From] = 'M'
			afterValue = true
			continue
		}
		afterValue = t.Kind != lexer.Operator && !t.Is(lexer.Bracket, "(", "[", "{") || afterValue && t.Value == "not"
	}
	return string(letters)
}

// Split readies Failing.
func (w *Where) Split(catalog *row.Catalog) {
	var split func(ast.Node)
	split = func(node ast.Node) {
		if both, ok := node.(*ast.BinaryNode); ok && (both.Operator == "&&" || both.Operator == "and") {
			split(both.Left)
			split(both.Right)
		} else if part, err := Compile(node.String(), catalog); err == nil {
			w.parts = append(w.parts, part)
		} else {
			w.parts = append(w.parts, w)
		}
	}
	if tree, err := parser.Parse(respellKinds(w.Text)); err == nil {
		split(tree.Node)
	}
}

// Failing lists the fields of the conditions that are false for a game.
func (w *Where) Failing(r *row.Row) (fields []*row.Field) {
	for _, part := range w.parts {
		for _, f := range part.Fields {
			if !slices.Contains(fields, f) && !part.Is(r) {
				fields = append(fields, f)
			}
		}
	}
	return fields
}

// Needs implements row.Filter.
func (w *Where) Needs() row.Stage { return w.needs }

// Selects implements row.Filter.
func (w *Where) Selects(r *row.Row) (bool, error) {
	result, err := expr.Run(w.program, env{r})
	return result == true, err
}
