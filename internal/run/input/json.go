package input

import (
	"bufio"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"kifu/internal/record/ogs"
)

// offer visits a source, unless it is JSON that was only come across and holds no game.
func (w *Walker) offer(source Source) error {
	name := source.Name
	if IsCompressed(name) {
		name = name[:strings.LastIndexByte(name, '.')]
	}
	if source.found && source.Err == nil && slices.Contains(jsonExtensions, extension(name)) {
		in := bufio.NewReaderSize(&Sticky{Reader: source.Reader}, bufferSize)
		if head, err := in.Peek(bufferSize); !ogs.HoldsGame(head) && (err == nil || errors.Is(err, io.EOF)) {
			w.OtherFiles.Add(1)
			return nil
		}
		source.Reader = in
	}
	return w.Visit(source)
}

func holdsOGS(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := os.Open(name)
	if err != nil {
		return false
	}
	defer f.Close()
	head, _ := bufio.NewReaderSize(f, bufferSize).Peek(bufferSize) // a shorter file gives all that it has
	return ogs.HoldsGame(head)
}
