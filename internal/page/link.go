package page

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"kifu/sgf"
)

// A link is a Table in JSON, deflated and in base 64. These bound it as it is, and unpacked.
const (
	longestLink  = 32_000
	mostUnpacked = 1 << 20
)

var (
	errLongLink   = fmt.Errorf("the link is too large: it may have %d characters, and hold 1 MiB", longestLink)
	errBrokenLink = errors.New("the link is damaged or cut short")
)

// link holds only the chosen game of a collection.
func (s *sitting) link() (string, error) {
	table := *s.Table
	if s.choices != nil {
		var text bytes.Buffer
		if err := s.opened.Write(&text, sgf.WriteOptions{}); err != nil {
			return "", err
		}
		table.File, table.Game = text.Bytes(), 0
	}
	var packed bytes.Buffer
	text, _ := json.Marshal(table)                               // it holds only text and whole numbers
	packer, _ := flate.NewWriter(&packed, flate.BestCompression) // the level is valid
	_, err := packer.Write(text)
	err = cmp.Or(err, packer.Close())
	link := base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(link) > longestLink || len(text) > mostUnpacked {
		return "", errors.New("the game is too large for a link; save it as SGF")
	}
	return link, err
}

func tableOf(link string) (table Table, err error) {
	if len(link) > longestLink {
		return table, errLongLink
	}
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(link))
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), mostUnpacked+1))
	if len(text) > mostUnpacked {
		return table, errLongLink
	}
	if err != nil || json.Unmarshal(text, &table) != nil {
		return table, errBrokenLink
	}
	return table, nil
}
