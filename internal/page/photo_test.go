package page_test

import (
	"encoding/json"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kifu/internal/page"
	"kifu/internal/record/picture"
	"kifu/internal/record/picture/render"
	"kifu/rules"
)

func readPicture(t *testing.T, from image.Image, request page.PictureRequest) (reply page.PictureReply) {
	t.Helper()
	canvas := image.NewRGBA(from.Bounds())
	draw.Draw(canvas, canvas.Rect, from, from.Bounds().Min, draw.Src)
	request.Width = canvas.Rect.Dx()
	text, _ := json.Marshal(request)
	if err := json.Unmarshal([]byte(page.ReadPicture(string(text), canvas.Pix)), &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestAPictureIsReadWithOrWithoutItsCorners(t *testing.T) {
	scene := render.Draw(100_000, render.Stones(rand.New(rand.NewPCG(1, 9)), 9), 300, true)
	for _, request := range []page.PictureRequest{{}, {Size: 9, Corners: &scene.Corners}} {
		reply := readPicture(t, scene.Image, request)
		if !slices.EqualFunc(reply.Stones, scene.Stones, func(a int, b rules.Color) bool { return a == int(b) }) {
			t.Fatalf("%+v: %+v", request, reply)
		}
		for i, at := range []int{0, 8, 80, 72} {
			if p, q := reply.Points[at], scene.Corners[i]; math.Hypot(p.X-q.X, p.Y-q.Y) > 5 {
				t.Errorf("the place %d is drawn at %v, and not at %v", at, p, q)
			}
		}
	}
}

func TestAPictureWithNoBoardOffersCornersToDrag(t *testing.T) {
	blank := image.NewGray(image.Rect(0, 0, 120, 80))
	reply := readPicture(t, blank, page.PictureRequest{})
	if !strings.HasSuffix(reply.Error, ".") || reply.Stones != nil || !reply.Corners.AreConvex() {
		t.Errorf("%+v", reply)
	}
	crossed := picture.Corners{reply.Corners[1], reply.Corners[0], reply.Corners[2], reply.Corners[3]}
	if got := readPicture(t, blank, page.PictureRequest{Size: 9, Corners: &crossed}).Error; !strings.Contains(got, "cross") {
		t.Error(got)
	}
}
