package board

// Random is a SplitMix64 generator: one word of state, and the same sequence on every machine.
type Random uint64

// Uint64 returns the next number.
func (r *Random) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (r *Random) Below(n int) int { return int(r.Uint64() >> 32 * uint64(n) >> 32) }
