package cmd

import (
	"io"
	"os"
	"strconv"
	"time"

	"github.com/mattn/go-colorable"
	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"kifu/internal/output"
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
func styleFor(w io.Writer, format, color string) (output.Style, error) {
	if err := choose("color", colorChoices, color); err != nil || format != "table" {
		return output.Style{Markdown: format == "markdown"}, err
	}
	width, isTerminal := terminal(w)
	if columns, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && columns > 0 && w != nil {
		width = columns
	}
	auto := isTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	style := output.Style{Width: width, Color: color == "always" || color == "auto" && auto}
	if style.Color {
		colorable.EnableColorsStdout(nil) // Windows has to be asked
	}
	return style, nil
}

// progress shows a long run's games on stderr, if that is a terminal.
type progress struct {
	stderr io.Writer
	// from is when the bar appears. It is zero if it never does.
	from time.Time
	bar  *progressbar.ProgressBar
}

func newProgress(stderr io.Writer) *progress {
	p := &progress{stderr: stderr}
	if _, ok := terminal(stderr); ok {
		p.from = time.Now().Add(time.Second)
	}
	return p
}

func (p *progress) show(games int) {
	if p.from.IsZero() || p.bar == nil && time.Now().Before(p.from) {
		return
	}
	if p.bar == nil {
		// Archives and collections do not tell their length, so the bar has no end.
		p.bar = progressbar.NewOptions(-1, progressbar.OptionSetWriter(p.stderr), progressbar.OptionSetDescription("games"),
			progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	_ = p.bar.Set(games) // a bar that cannot be drawn is no loss
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// complain prints a line, if there is one, where the bar was.
func (p *progress) complain(s streams, line string) {
	if line != "" {
		p.clear()
		s.complain("%s", line)
	}
}
