package query

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/maruel/natural"

	"kifu/internal/run/row"
)

// Key is one fact to sort by.
type Key[T any] struct {
	row.Fact[T]
	// sign is "-" for the largest first, "+" for the smallest, or "" for the order that suits the fact.
	sign string
}

// Keys reads keys such as "-moves", each of whose names find turns into a fact.
func Keys[T any](texts []string, find func(name string) (row.Fact[T], error)) (keys []Key[T], err error) {
	for _, text := range texts {
		text = strings.TrimSpace(text)
		name := strings.TrimPrefix(strings.TrimPrefix(text, "-"), "+")
		fact, err := find(name)
		if err != nil {
			return nil, err
		}
		keys = append(keys, Key[T]{fact, strings.TrimSuffix(text, name)})
	}
	return keys, nil
}

// place is where a value comes in an order:
// by its number, or else by its text as people count, and last if it has neither.
type place struct {
	number   float64
	text     string
	reversed bool
}

func (k *Key[T]) place(item T) place {
	value := k.Of(item)
	p := place{number: k.Type.Number(value), reversed: k.sign == "-"}
	if math.IsNaN(p.number) {
		p.text = row.Spell(value)
	}
	if k.sign == "" && k.LargestFirst {
		p.number = -math.Abs(p.number)
	}
	return p
}

func (p place) class() int {
	if !math.IsNaN(p.number) {
		return 0
	}
	if p.text != "" {
		return 1
	}
	return 2
}

func (p place) compare(q place) int {
	order := cmp.Or(cmp.Compare(p.number, q.number), natural.Compare(p.text, q.text), cmp.Compare(p.text, q.text))
	if p.reversed {
		order = -order
	}
	return cmp.Or(p.class()-q.class(), order)
}

// Ranking keeps the first items of an order, in memory for twice its limit. Ties keep the order in which they came.
type Ranking[T any] struct {
	Keys []Key[T]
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

// Add offers an item.
func (r *Ranking[T]) Add(item T) {
	places := make([]place, len(r.Keys))
	for i := range r.Keys {
		places[i] = r.Keys[i].place(item)
	}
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
