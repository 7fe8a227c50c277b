package count

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/cell"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/pgn/tag"
)

func (c *counts) WriteCSV(p render.Printer, _ report.Options) {
	var line []byte
	for _, column := range c.Columns {
		line = append(cell.AppendText(line, []byte(column.Name)), ',')
	}
	p.Line("%s", line[:len(line)-1])
	at := c.newCursor()
	for _, row := range c.shown {
		at.seek(row)
		line = line[:0]
		for i := range c.Columns {
			text, _ := at.cell(i)
			line = append(cell.AppendText(line, text), ',')
		}
		p.Line("%s", line[:len(line)-1])
	}
}

func writeEPD(out *bufio.Writer, r report.Report, _ report.Options) error {
	at := r.(*counts).newCursor()
	for _, row := range at.shown {
		at.seek(row)
		position, _ := at.cell(0)
		render.Printer{Writer: out}.Line("%s", position)
	}
	return nil
}

func (c *counts) WriteTable(p render.Printer, o report.Options) error {
	if len(c.shown) == 0 {
		p.Sentences(c.nothing(o))
		return nil
	}
	var align strings.Builder
	var heading []string
	for _, column := range c.Columns {
		heading = append(heading, column.Name)
		if column.isNumber() {
			align.WriteByte('r')
		} else {
			align.WriteByte('l')
		}
	}
	p.Columns("", align.String(), append([][]string{heading}, c.readableRows()...))
	p.Line("")
	p.Line("%s.", render.Counted(c.Input.Kept, "game"))
	p.Sentences(c.perFootnote(), c.rareFootnote(o))
	if len(c.shown) < c.common {
		p.TopFootnote(len(c.shown), c.common)
	}
	return nil
}

func (c column) isNumber() bool {
	typ, isTyped := c.keyType()
	return !isTyped || typ == field.Integer || typ == field.Decimal
}

// readableRows is the cells of the shown rows as people read them.
func (c *counts) readableRows() [][]string {
	rows := make([][]string, len(c.shown))
	for i := range rows {
		rows[i] = make([]string, len(c.Columns))
	}
	at := c.newCursor()
	for column := range c.Columns {
		places := 0
		if column >= at.keys {
			places = at.decimalsOf(column)
		}
		for i, row := range c.shown {
			at.seek(row)
			rows[i][column] = at.readable(column, places)
		}
	}
	return rows
}

// decimalsOf is two for a column that has fractions, or more if they are all small.
func (at *cursor) decimalsOf(column int) int {
	largest, isWhole := 0.0, true
	for _, row := range at.shown {
		at.seek(row)
		if n := at.number(column); !math.IsNaN(n) {
			largest = max(largest, math.Abs(n))
			isWhole = isWhole && n == math.Trunc(n)
		}
	}
	if isWhole {
		return 0
	}
	const digits = 3
	return min(max(2, digits-int(math.Ceil(math.Log10(largest)))), decimals)
}

func (at *cursor) readable(column, places int) string {
	text, known := at.cell(column)
	switch {
	case !known:
		return tag.Unknown
	case column < at.keys || at.Columns[column].isTime():
		return string(text)
	}
	n := at.number(column)
	if k := at.Columns[column].Kind; (k == countKind || k == sumKind) && places == 0 && n >= 0 && n < 1<<53 {
		return render.Grouped(int64(n))
	}
	return strconv.FormatFloat(n, 'f', places, 64)
}

// nothing says why there is no row to show.
func (c *counts) nothing(o report.Options) string {
	if c.table.Len() > 0 {
		return cmp.Or(c.NoGames(), fmt.Sprintf("No row has %s or more.", render.Counted(o.MinGames, c.noun())))
	}
	return cmp.Or(c.NoGames(), fmt.Sprintf("No %s was counted.", c.per()))
}

func (c *counts) perFootnote() string {
	if c.per() != field.PerPlayer || c.Options["rows"] != nil {
		return ""
	}
	return "A game counts once for each of its players."
}

func (c *counts) rareFootnote(o report.Options) string {
	return render.RareFootnote(c.table.Len()-c.common, "row", o.MinGames)
}
