package export

import (
	"context"
	"io"
	"math"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/columnar"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
)

func (p *Plan) writeParquet(ctx context.Context, j *job.Job, out io.Writer) error {
	var columns []columnar.Column
	for _, f := range p.columns {
		columns = append(columns, p.parquetColumn(f))
	}
	file, err := columnar.NewWriter(out, columns, p.Level, j.Options.Workers)
	if err != nil {
		return err
	}
	newEncoder := func(row *field.Row) encoder[columnar.Rows] {
		e := &parquetEncoder{row: row, columns: columns}
		for _, f := range p.columns {
			e.cells = append(e.cells, parquetCell{Field: f})
		}
		return e
	}
	if err := run(ctx, j, p, newEncoder, file.Write); err != nil {
		return err
	}
	return file.Close()
}

// repeatingInMoves is the short texts that a table of moves has many times over.
var repeatingInMoves = []string{"game_id", "san", "uci", "material"}

func (p *Plan) parquetColumn(f *field.Field) columnar.Column {
	c := columnar.Column{Name: f.Name}
	switch f.Type {
	case field.Text:
		if f.Choices != nil || p.PerMove && slices.Contains(repeatingInMoves, f.Name) {
			c.Type = columnar.Word
		}
	case field.Integer, field.IntegerList:
		c.Type = columnar.Int32
	case field.Decimal, field.DecimalList:
		c.Type = columnar.Double
	case field.Boolean:
		c.Type = columnar.Bool
	case field.Time:
		c.Type = columnar.Timestamp
	case field.TagMap:
		c.Shape = columnar.Map
	}
	if f.HasGaps {
		c.Shape = columnar.ListWithNulls
	} else if f.List != nil {
		c.Shape = columnar.List
	}
	return c
}

// parquetEncoder adds rows to typed columns.
type parquetEncoder struct {
	row     *field.Row
	columns []columnar.Column
	cells   []parquetCell
}

// parquetCell holds a field's value. A game's is read once, for all its rows.
type parquetCell struct {
	*field.Field
	text   []byte
	known  bool
	number float64
	list   []float64
}

func (e *parquetEncoder) beginGame() {
	for i := range e.cells {
		if c := &e.cells[i]; c.Stage != field.OnPly {
			c.read(e.row)
		}
	}
}

func (c *parquetCell) read(row *field.Row) {
	switch {
	case c.Number != nil:
		c.number = c.Number(row)
	case c.Append != nil:
		c.text, c.known = c.Append(c.text[:0], row)
	case c.Truth != nil:
		c.number = 0
		if c.Truth(row) {
			c.number = 1
		}
	case c.List != nil:
		c.list = c.List(c.list[:0], row)
	}
}

func (e *parquetEncoder) addRow(rows *columnar.Rows) int {
	rows.Prepare(e.columns)
	leaves := rows.Leaves
	for i := range e.cells {
		c := &e.cells[i]
		if c.Stage == field.OnPly {
			c.read(e.row)
		}
		leaf := &leaves[0]
		switch {
		case c.Type == field.TagMap:
			e.addTags(leaf, &leaves[1])
			leaves = leaves[1:]
		case c.List != nil:
			leaf.BeginList()
			for _, n := range c.list {
				addNumber(leaf, c.Type, n)
			}
			leaf.EndList()
		case c.Type != field.Text:
			addNumber(leaf, c.Type, c.number)
		case c.known:
			leaf.Text(c.text)
		default:
			leaf.Null()
		}
		leaves = leaves[1:]
	}
	return rows.Size()
}

func addNumber(leaf *columnar.Leaf, t field.Type, n float64) {
	switch {
	case math.IsNaN(n):
		leaf.Null()
	case t == field.Decimal || t == field.DecimalList:
		leaf.Double(n)
	case t == field.Time:
		leaf.Int(int64(n) * 1000)
	default:
		leaf.Int(int64(n))
	}
}

func (e *parquetEncoder) addTags(names, values *columnar.Leaf) {
	names.BeginList()
	values.BeginList()
	for _, tag := range e.row.Game.Tags {
		names.Text(tag.Name)
		values.Text(tag.Value)
	}
	names.EndList()
	values.EndList()
}
