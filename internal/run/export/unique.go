package export

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"path"
	"path/filepath"
	"strings"

	"kifu/internal/run/duplicates"
	"kifu/internal/run/input"
	"kifu/internal/run/row"
)

// Unique writes one copy of each game into a Folder, whole. Any other copy is left out, or is set aside whole.
type Unique struct {
	// LeftOut and SetAside count the copies that are not kept.
	LeftOut, SetAside int

	folder *Folder
	finder *duplicates.Finder
	// report receives what the user must be told, and refused each file that is not written.
	report, refused func(string)
	// names holds the file that each text went to, for the texts that a later copy may repeat.
	names map[[sha256.Size]byte]string
}

// NewUnique makes a temporary file. Call Discard after it.
func NewUnique(folder *Folder, report, refused func(string)) (*Unique, error) {
	finder, err := duplicates.NewFinder(true)
	names := map[[sha256.Size]byte]string{}
	return &Unique{folder: folder, finder: finder, report: report, refused: refused, names: names}, err
}

// Discard frees the temporary file.
func (u *Unique) Discard() { u.finder.Close() }

// Add takes the next game, which the Editor has prepared for this.
func (u *Unique) Add(g *Game) error { return u.finder.Add(g.copy) }

// Close compares the games, and writes them.
func (u *Unique) Close(ctx context.Context) error {
	if err := u.finder.Compare(ctx); err != nil {
		return err
	}
	kept := func(c *duplicates.Copy, hasSpares bool) error {
		return cmp.Or(ctx.Err(), u.write(c, c.Relative, hasSpares))
	}
	return u.finder.Keep(kept, func(s duplicates.Spare) error { return cmp.Or(ctx.Err(), u.spare(s)) })
}

func (u *Unique) write(c *duplicates.Copy, relative string, remember bool) error {
	err := u.folder.Add(&Game{File: c.File, Relative: relative, Number: c.Game, Text: c.Text})
	if errors.Is(err, ErrRefused) {
		u.refused(err.Error())
		return nil
	}
	if name := u.folder.current(); remember && name != "" {
		u.names[sha256.Sum256(c.Text)] = name
	}
	return err
}

func (u *Unique) spare(s duplicates.Spare) error {
	label := row.Label(s.File, s.Game)
	if name, isWritten := u.names[sha256.Sum256(s.Text)]; isWritten {
		u.LeftOut++
		return u.folder.Omit(label, name)
	}
	keptName, isKeptWritten := u.names[sha256.Sum256(s.Kept.Text)]
	has := ownParts(s)
	if s.Changes != nil {
		has = append(has, "a fix")
	}
	if has == nil && isKeptWritten && !s.SetAside {
		u.LeftOut++
		return u.folder.Omit(label, keptName)
	}
	relative := s.Relative
	if !s.SetAside || !strings.HasPrefix(filepath.ToSlash(relative), input.CopiesFolder+"/") {
		relative = path.Join(input.CopiesFolder, relative)
	}
	if err := u.write(s.Copy, relative, true); err != nil || u.folder.current() == "" {
		return err
	}
	u.SetAside++
	if s.Changes != nil {
		u.report(label + ": its changes are in " + u.folder.current() + ", as " + row.Label(s.Kept.File, s.Kept.Game) +
			" is the copy that is kept")
	}
	u.folder.explain(label, keptName, has)
	return nil
}
