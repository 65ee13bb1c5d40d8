package forest

// Feature is one number that describes a T. Give it a new name when its meaning changes.
type Feature[T any] struct {
	Name string
	Of   func(*T) int
}

// Table lists the features of a model, in the model's order.
type Table[T any] []Feature[T]

// Add appends a feature.
func (t *Table[T]) Add(name string, of func(*T) int) {
	*t = append(*t, Feature[T]{name, of})
}

// Include appends the features of a part of T, under a prefix.
func Include[T, Part any](t *Table[T], prefix string, features Table[Part], part func(*T) *Part) {
	for _, f := range features {
		t.Add(prefix+" "+f.Name, func(whole *T) int { return f.Of(part(whole)) })
	}
}

// Row describes one subject.
func (t Table[T]) Row(subject *T) []int16 {
	row := make([]int16, len(t))
	for i, f := range t {
		row[i] = int16(f.Of(subject))
	}
	return row
}

// Names lists those of the features.
func (t Table[T]) Names() []string {
	names := make([]string, len(t))
	for i, f := range t {
		names[i] = f.Name
	}
	return names
}
