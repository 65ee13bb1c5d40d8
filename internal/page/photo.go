package page

import (
	"encoding/json"
	"errors"
	"image"
	"slices"

	"kifu/internal/record/picture"
	"kifu/internal/record/words"
)

// PictureRequest asks for the reading of a picture. With Corners and a Size, the board is not searched for.
type PictureRequest struct {
	Width, Size int
	Corners     *picture.Corners
}

// PictureReply is a reading. If no board is found, it has an Error, no Stones, and Corners for the player to drag.
type PictureReply struct {
	Error   string          `json:"error,omitempty"`
	Size    int             `json:"size"`
	Corners picture.Corners `json:"corners"`
	// Points holds where each point is in the picture, and Stones what stands there: 0, or 1 for Black and 2 for White.
	Points []picture.XY `json:"points,omitempty"`
	Stones []int        `json:"stones,omitempty"`
	Unsure []int        `json:"unsure,omitempty"`
}

// ReadPicture answers a PictureRequest in JSON. pixels has four bytes for each, as a canvas gives them.
func ReadPicture(text string, pixels []byte) string {
	reply := new(PictureReply)
	if err := reply.fill(text, pixels); err != nil {
		reply.Error = words.Sentence(err.Error()) + "."
	}
	data, _ := json.Marshal(reply) // a convex board has only finite points
	return string(data)
}

func (r *PictureReply) fill(text string, bytes []byte) (err error) {
	const bytesInPixel = 4
	var request PictureRequest
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		return err
	}
	stride := bytesInPixel * max(request.Width, 1)
	pixels := picture.NewPixels(&image.RGBA{Pix: bytes, Stride: stride,
		Rect: image.Rect(0, 0, stride/bytesInPixel, len(bytes)/stride)})
	var reading *picture.Reading
	if request.Corners == nil {
		far := picture.XY{}.Plus(0.85, pixels.Size())
		near := picture.XY{}.Plus(0.15, pixels.Size())
		r.Size, r.Corners = slices.Max(picture.Sizes),
			picture.Corners{near, {X: far.X, Y: near.Y}, far, {X: near.X, Y: far.Y}}
		if reading, err = pixels.Read(picture.Fitted()); err != nil {
			return err
		}
	} else if r.Size, r.Corners = request.Size, *request.Corners; r.Corners.AreConvex() &&
		slices.Contains(picture.Sizes, r.Size) {
		reading = pixels.ReadAt(picture.Fitted(), r.Size, r.Corners)
	} else {
		return errors.New("the corners cross one another; drag each onto a corner point of the board")
	}
	r.Size, r.Corners, r.Unsure = reading.Size, reading.Corners, reading.Unsure
	perspective := r.Corners.Perspective(r.Size)
	for at, stone := range reading.Stones {
		r.Stones = append(r.Stones, int(stone))
		r.Points = append(r.Points, perspective.Of(picture.XY{X: float64(at % r.Size), Y: float64(at / r.Size)}))
	}
	return nil
}
