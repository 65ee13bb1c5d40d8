package input

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kifu/internal/kifutest"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

var names = []string{"a.sgf", "notes.txt", "inner.zip", "__MACOSX/._a.sgf", "./b/c.GIB", "last.sgf"}

// content does not compress, so that a cut falls inside the last member.
func content(name string) []byte {
	text := name
	for i := range 300 {
		text += fmt.Sprint(i * i * i * 7919 % 100003)
	}
	return []byte(text)
}

func zipOf(tb testing.TB) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range names {
		f, err := w.Create(name)
		must(tb, err)
		_, err = f.Write(content(name))
		must(tb, err)
	}
	must(tb, w.Close())
	return out.Bytes()
}

func tarOf(tb testing.TB) []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, name := range names {
		must(tb, w.WriteHeader(&tar.Header{Name: name, Size: int64(len(content(name)))}))
		_, err := w.Write(content(name))
		must(tb, err)
	}
	must(tb, w.Close())
	return out.Bytes()
}

func gzipOf(tb testing.TB, data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, err := w.Write(data)
	must(tb, err)
	must(tb, w.Close())
	return out.Bytes()
}

// walk lists the sources, with ! after those that fail.
func walk(tb testing.TB, w *Walker, path string) string {
	var seen []string
	w.Visit = func(s Source) error {
		if s.Err == nil {
			_, s.Err = io.Copy(io.Discard, io.LimitReader(s.Reader, 1<<20))
		}
		if seen = append(seen, filepath.ToSlash(s.Name)); s.Err != nil {
			seen[len(seen)-1] += "!"
		}
		return nil
	}
	must(tb, w.Walk(path))
	return strings.Join(seen, " ")
}

func TestArchives(t *testing.T) {
	t.Chdir(t.TempDir())
	zipped, tgz := zipOf(t), gzipOf(t, tarOf(t))
	index := bytes.Index(zipped, []byte("PK\x01\x02"))
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"x.zip", zipped, "@/a.sgf @/b/c.GIB @/last.sgf"},
		{"x.tgz", tgz, "@/a.sgf @/b/c.GIB @/last.sgf"},
		{"x.sgf.gz", gzipOf(t, content("x")), "@"},
		{"cut.zip", zipped[:index-100], "@/a.sgf @/b/c.GIB @/last.sgf!"},
		{"cut.tar", tarOf(t)[:len(tarOf(t))-2000], "@/a.sgf @/b/c.GIB @/last.sgf!"},
		{"sum.tgz", append(bytes.Clone(tgz[:len(tgz)-8]), 0, 0, 0, 0, 0, 0, 0, 0), "@/a.sgf @/b/c.GIB @/last.sgf @!"},
		{"renamed.zip", []byte("(;B[aa])"), "@"},
		{"head.tgz", tgz[:5], "@!"},
	} {
		must(t, os.WriteFile(c.name, c.data, 0o666))
		for _, path := range []string{c.name, Stdin} {
			w := &Walker{Stdin: bytes.NewReader(c.data)}
			if got, want := walk(t, w, path), strings.ReplaceAll(c.want, "@", path); got != want {
				t.Errorf("%s as %s: %q, want %q", c.name, path, got, want)
			}
			if strings.Contains(c.want, "/") && (w.OtherFiles.Load() != 1 || w.NestedArchives.Load() != 1) {
				t.Errorf("%s: passed over %d files and %d archives", c.name, w.OtherFiles.Load(), w.NestedArchives.Load())
			}
		}
	}
	for path, want := range map[string]string{"x.zip/b/c.GIB": "x.zip/b/c.GIB", "x.tgz/b": "x.tgz/b/c.GIB", "x.zip/no.sgf": "x.zip/no.sgf!"} {
		if got := walk(t, new(Walker), path); got != want {
			t.Errorf("%s: %q, want %q", path, got, want)
		}
	}
}

func TestLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("top/sub", 0o777))
	must(t, os.WriteFile("top/sub/a.sgf", nil, 0o666))
	for link, target := range map[string]string{"top/sub/up": "..", "top/other": "sub", "top/gone.sgf": "nowhere"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	if got, want := walk(t, new(Walker), "top"), "top/gone.sgf! top/other/a.sgf top/sub/a.sgf"; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(zipOf(f))
	f.Add(tarOf(f))
	f.Add(gzipOf(f, tarOf(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got := walk(t, &Walker{Stdin: bytes.NewReader(data)}, Stdin); got != "" && !strings.HasPrefix(got, Stdin) {
			t.Errorf("a source is not named after its input: %q", got)
		}
	})
}

func TestNamesOfMembers(t *testing.T) {
	unicodePath := binary.LittleEndian.AppendUint32([]byte("up\x0c\x00\x01"), crc32.ChecksumIEEE([]byte("?.sgf")))
	for _, c := range []struct{ name, extra, want string }{
		{"M\x81ller - Schr\x94der.sgf", "", "Müller - Schröder.sgf"},
		{"Fr\x82d\x82ric.sgf", "", "Frédéric.sgf"},
		{"\xba\xda\xb0\xd7.sgf", "", "黑白.sgf"},
		{"\x83\x65\x83\x58\x83\x67.sgf", "", "テスト.sgf"},
		{"?.sgf", string(unicodePath) + "碁.sgf", "碁.sgf"},
		{"renamed.sgf", string(unicodePath) + "碁.sgf", "renamed.sgf"},
	} {
		if got := zipName(c.name, []byte(c.extra)); got != c.want {
			t.Errorf("%q is %q, want %q", c.name, got, c.want)
		}
	}
	if got := memberName(decodeName("\x91\xce\x8b\xc7\x95\x5c.sgf")); got != "対局表.sgf" {
		t.Errorf("a name in Shift_JIS is %q", got)
	}
}

func TestABadChecksumCostsOneMember(t *testing.T) {
	t.Chdir(t.TempDir())
	zipped := zipOf(t)
	zipped[bytes.Index(zipped, []byte("PK\x07\x08"))+4]++
	must(t, os.WriteFile("x.zip", zipped, 0o666))
	for _, path := range []string{"x.zip", Stdin} {
		want := strings.ReplaceAll("@/a.sgf! @/b/c.GIB @/last.sgf", "@", path)
		if got := walk(t, &Walker{Stdin: bytes.NewReader(zipped)}, path); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestAFolderGivesItsRecordsAsPeopleCount(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"10.sgf": "", "2.SGF": "", "._2.sgf": "", "notes.txt": "", "game.json": `{"gamedata":{}}`, "other.json": "{}", "skipped.sgf": "",
		"x.sgf.gz": string(gzipOf(t, nil)), "notes.txt.gz": "",
	} {
		kifutest.Save(t, "d/"+name, text)
	}
	skip := func(name string) bool { return name == "d/skipped.sgf" }
	w := &Walker{Skip: skip}
	if got := walk(t, w, "d/"); got != "d/2.SGF d/10.sgf d/game.json d/x.sgf.gz" || w.OtherFiles.Load() != 3 {
		t.Errorf("got %s, with %d other files", got, w.OtherFiles.Load())
	}
	var seen []string
	w.Visit = func(s Source) error { seen = append(seen, fmt.Sprint(s.Path, s.Relative)); return nil }
	must(t, errors.Join(w.Walk("d/notes.txt"), w.Walk("gone")))
	if fmt.Sprint(seen) != "[1notes.txt 2gone]" || w.Missing.Load() != 1 {
		t.Errorf("got %v", seen)
	}
	if files := Files([]string{"d", Stdin}, skip); len(files) != 5 || !files[RealPath("d/10.sgf")] {
		t.Errorf("got %v", files)
	}
	for name, want := range map[string]string{
		"d/game.json": "game true false", "d/other.json": "other false false", "a.Tar.gz": "a true false", "a.md": "a.md false false",
		Stdin: "- false true", os.DevNull: "null false true", "d": "d false false",
	} {
		if got := fmt.Sprint(Stem(filepath.Base(name)), " ", IsRecordOrArchive(name), " ", IsStream(name)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestMembersOfTwoZipsInTurn(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, errors.Join(os.WriteFile("x.zip", zipOf(t), 0o666), os.WriteFile("y.zip", zipOf(t), 0o666)))
	w := new(Walker)
	for _, c := range [][2]string{{"x.zip/a.sgf", ""}, {"y.zip/b", "/c.GIB"}, {"x.zip/last.sgf", ""}, {"y.zip/a.sgf", ""}} {
		if got := walk(t, w, c[0]); got != c[0]+c[1] {
			t.Errorf("%s gives %q", c[0], got)
		}
	}
	if len(w.zips) != 2 {
		t.Errorf("%d indexes are held for two archives", len(w.zips))
	}
}

func TestRealPath(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	t.Chdir(dir)
	must(t, os.WriteFile("a.sgf", nil, 0o666))
	if err := os.Symlink("a.sgf", "link.sgf"); err != nil {
		t.Skip(err)
	}
	for name, want := range map[string]string{"link.sgf": "a.sgf", "new.sgf": "new.sgf"} {
		if got := RealPath(name); got != filepath.Join(dir, want) {
			t.Errorf("%s is %s", name, got)
		}
	}
}

func TestTextOnAPipeIsToldFromAnArchive(t *testing.T) {
	for head, want := range map[string]bool{"(;B[aa]\t)\n": true, "\x1f": false, "a.sgf\x00": false, "P": false, "PB[": true} {
		if isStartOfText(bufio.NewReader(strings.NewReader(head))) != want {
			t.Errorf("%q: want %v", head, want)
		}
	}
}
