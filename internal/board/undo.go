package board

// frame is what a play overwrites: the entries of its vertex and of its neighbours' heads.
type frame struct {
	hash   uint64
	ko     Vertex
	played entry
	around [4]entry
}

type entry struct {
	libs     liberties
	at, next Vertex
	stones   int16
}

func (b *Board) save(v Vertex) entry {
	return entry{b.libs[v.slot()], v, b.next[v.slot()], b.stones[v.slot()]}
}

func (b *Board) restore(e entry) {
	b.libs[e.at.slot()] = e.libs
	b.next[e.at.slot()] = e.next
	b.stones[e.at.slot()] = e.stones
}

// Try makes a play that Undo can take back. It reports false, and changes
// nothing, if the play is not Playable.
func (b *Board) Try(c Color, v Vertex) bool {
	if !b.Playable(c, v) {
		return false
	}
	f := frame{hash: b.hash, ko: b.ko, played: b.save(v)}
	for i, n := range b.Neighbors(v) {
		f.around[i] = b.save(b.head[n.slot()])
	}
	b.trail = append(b.trail, f)
	b.Play(c, v)
	return true
}

// Undo takes back the last Try.
func (b *Board) Undo() {
	f := &b.trail[len(b.trail)-1]
	v := f.played.at
	for _, e := range f.around {
		if e.at != None && b.cell[e.at.slot()] == Empty {
			b.revive(e.at, b.cell[v.slot()].Opponent())
		}
	}
	for _, e := range f.around {
		b.restore(e)
		if e.at != None && b.head[e.at.slot()] != e.at {
			b.rename(e.at, e.at)
		}
	}
	b.restore(f.played)
	b.cell[v.slot()] = Empty
	b.head[v.slot()] = None
	b.hash = f.hash
	b.ko = f.ko
	b.trail = b.trail[:len(b.trail)-1]
}

// revive puts a captured string back.
func (b *Board) revive(head Vertex, c Color) {
	for s := head; ; {
		b.cell[s.slot()] = c
		b.head[s.slot()] = head
		b.credit(s, -weight[s.slot()])
		s = b.next[s.slot()]
		if s == head {
			return
		}
	}
}

// Retake is Try with the ko ban lifted for this play.
func (b *Board) Retake(c Color, v Vertex) bool {
	ko := b.ko
	b.ko = None
	if !b.Try(c, v) {
		b.ko = ko
		return false
	}
	b.trail[len(b.trail)-1].ko = ko
	return true
}
