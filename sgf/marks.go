package sgf

import (
	"slices"

	"kifu/rules"
)

// Marks returns the points that TB and TW give to Black and to White at the end
// of the main line. Marks that later plays have overtaken do not count.
func (r *Record) Marks() (black, white []rules.Point) {
	if r.failed {
		return nil, nil
	}
	return r.game.Marks()
}

// Signed reports whether kifu has signed the marks as its own opinion, and nobody has changed them since.
// added then counts the last moves of the main line that kifu added to finish the game.
func (r *Record) Signed() (added int, isSigned bool) {
	if r.failed || !r.game.IsSigned() {
		return 0, false
	}
	_, added = r.game.AddedMoves()
	return added, true
}

// Neutral returns the points that the players gave to nobody, as OGS and DGS let them. They may include stones.
// agreed says that the record's marks are the players' word even if there are none.
func (r *Record) Neutral() (points []rules.Point, agreed bool) {
	if r.failed {
		return nil, false
	}
	if !r.origin.MarksAllPoints {
		return r.game.Neutral()
	}
	black, white := r.Marks()
	isMarked := make([]bool, r.Width*r.Height)
	for _, p := range slices.Concat(black, white) {
		isMarked[p.Y*r.Width+p.X], agreed = true, true
	}
	for i := 0; i < len(isMarked) && agreed; i++ {
		if !isMarked[i] {
			points = append(points, rules.Point{X: i % r.Width, Y: i / r.Width})
		}
	}
	return points, agreed
}

// hasPlayersMarks reports whether the record has marks that kifu has not signed.
func (r *Record) hasPlayersMarks() bool {
	black, white := r.Marks()
	return (black != nil || white != nil) && !r.game.IsSigned()
}
