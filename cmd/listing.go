package cmd

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"kifu/internal/output"
	"kifu/internal/output/html"
	"kifu/internal/run/batch"
	"kifu/internal/run/referee"
	"kifu/scoring"
	"kifu/sgf"
)

// listing is a run that prints a row for each game: validate, score or compare.
type listing struct {
	inputs
	output.Options
	format, path, color string
	only                filter
	strict, check       bool
}

var formats = []string{"table", "markdown", "csv", "json", "jsonl", "html"}

func (l *listing) addFlags(c *cobra.Command) {
	l.inputs.addFlags(c, true)
	flags := c.Flags()
	flags.StringVar(&l.format, "format", "", strings.Join(formats, ", ")+" (default: by the extension of --output, else table)")
	flags.StringVarP(&l.path, "output", "o", "", "write to `FILE`, which appears only when it is complete")
	flags.BoolVar(&l.strict, "strict", false, "exit 1 on warnings too")
	flags.BoolVarP(&l.Verbose, "verbose", "v", false, "show every finding, notes included")
	flags.BoolVar(&l.BOM, "bom", false, "start CSV with a byte order mark, which Excel needs for CJK names")
	complete(c, "format", formats)
	addColorFlag(c, &l.color)
}

// filter is the value of --only.
type filter []string

var filterNames = referee.KindNames(true)

func (f *filter) addFlag(c *cobra.Command, names []string) {
	c.Flags().StringSliceVar((*[]string)(f), "only", nil, "take only the games of any of these kinds: "+strings.Join(names, ", "))
	complete(c, "only", names)
}

func (f filter) passes(row *referee.Row) bool {
	return len(f) == 0 || row.IsAny(f)
}

func (l *listing) newFormat(forPeople func(output.Options) output.Format) output.Format {
	switch l.format {
	case "csv":
		return output.NewCSV(l.Options)
	case "json":
		return output.NewJSON(l.Options)
	case "jsonl":
		return output.NewJSONLines(l.Options)
	case "html":
		return &html.Page{Options: l.Options}
	}
	return forPeople(l.Options)
}

func (l *listing) fails(row *referee.Row) bool {
	return row.Has(sgf.Error) || l.strict && row.Has(sgf.Warning) || l.check && row.Report.Verdict == scoring.Contradicts
}

// run makes a row of every game with job.Work, and prints it.
func (l *listing) run(ctx context.Context, job batch.Job[*referee.Row], forPeople func(output.Options) output.Format) error {
	byExtension := map[string]string{".md": "markdown", ".csv": "csv", ".json": "json", ".jsonl": "jsonl", ".html": "html", ".htm": "html"}
	l.format = cmp.Or(l.format, byExtension[strings.ToLower(filepath.Ext(l.path))], "table")
	if err := choose("format", formats, l.format); err != nil {
		return err
	}
	to, err := openDestination(l.path, &l.inputs)
	if err != nil {
		return err
	}
	defer to.discard()
	l.Style, err = styleFor(to.screen(), l.format, l.color)
	if err != nil {
		return err
	}
	l.Fields = referee.Fields(l.Rules)
	l.Filtered = len(l.only) > 0
	p := printer{listing: l, to: to, format: l.newFormat(forPeople), summary: referee.NewSummary(len(l.Rules) > 0), progress: newProgress(l.err)}
	job.Emit = p.emit
	job.Idle = p.flush
	err = each(ctx, &l.inputs, job)
	p.progress.clear()
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	return p.end(err != nil)
}
