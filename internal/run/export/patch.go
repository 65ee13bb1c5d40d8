package export

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"kifu/internal/record/charset"
	"kifu/internal/run/input"
	"kifu/internal/run/row"
	"kifu/sgf"
)

// source is a game as it stands in its file.
type source struct {
	offset int64
	text   []byte
	// obstacle says why the changes cannot be made there, if they cannot.
	obstacle string
}

// sourceOf returns nil, and no text, for a record that is not changed.
func sourceOf(original, edited *sgf.Record) (_ *source, text []byte) {
	before, after := original.Text(), edited.Text()
	s := &source{offset: before.Offset, text: bytes.Clone(before.Bytes)}
	if bytes.Equal(before.Bytes, after.Bytes) {
		return nil, []byte{}
	}
	if before.Converted {
		s.obstacle = "it is not SGF"
	} else if after.Rewritten {
		s.obstacle = "its encoding or its units cannot hold the new value"
	}
	return s, after.Bytes
}

// Patch receives games in input order, and writes their changes as a unified diff from the current folder.
type Patch struct {
	Out io.Writer
	// Encoding is the encoding that --encoding names, or nil.
	Encoding *charset.Charset
	// Report receives each game whose changes are in the patch, and Refuse the reason for each that are not.
	Report func(*Game)
	Refuse func(string)
	// Files and Games count what is changed.
	Files, Games int

	pending []*Game
	done    map[string]bool
}

// Add takes the next game, which the Editor has prepared for this.
func (p *Patch) Add(g *Game) error {
	if g.source == nil {
		return nil
	}
	if last := len(p.pending) - 1; last >= 0 && (p.pending[last].File != g.File || p.pending[last].Number >= g.Number) {
		if err := p.Close(); err != nil {
			return err
		}
	}
	if g.source.obstacle != "" {
		p.refuse(row.Label(g.File, g.Number), errors.New(g.source.obstacle+toFolder))
		return nil
	}
	p.pending = append(p.pending, g)
	return nil
}

const toFolder = "; give --output a folder, which takes any record as clean SGF"

func (p *Patch) refuse(label string, why error) {
	p.Refuse(label + ": cannot be patched, as " + why.Error())
}

// Close writes the diff of the last file.
func (p *Patch) Close() error {
	games := p.pending
	p.pending = nil
	if games == nil {
		return nil
	}
	name, err := patchName(games[0].File)
	if p.done[name] {
		return nil // the file was named twice
	}
	diff := ""
	if err == nil {
		diff, err = p.diff(name, games)
	}
	if err != nil {
		p.refuse(games[0].File, err)
		return nil
	}
	if p.done == nil {
		p.done = map[string]bool{}
	}
	p.done[name] = true
	p.Files++
	p.Games += len(games)
	for _, g := range games {
		p.Report(g)
	}
	_, err = io.WriteString(p.Out, diff)
	return err
}

// patchName is a file's path below the current folder. Tools that apply a patch follow no link, and leave no folder.
func patchName(file string) (string, error) {
	if input.IsStream(file) {
		return "", errors.New("it is no file" + toFolder)
	}
	if _, member, _, _ := input.Locate(file); member != "" {
		return "", errors.New("it is in an archive; unpack that, or give --output a folder")
	}
	name, err := filepath.Rel(input.RealPath("."), input.RealPath(file))
	if err != nil || !filepath.IsLocal(name) {
		return "", errors.New("it is outside the current folder; run kifu in a folder above it")
	}
	return name, nil
}

func (p *Patch) diff(name string, games []*Game) (string, error) {
	file, err := os.ReadFile(name)
	if err != nil {
		return "", err
	}
	text, wrap := charset.Unwrap(file, p.Encoding)
	var changed []byte
	done := int64(0)
	for _, g := range games {
		start := min(g.source.offset, int64(len(text)))
		if wrap == nil || !bytes.HasPrefix(text[start:], g.source.text) {
			return "", errors.New("it is compressed, damaged or being changed" + toFolder)
		}
		changed = append(append(changed, text[done:start]...), g.Text...)
		done = start + int64(len(g.source.text))
	}
	before, after := string(file), string(wrap(append(changed, text[done:]...)))
	name = filepath.ToSlash(name)
	return udiff.ToUnified(quoted("a/"+name), quoted("b/"+name), before, changedLines(before, after), contextLines)
}

const contextLines = 3

// changedLines pairs the lines off where none is added or removed, as is usual. After a few dozen changes the
// library's own search gives up, and would replace all that lies between the rest.
func changedLines(before, after string) (edits []udiff.Edit) {
	old, changed := strings.SplitAfter(before, "\n"), strings.SplitAfter(after, "\n")
	if len(old) != len(changed) {
		return udiff.Lines(before, after)
	}
	start := 0
	for i, line := range old {
		if line != changed[i] {
			edits = append(edits, udiff.Edit{Start: start, End: start + len(line), New: changed[i]})
		}
		start += len(line)
	}
	return edits
}

// quoted spells a name as git does, which patch reads too.
func quoted(name string) string {
	var text strings.Builder
	isPlain := true
	for _, b := range []byte(name) {
		isPlain = isPlain && b != ' '
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			isPlain = false
			fmt.Fprintf(&text, `\%03o`, b)
		} else {
			text.WriteByte(b)
		}
	}
	if isPlain {
		return name
	}
	return `"` + text.String() + `"`
}
