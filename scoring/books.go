package scoring

import (
	"fmt"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/judge"
	"kifu/internal/endgame/proof"
	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// reprieve holds stones that are dead in hypothetical play, but stay on the board where play resumes.
type reprieve struct {
	stones []rules.Point
	// why ends a sentence that begins "Under Chinese rules".
	why string
}

// resumes reports whether a rule set settles a dispute by real play, and not by the hypothetical play of 1989.
func resumes(set rules.Ruleset) bool { return byArea(set) }

// resume finds the reprieves, if a rule set needs them, and notes the fights that a move would still change.
func (g game) resume(b *goban, f *fates, own rules.Ruleset) {
	f.findings = append(f.findings, g.unsettled(b, f)...)
	mayResume := func(s judge.String) bool { return s.Dead && s.MayResume }
	if !resumes(own) && !slices.ContainsFunc(g.sets, resumes) || !slices.ContainsFunc(f.judged, mayResume) {
		return
	}
	referee := proof.NewReferee(&b.Board, &f.dead)
	defer referee.Release()
	var spared []board.Vertex
	for _, s := range f.judged {
		if !mayResume(s) || slices.Contains(spared, s.Head) {
			continue
		}
		if found, stays := referee.Resume(s.Head); stays {
			spared = append(spared, found.Heads...)
			f.reprieves = append(f.reprieves, reprieve{b.stones(found.Heads...), g.whySpared(b, s.Head, found)})
		}
	}
}

func (g game) whySpared(b *goban, stone board.Vertex, r proof.Reprieve) string {
	if r.IsTrade {
		return "play resumes, and whoever starts to capture loses as much as he takes"
	}
	owner := rules.Color(b.At(stone))
	why := owner.Opponent().String() + " must capture them, and cannot, since " + owner.String()
	if r.Threat == board.None {
		return why + " wins the ko"
	}
	return why + " has a ko threat at " + g.name(b.point(r.Threat))
}

// unsettled tells of the fights in which a move still gains, although both players have passed.
func (g game) unsettled(b *goban, f *fates) (findings []sgf.Finding) {
	var told []board.Vertex
	for _, s := range f.judged {
		if s.Gain == board.None || g.replay.ClosingPasses < 2 || slices.Contains(told, s.Gain) {
			continue
		}
		told = append(told, s.Gain)
		owner, at := rules.Color(b.At(s.Head)), g.name(b.point(s.Gain))
		deed := fmt.Sprintf("%s can still kill the %s stones", owner.Opponent(), owner)
		if s.Dead {
			deed = fmt.Sprintf("%s can still save the stones", owner)
		}
		message := fmt.Sprintf("%s at %s by playing at %s; both have passed, so the board is counted as it stands",
			deed, g.name(b.stones(s.Head)[0]), at)
		findings = append(findings, sgf.Finding{Severity: sgf.Note, Code: code.Unsettled, Point: at, Message: message})
	}
	return findings
}

// byTheBook is the final map with the stones alive that a rule set would not remove.
func (f *final) byTheBook(set rules.Ruleset) *Map {
	if set.SekiKeepsDead {
		return f.m.withSekiStones()
	}
	var stones []rules.Point
	for _, r := range f.reprieves {
		if resumes(set) && !f.agreed && f.m.At(r.stones[0]).Dead != rules.Empty {
			stones = append(stones, r.stones...)
		}
	}
	if stones == nil {
		return f.m
	}
	return f.m.withFates(nil, stones)
}

// withSekiStones leaves the dead stones inside a seki on the board.
func (m *Map) withSekiStones() *Map {
	isInSeki := func(c Cell) bool { return c.Kind == Seki && c.Dead != rules.Empty }
	if len(m.sekis) == 0 || !slices.ContainsFunc(m.cells, isInSeki) {
		return m
	}
	other := *m
	other.cells = slices.Clone(m.cells)
	for i, c := range m.cells {
		if isInSeki(c) {
			other.totals[Seki][c.Owner]--
			other.dead[c.Dead]--
			other.set(i, Cell{Kind: Stone, Owner: c.Dead})
		}
	}
	return &other
}

// whyDeadInOne words the difference between two rule sets that remove other stones.
func whyDeadInOne(i item) string {
	first := i.Where[0]
	removes, leaves := i.sides(func(s Score) bool { return s.Map.At(first).Dead != rules.Empty })
	for _, r := range i.end.reprieves {
		if slices.Contains(r.stones, first) && resumes(i.from.Rules) != resumes(i.to.Rules) {
			subject := "The stones at " + i.names() + " are"
			if i.end.m.isInBentFour(first) {
				subject = "The " + i.end.m.At(first).Dead.String() + " corner is bent four, and its stones are"
			}
			return fmt.Sprintf("%s dead under %s rules. Under %s rules %s.", subject, removes, leaves, r.why)
		}
	}
	if cell := i.end.m.At(first); cell.Kind == Seki && cell.Dead != rules.Empty &&
		i.from.Rules.SekiKeepsDead != i.to.Rules.SekiKeepsDead {
		return fmt.Sprintf("%s dead inside a seki. Such a stone is removed under %s rules, "+
			"but under %s rules only if it is captured in play.",
			i.subject("is", "are"), removes, leaves)
	}
	return fmt.Sprintf("%s dead under %s rules, but alive under %s rules.", i.subject("is", "are"), removes, leaves)
}
