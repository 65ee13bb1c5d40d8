package cmd

import (
	"bytes"
	"io"
	"os"
	"slices"

	"github.com/rotisserie/eris"

	"kifu/internal/run/atomicfile"
	"kifu/internal/run/input"
)

// destination is standard output, or the file of --output.
type destination struct {
	buffer bytes.Buffer
	writer io.Writer
	path   string
	file   *atomicfile.File
	// err is the first failure to write. Nothing is written after it.
	err error
}

// openDestination refuses a file that is, or could be, an input. Call discard after it.
func openDestination(path string, in *inputs) (*destination, error) {
	if path == "" || path == input.Stdin {
		return &destination{writer: in.out}, nil
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		same := func(other string) bool {
			_, _, otherInfo, err := input.Locate(other)
			return err == nil && os.SameFile(info, otherInfo)
		}
		if input.IsRecordOrArchive(path) || input.IsRecordOrArchive(input.RealPath(path)) || same(in.filesFrom) ||
			slices.ContainsFunc(in.paths, same) {
			return nil, eris.Errorf("--output: %s is a record or an input, and is left as it is", path)
		}
	}
	path, err := atomicfile.FollowLinks(path)
	if err != nil {
		return nil, eris.Wrap(err, "--output")
	}
	file, err := atomicfile.Create(path)
	if err != nil {
		return nil, eris.Wrap(err, "--output")
	}
	return &destination{writer: file, path: path, file: file}, nil
}

// screen is the writer whose width and colours count, or nil for a file.
func (d *destination) screen() io.Writer {
	if d.file != nil {
		return nil
	}
	return d.writer
}

func (d *destination) flush() error {
	if d.err == nil {
		_, err := d.buffer.WriteTo(d.writer)
		d.err = eris.Wrap(err, "cannot write the output")
	}
	d.buffer.Reset()
	return d.err
}

func (d *destination) isFull() bool { return d.buffer.Len() >= 64<<10 }

// flushIfFull leaves a failure for commit to report.
func (d *destination) flushIfFull() {
	if d.isFull() {
		_ = d.flush()
	}
}

// commit ends the output. A file gets its name, with a suffix if one is given.
func (d *destination) commit(suffix string) error {
	if err := d.flush(); err != nil || d.file == nil {
		return err
	}
	file := d.file
	d.file = nil
	return eris.Wrap(file.Commit(d.path+suffix), "cannot write the output")
}

func (d *destination) discard() {
	if d.file != nil {
		d.file.Discard()
	}
}

// remove deletes the file that the output would have replaced, so that nobody takes it for this run's.
func (d *destination) remove() error {
	if info, err := os.Stat(d.path); err == nil && info.Mode().IsRegular() {
		return eris.Wrap(os.Remove(d.path), "--output")
	}
	return nil
}
