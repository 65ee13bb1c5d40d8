package input

import (
	"archive/zip"
	"slices"
	"strings"
)

// openZip is a zip whose members are being named one by one, with its index sorted by name.
type openZip struct {
	name    string
	file    *zip.ReadCloser
	members []zipMember
}

type zipMember struct {
	name  string
	index int
}

// mostOpenZips is how many indexes are kept, for a list that goes back and forth between archives.
const mostOpenZips = 64

// openMember visits a member, or a folder of members. A zip's index is read once for all that are named.
func (w *Walker) openMember(source Source, name string) error {
	z := w.zipIndex(source.Name)
	if z == nil {
		return w.archive(source, name)
	}
	var found []int
	for _, prefix := range []string{name, asFolder(name)} {
		i, _ := slices.BinarySearchFunc(
			z.members,
			prefix,
			func(m zipMember, name string) int { return strings.Compare(m.name, name) },
		)
		for ; i < len(z.members) && (z.members[i].name == name || strings.HasPrefix(z.members[i].name, asFolder(name))); i++ {
			found = append(found, z.members[i].index)
		}
	}
	slices.Sort(found)
	var files []*zip.File
	for _, i := range slices.Compact(found) {
		files = append(files, z.file.File[i])
	}
	m := members{Walker: w, archive: source}
	_ = m.zipFiles(files) // it fails only by being stopped
	return m.stopped
}

// zipIndex returns nil for anything but a zip with a sound index.
func (w *Walker) zipIndex(name string) *openZip {
	if i := slices.IndexFunc(w.zips, func(z *openZip) bool { return z.name == name }); i >= 0 {
		return w.zips[i]
	}
	if w.listOnly || extension(name) != ".zip" {
		return nil
	}
	file, _ := zip.OpenReader(name) // reading it whole will say what is wrong
	if file == nil {
		return nil
	}
	z := &openZip{name: name, file: file}
	for i, f := range file.File {
		z.members = append(z.members, zipMember{memberName(zipName(f.Name, f.Extra)), i})
	}
	slices.SortFunc(z.members, func(a, b zipMember) int { return strings.Compare(a.name, b.name) })
	if len(w.zips) == mostOpenZips {
		_ = w.zips[0].file.Close() // it was only read
		w.zips = slices.Delete(w.zips, 0, 1)
	}
	w.zips = append(w.zips, z)
	return z
}
