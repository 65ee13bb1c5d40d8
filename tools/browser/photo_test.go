package browser

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kifu/internal/record/picture"
	"kifu/internal/record/picture/render"
	"kifu/rules"
)

// onPicture says where a place of the picture is on the screen.
func (p page) onPicture(at picture.XY) (xy [2]int) {
	const place = `((q) => Math.round(q.x) + " " + Math.round(q.y))(new DOMPoint(%f, %f).matrixTransform(document.querySelector("#overlay").getScreenCTM()))`
	_, err := fmt.Sscan(p.eval(fmt.Sprintf(place, at.X, at.Y)), &xy[0], &xy[1])
	check(p.t, err)
	return xy
}

func TestFromAPhotoToACorrectedCount(t *testing.T) {
	var stones []rules.Color
	for _, sign := range strings.Repeat("....XO...", 9) {
		stones = append(stones, rules.Color(strings.IndexRune(".XO", sign)))
	}
	stones[22] = rules.Empty // the players have forgotten this stone
	scene, p := render.Draw(100_001, stones, 480, false), openCounter(t, 360)
	var data bytes.Buffer
	check(t, jpeg.Encode(&data, scene.Image, nil))
	path := filepath.Join(p.dir, "holiday.jpg")
	check(t, os.WriteFile(path, data.Bytes(), 0o666))

	p.want(`document.getElementById("camera").getAttribute("capture")`, "environment")
	p.pick("#file", path)
	p.shows("#photo-says", "The board is 9×9")
	p.count("#overlay .black", 8)
	p.inSight("#picture")
	p.inSight("#accept")
	p.shoot("photo-read")

	// A corner that is dragged far away spoils the reading, and dragged back restores it.
	corner, wrong := p.onPicture(scene.Corners[2]), p.onPicture(scene.Corners[0].Plus(1, picture.XY{X: 60, Y: 60}))
	p.drag(corner, wrong)
	p.shows("#photo-says", "The corners cross")
	p.count("#accept:disabled", 1)
	p.drag(wrong, corner)
	p.count("#overlay .white", 9)
	p.rest()

	p.drag(p.onPicture(scene.Corners.Perspective(9).Of(picture.XY{X: 4, Y: 2})))
	p.count("#overlay .black", 9)
	p.push("#accept")
	p.shows("#answer", "Black wins by 1.5")
	p.look("photo-counted")
	p.push("#share")
	p.want(`document.getElementById("link").value.length < 600`, true)
	if got := p.saved("board-counted.sgf"); !strings.HasPrefix(got, "Black wins by 1.5") {
		t.Error(got)
	}

	data.Reset()
	check(t, jpeg.Encode(&data, image.NewGray(image.Rect(0, 0, 300, 200)), nil))
	p.drop("table.jpg", data.Bytes())
	p.shows("#photo-says", "No board", "drag the four corners")
	p.count("#accept:disabled", 1)
	p.push("#discard")
	p.shows("#answer", "Black wins by 1.5")
}
