// Package export writes games or moves as tables and as lines of notation.
package export

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/replay/batch"
)

// Formats lists what can be written, the default first.
var Formats = []string{"jsonl", "csv", "parquet", "san", "uci", "fen", "epd"}

// Plan is a checked request for an export.
type Plan struct {
	format  string
	perMove bool
	columns []*field.Field
}

// NewPlan checks a request. With no names it takes the default columns.
func NewPlan(format string, perMove bool, names []string) (*Plan, error) {
	p := &Plan{format: format, perMove: perMove}
	if lineFormats[format] != nil {
		if len(names) > 0 {
			return nil, fmt.Errorf("--columns needs a table: use --format jsonl, csv or parquet, not %s", format)
		}
		if perMove && (format == "san" || format == "uci") {
			return nil, fmt.Errorf("--format %s writes one line a game: for moves use --format csv --per move --columns %[1]s", format)
		}
		return p, nil
	}
	var err error
	p.columns, err = findColumns(names, perMove)
	return p, err
}

// NeedsVariations reports whether the games must be replayed with their variations.
func (p *Plan) NeedsVariations() bool {
	return slices.ContainsFunc(p.columns, func(f *field.Field) bool { return f.NeedsVariations })
}

// Open starts the output. What the appenders produce is written to the result, which must be closed.
func (p *Plan) Open(out io.Writer, level int) (io.WriteCloser, error) {
	var err error
	switch p.format {
	case "parquet":
		return newParquetWriter(out, p.columns, level), nil
	case "csv":
		_, err = io.WriteString(out, strings.Join(field.Names(p.columns), ",")+"\n")
	}
	return plainWriter{out}, err
}

type plainWriter struct{ io.Writer }

func (plainWriter) Close() error { return nil }

// NewAppender makes a function, for one goroutine, that appends a game's rows or lines.
func (p *Plan) NewAppender(row *field.Row) job.Appender {
	if appendLines := lineFormats[p.format]; appendLines != nil {
		return appendLines(row)
	}
	t := &table{Plan: p, row: row, cells: make([][]byte, len(p.columns))}
	t.layout = map[string]layout{"jsonl": jsonLayout, "csv": csvLayout, "parquet": recordLayout}[p.format]
	return func(dst []byte, _ *batch.Game) []byte { return t.appendGame(dst) }
}
