package forest

// Table lists the features of a model, in the model's order. Each is one number that describes a T.
type Table[T any] struct {
	// Names are held against those in a model's file, so give a feature a new one when its meaning changes.
	Names    []string
	measures []func(*T) int
}

// Add appends a feature.
func (t *Table[T]) Add(name string, measure func(*T) int) {
	t.Names, t.measures = append(t.Names, name), append(t.measures, measure)
}

// Include appends the features of a part of T, under a prefix.
func Include[T, Part any](t *Table[T], prefix string, features Table[Part], part func(*T) *Part) {
	for i, measure := range features.measures {
		t.Add(prefix+" "+features.Names[i], func(whole *T) int { return measure(part(whole)) })
	}
}

// Row describes one subject.
func (t *Table[T]) Row(subject *T) []int16 {
	row := make([]int16, len(t.measures))
	for i, measure := range t.measures {
		row[i] = int16(measure(subject))
	}
	return row
}
