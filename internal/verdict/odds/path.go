package odds

// Path is one way to a gain.
type Path struct {
	Ways []*Way
	// Unseen is the part of the gain that those leave to the remainder.
	Unseen int
	// Odds compares paths. It is about the path's chance, if no other doubt is large.
	Odds float64
}

// Likeliest returns the likeliest path to a gain through at most two doubts. Of paths that
// are about as likely it prefers one that needs no remainder, since that can be shown on the board.
func (o *Odds) Likeliest(gain int) Path {
	const preference = 10
	type step struct {
		doubt  int
		way    *Way
		chance float64
	}
	var steps []step
	for d, doubt := range o.evidence.Doubts {
		for i := range doubt {
			steps = append(steps, step{d, &doubt[i], o.chances[len(steps)]})
		}
	}
	var best Path
	bestMerit := -1.0
	try := func(chance float64, ways ...*Way) {
		unseen := gain
		for _, way := range ways {
			unseen -= way.Gain
		}
		chance *= o.remainder(unseen)
		merit := chance
		if unseen == 0 {
			merit *= preference
		}
		if merit > bestMerit {
			best, bestMerit = Path{append([]*Way(nil), ways...), unseen, chance}, merit
		}
	}
	try(1)
	for i, one := range steps {
		try(one.chance, one.way)
		for _, other := range steps[:i] {
			if other.doubt != one.doubt && one.way.Gain+other.way.Gain == gain {
				try(one.chance*other.chance, other.way, one.way)
			}
		}
	}
	return best
}
