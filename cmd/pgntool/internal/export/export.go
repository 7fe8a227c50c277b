// Package export writes games or moves as tables and as lines of notation.
package export

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/filter"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// Formats lists what can be written, the default first.
var Formats = []string{"jsonl", "csv", "parquet", "san", "uci", "fen", "epd"}

// Plan is a checked request for an export.
type Plan struct {
	format  string
	perMove bool
	columns []*column
	book    *stats.Book
}

// NewPlan checks a request. With no names it takes all the columns. book is called only if a column needs it.
func NewPlan(format string, perMove bool, names []string, book func() *stats.Book) (*Plan, error) {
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
	own, offered := gameColumns, gameColumns
	if perMove {
		own, offered = moveColumns, slices.Concat(moveColumns, gameColumns)
	}
	if len(names) == 0 {
		p.columns = own
	}
	for _, name := range names {
		i := slices.IndexFunc(offered, func(c *column) bool { return c.name == name })
		if i < 0 {
			return nil, fmt.Errorf("--columns: no column is named %q; a game has %s; with --per move there are also %s",
				name, strings.Join(namesOf(gameColumns), ", "), strings.Join(namesOf(moveColumns[1:]), ", "))
		} else if slices.Contains(p.columns, offered[i]) {
			return nil, fmt.Errorf("--columns: %q is named twice", name)
		}
		p.columns = append(p.columns, offered[i])
	}
	if p.needs(needsOpening) {
		p.book = book()
	}
	return p, nil
}

func (p *Plan) needs(what need) bool {
	return slices.ContainsFunc(p.columns, func(c *column) bool { return c.need == what })
}

// Open starts the output. What the appenders produce is written to the result, which must be closed.
func (p *Plan) Open(out io.Writer, level int) (io.WriteCloser, error) {
	var err error
	switch p.format {
	case "parquet":
		return newParquetWriter(out, p.columns, level), nil
	case "csv":
		_, err = io.WriteString(out, strings.Join(namesOf(p.columns), ",")+"\n")
	}
	return plainWriter{out}, err
}

type plainWriter struct{ io.Writer }

func (plainWriter) Close() error { return nil }

// NewAppender makes a function, for one goroutine, that appends a game's rows or lines.
func (p *Plan) NewAppender(matcher *filter.Matcher) func([]byte, *replay.Game) []byte {
	if appendLines := lineFormats[p.format]; appendLines != nil {
		return appendLines
	}
	t := &table{Plan: p, row: row{matcher: matcher}, cells: make([][]byte, len(p.columns))}
	t.layout = map[string]layout{"jsonl": jsonLayout, "csv": csvLayout, "parquet": recordLayout}[p.format]
	return t.appendGame
}
