package export

import (
	"context"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/cell"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

// separators has what stands between the cells of the formats that have a header.
var separators = map[string]byte{"csv": ',', "tsv": '\t'}

// writeTable writes JSON Lines, CSV or TSV.
func (p *Plan) writeTable(ctx context.Context, j *job.Job, out io.Writer, drain func(*job.Text) error) error {
	separator, hasHeader := separators[p.Format]
	if hasHeader {
		var header []byte
		for _, e := range p.Expressions {
			header = append(cell.AppendSeparated(header, []byte(e.Name), separator), separator)
		}
		header[len(header)-1] = '\n'
		if _, err := out.Write(header); err != nil {
			return err
		}
	}
	newEncoder := func(row *field.Row) encoder[job.Text] {
		t := &tableEncoder{end: "}\n"}
		if hasHeader {
			t.end = "\n"
		}
		for i, f := range query.CompileAll(p.Expressions) {
			c := tableColumn{varies: f.Stage > field.OnGame}
			if hasHeader {
				c.lead, c.appendCell = separatedCell(f, row, i == 0, separator)
			} else {
				c.lead, c.appendCell = jsonCell(f, row, i == 0)
			}
			t.columns = append(t.columns, c)
		}
		return t
	}
	return run(ctx, j, p, newEncoder, drain)
}

// tableEncoder writes rows as text.
type tableEncoder struct {
	columns []tableColumn
	end     string
}

type tableColumn struct {
	lead       string // what stands before the cell
	appendCell appender
	varies     bool   // within a game
	shared     []byte // a game's cell with its lead, which all the game's rows have
}

// appender appends something of the row that it was made for.
type appender func(dst []byte) []byte

func (t *tableEncoder) beginGame() {
	for i := range t.columns {
		if c := &t.columns[i]; !c.varies {
			c.shared = c.appendCell(append(c.shared[:0], c.lead...))
		}
	}
}

func (t *tableEncoder) addRow(text *job.Text) int {
	dst := *text
	for i := range t.columns {
		switch c := &t.columns[i]; {
		case !c.varies:
			dst = append(dst, c.shared...)
		case len(c.lead) == 1:
			dst = c.appendCell(append(dst, c.lead[0]))
		default:
			dst = c.appendCell(append(dst, c.lead...))
		}
	}
	if len(dst) == len(*text) {
		dst = append(dst, `""`...) // CSV readers skip an empty line
	}
	*text = append(dst, t.end...)
	return len(*text)
}
