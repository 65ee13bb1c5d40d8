package cmd

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/run/batch"
	"kifu/internal/run/export"
	"kifu/internal/run/referee"
	"kifu/sgf"
)

type exportOptions struct {
	inputs
	counting    counting
	only        filter
	dir         string
	mark, force bool

	folder          *export.Folder
	progress        *progress
	games           int
	last            *referee.Row
	failed, refused bool
}

func newExport(s streams) *cobra.Command {
	o := new(exportOptions)
	o.streams = s
	c := &cobra.Command{
		Use:   "export PATH... --output DIR",
		Short: "Write records as clean SGF",
		Long: `Write each input file as FF[4] in UTF-8, with its dialect normalised and its
comments, variations and unknown properties kept. No input is ever replaced.`,
		Example: `  kifu export tygem/ --output clean/
  kifu export games.zip --only unsure --mark --output to-review/`,
		RunE: func(c *cobra.Command, paths []string) error { return o.export(c.Context(), paths) },
	}
	o.addFlags(c, true)
	o.counting.addFlags(c)
	o.only.addFlag(c, filterNames)
	c.Flags().StringVarP(&o.dir, "output", "o", "", "write into the folder `DIR`")
	c.Flags().BoolVar(&o.mark, "mark", false, "add the finishing moves, and the dead stones and territory as TB and TW")
	c.Flags().BoolVar(&o.force, "force", false, "replace files that exist in DIR")
	return c
}

// exported is a game and its SGF, which is nil if it is not to be written.
type exported struct {
	*referee.Row
	relative string
	text     []byte
}

func (o *exportOptions) export(ctx context.Context, paths []string) (err error) {
	defer o.counting.close()
	if o.dir == "" {
		return eris.New("name a folder with --output")
	}
	if err := cmp.Or(choose("only", filterNames, o.only...), o.counting.prepare(ctx, &o.inputs, paths)); err != nil {
		return err
	}
	paths, err = o.allPaths()
	if err != nil {
		return err
	}
	o.folder, err = export.New(o.dir, o.force, paths)
	if err != nil {
		return eris.Wrap(err, "--output")
	}
	defer o.folder.Discard()
	o.walker.Skip = o.folder.IsOutput
	o.progress = newProgress(o.err)
	err = each(ctx, &o.inputs, batch.Job[*exported]{Size: o.counting.batchSize(), Work: o.work, Emit: o.emit})
	if err == nil {
		err = o.folder.Close()
	}
	o.progress.clear()
	o.reportPassedOver()
	o.complain("wrote %d of %d games, in %d files, to %s", o.folder.Games, o.games, o.folder.Files, o.dir)
	if errors.Is(err, context.Canceled) {
		o.reportInterruption(o.games, o.last)
	}
	if err == nil && o.refused {
		return exitUsage
	}
	return cmp.Or(err, o.conclude(o.games, o.failed))
}

func (o *exportOptions) work(worker int, game batch.Game) *exported {
	r := referee.Referee{Replay: sgf.ReplayOptions{Ignore: o.ignore}}
	if o.mark || len(o.only) > 0 {
		r.Counting = o.counting.optionsFor
	}
	row := r.Row(worker, game)
	result := &exported{Row: row, relative: game.Relative}
	if row.Status == sgf.Unreadable || !o.only.passes(row) {
		return result
	}
	var options sgf.WriteOptions
	if o.mark && row.Counted() {
		options.BlackMarks, options.WhiteMarks = row.Report.Map.Marks()
		options.Added = row.Report.Added
	}
	var text bytes.Buffer
	if err := game.Record.Write(&text, options); err == nil {
		result.text = text.Bytes()
	}
	return result
}

func (o *exportOptions) emit(game *exported) error {
	o.games++
	o.last = game.Row
	o.progress.show(o.games)
	if f, found := game.First(sgf.Error); found {
		o.failed = true
		o.progress.clear()
		o.complain("%s", game.Describe(f))
	}
	if game.text == nil {
		return nil
	}
	err := o.folder.Add(game.File, game.relative, game.Game, game.text)
	if errors.Is(err, export.ErrRefused) {
		o.refused = true
		o.progress.clear()
		o.complain("%s", err)
		return nil
	}
	return eris.Wrap(err, "cannot write the output")
}
