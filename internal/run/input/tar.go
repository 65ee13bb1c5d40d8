package input

import (
	"archive/tar"
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
)

// namedTar is for old tar files, which have no magic, and for damaged ones.
func namedTar(name string) bool {
	ext := extension(name)
	return ext == ".tar" || ext == ".tgz" || kindOf(name) == archive && extension(strings.TrimSuffix(name, ext)) == ".tar"
}

// tar reads the members in plain, which is what file holds.
// A hard link has no bytes of its own, so those come in a second pass.
func (m *members) tar(plain *bufio.Reader, file io.Reader) error {
	f, size, canReread := seekable(file)
	links := map[string][]string{}
	err := eachInTar(plain, func(header *tar.Header, body io.Reader) error {
		name := decodeName(header.Name)
		switch {
		case header.Typeflag == tar.TypeSymlink, header.Typeflag == tar.TypeLink && !canReread:
			m.OtherFiles.Add(1)
		case header.Typeflag == tar.TypeLink && m.wants(name):
			links[header.Linkname] = append(links[header.Linkname], name)
		case header.Typeflag == tar.TypeReg && m.wants(name):
			return m.visit(name, body, nil)
		}
		return nil
	})
	if err != nil || len(links) == 0 {
		return err
	}
	plain, err = decompress(bufio.NewReader(io.NewSectionReader(f, 0, size)))
	if err != nil {
		return err
	}
	return m.followLinks(plain, links)
}

// followLinks visits each target under the names of its links.
func (m *members) followLinks(plain io.Reader, links map[string][]string) error {
	err := eachInTar(plain, func(header *tar.Header, body io.Reader) error {
		names := links[header.Name]
		if names == nil || header.Typeflag != tar.TypeReg {
			return nil
		}
		delete(links, header.Name)
		if len(names) == 1 {
			return m.visit(names[0], body, nil)
		}
		data, err := io.ReadAll(body)
		for i := 0; i < len(names) && err == nil; i++ {
			err = m.visit(names[i], bytes.NewReader(data), nil)
		}
		return err
	})
	if err == nil && len(links) > 0 {
		return errors.New("a hard link leads to a file that it does not hold")
	}
	return err
}

func eachInTar(r io.Reader, visit func(*tar.Header, io.Reader) error) error {
	watched := &Sticky{Reader: r}
	files := tar.NewReader(watched)
	for {
		header, err := files.Next()
		if errors.Is(err, io.EOF) && watched.Err != nil {
			return errors.New("it is cut off: the mark of its end is missing")
		}
		if errors.Is(err, io.EOF) {
			// The checksum of a compressed archive comes after its last member.
			_, err = io.Copy(io.Discard, r)
			return err
		}
		if err != nil {
			return err
		}
		if err := visit(header, files); err != nil {
			return err
		}
	}
}
