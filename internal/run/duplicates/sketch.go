package duplicates

import "math/bits"

// sketch holds, for each stretch of drift moves and each colour, the lines that were played on.
// No turn or mirror changes it, so it tells most games apart before their orientations are tried.
type sketch [][2]uint64

func (c *Copy) makeSketch() {
	c.Sketch = make(sketch, (len(c.Stones)-c.Opening)/drift+1)
	for i, s := range c.Stones {
		if x, y := s.xy(); s != pass && x < c.Width && y < c.Height {
			c.Sketch[(c.time(i)+1)/drift][s&white] |= 1 << (c.lines(s) * multiplier >> 58)
		}
	}
}

// lacking is at most the number of stones that long does not have within drift moves, however it lies.
func (s sketch) lacking(long sketch) (n int) {
	for i, lines := range s {
		for k := max(i-1, 0); k <= i+1 && k < len(long); k++ {
			lines[0] &^= long[k][0]
			lines[1] &^= long[k][1]
		}
		n += bits.OnesCount64(lines[0]) + bits.OnesCount64(lines[1])
	}
	return n
}
