package fixes

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/internal/run/input"
	"kifu/sgf"
)

// Fixes holds the rows that a person has accepted.
type Fixes struct {
	path    string
	byPlace map[place][]line
	// shared holds the places at which several games stand, and handWritten the files of rows with no fingerprint.
	shared      map[place]bool
	handWritten map[string]bool
	// settled holds the numbers of the lines that were applied or refused, and met the places that the run has come to.
	settled map[int]bool
	met     map[place]bool
}

// Read reads an audit's CSV. Rows that propose nothing are passed over.
func Read(path string) (*Fixes, error) {
	lines, err := readSheet(path, "property", "value")
	f := &Fixes{
		path: path, byPlace: map[place][]line{}, shared: map[place]bool{}, handWritten: map[string]bool{},
		settled: map[int]bool{}, met: map[place]bool{},
	}
	for _, l := range lines {
		if l.property == "" && l.value == "" {
			continue
		}
		l.place = l.real()
		f.byPlace[l.place] = append(f.byPlace[l.place], l)
		if l.fingerprint == "" {
			f.handWritten[l.file] = true
		}
	}
	return f, err
}

// Survey looks through the paths for games that a row without a fingerprint could not tell apart.
// It comes before Apply.
func (f *Fixes) Survey(paths []string, options sgf.ReadOptions) error {
	if len(f.handWritten) == 0 {
		return nil
	}
	reader, err := sgf.NewReader(nil, options)
	if err != nil {
		return err
	}
	first, record := map[place]string{}, new(sgf.Record)
	walker := input.Walker{Visit: func(s input.Source) error {
		at := placeOf(s.Name, 1).real()
		if s.Err != nil || !f.handWritten[at.file] {
			return nil //nolint:nilerr // The run itself reports the failure.
		}
		for reader.Reset(s.Reader); reader.ReadInto(record) == nil; at.game++ {
			if f.byPlace[at] == nil {
				continue
			}
			identity := input.RealPath(s.Name) + "\x00" + record.Fingerprint()
			first[at] = cmp.Or(first[at], identity)
			f.shared[at] = f.shared[at] || first[at] != identity
		}
		return nil
	}}
	for _, path := range paths {
		if input.IsStream(path) {
			f.shareMembers(path)
		} else if err := walker.Walk(path); err != nil {
			return err
		}
	}
	return nil
}

// shareMembers is for an archive that can be read only once, and so may have any name twice.
func (f *Fixes) shareMembers(stream string) {
	inside := placeOf(stream, 0).file + string(filepath.Separator)
	for at := range f.byPlace {
		f.shared[at] = f.shared[at] || strings.HasPrefix(at.file, inside)
	}
}

// Outcome is what the rows did to one game.
type Outcome struct {
	// Record has the changes, or is the game's own if there are none.
	Record *sgf.Record
	// Changes words what was changed, and Faults the rows that were refused.
	Changes, Faults []string

	at    place
	lines []int
}

// Apply makes the valid changes that are meant for a game. It is safe for concurrent use.
func (f *Fixes) Apply(file string, game int, record *sgf.Record) Outcome {
	o := Outcome{Record: record, at: placeOf(file, game).real()}
	if f.byPlace[o.at] == nil {
		return o
	}
	fingerprint := record.Fingerprint()
	var edits []sgf.Edit
	var accepted line
	done := map[string]line{}
	for _, l := range f.byPlace[o.at] {
		if l.fingerprint != "" && l.fingerprint != fingerprint && l.fingerprint != Fingerprint(file, fingerprint) {
			continue // it may be for another game in the same place
		}
		o.lines = append(o.lines, l.number)
		edit, change, err := f.read(&l, record)
		earlier, isRepeated := done[l.property]
		if err != nil {
			o.Faults = append(o.Faults, f.fault(l, err))
			continue
		}
		if isRepeated && earlier.value != l.value {
			o.Faults = append(o.Faults, f.fault(l, fmt.Sprintf("line %d gives %s another value", earlier.number, l.property)))
		} else if !isRepeated {
			accepted, done[l.property] = l, l
			edits = append(edits, edit)
			o.Changes = append(o.Changes, change)
		}
	}
	if edits == nil {
		return o
	}
	edited, err := record.Edited(edits...)
	if err != nil {
		o.Changes = nil
		o.Faults = append(o.Faults, f.fault(accepted, fmt.Sprint(err, "; no row for this game is applied")))
		return o
	}
	o.Record = edited
	return o
}

// read returns the edit of a row, and words it. It gives the number of a move its plain spelling.
func (f *Fixes) read(l *line, record *sgf.Record) (_ sgf.Edit, change string, err error) {
	if l.fingerprint == "" && f.shared[l.place] {
		return sgf.Edit{}, "", errors.New(
			l.label + " may name more than one game; add the fingerprint that audit gives, or rename the files")
	}
	if l.property == "" || l.value == "" {
		return sgf.Edit{}, "", errors.New("a change needs both a property and a value")
	}
	if number, isMove := phrase.Whole(l.property); isMove {
		l.property = strconv.Itoa(number)
	}
	return Edit(record, l.property, l.value)
}

// Edit returns the edit that a row's property and value stand for, and words what it changes.
func Edit(record *sgf.Record, property, value string) (_ sgf.Edit, change string, err error) {
	if number, isMove := phrase.Whole(property); isMove {
		return readMove(record, number, value)
	}
	edit, err := sgf.SetProperty(property, value)
	return edit, property + " is now " + value + ", and was " + cmp.Or(record.Property(property), "missing"), err
}

func (f *Fixes) fault(l line, why any) string { return fmt.Sprintf("%s:%d: %v", f.path, l.number, why) }

// Settle notes that a game is written. It returns the faults that no earlier game has had.
func (f *Fixes) Settle(o Outcome) (faults []string) {
	if f.byPlace[o.at] != nil {
		f.met[o.at] = true
	}
	isNew := slices.ContainsFunc(o.lines, func(number int) bool { return !f.settled[number] })
	for _, number := range o.lines {
		f.settled[number] = true
	}
	if !isNew {
		return nil
	}
	return o.Faults
}

// Unsettled words the rows that fit no game, in the order of the file.
func (f *Fixes) Unsettled() (faults []string) {
	lines := slices.Concat(slices.Collect(maps.Values(f.byPlace))...)
	slices.SortFunc(lines, func(a, b line) int { return a.number - b.number })
	for _, l := range lines {
		switch {
		case f.settled[l.number]:
		case f.met[l.place]:
			faults = append(faults, f.fault(l,
				l.label+" has changed since the audit, so the row is not applied; audit it again"))
		default:
			faults = append(faults, f.fault(l, l.label+" is not among the games that are written"))
		}
	}
	return faults
}
