package cmd

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kifu/internal/output"
	"kifu/internal/run/input"
)

// report holds the flags that say in what format, and where, a command prints.
type report struct {
	output.Options
	path, color string
	summary     bool
	formats     []string
}

var (
	formats           = []string{"table", "markdown", "csv", "json", "jsonl", "html"}
	pictureFormats    = []string{"svg", "png"}
	formatByExtension = map[string]string{
		".md": "markdown", ".markdown": "markdown", ".csv": "csv", ".json": "json", ".jsonl": "jsonl", ".ndjson": "jsonl",
		".html": "html", ".htm": "html", ".svg": "svg", ".png": "png",
	}
	// otherFormats are extensions that promise what kifu does not print.
	otherFormats = strings.Fields(
		`.pdf .ps .rtf .doc .docx .odt .xls .xlsx .ods .tsv .xml .yaml .yml .tex .parquet .db .sqlite
		.jpg .jpeg .gif .webp .bmp .tif .tiff .zst .rar`,
	)
)

func (r *report) addFlags(c *cobra.Command, formats []string) {
	flags := c.Flags()
	r.formats = formats
	flags.StringVar(
		&r.Format,
		"format",
		"",
		strings.Join(formats, ", ")+" (default: by the extension of --output, else table)",
	)
	flags.StringVarP(&r.path, "output", "o", "", "write to `FILE`, which appears only when it is complete")
	flags.BoolVar(&r.BOM, "bom", false, "start CSV with a byte order mark, which Excel needs for CJK names")
	flags.BoolVar(&r.summary, "summary", false, "print the totals alone")
	flags.StringVar(&r.Title, "title", "", "name the HTML page (default: the event, if all its games have the same)")
	complete(c, "format", formats)
	addColorFlag(c, &r.color)
}

// promisesFormat reports whether a name has the extension of an output format.
func promisesFormat(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return formatByExtension[extension] != "" || slices.Contains(otherFormats, extension) ||
		input.IsRecordOrArchive(path) ||
		input.IsCompressed(path)
}

// settleFormat comes before any use of Format.
func (r *report) settleFormat(g given) error {
	promised := formatByExtension[strings.ToLower(filepath.Ext(r.path))]
	if slices.Contains(r.formats, promised) {
		r.Format = cmp.Or(r.Format, promised)
	}
	r.Format = cmp.Or(r.Format, "table")
	if err := choose("format", r.formats, r.Format); err != nil {
		return err
	}
	if promisesFormat(r.path) && promised != r.Format {
		g.complain(
			"warning: --output: %s will hold %s, whatever its name says",
			r.path,
			strings.Replace(r.Format, "table", "plain text", 1),
		)
	}
	g.ignores(r.Format != "html", "without --format html", "title")
	g.ignores(r.Format != "csv", "without --format csv", "bom")
	g.ignores(r.Format != "table" && r.color == "always", "in "+r.Format, "color")
	return nil
}

// open gives the destination. Call discard after it.
func (r *report) open(in *inputs) (*destination, error) {
	to, err := openDestination(r.path, in)
	if err != nil {
		return nil, err
	}
	r.Command = commandLine(os.Args[1:])
	r.Flush = to.flushIfFull
	r.Style, err = styleFor(to.screen(), r.Format, r.color)
	if err != nil {
		to.discard()
	}
	return to, err
}

// commandLine spells the arguments for people, and leaves out the middle of a long list.
func commandLine(args []string) string {
	const mostInARow = 5
	words, plain := []string{"kifu"}, 0
	for _, arg := range args {
		plain++
		if strings.HasPrefix(arg, "-") {
			plain = 0
		}
		if arg == "" || strings.ContainsAny(arg, " \t\"'<>|&;()*?$!") {
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		switch {
		case plain < mostInARow:
			words = append(words, arg)
		case plain == mostInARow:
			words = append(words, "…")
		}
	}
	return strings.Join(words, " ")
}

func (r *report) printsTotals() bool { return r.summary || r.Format != "csv" && r.Format != "jsonl" }
