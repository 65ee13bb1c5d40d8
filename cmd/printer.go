package cmd

import (
	"kifu/internal/output"
	"kifu/internal/run/referee"
)

// printer receives the rows of a listing.
type printer struct {
	*listing
	to       *destination
	format   output.Format
	summary  *referee.Summary
	progress *progress
	last     *referee.Row
	failed   bool
}

func (p *printer) emit(row *referee.Row) error {
	const full = 64 << 10
	p.summary.Add(row)
	p.last, p.failed = row, p.failed || p.fails(row)
	if p.only.passes(row) {
		p.format.Row(&p.to.buffer, row)
	}
	p.progress.show(p.summary.Games())
	if p.to.buffer.Len() < full {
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
	s := p.summary
	s.OtherFiles = int(p.walker.OtherFiles.Load())
	s.NestedArchives = int(p.walker.NestedArchives.Load())
	s.Interrupted = interrupted
	p.format.End(&p.to.buffer, s)
	if interrupted {
		return p.interrupted()
	}
	if err := p.to.commit(""); err != nil {
		return err
	}
	if hasSummary := p.listing.format != "csv" && p.listing.format != "jsonl"; !hasSummary {
		p.reportPassedOver()
	}
	return p.conclude(s.Games(), p.failed)
}

func (p *printer) interrupted() error {
	const suffix = ".partial"
	toFile := p.to.file != nil
	if err := p.to.commit(suffix); err != nil {
		return err
	}
	p.reportInterruption(p.summary.Games(), p.last)
	if toFile {
		p.complain("the rows so far are in %s", p.path+suffix)
	}
	return exitInterrupted
}
