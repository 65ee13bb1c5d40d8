package cmd

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kifu/internal/batch"
	"kifu/internal/output"
	"kifu/internal/report"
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

var filterNames = slices.Sorted(maps.Keys(output.Filters))

func (f *filter) addFlag(c *cobra.Command, names []string) {
	c.Flags().StringSliceVar((*[]string)(f), "only", nil, "take only the games of any of these kinds: "+strings.Join(names, ", "))
	complete(c, "only", names)
}

func (f filter) passes(row *output.Row) bool {
	return len(f) == 0 || slices.ContainsFunc(f, func(name string) bool { return output.Filters[name](row) })
}

func (l *listing) newFormat(forPeople func(output.Options) output.Format) output.Format {
	switch l.format {
	case "csv":
		return &output.CSV{Options: l.Options}
	case "json":
		return new(output.JSON)
	case "jsonl":
		return output.JSONLines{}
	case "html":
		return &report.HTML{Options: l.Options}
	}
	return forPeople(l.Options)
}

func (l *listing) fails(row *output.Row) bool {
	return row.Has(sgf.Error) || l.strict && row.Has(sgf.Warning) || l.check && row.Report.Verdict == scoring.Contradicts
}

// run makes a row of every game with job.Work, and prints it.
func (l *listing) run(ctx context.Context, job batch.Job[*output.Row], forPeople func(output.Options) output.Format) error {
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
	if l.Style, err = styleFor(to.screen(), l.format, l.color); err != nil {
		return err
	}
	l.Filtered = len(l.only) > 0
	p := printer{listing: l, to: to, format: l.newFormat(forPeople), summary: output.NewSummary(len(l.Rules) > 0), progress: newProgress(l.err)}
	job.Emit, job.Idle = p.emit, p.flush
	err = each(ctx, &l.inputs, job)
	p.progress.clear()
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	return p.end(err != nil)
}
