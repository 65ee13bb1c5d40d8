// Kifu is a command-line referee for Go game records.
package main

import (
	"os"

	"kifu/cmd"
)

func main() { os.Exit(cmd.Main()) }
