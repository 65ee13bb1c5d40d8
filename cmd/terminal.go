package cmd

import (
	"io"
	"os"
	"strconv"

	"kifu/internal/output/table"

	"github.com/mattn/go-colorable"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

var colorChoices = []string{"auto", "always", "never"}

func addColorFlag(c *cobra.Command, color *string) {
	c.Flags().StringVar(color, "color", "auto", "auto (on a terminal, unless NO_COLOR is set), always or never")
	complete(c, "color", colorChoices)
}

// terminal returns the width of w, if w is a terminal.
func terminal(w io.Writer) (width int, ok bool) {
	f, isFile := w.(*os.File)
	if !isFile || !term.IsTerminal(int(f.Fd())) {
		return 0, false
	}
	width, _, _ = term.GetSize(int(f.Fd())) // 0 is no limit
	return width, true
}

// styleFor decides how text for people is drawn on w, which is nil for a file.
func styleFor(w io.Writer, format, color string) (table.Style, error) {
	if err := choose("color", colorChoices, color); err != nil || format != "table" {
		return table.Style{Markdown: format == "markdown"}, err
	}
	width, isTerminal := terminal(w)
	if columns, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && columns > 0 && w != nil {
		width = columns
	}
	auto := isTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	style := table.Style{Width: width, Color: color == "always" || color == "auto" && auto}
	if style.Color {
		colorable.EnableColorsStdout(nil) // Windows has to be asked
	}
	return style, nil
}
