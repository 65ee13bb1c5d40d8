//go:build js

// Wasm offers page.Serve and page.ReadPicture to the worker that starts it.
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
	js.Global().Set("readPicture", js.FuncOf(func(_ js.Value, args []js.Value) any {
		pixels := make([]byte, args[1].Length())
		js.CopyBytesToGo(pixels, args[1])
		return page.ReadPicture(args[0].String(), pixels)
	}))
	select {}
}
