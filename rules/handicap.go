package rules

// HandicapPoints returns the star points for a fixed handicap, in the order of
// GTP: the third stone is at the upper left. It returns nil if the board has no
// such layout: 2 to 9 stones on odd square boards from 9x9, and up to 4 on the
// other square boards from 7x7.
func HandicapPoints(width, height, stones int) []Point {
	most := 9
	if width == 7 || width%2 == 0 {
		most = 4
	}
	if width != height || width < 7 || stones < 2 || stones > most {
		return nil
	}
	near := 2
	if width >= 13 {
		near = 3
	}
	mid, far := width/2, width-1-near
	points := []Point{{near, far}, {far, near}, {near, near}, {far, far}, {near, mid}, {far, mid}, {mid, far}, {mid, near}}
	if stones > 4 && stones%2 == 1 {
		return append(points[:stones-1], Point{mid, mid})
	}
	return points[:stones]
}
