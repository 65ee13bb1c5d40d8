package row

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"kifu/internal/record/words"
)

// Catalog holds the fields of a run, and learns which of them it uses.
type Catalog struct {
	Fields []*Field
	// Needs is how far games must get for the fields used so far.
	// described says that such a field is of the stage Described.
	Needs Stage
	// listsPlays says that the field plays is in use.
	described, listsPlays bool
	// properties names the properties of SGF that have become fields.
	properties []string
}

// NewCatalog takes the rule sets that are counted, if any.
func NewCatalog(columns []Column) *Catalog { return &Catalog{Fields: fields(columns)} }

var propertyName = words.Pattern(`^([A-Z]+|[a-z]{1,2})$`)

// Find returns a field that is to be used, or nil. The name of an SGF property, such as TM, makes a new field.
func (c *Catalog) Find(name string) *Field {
	if propertyName().MatchString(name) && c.named(strings.ToLower(name)) == nil {
		return c.use(c.property(strings.ToUpper(name)))
	}
	if f := c.named(strings.ReplaceAll(strings.ToLower(name), "-", "_")); f != nil && f.Type != nil {
		return c.use(f)
	}
	return nil
}

func (c *Catalog) named(name string) *Field {
	if i := slices.IndexFunc(c.Fields, func(f *Field) bool { return f.Name == name }); i >= 0 {
		return c.Fields[i]
	}
	return nil
}

// propertyTypes holds the properties of FF[4] that are not text.
var propertyTypes = map[string]*Type{
	"FF": Number, "GM": Number, "HA": Number, "KM": Number, "MN": Number, "OB": Number, "OW": Number,
	"PM": Number, "ST": Number, "SZ": Number, "V": Number,
	"BL": Seconds, "TM": Seconds, "WL": Seconds,
	"BR": Rank, "WR": Rank, "DT": Date,
}

func (c *Catalog) property(name string) *Field {
	if f := c.named(name); f != nil {
		return f
	}
	i, of := len(c.properties), cmp.Or(propertyTypes[name], Text)
	f := field(name, of, Nowhere, Described, func(r *Row) any {
		if n := of.Number(r.properties[i]); (of == Number || of == Seconds) && !math.IsNaN(n) {
			return n
		}
		return r.properties[i]
	})
	c.properties = append(c.properties, name)
	c.Fields = append(c.Fields, f.inDetail(func(r *Row) any { return r.properties[i] }))
	return f
}

func (c *Catalog) use(f *Field) *Field {
	c.Needs = max(c.Needs, f.Needs)
	c.listsPlays = c.listsPlays || f.Name == "plays"
	c.described = c.described || f.Needs == Described
	return f
}

// Show adds a field to the formats. It goes last in the formats that lacked it, so that no other column moves.
func (c *Catalog) Show(f *Field, in Shown) {
	if in&^f.Shown&InCSV != 0 {
		c.Fields = append(slices.DeleteFunc(c.Fields, func(other *Field) bool { return other == f }), f)
	}
	f.Shown |= in
}

// Shown returns the fields that a format prints, which are then in use.
func (c *Catalog) Shown(in Shown) (shown []*Field) {
	for _, f := range c.Fields {
		if f.Shown&in != 0 {
			shown = append(shown, c.use(f))
		}
	}
	return shown
}

// Names lists the fields that can select, group and sort.
func (c *Catalog) Names() (names []string) {
	for _, f := range c.Fields {
		if f.Type != nil && !slices.Contains(c.properties, f.Name) {
			names = append(names, f.Name)
		}
	}
	return names
}
