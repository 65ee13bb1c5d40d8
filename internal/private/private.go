// Package private lets a public type carry a value that only kifu's own packages can reach.
package private

// Box is embedded under an unexported alias. It adds no exported name to its owner.
type Box[T any] struct{ value T } //nolint:unused // The linter does not follow the generic Owner.

func (b *Box[T]) open() *T { return &b.value } //nolint:unused // As above.

// Owner is a type that embeds a Box.
type Owner[T any] interface{ open() *T }

// Of returns the value in the Box that its owner embeds.
func Of[T any](owner Owner[T]) *T { return owner.open() }
