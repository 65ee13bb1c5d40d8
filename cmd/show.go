package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/rotisserie/eris"
	"github.com/spf13/cobra"

	"kifu/internal/output"
	"kifu/internal/output/diagram"
	"kifu/internal/run/batch"
	"kifu/internal/run/referee"
	"kifu/sgf"
)

type showOptions struct {
	inputs
	counting    counting
	move        int
	atMove      bool
	path, color string
}

func newShow(s streams) *cobra.Command {
	o := new(showOptions)
	o.streams = s
	c := &cobra.Command{
		Use:   "show FILE",
		Short: "Draw a game's board",
		Long: `Draw the board at the end, with territory, dead stones and seki, or after a given
move. With --output, write a picture instead.`,
		Example: `  kifu show game.sgf
  kifu show collection.sgf --game 3 --move 120
  kifu show games.zip/2024/final.sgf --output board.png`,
		Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, paths []string) error {
			o.atMove = c.Flags().Changed("move")
			return o.show(c.Context(), paths)
		},
	}
	o.addFlags(c, false)
	o.counting.addFlags(c)
	c.Flags().Var((*decimal)(&o.move), "move", "show the board after move `N`; 0 is the start")
	c.Flags().StringVarP(&o.path, "output", "o", "", "write `FILE`: a picture if it ends in .svg or .png, text if in .txt")
	addColorFlag(c, &o.color)
	return c
}

// shown is a game and its board, which is nil if there is none to draw.
type shown struct {
	*referee.Row
	board *diagram.Diagram
}

func (o *showOptions) show(ctx context.Context, paths []string) error {
	defer o.counting.close()
	kind := strings.ToLower(filepath.Ext(o.path))
	if o.path != "" && kind != ".svg" && kind != ".png" && kind != ".txt" {
		return eris.Errorf("--output: %s should end in .svg, .png or .txt", o.path)
	}
	if err := o.counting.prepare(ctx, &o.inputs, paths); err != nil {
		return err
	}
	game, err := o.find(ctx)
	if err != nil {
		return err
	}
	if game.board == nil {
		for _, f := range game.Findings {
			o.complain("%s", game.Describe(f))
		}
		return o.conclude(1, true)
	}
	to, err := openDestination(o.path, &o.inputs)
	if err != nil {
		return err
	}
	defer to.discard()
	if err := o.draw(to, kind, game); err != nil {
		return err
	}
	return cmp.Or(to.commit(""), o.conclude(1, game.Has(sgf.Error)))
}

// find returns the game asked for, or else the first.
func (o *showOptions) find(ctx context.Context) (game *shown, err error) {
	errEnough := errors.New("enough")
	err = each(ctx, &o.inputs, batch.Job[*shown]{Size: 1, Work: o.work, Emit: func(next *shown) error {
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
	case o.atMove && game.Status != sgf.Unreadable && game.board == nil:
		return nil, eris.Errorf("--move must be from 0 to %d for this game", game.Moves)
	}
	return game, nil
}

func (o *showOptions) work(worker int, game batch.Game) *shown {
	r := referee.Referee{Replay: sgf.ReplayOptions{Ignore: o.ignore}}
	if !o.atMove {
		r.Counting = o.counting.optionsFor
	}
	row := r.Row(worker, game)
	s := &shown{Row: row}
	switch {
	case row.Status == sgf.Unreadable, o.move < 0, o.move > row.Moves:
		return s
	case o.atMove:
		s.board = output.BoardAt(referee.MomentOf(game.Record, o.move))
		s.board.Subtitle = fmt.Sprintf("%s; after move %d", output.Terms(row), o.move)
	default:
		s.board = output.Board(row)
		s.board.Subtitle = output.Terms(row)
		if row.Counted() {
			s.board.Subtitle = output.Results(row)
		}
	}
	s.board.Title = output.Players(row)
	s.board.Plain = "Black - White"
	return s
}

func (o *showOptions) draw(to *destination, kind string, game *shown) error {
	out := &to.buffer
	switch kind {
	case ".svg":
		out.Write(game.board.SVG())
		return nil
	case ".png":
		picture, err := game.board.PNG()
		out.Write(picture)
		return err
	}
	style, err := styleFor(to.screen(), "table", o.color)
	if game.Counted() {
		style.Line(out, output.Players(game.Row)+", "+output.Terms(game.Row))
		style.Line(out, game.board.Subtitle)
	} else {
		style.Line(out, output.Players(game.Row)+", "+game.board.Subtitle)
	}
	out.WriteString("\n" + game.board.Text(style.Color))
	if story := output.Story(game.Row); story != nil {
		out.WriteByte('\n')
		for _, sentence := range story {
			style.Line(out, sentence)
		}
	}
	style.Findings(out, game.Row, sgf.Warning)
	return err
}
