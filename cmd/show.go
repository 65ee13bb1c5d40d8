package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/output"
	"kifu/internal/output/diagram"
	"kifu/internal/output/prose"
	"kifu/internal/output/view"
	"kifu/internal/run"
	"kifu/internal/run/entry"
	"kifu/internal/run/row"
	"kifu/sgf"
)

type showOptions struct {
	inputs
	counting           counting
	move               int
	moves, path, color string
	// from and to are the ends of --moves. to is 0 for the end of the game.
	from, to int
}

func newShow(s streams) *cobra.Command {
	o := new(showOptions)
	o.streams = s
	c := &cobra.Command{
		Use:   "show FILE",
		Short: "Draw a game's board",
		Long: `Draw the board at the end, with territory, dead stones and seki, or after a
given move, or with some moves numbered. With --output, write a picture.`,
		Example: `  kifu show game.sgf
  kifu show collection.sgf --game 3 --move 120
  kifu show game.sgf --moves 240-250 --output board.png`,
		Annotations: commonFlags("move moves game output"),
		Args:        cobra.ExactArgs(1),
		RunE:        func(c *cobra.Command, paths []string) error { return o.show(c.Context(), paths) },
	}
	o.addFlags(c, false)
	o.counting.addFlags(c)
	o.typed.addFlags(c)
	c.Flags().Var((*decimal)(&o.move), "move", "show the board after move `N`; 0 is the start")
	c.Flags().StringVar(&o.moves, "moves", "", "number the moves `FROM-TO` as a book does; 240- runs to the end")
	c.Flags().StringVarP(&o.path, "output", "o", "", "write `FILE`: a picture if it ends in .svg or .png, text if in .txt")
	addColorFlag(c, &o.color)
	return c
}

// shown is a game and its picture, which is nil if there is none to draw.
type shown struct {
	*row.Row
	picture *diagram.Picture
}

func (o *showOptions) showsEnd() bool { return !o.changed("move") && !o.changed("moves") }

var dashes = strings.NewReplacer("–", "-", "—", "-", "..", "-", ":", "-", " ", "")

func (o *showOptions) parseMoves() error {
	if !o.changed("moves") {
		return nil
	}
	from, to, isRange := strings.Cut(dashes.Replace(o.moves), "-")
	if !isRange {
		to = from
	}
	var errFrom, errTo error
	o.from, errFrom = strconv.Atoi(from)
	o.to, errTo = strconv.Atoi(cmp.Or(to, "0"))
	if errFrom != nil || errTo != nil || o.from < 1 || to != "" && o.to < o.from {
		return eris.Errorf("--moves: %q is not a range such as 240-250, counted from 1", o.moves)
	}
	return nil
}

func (o *showOptions) show(ctx context.Context, paths []string) error {
	defer o.counting.close()
	format := strings.TrimPrefix(strings.ToLower(filepath.Ext(o.path)), ".")
	isPicture := slices.Contains(pictureFormats, format)
	if o.path != "" && !isPicture && format != "txt" {
		return eris.Errorf("--output: %s should end in .svg, .png or .txt", o.path)
	}
	if err := cmp.Or(o.parseMoves(), o.counting.prepare(ctx, &o.inputs, paths)); err != nil {
		return err
	}
	o.ignores(!o.showsEnd(), "with --move and --moves, as only the end of a game is counted", countingFlags...)
	o.ignores(o.changed("moves"), "with --moves", "move")
	o.ignores(isPicture && o.color != "auto", "in a picture", "color")
	game, err := o.find(ctx)
	if err != nil {
		return err
	}
	if game.picture == nil {
		for _, f := range game.Findings {
			o.complain("%s", game.Describe(f))
		}
		return o.conclude(true)
	}
	to, err := openDestination(o.path, &o.inputs)
	if err != nil {
		return err
	}
	defer to.discard()
	if isPicture {
		err = game.picture.Write(&to.buffer, format)
	} else {
		err = o.print(to, game)
	}
	if err != nil {
		return err
	}
	return cmp.Or(to.commit(""), o.conclude(game.Has(sgf.Error)))
}

// find returns the game asked for, or else the first.
func (o *showOptions) find(ctx context.Context) (game *shown, err error) {
	errEnough := errors.New("enough")
	err = each(ctx, &o.inputs, run.Task[*shown]{Size: 1, Work: o.work, Take: func(next *shown) error {
		if game != nil {
			o.complain("showing the first of several games; name a file, and pick from a collection with --game N")
			return errEnough
		}
		game = next
		return nil
	}})
	switch {
	case err != nil && !errors.Is(err, errEnough):
		return nil, err
	case game == nil:
		return nil, eris.Errorf("%s has no game %d", o.paths[0], max(o.game, 1))
	case game.picture != nil || game.Status == sgf.Unreadable:
		return game, nil
	case o.from > 0:
		return nil, eris.Errorf("--moves must start from 1 to %d for this game", game.Moves)
	}
	return nil, eris.Errorf("--move must be from 0 to %d for this game", game.Moves)
}

func (o *showOptions) work(worker int, game entry.Game) *shown {
	r := row.Referee{Replay: sgf.ReplayOptions{Ignore: o.ignore}}
	if o.showsEnd() {
		r.Options = o.counting.optionsFor
	}
	result := r.Row(worker, game)
	s := &shown{Row: result}
	switch {
	case result.Status == sgf.Unreadable, o.from > result.Moves:
	case o.from > 0:
		to := min(cmp.Or(o.to, result.Moves), result.Moves)
		board, notes := output.Numbered(row.MomentOf(game.Record, o.from-1), game.Record.Moves[o.from-1:to])
		s.picture = output.NewPicture(result, board, fmt.Sprintf("%s; moves %d to %d", prose.Terms(result), o.from, to))
		notes = append(notes, output.Prisoners(row.MomentOf(game.Record, to)))
		s.picture.Notes = notes
	case o.move < 0, o.move > result.Moves:
	case !o.showsEnd():
		s.picture = output.NewPicture(
			result,
			view.BoardAt(row.MomentOf(game.Record, o.move)),
			fmt.Sprintf("%s; after move %d", prose.Terms(result), o.move),
		)
	case result.Counted():
		result = result.OwnFirst()
		s.picture = output.NewPicture(result, view.Board(result), prose.Results(result.Report.Scores))
	default:
		s.picture = output.NewPicture(result, view.Board(result), prose.Terms(result))
	}
	return s
}

func (o *showOptions) print(to *destination, game *shown) error {
	out, picture := &to.buffer, game.picture
	style, err := styleFor(to.screen(), "table", o.color)
	if game.Counted() {
		style.Line(out, picture.Title+", "+prose.Terms(game.Row))
		style.Line(out, picture.Subtitle)
	} else {
		style.Line(out, picture.Title+", "+picture.Subtitle)
	}
	out.WriteString("\n" + picture.Board.Text(style.Color))
	story := append(prose.Story(game.Row), picture.Notes...)
	if game.Report != nil && !game.Counted() {
		story = slices.Insert(story, 0, prose.Outcome(game.Row))
	}
	if story != nil {
		out.WriteByte('\n')
		for _, sentence := range story {
			style.Line(out, sentence)
		}
	}
	output.Findings(out, style, game.Row, sgf.Warning)
	return err
}
