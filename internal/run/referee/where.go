package referee

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"
)

// Where is an expression that selects games. It is safe for concurrent use.
type Where struct {
	program *vm.Program
	// inputs holds what the expression reads, by its name there.
	inputs map[string]func(*Row) any
	needs  Stage
}

// visitor lets a function walk an expression.
type visitor func(*ast.Node)

func (v visitor) Visit(node *ast.Node) { v(node) }

// Where compiles an expression over the catalog's fields. Its error points at the place.
func (c *Catalog) Where(text string) (*Where, error) {
	tree, err := parser.Parse(text)
	if err != nil {
		return nil, err
	}
	w := &Where{inputs: map[string]func(*Row) any{}}
	samples := map[string]any{}
	e := easing{fields: map[string]*Field{}}
	ast.Walk(&tree.Node, visitor(func(node *ast.Node) {
		name := identifier(*node)
		// A short word in small letters is more likely a mistake than a property.
		if len(name) <= 2 && name != strings.ToUpper(name) || c.Find(name) == nil {
			return
		}
		f := c.Find(name)
		e.fields[name] = f
		w.needs = max(w.needs, f.Needs)
		w.inputs[name] = func(r *Row) any { return f.operand(f.Value(r)) }
		samples[name] = f.operand(nil)
		if f.scale != nil {
			w.inputs[asWritten(name)] = func(r *Row) any { return Spell(f.Value(r)) }
			samples[asWritten(name)] = ""
		}
	}))
	w.program, err = expr.Compile(text, expr.Env(samples), expr.Patch(&e), expr.AsBool())
	if e.fault != nil {
		return nil, e.fault.Bind(tree.Source)
	}
	return w, err
}

// operand is a value as expressions see it. A missing number is NaN, which is neither less nor more than any.
func (f *Field) operand(value any) any {
	_, isList := itemsOf(f.sample)
	switch {
	case isList:
		items, _ := itemsOf(value)
		return items
	case f.sample == false:
		return value == true
	case f.sample == 0 && !f.optional:
		return cmp.Or(value, f.sample)
	case f.sample == 0, f.sample == 0.0, f.scale != nil:
		return f.number(value)
	}
	return Spell(value)
}

func (w *Where) selects(r *Row) (bool, error) {
	values := make(map[string]any, len(w.inputs))
	for name, input := range w.inputs {
		values[name] = input(r)
	}
	result, err := expr.Run(w.program, values)
	return result == true, err
}

func identifier(node ast.Node) string {
	if id, ok := node.(*ast.IdentifierNode); ok {
		return id.Value
	}
	return ""
}

func asWritten(name string) string { return name + " as written" }

// easing rewrites the comparisons that people write into those that the types allow.
type easing struct {
	fields map[string]*Field
	fault  *file.Error
}

// Visit implements ast.Visitor.
func (e *easing) Visit(node *ast.Node) {
	if b, ok := (*node).(*ast.BinaryNode); ok {
		e.ease(b, &b.Left, &b.Right)
		e.ease(b, &b.Right, &b.Left)
	}
}

func (e *easing) ease(b *ast.BinaryNode, subject, other *ast.Node) {
	name := identifier(*subject)
	f := e.fields[name]
	if f == nil {
		return
	}
	_, isList := itemsOf(f.sample)
	_, toNumber := (*other).(*ast.IntegerNode)
	_, toText := (*other).(*ast.StringNode)
	switch onText := slices.Contains([]string{"contains", "startsWith", "endsWith", "matches"}, b.Operator); {
	case onText && f.scale != nil:
		ast.Patch(subject, &ast.IdentifierNode{Value: asWritten(name)})
	case onText:
	case isList && toNumber:
		ast.Patch(subject, &ast.BuiltinNode{Name: "len", Arguments: []ast.Node{*subject}})
	case isList && toText && b.Operator == "==":
		b.Operator, b.Left, b.Right = "in", *other, *subject
	default:
		e.literal(f, other)
	}
}

// literal puts a text on the field's scale, or checks that it is one of its choices.
func (e *easing) literal(f *Field, node *ast.Node) {
	if list, ok := (*node).(*ast.ArrayNode); ok {
		for i := range list.Nodes {
			e.literal(f, &list.Nodes[i])
		}
	}
	text, ok := (*node).(*ast.StringNode)
	if !ok {
		return
	}
	if f.choices != nil && text.Value != "" && !slices.Contains(f.choices, text.Value) {
		e.fault = &file.Error{Location: text.Location(), Message: f.Name + " is one of " + strings.Join(f.choices, ", ")}
	}
	if f.scale == nil {
		return
	}
	n, ok := f.scale(text.Value)
	if !ok {
		e.fault = &file.Error{Location: text.Location(), Message: fmt.Sprintf("%s cannot be compared with %q", f.Name, text.Value)}
	}
	ast.Patch(node, &ast.FloatNode{Value: float64(n)})
}
