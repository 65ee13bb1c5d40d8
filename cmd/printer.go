package cmd

import (
	"kifu/internal/output"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
)

// printer receives the rows of a listing.
type printer struct {
	*listing
	to     *destination
	format output.Format
	summed *totals.Summary
	// printed counts the games that the format has had.
	printed int
	failed  bool
}

func (p *printer) take(r *row.Row) error {
	switch {
	case p.Format == "html":
		p.summed.AddUnseen() // the page totals the games that it lists
	case p.printsTotals():
		p.summed.Add(r)
	}
	p.failed = p.failed || p.fails(r)
	switch {
	case !p.picks(r):
	case p.ranking != nil:
		p.ranking.Add(r)
	case p.limit == 0 || p.printed < int(p.limit):
		p.printed++
		p.format.Row(&p.to.buffer, r)
	}
	if !p.to.isFull() {
		return nil
	}
	return p.flush()
}

func (p *printer) flush() error {
	if p.to.buffer.Len() == 0 {
		return nil
	}
	if _, shared := terminal(p.to.writer); shared {
		p.progress.clear()
	}
	return p.to.flush()
}

func (p *printer) end(interrupted bool) error {
	if p.ranking != nil {
		for _, r := range p.ranking.Sorted() {
			p.format.Row(&p.to.buffer, r)
			p.to.flushIfFull()
		}
	}
	s := p.summed
	s.OtherFiles = int(p.games.Walker.OtherFiles.Load())
	s.NestedArchives = int(p.games.Walker.NestedArchives.Load())
	s.SetAside = int(p.games.Walker.SetAside.Load())
	s.PassedOver = p.games.PassedOver
	s.Interrupted = interrupted
	p.format.End(&p.to.buffer, s)
	if err := p.checkHandout(); err != nil {
		return err
	}
	if p.groups != nil {
		for _, warning := range p.groups.Warnings() {
			p.complain("warning: %s", warning)
		}
	}
	if interrupted {
		return p.endEarly(p.to)
	}
	if err := p.to.commit(""); err != nil {
		return err
	}
	if !p.printsTotals() {
		p.reportPassedOver()
	}
	return p.conclude(p.failed)
}

func (p *printer) checkHandout() error {
	handout, isHandout := p.format.(*output.Handout)
	if !isHandout {
		return nil
	}
	if handout.Games > 1 {
		p.complain("warning: a sheet holds one game, and this is the first of %d; "+
			"name a file, and pick from a collection with --game N", handout.Games)
	}
	return handout.Err
}
