// Package model is the file format of the fitted models that are built into kifu.
// A file names the features and the games that it was fitted on, a line each, and then holds the parameters.
package model

import (
	"errors"
	"fmt"
	"strings"
)

// File is a fitted model.
type File struct {
	// Features names what the parameters are about, in order, and Data the games that they were fitted on.
	Features   []string
	Data       string
	Parameters string
}

// ErrStale refuses a model that was fitted on other features.
var ErrStale = errors.New("the model was fitted on other features; fit it again with tools/fit")

func featureLine(features []string) string { return "features: " + strings.Join(features, "; ") + "\n" }

// Encode gives the bytes of the file.
func (f File) Encode() []byte {
	return fmt.Appendf(nil, "%sdata: %s\n%s", featureLine(f.Features), f.Data, f.Parameters)
}

// Decode reads a file that must have been fitted on these features.
func Decode(text string, features []string) (File, error) {
	rest, fits := strings.CutPrefix(text, featureLine(features)+"data: ")
	if !fits {
		return File{}, ErrStale
	}
	data, parameters, _ := strings.Cut(rest, "\n")
	return File{features, data, parameters}, nil
}

// MustDecode is Decode for a model that is built into the program, which is unusable if that is stale.
func MustDecode(text string, features []string) File {
	f, err := Decode(text, features)
	if err != nil {
		panic(err)
	}
	return f
}
