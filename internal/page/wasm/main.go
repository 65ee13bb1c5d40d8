//go:build js

// Wasm offers page.Serve to the worker that starts it.
package main

import (
	"runtime/debug"
	"syscall/js"

	"kifu/internal/page"
)

func main() {
	// With one thread, a collection stops the count, and the heap is small.
	debug.SetGCPercent(400)
	js.Global().Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any { return page.Serve(args[0].String()) }))
	select {}
}
