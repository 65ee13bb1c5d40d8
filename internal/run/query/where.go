// Package query selects, sorts and groups rows by their typed fields.
package query

import (
	"math"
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
	program *vm.Program
	needs   row.Stage
	// Fields lists those that it names.
	Fields []*row.Field
	// parts holds the conditions that && joins, if Split has been called.
	parts []*Where
}

// env is what an expression runs in. It reaches the row only through its fields.
type env struct{ row *row.Row }

// Compile reads an expression over the fields of a catalog. Its error points at the place.
func Compile(text string, catalog *row.Catalog) (*Where, error) {
	c := &compiler{catalog: catalog, where: new(Where), fields: map[ast.Node]*row.Field{}}
	text = respellKinds(text)
	if f := c.find(strings.TrimSpace(text)); f != nil && f.Type.IsList() {
		text += " > 0"
	}
	var err error
	c.where.program, err = expr.Compile(text, expr.Env(env{}), expr.Patch(c), expr.AsBool(),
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

// Split readies Failing. It takes what Compile did.
func (w *Where) Split(text string, catalog *row.Catalog) {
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
	if tree, err := parser.Parse(respellKinds(text)); err == nil {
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

// compiler rewrites fields, and the operators on them, into calls that know their types.
type compiler struct {
	catalog *row.Catalog
	where   *Where
	calls   []func(r *row.Row, args []any) any
	// fields holds the calls that stand for a field.
	fields map[ast.Node]*row.Field
	fault  *file.Error
}

func (c *compiler) call(args ...any) (any, error) {
	return c.calls[args[1].(int)](args[0].(env).row, args[2:]), nil
}

// replace puts a call in the place of a node. kind names the type that it returns.
func (c *compiler) replace(node *ast.Node, kind string, call func(*row.Row, []any) any, args ...ast.Node) {
	own := []ast.Node{&ast.IdentifierNode{Value: "$env"}, &ast.IntegerNode{Value: len(c.calls)}}
	c.calls = append(c.calls, call)
	ast.Patch(node, &ast.CallNode{Callee: &ast.IdentifierNode{Value: kind}, Arguments: append(own, args...)})
}

func (c *compiler) find(name string) *row.Field {
	// A short word in small letters is more likely a mistake than a property.
	if len(name) <= 2 && name != strings.ToUpper(name) {
		return nil
	}
	return c.catalog.Find(name)
}

// Visit implements ast.Visitor. A node comes after its parts.
func (c *compiler) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		c.name(node, n.Value)
	case *ast.UnaryNode:
		if n.Operator == "!" || n.Operator == "not" {
			c.condition(&n.Node)
		}
	case *ast.ConditionalNode:
		c.condition(&n.Cond)
	case *ast.BinaryNode:
		c.binary(node, n)
	}
}

// name makes a field into a value for arithmetic and functions. A missing number is NaN, and missing text is "".
func (c *compiler) name(node *ast.Node, name string) {
	f := c.find(name)
	if f == nil {
		c.kind(node, strings.ToLower(name))
		return
	}
	switch t := f.Type; {
	case t.IsList():
		c.replace(node, "a list", func(r *row.Row, _ []any) any { return row.Items(f.Of(r)) })
	case t == row.Boolean:
		c.replace(node, "a truth", func(r *row.Row, _ []any) any { return f.Of(r) == true })
	case t.IsOrdered() && t != row.Date && t != row.Result:
		c.replace(node, "a number", func(r *row.Row, _ []any) any { return t.Number(f.Of(r)) })
	default:
		c.replace(node, "a text", func(r *row.Row, _ []any) any { return f.Written(r) })
	}
	c.fields[*node] = f
	c.where.needs = max(c.where.needs, f.Needs)
	if !slices.Contains(c.where.Fields, f) {
		c.where.Fields = append(c.where.Fields, f)
	}
}

func (c *compiler) kind(node *ast.Node, name string) {
	if Kinds[name] == "" {
		return
	}
	kind, err := Compile(Kinds[name], c.catalog)
	if err != nil {
		return // its fields are not those of this run, so it is an unknown name
	}
	c.replace(node, "a truth", func(r *row.Row, _ []any) any { return kind.Is(r) })
	c.where.needs = max(c.where.needs, kind.needs)
	c.where.Fields = append(c.where.Fields, kind.Fields...)
}

// condition makes a list true if it has any item.
func (c *compiler) condition(node *ast.Node) {
	if f := c.fields[*node]; f != nil && f.Type.IsList() {
		c.replace(node, "a truth", func(r *row.Row, _ []any) any { return len(row.Items(f.Of(r))) > 0 })
	}
}

// mirrored gives each comparison with its sides swapped.
var mirrored = map[string]string{"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}

func (c *compiler) binary(node *ast.Node, n *ast.BinaryNode) {
	left, right := c.fields[n.Left], c.fields[n.Right]
	switch op := n.Operator; {
	case slices.Contains([]string{"&&", "||", "and", "or"}, op):
		c.condition(&n.Left)
		c.condition(&n.Right)
	case op == "%":
		remainder := func(_ *row.Row, args []any) any {
			return math.Mod(row.Number.Number(args[0]), row.Number.Number(args[1]))
		}
		c.replace(node, "a number", remainder, n.Left, n.Right)
	case op == "??" && left != nil:
		c.replace(node, "a value", func(r *row.Row, args []any) any {
			if isMissing(left.Of(r)) {
				return args[1]
			}
			return args[0]
		}, n.Left, n.Right)
	case op == "in" && right != nil && right.Type.IsList():
		c.compare(node, right, "==", n.Left)
	case left != nil && (mirrored[op] != "" || op == "in" || textTests[op] != nil):
		c.compare(node, left, op, n.Right)
	case right != nil && mirrored[op] != "":
		c.compare(node, right, mirrored[op], n.Left)
	}
}

// compare replaces a test of a field against another operand.
func (c *compiler) compare(node *ast.Node, f *row.Field, op string, other ast.Node) {
	test := comparison{field: f, op: op}
	c.literal(test, &other)
	if list, isList := other.(*ast.ArrayNode); isList {
		for i := range list.Nodes {
			c.literal(test, &list.Nodes[i])
		}
	}
	if g := c.fields[other]; g != nil && op != "in" {
		c.replace(node, "a truth", func(r *row.Row, _ []any) any { return test.against(r, g) })
		return
	}
	c.replace(node, "a truth", func(r *row.Row, args []any) any { return test.holds(r, args[0]) }, other)
}

// literal reads a constant once, as a value of the field, and refuses one that the field can never have.
func (c *compiler) literal(test comparison, node *ast.Node) {
	var given any
	switch n := (*node).(type) {
	case *ast.StringNode:
		given = n.Value
	case *ast.IntegerNode:
		given = n.Value
	case *ast.FloatNode:
		given = n.Value
	case *ast.BoolNode:
		given = n.Value
	default:
		return
	}
	value, err := test.read(given)
	if err != nil && c.fault == nil {
		c.fault = &file.Error{Location: (*node).Location(), Message: err.Error()}
	}
	if err == nil {
		ast.Patch(node, &ast.ConstantNode{Value: value})
	}
}
