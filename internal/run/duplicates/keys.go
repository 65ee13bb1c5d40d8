package duplicates

import (
	"hash/crc32"
	"hash/fnv"
	"math"
	"slices"
)

// A run is this many plays in a row, which few games have in common after the opening.
const runLength = 8

// windows gives the plays at which the runs of each key start. A key is the least hash among them, so it
// survives a few moves that differ, are left out or change places, and copies need share only one.
var windows = [...][2]int{{8, 28}, {24, 48}, {44, 76}, {72, 116}, {112, 170}, {166, 240}}

// The kinds of key.
const (
	// firstPlaysKey finds a copy that is cut too short for any window.
	firstPlaysKey  = 0
	firstWindowKey = 1
	// wholeKey finds a short game or a position, which is a duplicate only if all of it is the same.
	wholeKey = firstWindowKey + len(windows)
	// textKey finds the same text again, whatever it holds.
	textKey  = wholeKey + 1
	keyKinds = textKey + 1
)

// noKey stands for the key of a game that is too short to have a key.
const noKey = 0

const multiplier = 0x9e3779b97f4a7c15

func finish(hash uint64) uint32 { return uint32((hash^hash>>31)*multiplier>>32) | 1 }

func unordered(a, b int) uint64 { return uint64(uint8(min(a, b)))<<8 | uint64(uint8(max(a, b))) }

// lines is how far a stone is from the two nearest edges, which no turn or mirror changes.
func (c *Copy) lines(s stone) uint64 {
	x, y := s.xy()
	return unordered(min(x, c.Width-1-x), min(y, c.Height-1-y))
}

func step(from, to stone) uint64 {
	x, y := from.xy()
	toX, toY := to.xy()
	return unordered(max(x-toX, toX-x), max(y-toY, toY-y))
}

func (c *Copy) makeKeys() {
	c.keys[textKey] = crc32.ChecksumIEEE([]byte(c.Fingerprint)) | 1
	// hashes[i] is the hash of the first i plays. Each play is told by its lines and its step from the play before.
	hashes := make([]uint64, 1, len(c.Stones)+1)
	last := pass
	for _, s := range c.Stones[c.Opening:] {
		if s == pass {
			continue
		}
		token := c.lines(s)
		if last != pass {
			token |= step(last, s) << 16
		}
		hashes = append(hashes, (hashes[len(hashes)-1]+token+1)*multiplier)
		last = s
	}
	shift := uint64(1)
	for range runLength {
		shift *= multiplier
	}
	for i, window := range windows {
		if window[1]+runLength > len(hashes) {
			break
		}
		key := &c.keys[firstWindowKey+i]
		*key = math.MaxUint32
		for start := window[0]; start < window[1]; start++ {
			*key = min(*key, finish(hashes[start+runLength]-hashes[start]*shift))
		}
	}
	if len(hashes) > fewestPlays {
		c.keys[firstPlaysKey] = finish(hashes[fewestPlays])
	}
	if len(hashes) > 1 || c.isPosition() {
		c.keys[wholeKey] = c.wholeKey(hashes[len(hashes)-1])
	}
}

func (c *Copy) wholeKey(hash uint64) uint32 {
	for _, s := range c.Stones[:c.Opening] {
		hash += uint64(finish((c.lines(s)<<1 | uint64(s&white)) * multiplier))
	}
	names := fnv.New64a()
	names.Write([]byte(fold(c.Black) + "\n" + fold(c.White) + "\n" + day(c.Date)))
	return finish(hash + names.Sum64() + c.Wording)
}

// isPosition reports whether the setup is more than a handicap.
func (c *Copy) isPosition() bool {
	return slices.ContainsFunc(c.Stones[:c.Setup], func(s stone) bool { return s&white != 0 })
}
