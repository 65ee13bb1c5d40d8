package query

import (
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"

	"kifu/internal/run/row"
)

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
	op := n.Operator
	switch {
	case slices.Contains([]string{"&&", "||", "and", "or"}, op):
		c.condition(&n.Left)
		c.condition(&n.Right)
		return
	case op == "%":
		remainder := func(_ *row.Row, args []any) any {
			return math.Mod(row.Number.Number(args[0]), row.Number.Number(args[1]))
		}
		c.replace(node, "a number", remainder, n.Left, n.Right)
		return
	case op == "??" && left != nil:
		c.replace(node, "a value", func(r *row.Row, args []any) any {
			if isMissing(left.Of(r)) {
				return args[1]
			}
			return args[0]
		}, n.Left, n.Right)
		return
	case op == "in" && isRange(n.Right):
		c.within(node, n.Left, n.Right.(*ast.BinaryNode))
		return
	case op == "in" && right != nil && right.Type.IsList():
		c.compare(node, right, "==", n.Left)
		return
	}
	if left != nil && (mirrored[op] != "" || op == "in" || textTests[op] != nil) {
		c.compare(node, left, op, n.Right)
	} else if right != nil && mirrored[op] != "" {
		c.compare(node, right, mirrored[op], n.Left)
	}
}

func isRange(node ast.Node) bool {
	n, isBinary := node.(*ast.BinaryNode)
	return isBinary && n.Operator == ".."
}

// within makes a range hold all the numbers between its ends. Expr's own has only the whole ones.
func (c *compiler) within(node *ast.Node, value ast.Node, ends *ast.BinaryNode) {
	var atLeast, atMost ast.Node = &ast.BinaryNode{Operator: ">=", Left: value, Right: ends.Left},
		&ast.BinaryNode{Operator: "<=", Left: value, Right: ends.Right}
	c.Visit(&atLeast)
	c.Visit(&atMost)
	ast.Patch(node, &ast.BinaryNode{Operator: "&&", Left: atLeast, Right: atMost})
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
