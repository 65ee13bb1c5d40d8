package judge

import (
	"kifu/internal/board"
	"kifu/internal/endgame/forest"
)

// The model's features. A change to their names is caught when the model is loaded;
// one to what they measure, or to the playouts, needs a new name and a new fit.

var libertyFeatures = func() (t forest.Table[libertyFacts]) {
	t.Add("liberties", func(l *libertyFacts) int { return l.all })
	t.Add("eyes", func(l *libertyFacts) int { return l.eyes })
	t.Add("private liberties", func(l *libertyFacts) int { return l.private })
	t.Add("shared liberties", func(l *libertyFacts) int { return l.shared })
	t.Add("liberties that it can fill", func(l *libertyFacts) int { return l.forUs })
	t.Add("liberties that the opponent can fill", func(l *libertyFacts) int { return l.forThem })
	t.Add("links", func(l *libertyFacts) int { return l.links })
	t.Add("mean ownership of liberties", func(l *libertyFacts) int { return l.owned / max(l.all, 1) })
	t.Add("best ownership of a liberty", func(l *libertyFacts) int { return l.best })
	return t
}()

var stringFeatures = func() (t forest.Table[stringFacts]) {
	t.Add("life", func(s *stringFacts) int { return s.life })
	t.Add("share owned", func(s *stringFacts) int { return s.owned })
	t.Add("shared", func(s *stringFacts) int { return s.shared })
	t.Add("stones", func(s *stringFacts) int { return s.stones })
	t.Add("liberty count", func(s *stringFacts) int { return s.liberties })
	t.Add("attackable", func(s *stringFacts) int { return board.Bit(s.attackable) })
	t.Add("defensible", func(s *stringFacts) int { return board.Bit(s.defensible) })
	t.Add("fate attacked", func(s *stringFacts) int { return int(s.attacked) })
	t.Add("fate defended", func(s *stringFacts) int { return int(s.defended) })
	return t
}()

var outlookFeatures = func() (t forest.Table[outlook]) {
	t.Add("dame", func(o *outlook) int { return o.dame })
	t.Add("open points", func(o *outlook) int { return o.open })
	t.Add("eyeless stones", func(o *outlook) int { return o.eyeless })
	t.Add("stones in seki", func(o *outlook) int { return o.seki })
	t.Add("stray stones", func(o *outlook) int { return o.stray })
	return t
}()

var neighbourhoodFeatures = func() (t forest.Table[neighbourhood]) {
	t.Add("eyes", func(s *neighbourhood) int { return int(s.group.Eyes) })
	t.Add("territory", func(s *neighbourhood) int { return int(s.group.Territory) })
	t.Add("seki", func(s *neighbourhood) int { return board.Bit(s.group.Seki) })
	t.Add("liberties in own territory", func(s *neighbourhood) int { return s.own })
	t.Add("liberties on dame", func(s *neighbourhood) int { return s.dame })
	t.Add("false eyes or region", func(s *neighbourhood) int { return s.falseEyes + s.region })
	t.Add("fewest eyes of an enemy", func(s *neighbourhood) int { return s.fewestEyes })
	t.Add("least territory of an enemy", func(s *neighbourhood) int { return s.leastTerritory })
	return t
}()

var clusterFeatures = func() (t forest.Table[clusterFacts]) {
	t.Add("points on the board", func(c *clusterFacts) int { return c.points })
	t.Add("share of the board empty", func(c *clusterFacts) int { return 100 * c.empty / c.points })
	t.Add("to move", func(c *clusterFacts) int { return board.Bit(c.toMove) })
	t.Add("strings", func(c *clusterFacts) int { return c.strings })
	t.Add("stones", func(c *clusterFacts) int { return c.stones })
	t.Add("owned", func(c *clusterFacts) int { return c.owned / c.stones })
	t.Add("captured", func(c *clusterFacts) int { return c.captured / c.stones })
	t.Add("shared", func(c *clusterFacts) int { return c.shared / c.stones })
	t.Add("life", func(c *clusterFacts) int { return c.life / c.stones })
	t.Add("least owned", func(c *clusterFacts) int { return c.leastOwned })
	t.Add("most owned", func(c *clusterFacts) int { return c.mostOwned })
	t.Add("largest's fate attacked", func(c *clusterFacts) int { return int(c.largest.attacked) })
	t.Add("largest's fate defended", func(c *clusterFacts) int { return int(c.largest.defended) })
	forest.Include(&t, "all", libertyFeatures, func(c *clusterFacts) *libertyFacts { return &c.liberties })
	t.Add("enemies", func(c *clusterFacts) int { return c.enemies })
	t.Add("doubtful enemy stones", func(c *clusterFacts) int { return c.doubtfulEnemies })
	t.Add("life of doubtful enemies", func(c *clusterFacts) int {
		return (c.doubtfulLife + 100) / (c.doubtfulEnemies + 1)
	})
	t.Add("dead enemy stones", func(c *clusterFacts) int { return c.deadEnemies })
	t.Add("strongest enemy", func(c *clusterFacts) int { return c.strongestEnemy })
	forest.Include(&t, "rival's", stringFeatures, func(c *clusterFacts) *stringFacts { return &c.rival })
	t.Add("liberties beyond the rival's", func(c *clusterFacts) int { return c.liberties.all - c.rival.liberties })
	t.Add("held dead", func(c *clusterFacts) int { return board.Bit(c.heldDead) })
	t.Add("fewest open points", func(c *clusterFacts) int { return c.fewestOpen })
	t.Add("fewest dame", func(c *clusterFacts) int { return c.fewestDame })
	forest.Include(&t, "more if alive:", outlookFeatures, func(c *clusterFacts) *outlook { return &c.alone })
	withRivals := func(c *clusterFacts) *outlook { return &c.withRivals }
	forest.Include(&t, "more if alive, rivals turned too:", outlookFeatures, withRivals)
	forest.Include(&t, "if alive,", neighbourhoodFeatures, func(c *clusterFacts) *neighbourhood { return &c.alive })
	forest.Include(&t, "if dead,", neighbourhoodFeatures, func(c *clusterFacts) *neighbourhood { return &c.dead })
	return t
}()

var features = func() (t forest.Table[subject]) {
	forest.Include(&t, "cluster:", clusterFeatures, func(s *subject) *clusterFacts { return s.cluster })
	forest.Include(&t, "own", stringFeatures, func(s *subject) *stringFacts { return &s.own })
	forest.Include(&t, "own", libertyFeatures, func(s *subject) *libertyFacts { return &s.liberties })
	forest.Include(&t, "rival's", stringFeatures, func(s *subject) *stringFacts { return &s.rival })
	t.Add("liberties beyond the rival's", func(s *subject) int { return s.liberties.all - s.rival.liberties })
	t.Add("captured", func(s *subject) int { return s.captured })
	t.Add("contacts with the edge", func(s *subject) int { return s.onEdge })
	t.Add("fewest liberties of an enemy", func(s *subject) int { return s.weakestEnemy })
	t.Add("liberties after a move", func(s *subject) int { return s.afterMove })
	t.Add("life of the best friend in reach", func(s *subject) int { return s.bestFriend })
	return t
}()

// Features names those that a model must have been fitted on.
func Features() []string { return features.Names }
