package judge

import "kifu/internal/board"

// choices lists the vertices that a player may draw from. One that is filled, or an eye, is dropped when it is drawn.
type choices struct {
	// The first untried of the list have not been turned down. The others get another look once those run out.
	list    []board.Vertex
	untried int
	listed  [board.Cells]bool
}

func (c *choices) reset(start []board.Vertex, cells int) {
	clear(c.listed[:cells])
	for _, v := range start {
		c.listed[v] = true
	}
	c.list = append(c.list[:0], start...)
	c.untried = len(start)
}

func (c *choices) offer(v board.Vertex) {
	if c.listed[v] {
		return
	}
	c.listed[v] = true
	c.list = append(c.list, v)
	c.list[len(c.list)-1], c.list[c.untried] = c.list[c.untried], v
	c.untried++
}

// turnDown moves an untried vertex to the first place of the others.
func (c *choices) turnDown(i int) {
	c.untried--
	c.list[i], c.list[c.untried] = c.list[c.untried], c.list[i]
}

// drop removes the vertex that has just been turned down.
func (c *choices) drop() {
	last := len(c.list) - 1
	c.listed[c.list[c.untried]] = false
	c.list[c.untried] = c.list[last]
	c.list = c.list[:last]
}
