//go:build unix

package input

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"kifu/internal/kifutest"
)

// Each archive is made by the usual tool, from the eleven sample games.
func TestArchivesAsPeopleHaveThem(t *testing.T) {
	for _, name := range []string{"7z", "zip", "xz", "bzip2"} {
		kifutest.Program(t, name)
	}
	folder, _ := filepath.Abs("../../../testdata/games")
	games := os.DirFS(folder)
	for _, c := range []struct {
		path, make   string
		failed, rows int
		says         string
	}{
		{"a.tgz", "tar czf a.tgz g; head -c 5000 /dev/zero >> a.tgz", 0, 11, ""},
		{"a.tgz", "tar czf a.tgz g; head -c 3 /dev/zero >> a.tgz", 0, 11, ""},
		{"a.tar.bz2", "tar cjf a.tar.bz2 g; head -c 5000 /dev/zero >> a.tar.bz2", 0, 11, ""},
		{"a.zip", `zip -qr b.zip g; (printf 'PK\007\010'; cat b.zip) > a.zip`, 0, 11, ""},
		{"a.exe", "zip -qr b.zip g; (printf 'MZ stub'; cat b.zip) > a.exe; zip -qA a.exe", 0, 11, ""},
		{"a.zip", "zip -qr b.zip g; (printf 'stub'; cat b.zip) > a.zip", 0, 11, ""},
		{"a.zip", "zip -qr0 b.zip g; head -c -30 b.zip > a.zip", 1, 12, "damaged"},
		{"a.zip", "zip -qr b.zip g; head -c -30 b.zip > a.zip", 1, 12, "damaged"},
		{"a.7z", "7z a -mx0 a.7z g; printf xxxx | dd of=a.7z bs=1 seek=40 conv=notrunc", 1, 11, "checksum"},
		{"a.7z", "7z a a.7z g; printf xxxx | dd of=a.7z bs=1 seek=40 conv=notrunc", 1, 2, "10 more files are lost"},
		{"a.tar", "ln g/seki-eye.sgf g/z.sgf; tar cf a.tar g/seki-eye.sgf g/z.sgf; tar --delete -f a.tar g/seki-eye.sgf", 1, 1, "a hard link"},
		{"a.7z", "7z a a.7z g", 0, 11, "a.7z/g/seki-eye.sgf <nil>"},
		{"a.7z/g/seki-eye.sgf", "7z a a.7z g", 0, 1, ""},
		{"a.tar", "ln g/seki-eye.sgf g/y.sgf; ln g/y.sgf g/z.sgf; ln -s y.sgf g/soft.sgf; tar cf a.tar g", 0, 13, ""},
		{"a.zip", "echo text > a.zip", 1, 1, "does not start as a .zip file does"},
		{"a.zip", "zip -qr -P secret a.zip g", 1, 11, "encrypted"},
		{"a.7z", "7z a a.7z g; 7z d a.7z g", 0, 0, ""},
		{"a.tar", "ln g/seki-eye.sgf g/z.sgf; tar cf a.tar g", 0, 12, ""},
		{"a.tgz/g/z.sgf", "ln g/seki-eye.sgf g/z.sgf; tar czf a.tgz g/seki-eye.sgf g/z.sgf", 0, 1, "z.sgf <nil>"},
		{"a.tar.xz", "tar cJf b g/*; head -c $(($(wc -c < b) * 3 / 4)) b > a.tar.xz", 1, -1, "even-19x19.sgf <nil>"},
		{"a.tar", "tar cf b g/seki-decides.sgf g/seki-eye.sgf; head -c 1024 b > a.tar", 1, 2, "cut off"},
		{"a.7z", "7z a -psecret a.7z g", 1, 11, "encrypted"},
		{"a.7z", "7z a -psecret -mhe a.7z g", 1, 1, "encrypted"},
		{"a.7z", "7z a -m0=Deflate64 a.7z g", 1, 11, "Deflate64, is unsupported"},
		{"a.zip", "7z a -mm=PPMd a.zip g/even-19x19.sgf", 1, 1, "PPMd, is unsupported"},
	} {
		t.Run(c.make, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := os.CopyFS("g", games); err != nil {
				t.Fatal(err)
			}
			if out, err := exec.Command("sh", "-ec", c.make).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			out, rows, failed := "", 0, 0
			w := Walker{Visit: func(s Source) error {
				if s.Err == nil {
					_, s.Err = io.Copy(io.Discard, s.Reader)
				}
				if s.Err != nil {
					failed = 1
				}
				out += fmt.Sprintln(s.Name, s.Err)
				rows++
				return nil
			}}
			must(t, w.Walk(c.path))
			if failed != c.failed || c.rows >= 0 && rows != c.rows || !strings.Contains(out, c.says) {
				t.Errorf("got\n%s", out)
			}
		})
	}
}
