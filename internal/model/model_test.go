package model

import (
	"errors"
	"reflect"
	"testing"
)

func TestAModelIsReadOnlyWithItsOwnFeatures(t *testing.T) {
	file := File{[]string{"eyes", "liberties"}, "club: 12 games", "\x00\n\xff"}
	text := string(file.Encode())
	if got, err := Decode(text, file.Features); err != nil || !reflect.DeepEqual(got, file) {
		t.Errorf("it reads back as %+v, %v", got, err)
	}
	for _, other := range [][]string{{"liberties", "eyes"}, {"eyes"}, {"eyes", "liberties", "stones"}} {
		if _, err := Decode(text, other); !errors.Is(err, ErrStale) {
			t.Errorf("%v gives %v", other, err)
		}
	}
}
