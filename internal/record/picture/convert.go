package picture

import (
	"bytes"

	"kifu/internal/record/words"
)

// The limits of a picture.
const (
	MostPixels = 100_000_000
	MostBytes  = 128 << 20
)

var (
	jpegStart, pngStart = []byte("\xff\xd8\xff"), []byte("\x89PNG")
	otherStart          = words.Pattern(`(?s)^(?:\x00\x00\x00.ftyp(?:hei[cxms]|hev[cx]|m[is]f1|avif)|RIFF.{1,4}WEBP)`)
)

// Is reports whether an input that starts so is a picture, of a kind that can be read or not.
func Is(head []byte) bool {
	return bytes.HasPrefix(head, jpegStart) || bytes.HasPrefix(head, pngStart) ||
		len(head) > 0 && (head[0] == 0 || head[0] == 'R') && otherStart().Match(head[:min(len(head), 16)])
}

// Convert reads a picture into the text of a typed board.
func Convert(data []byte) (string, error) {
	pixels, err := Decode(data)
	if err != nil {
		return "", err
	}
	reading, err := pixels.Read(Fitted())
	if err != nil {
		return "", err
	}
	return reading.Text(), nil
}
