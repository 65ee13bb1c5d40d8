//go:build !js

package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"

	"github.com/bep/imagemeta"
)

// Decode reads a JPEG or a PNG, and turns it as its EXIF says.
func Decode(data []byte) (*Pixels, error) {
	format, measure, decode := imagemeta.JPEG, jpeg.DecodeConfig, jpeg.Decode
	switch {
	case bytes.HasPrefix(data, pngStart):
		format, measure, decode = imagemeta.PNG, png.DecodeConfig, png.Decode
	case !bytes.HasPrefix(data, jpegStart):
		return nil, errors.New("a picture in HEIC, AVIF or WebP cannot be read here; " +
			"save it as JPEG or PNG, or open it on kifu's page")
	}
	size, err := measure(bytes.NewReader(data))
	if pixels := int64(size.Width) * int64(size.Height); pixels > MostPixels || len(data) > MostBytes {
		return nil, errors.New("a picture may have at most 100 megapixels and 128 MiB; save it smaller")
	}
	var whole image.Image
	if err == nil {
		whole, err = decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged or cut short: %w", err)
	}
	return halvings(turned(fitted(whole), orientation(data, format))), nil
}

// orientation is the number from 1 to 8 by which EXIF says how a picture is stored.
func orientation(data []byte, format imagemeta.ImageFormat) int {
	number := 1
	// A picture whose EXIF is damaged is taken as it is stored.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: format, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if value, isNumber := tag.Value.(uint16); isNumber && value >= 1 && value <= 8 {
				number = int(value)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return number
}

// turned sets a picture upright. Orientations above 4 exchange its rows and columns.
func turned(stored *image.RGBA, orientation int) *image.RGBA {
	if orientation == 1 {
		return stored
	}
	width, height := stored.Rect.Dx(), stored.Rect.Dy()
	upright := image.NewRGBA(stored.Rect)
	if orientation > 4 {
		upright = image.NewRGBA(image.Rect(0, 0, height, width))
	}
	for i := range width * height {
		x, y := i%width, i/width
		right, below := width-1-x, height-1-y
		to := [...]image.Point{{x, y}, {right, y}, {right, below}, {x, below}, {y, x}, {below, x}, {below, right},
			{y, right}}[orientation-1]
		copy(upright.Pix[upright.PixOffset(to.X, to.Y):], stored.Pix[4*i:][:4])
	}
	return upright
}
