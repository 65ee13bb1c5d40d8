package cmd

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/record/words"
	"kifu/internal/run/batch"
	"kifu/internal/run/export"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/sgf"
)

type exportOptions struct {
	inputs
	selection
	counting      counting
	dir, apply    string
	strip         []string
	force, unique bool
	editor        export.Editor

	queue           export.Queue
	folder          *export.Folder
	progress        *progress
	games           int
	last            *row.Row
	failed, refused bool
}

var strippable = []string{"comments", "variations"}

func newExport(s streams) *cobra.Command {
	o := new(exportOptions)
	o.streams = s
	c := &cobra.Command{
		Use:   "export PATH... --output DIR",
		Short: "Write records as clean SGF",
		Long: `Write each input file as FF[4] in UTF-8, with its dialect normalised and its
comments, variations and unknown properties kept. What cannot be read is kept
in a comment. No input is ever replaced.`,
		Example: `  kifu export tygem/ --output clean/
  kifu export archive/ --apply fixes.csv --output clean/
  kifu export merged/ --unique --mend --output clean/`,
		Annotations: commonFlags("output mark mend unique apply strip force"),
		RunE:        func(c *cobra.Command, paths []string) error { return o.export(c.Context(), paths) },
	}
	o.inputs.addFlags(c, true)
	o.counting.addFlags(c)
	o.typed.addFlags(c)
	o.selection.addFlags(c, true)
	flags := c.Flags()
	flags.StringVarP(&o.dir, "output", "o", "", "write into the folder `DIR`")
	flags.BoolVar(&o.editor.Mark, "mark", false, "add the finishing moves, and the dead stones and territory as TB and TW")
	flags.BoolVar(
		&o.editor.Mend,
		"mend",
		false,
		"mend the slip behind an illegal move, where the edit is beyond reasonable doubt",
	)
	flags.BoolVar(&o.unique, "unique", false, "merge the copies of each game into one record")
	flags.StringVar(&o.apply, "apply", "", "make the changes in `FILE`, which is the CSV of an audit")
	flags.StringSliceVar(&o.strip, "strip", nil, "leave out comments, variations or both")
	flags.BoolVar(&o.force, "force", false, "replace files that exist in DIR")
	complete(c, "strip", strippable)
	return c
}

func (o *exportOptions) prepare(ctx context.Context, paths []string) error {
	if o.dir == "" {
		return eris.New("name a folder with --output")
	}
	if err := cmp.Or(choose("strip", strippable, o.strip...), o.counting.prepare(ctx, &o.inputs, paths)); err != nil {
		return err
	}
	if err := o.selection.prepare(o.counting.columns, o.changed); err != nil {
		return err
	}
	if o.apply != "" {
		var err error
		if o.editor.Changes, err = export.ReadChanges(o.apply); err != nil {
			return eris.Wrap(err, "--apply")
		}
	}
	order, err := keys(&o.selection, func(g *export.Game) *row.Row { return g.Row })
	o.queue.Ranking = query.Ranking[*export.Game]{Keys: order, Limit: int(o.limit)}
	o.editor.Referee = o.referee(o.ignore)
	o.editor.Picks = o.picks
	o.editor.Describes = o.unique
	o.editor.NoComments = slices.Contains(o.strip, "comments")
	o.editor.NoVariations = slices.Contains(o.strip, "variations")
	if o.editor.Mark || o.needsCount() {
		o.editor.Counting = o.counting.optionsFor
	}
	o.ignores(o.editor.Counting == nil, "unless --mark or a selection has games counted", countingFlags...)
	o.ignores(o.limit == 0, "without --limit, as files have no order", "sort")
	if promisesFormat(o.dir) {
		o.complain("warning: --output: %s will be a folder of SGF files, whatever its name says", o.dir)
	}
	return err
}

func (o *exportOptions) export(ctx context.Context, paths []string) error {
	defer o.counting.close()
	if err := o.prepare(ctx, paths); err != nil {
		return err
	}
	paths, err := o.allPaths()
	if err != nil {
		return err
	}
	folder, err := export.New(o.dir, o.force, paths)
	if err != nil {
		return eris.Wrap(err, "--output")
	}
	defer folder.Discard()
	o.folder = folder
	o.walker.Skip = folder.IsOutput
	o.progress = o.newProgress(ctx)
	o.queue.Write = o.write
	if err := o.queue.Open(o.unique); err != nil {
		return eris.Wrap(err, noTemporaryFile)
	}
	defer o.queue.Discard()
	err = each(ctx, &o.inputs, batch.Job[*export.Game]{Size: o.counting.batchSize(), Work: o.editor.Edit, Emit: o.emit})
	if err == nil {
		err = cmp.Or(o.queue.Close(ctx), folder.Close())
	}
	o.progress.clear()
	if err == nil && o.editor.Changes != nil {
		o.refuse(o.editor.Changes.Unmet())
	}
	err = cmp.Or(err, o.sumUp(folder))
	if errors.Is(err, context.Canceled) {
		o.reportInterruption(o.games, o.last)
	}
	if err == nil && o.refused {
		return exitUsage
	}
	if err != nil {
		return err
	}
	return o.conclude(o.games, o.failed || o.untested)
}

func (o *exportOptions) sumUp(folder *export.Folder) error {
	o.reportPassedOver()
	if o.queue.Spare > 0 {
		o.complain("merged %s into the copies that were kept", words.Plural(o.queue.Spare, "other record"))
	}
	manifest, err := folder.WriteManifest()
	if manifest != "" {
		o.complain("%s says where each input went", manifest)
	}
	o.complain("wrote %d of %d games, in %d files, to %s", folder.Games, o.games, folder.Files, o.dir)
	return eris.Wrap(err, "cannot write the manifest")
}

func (o *exportOptions) emit(game *export.Game) error {
	o.games++
	o.last = game.Row
	o.progress.show(o.games)
	passed, complaint := o.passesOver(game.Row)
	if f, found := game.Row.First(sgf.Error); found && !passed {
		o.failed = true
		complaint = game.Row.Describe(f)
	}
	o.progress.complain(o.streams, complaint)
	if game.Text == nil && !passed && game.Row.Status == sgf.Unreadable {
		return eris.Wrap(o.folder.Omit(game.Row.Label()), "cannot write the manifest")
	}
	if game.Text == nil {
		return nil
	}
	if o.editor.Changes != nil {
		o.editor.Changes.Meet(game)
		o.refuse(game.Faults)
	}
	return o.queue.Add(game)
}

// refuse reports the rows of --apply that change nothing.
func (o *exportOptions) refuse(faults []string) {
	for _, fault := range faults {
		o.failed = true
		o.progress.complain(o.streams, fault)
	}
}

func (o *exportOptions) write(game *export.Game) error {
	err := o.folder.Add(game)
	if errors.Is(err, export.ErrRefused) {
		o.refused = true
		o.progress.complain(o.streams, err.Error())
		return nil
	}
	for _, remark := range game.Remarks {
		o.progress.complain(o.streams, row.Label(game.File, game.Number)+": "+remark)
	}
	return eris.Wrap(err, "cannot write the output")
}
