package picture

import "errors"

// Decode is left out of the page, which it would make larger. There the browser decodes pictures.
func Decode([]byte) (*Pixels, error) { return nil, errors.ErrUnsupported }
