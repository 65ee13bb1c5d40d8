package cmd

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/record/charset"
	"kifu/internal/run"
	"kifu/internal/run/export"
	"kifu/internal/run/fixes"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/sgf"
)

type exportOptions struct {
	inputs
	selection
	counting   counting
	dir, apply string
	strip      []string
	force      bool
	editor     export.Editor

	queue           export.Queue
	notes           export.Notes
	folder          *export.Folder
	failed, refused bool
}

var strippable = []string{"comments", "variations"}

func newExport(s streams) *cobra.Command {
	o := new(exportOptions)
	o.streams = s
	c := &cobra.Command{
		Use:   "export PATH... --output DIR|FILE.patch",
		Short: "Write records as clean SGF, or fixes as a patch",
		Long: `Write each input file as FF[4] in UTF-8, with its dialect normalised and its
comments, variations and unknown properties kept. What cannot be read is kept
in a comment. If --output ends in .patch or .diff, write only the changes of
--apply and --mend, for git apply or patch -p1. No input is ever replaced.`,
		Example: `  kifu export tygem/ --output clean/
  kifu export archive/ --apply fixes.csv --output fixes.patch
  kifu export mine/ theirs/ --unique --mend --output clean/`,
		Annotations: commonFlags("output mark mend unique apply strip force"),
		RunE:        func(c *cobra.Command, paths []string) error { return o.export(c.Context(), paths) },
	}
	o.inputs.addFlags(c, true)
	o.counting.addFlags(c)
	o.typed.addFlags(c)
	o.selection.addFlags(c, true)
	flags := c.Flags()
	flags.StringVarP(&o.dir, "output", "o", "", "write into the folder `DIR`, or a patch if it ends in .patch or .diff")
	flags.BoolVar(&o.editor.Mark, "mark", false, "add the finishing moves, and the dead stones and territory as TB and TW")
	flags.BoolVar(
		&o.editor.Mend,
		"mend",
		false,
		"mend the slip behind an illegal move, where the edit is beyond reasonable doubt",
	)
	flags.BoolVar(&o.editor.Unique, "unique", false, "keep one copy of each game; others that add to it go to copies/")
	flags.StringVar(&o.apply, "apply", "", "make the changes in `FILE`, which is the CSV of an audit")
	flags.StringSliceVar(&o.strip, "strip", nil, "leave out comments, variations or both")
	flags.BoolVar(&o.force, "force", false, "replace files that exist in DIR")
	complete(c, "strip", strippable)
	return c
}

func (o *exportOptions) prepare(ctx context.Context, paths []string) error {
	if o.dir == "" {
		return eris.New("name a folder or a patch with --output")
	}
	o.editor.Patch = slices.Contains([]string{".patch", ".diff"}, strings.ToLower(filepath.Ext(o.dir)))
	switch {
	case !o.editor.Patch:
	case o.editor.Mark || o.editor.Unique || o.strip != nil:
		return eris.New("a patch holds only the changes of --apply and --mend; --mark, --unique and --strip need a folder")
	case o.apply == "" && !o.editor.Mend:
		return eris.New("a patch needs --apply or --mend")
	}
	if err := cmp.Or(choose("strip", strippable, o.strip...), o.counting.prepare(ctx, &o.inputs, paths)); err != nil {
		return err
	}
	if err := o.selection.prepare(o.counting.columns, o.changed); err != nil {
		return err
	}
	if o.apply != "" {
		var err error
		if o.editor.Fixes, err = fixes.Read(o.apply); err != nil {
			return eris.Wrap(err, "--apply")
		}
	}
	order, err := keys(&o.selection, func(g *export.Game) *row.Row { return g.Row })
	o.queue.Ranking = query.Ranking[*export.Game]{Keys: order, Limit: int(o.limit)}
	o.editor.Referee = o.referee(o.ignore)
	o.editor.Picks = o.picks
	o.editor.NoComments = slices.Contains(o.strip, "comments")
	o.notes.NoComments, o.games.Walker.ReadsSetAside = o.editor.NoComments, o.editor.Unique
	o.editor.NoVariations = slices.Contains(o.strip, "variations")
	if o.editor.Mark || o.needsCount() {
		o.editor.Options = o.counting.optionsFor
	}
	o.ignores(o.editor.Options == nil, "unless --mark or a selection has games counted", countingFlags...)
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
	if o.editor.Fixes != nil {
		if err := o.editor.Fixes.Survey(paths, o.games.Read); err != nil {
			return eris.Wrap(err, "--apply")
		}
	}
	if o.editor.Patch {
		err = o.toPatch(ctx)
	} else {
		err = o.toFolder(ctx, paths)
	}
	if errors.Is(err, context.Canceled) {
		o.reportInterruption()
	}
	if err == nil && o.refused {
		return exitUsage
	}
	if err != nil {
		return err
	}
	return o.conclude(o.failed)
}

// pass hands each game to write, and then calls done.
func (o *exportOptions) pass(ctx context.Context, write func(*export.Game) error, done func() error) error {
	o.queue.Write = func(g *export.Game) error {
		if o.editor.Fixes != nil {
			o.fail(o.editor.Fixes.Settle(g.Fixed)...)
		}
		o.tell(g, g.Remarks)
		return eris.Wrap(write(g), "cannot write the output")
	}
	task := run.Task[*export.Game]{Size: o.counting.batchSize(), Patient: true, Work: o.editor.Edit, Take: o.take}
	err := each(ctx, &o.inputs, task)
	if err == nil {
		err = o.queue.Close()
	}
	if err == nil {
		err = done()
	}
	if err == nil && o.editor.Fixes != nil {
		o.fail(o.editor.Fixes.Unsettled()...)
	}
	o.reportPassedOver()
	return err
}

func (o *exportOptions) toPatch(ctx context.Context) error {
	to, err := openDestination(o.dir, &o.inputs)
	if err != nil {
		return err
	}
	defer to.discard()
	patch := &export.Patch{
		Out: to.writer, Encoding: charset.Lookup(o.encoding),
		Report: func(g *export.Game) { o.tell(g, g.Changes) }, Refuse: func(why string) { o.fail(why) },
	}
	if err := o.pass(ctx, patch.Add, patch.Close); err != nil {
		return err
	}
	if patch.Files == 0 {
		o.complain("nothing would change, so no patch is written")
		return to.remove()
	}
	if err := to.commit(""); err != nil {
		return err
	}
	o.complain("%s changes %d of %d games, in %d files", o.dir, patch.Games, o.games.Count, patch.Files)
	return nil
}

func (o *exportOptions) toFolder(ctx context.Context, paths []string) error {
	folder, err := export.New(o.dir, o.force, paths)
	if err != nil {
		return eris.Wrap(err, "--output")
	}
	defer folder.Discard()
	o.folder = folder
	o.games.Walker.Skip = folder.IsOutput
	if o.editor.Unique {
		err = o.keepUnique(ctx)
	} else {
		err = o.pass(ctx, o.written(folder.Add), folder.Close)
	}
	for _, line := range o.notes.Lines() {
		o.complain("%s", line)
	}
	manifest, failure := folder.WriteManifest()
	if manifest != "" {
		o.complain("%s says where each input went", manifest)
	}
	o.complain("wrote %d of %d games, in %d files, to %s", folder.Games, o.games.Count, folder.Files, o.dir)
	return cmp.Or(err, eris.Wrap(failure, "cannot write the manifest"))
}

func (o *exportOptions) keepUnique(ctx context.Context) error {
	unique, err := export.NewUnique(o.folder, func(line string) { o.progress.Complain(line) }, o.refuse)
	if err != nil {
		return eris.Wrap(err, noTemporaryFile)
	}
	defer unique.Discard()
	err = o.pass(ctx, o.written(unique.Add), func() error {
		if err := unique.Close(ctx); err != nil {
			return err
		}
		return o.folder.Close()
	})
	if spare := unique.LeftOut + unique.SetAside; spare > 0 {
		o.complain("spare copies: %d left out, %d with something of their own in copies/", unique.LeftOut, unique.SetAside)
	}
	return err
}

// written logs the games that a folder takes.
func (o *exportOptions) written(add func(*export.Game) error) func(*export.Game) error {
	return func(g *export.Game) error {
		err := add(g)
		if errors.Is(err, export.ErrRefused) {
			o.refuse(err.Error())
			return nil
		}
		o.tell(g, g.Changes)
		o.notes.Add(g)
		return err
	}
}

func (o *exportOptions) take(game *export.Game) error {
	// A patch leaves other games as they are, so their illegal moves are no fault of it.
	matters := !o.editor.Patch || o.editor.Mend || game.Changes != nil || game.Row.Status == sgf.Unreadable
	if f, found := game.Row.First(sgf.Error); found && matters {
		o.fail(game.Row.Describe(f))
	}
	switch {
	case game.Text != nil:
		return o.queue.Add(game)
	case o.folder != nil && game.Row.Status == sgf.Unreadable:
		return eris.Wrap(o.folder.Omit(game.Row.Label(), ""), "cannot write the manifest")
	}
	return nil
}

func (o *exportOptions) tell(g *export.Game, lines []string) {
	for _, line := range lines {
		o.progress.Complain(row.Label(g.File, g.Number) + ": " + line)
	}
}

// fail reports changes that are not made.
func (o *exportOptions) fail(faults ...string) {
	for _, fault := range faults {
		o.failed = true
		o.progress.Complain(fault)
	}
}

// refuse reports a file that is not written.
func (o *exportOptions) refuse(why string) {
	o.refused = true
	o.progress.Complain(why)
}
