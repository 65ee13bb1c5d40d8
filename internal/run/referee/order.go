package referee

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Direction is how one key of a sort runs.
type Direction uint8

// Natural is the order that suits the field.
const (
	Natural Direction = iota
	Ascending
	Descending
)

// ParseKey splits "-moves" or "+moves" into the name and the direction.
func ParseKey(text string) (string, Direction) {
	text = strings.TrimSpace(text)
	if name, found := strings.CutPrefix(text, "-"); found {
		return name, Descending
	}
	if name, found := strings.CutPrefix(text, "+"); found {
		return name, Ascending
	}
	return text, Natural
}

// place is where a value comes in an order: by its number, then its text, and last if it has neither.
type place struct {
	number   float64
	text     string
	reversed bool
}

func newPlace(number float64, value any, direction Direction, bySize bool) place {
	p := place{number: number, reversed: direction == Descending}
	if math.IsNaN(number) {
		p.text = Spell(value)
	}
	if direction == Natural && bySize {
		p.number = -math.Abs(number)
	}
	return p
}

func (p place) class() int {
	switch {
	case !math.IsNaN(p.number):
		return 0
	case p.text != "":
		return 1
	}
	return 2
}

func (p place) compare(q place) int {
	order := cmp.Or(cmp.Compare(p.number, q.number), cmp.Compare(p.text, q.text))
	if p.reversed {
		order = -order
	}
	return cmp.Or(p.class()-q.class(), order)
}

// Key is one field to sort games by.
type Key struct {
	Field     *Field
	Direction Direction
}

// ColumnKey is one column to sort by.
type ColumnKey struct {
	Column    int
	Direction Direction
}

// Ranking keeps the first items of an order, in memory for twice its limit. Ties keep the order in which they came.
type Ranking[T any] struct {
	Keys []Key
	// Limit is 0 for all.
	Limit int
	held  []ranked[T]
	added int
}

type ranked[T any] struct {
	item   T
	places []place
	serial int
}

// Add offers the item that stands for a row.
func (r *Ranking[T]) Add(item T, row *Row) {
	places := make([]place, len(r.Keys))
	for i, k := range r.Keys {
		value := k.Field.Value(row)
		places[i] = newPlace(k.Field.number(value), value, k.Direction, k.Field.bySize)
	}
	r.add(item, places)
}

// AddObject offers an item that is no row, by some of its facts.
func (r *Ranking[T]) AddObject(item T, facts Object, keys []ColumnKey, largestFirst func(column int) bool) {
	places := make([]place, len(keys))
	for i, k := range keys {
		value := facts[k.Column].Value
		places[i] = newPlace(numberOf(value), value, k.Direction, largestFirst(k.Column))
	}
	r.add(item, places)
}

func (r *Ranking[T]) add(item T, places []place) {
	r.held = append(r.held, ranked[T]{item, places, r.added})
	r.added++
	if r.Limit > 0 && len(r.held)/2 >= r.Limit {
		r.prune()
	}
}

func (r *Ranking[T]) prune() {
	slices.SortFunc(r.held, func(a, b ranked[T]) int {
		return cmp.Or(slices.CompareFunc(a.places, b.places, place.compare), a.serial-b.serial)
	})
	if r.Limit > 0 && len(r.held) > r.Limit {
		r.held = slices.Delete(r.held, r.Limit, len(r.held))
	}
}

// Sorted returns the items that are kept, the first first.
func (r *Ranking[T]) Sorted() []T {
	r.prune()
	return r.items()
}

// AsAdded returns them in the order in which they came.
func (r *Ranking[T]) AsAdded() []T {
	r.prune()
	slices.SortFunc(r.held, func(a, b ranked[T]) int { return a.serial - b.serial })
	return r.items()
}

func (r *Ranking[T]) items() []T {
	items := make([]T, len(r.held))
	for i := range r.held {
		items[i] = r.held[i].item
	}
	return items
}
