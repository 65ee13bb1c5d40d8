package cmd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/page"
	"kifu/internal/record/picture/render"
	"kifu/rules"
)

var walledBoard = strings.Repeat("....XO...\n", 9)

func walledScene() *render.Scene {
	var stones []rules.Color
	for _, sign := range strings.ReplaceAll(walledBoard, "\n", "") {
		stones = append(stones, rules.Color(strings.IndexRune(".XO", sign)))
	}
	return render.Draw(100_001, stones, 320, false)
}

func TestAPictureIsCountedLikeATypedBoard(t *testing.T) {
	dir := t.TempDir()
	var data bytes.Buffer
	_ = png.Encode(&data, walledScene().Image)
	photo, typed := filepath.Join(dir, "board.png"), filepath.Join(dir, "board.txt")
	kifutest.Save(t, photo, data.String())
	kifutest.Save(t, typed, walledBoard)

	flags := []string{"--komi", "6.5", "--fields", "board,board_unsure", "--format", "jsonl"}
	got, _ := kifu(t, append([]string{"score", photo}, flags...)...)
	want, _ := kifu(t, append([]string{"score", typed}, flags...)...)
	if got != strings.Replace(want, "board.txt", "board.png", 1) || !strings.Contains(got, "B+2.5") {
		t.Errorf("%s, want %s", got, want)
	}
	if out, _ := kifu(t, "validate", dir, "--summary", "--format", "jsonl"); !strings.Contains(out, `"other_files":2`) {
		t.Errorf("a picture is read from a folder: %s", out)
	}
	status := execute(t.Context(), []string{"show", photo, "--output", photo}, streams{nil, io.Discard, io.Discard})
	if status != 2 || kifutest.Load(t, photo) != data.String() {
		t.Error("the picture is replaced")
	}

	if err := os.WriteFile(photo, []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), 0o666); err != nil {
		t.Fatal(err)
	}
	if out, _ := kifu(t, "score", photo); !strings.Contains(out, "save it as JPEG or PNG") {
		t.Error(out)
	}
}

func TestTheFirstSentenceSaysIfTheWinnerHangsOnAnUnsurePoint(t *testing.T) {
	path := filepath.Join(t.TempDir(), "board.txt")
	kifutest.Save(t, path, walledBoard+"Unsure: A1")
	for komi, want := range map[string]string{
		"8.5": "The winner depends on A1, where the picture may be misread.", "0.5": "Black wins by 8.5",
	} {
		out, _ := kifu(t, "score", path, "--rules", "japanese", "--komi", komi, "--black-prisoners", "0", "--white-prisoners", "0")
		if !strings.HasPrefix(out, want) || !strings.Contains(out, "{b}") {
			t.Errorf("with komi %s: %s", komi, out)
		}
	}

	kifutest.Save(t, path, strings.Replace(walledBoard, "X", ".", 1)+"Unsure: E9")
	const doubt = "The winner depends on E9, where the picture may be misread. The border seems to be open at E9."
	if out, _ := kifu(t, "score", path, "--komi", "0.5"); !strings.HasPrefix(out, doubt) {
		t.Error(out)
	}
}

func TestThePageReadsAPicture(t *testing.T) {
	scene := walledScene()
	ask := func(more string, pixels []byte) (reply page.PictureReply) {
		if err := json.Unmarshal([]byte(page.ReadPicture(`{"width": 320`+more+"}", pixels)), &reply); err != nil {
			t.Fatal(err)
		}
		return reply
	}
	pixels := scene.Image.(*image.RGBA).Pix
	found := ask("", pixels)
	if found.Size != 9 || len(found.Points) != 81 || slices.Index(found.Stones, 2) != 5 {
		t.Fatalf("%+v", found)
	}
	given := func() string {
		corners, _ := json.Marshal(scene.Corners)
		return fmt.Sprintf(`, "size": 9, "corners": %s`, corners)
	}
	if again := ask(given(), pixels); !slices.Equal(again.Stones, found.Stones) {
		t.Errorf("with its corners: %+v", again)
	}
	scene.Corners[0], scene.Corners[1] = scene.Corners[1], scene.Corners[0]
	if crossed := ask(given(), pixels); !strings.HasPrefix(crossed.Error, "The corners cross") || crossed.Stones != nil {
		t.Errorf("with crossed corners: %+v", crossed)
	}
	if blank := ask("", make([]byte, len(pixels))); !strings.HasPrefix(blank.Error, "No board") || !blank.Corners.AreConvex() {
		t.Errorf("with no board: %+v", blank)
	}
}
