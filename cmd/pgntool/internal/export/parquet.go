package export

import (
	"context"
	"io"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/columnar"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/pgn"
)

func (p *Plan) writeParquet(ctx context.Context, j *job.Job, out io.Writer) error {
	var columns []columnar.Column
	for _, e := range p.Expressions {
		columns = append(columns, p.parquetColumn(e))
	}
	file, err := columnar.NewWriter(out, columns, p.Level, j.Options.Workers)
	if err != nil {
		return err
	}
	newEncoder := func(row *field.Row) encoder[columnar.Rows] {
		e := &parquetEncoder{row: row, columns: columns, perMove: p.Per == field.PerMove}
		for _, f := range query.CompileAll(p.Expressions) {
			e.addColumn(f)
		}
		return e
	}
	if err := run(ctx, j, p, newEncoder, file.Write); err != nil {
		return err
	}
	return file.Close()
}

// These texts are worth a dictionary, besides those of a few choices, and a game's in the rows of its moves.
var (
	repeatingInGames = []string{"event", "date", "round", "time_control", "eco", "opening", "family", "start_fen", "month", "file"}
	repeatingInMoves = []string{"san", "uci", "material", "player", "opponent"}
)

func (p *Plan) repeats(f *field.Field, text string) bool {
	if p.Per == field.PerMove {
		return f.Stage != field.OnPly || slices.Contains(repeatingInMoves, text)
	}
	return slices.Contains(repeatingInGames, text)
}

func (p *Plan) parquetColumn(e *query.Expression) columnar.Column {
	f := e.Compile()
	c := columnar.Column{Name: f.Name}
	switch f.Type {
	case field.Text:
		if f.Choices != nil || p.repeats(f, e.Text) {
			c.Type = columnar.Word
		}
	case field.Integer, field.IntegerList:
		c.Type = columnar.Int32
		if f.IsWide {
			c.Type = columnar.Int64
		}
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
	perMove bool
	// readers read those of a game's values that are worth keeping for all its rows.
	readers []func()
	// adders has a function for each leaf, which adds the row's value.
	adders []func(*columnar.Leaf)
}

func (e *parquetEncoder) beginGame() {
	for _, read := range e.readers {
		read()
	}
}

func (e *parquetEncoder) addRow(rows *columnar.Rows) int {
	rows.Prepare(e.columns)
	for i, add := range e.adders {
		add(&rows.Leaves[i])
	}
	return rows.Size()
}

func (e *parquetEncoder) addColumn(f *field.Field) {
	switch {
	case f.Type == field.TagMap:
		name := func(tag *pgn.Tag) []byte { return tag.Name }
		value := func(tag *pgn.Tag) []byte { return tag.Value }
		e.adders = append(e.adders, e.tags(name), e.tags(value))
	case f.Type == field.Text:
		e.adders = append(e.adders, e.text(f))
	case f.List != nil:
		e.adders = append(e.adders, e.list(f))
	default:
		e.adders = append(e.adders, e.number(f))
	}
}

// isKept reports whether a field's value serves many rows, and so is read once for the game.
func (e *parquetEncoder) isKept(f *field.Field) bool { return e.perMove && f.Stage != field.OnPly }

func (e *parquetEncoder) text(f *field.Field) func(*columnar.Leaf) {
	if !e.isKept(f) {
		return func(leaf *columnar.Leaf) { leaf.EndText(f.Append(leaf.BeginText(), e.row)) }
	}
	var text []byte
	var known bool
	e.readers = append(e.readers, func() { text, known = f.Append(text[:0], e.row) })
	return func(leaf *columnar.Leaf) { leaf.EndText(append(leaf.BeginText(), text...), known) }
}

func (e *parquetEncoder) number(f *field.Field) func(*columnar.Leaf) {
	get := f.Number
	switch f.Type {
	case field.Boolean:
		get = func(r *field.Row) float64 {
			if f.Truth(r) {
				return 1
			}
			return 0
		}
	case field.Time:
		get = func(r *field.Row) float64 { return f.Number(r) * 1000 }
	}
	if !e.isKept(f) {
		return func(leaf *columnar.Leaf) { leaf.Number(get(e.row)) }
	}
	var n float64
	e.readers = append(e.readers, func() { n = get(e.row) })
	return func(leaf *columnar.Leaf) { leaf.Number(n) }
}

func (e *parquetEncoder) list(f *field.Field) func(*columnar.Leaf) {
	var items []float64
	read := func() { items = f.List(items[:0], e.row) }
	kept := e.isKept(f)
	if kept {
		e.readers = append(e.readers, read)
	}
	return func(leaf *columnar.Leaf) {
		if !kept {
			read()
		}
		for _, n := range items {
			leaf.Number(n)
		}
		leaf.EndList()
	}
}

func (e *parquetEncoder) tags(part func(*pgn.Tag) []byte) func(*columnar.Leaf) {
	return func(leaf *columnar.Leaf) {
		for i := range e.row.Game.Tags {
			leaf.Text(part(&e.row.Game.Tags[i]))
		}
		leaf.EndList()
	}
}
