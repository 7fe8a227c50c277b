package count

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/sorting"
)

// cursor stands on one row of a report.
type cursor struct {
	*counts
	keys    int
	starts  []int
	key     grouping.Key
	numbers []int64
	text    []byte
}

func (c *counts) newCursor() *cursor {
	at := &cursor{counts: c, keys: c.Columns.keys()}
	for i := range c.Columns {
		at.starts = append(at.starts, c.Columns.start(i))
	}
	return at
}

func (at *cursor) seek(row int32) { at.key, at.numbers = at.table.Row(int(row)) }

// cell is the text of a column, which lasts until the next call.
func (at *cursor) cell(column int) (text []byte, known bool) {
	if column >= at.keys {
		at.text, known = at.Columns[column].appendValue(at.text[:0], at.numbers[at.starts[column]:])
		return at.text, known
	}
	rest := at.key
	for range column + 1 {
		text, known, rest = rest.Cut()
	}
	return text, known
}

func (at *cursor) number(column int) float64 {
	return at.Columns[column].Kind.value(at.numbers[at.starts[column]:])
}

// fields lets expressions read the row.
func (at *cursor) fields() (fields []query.Column) {
	for i, c := range at.Columns {
		f := &field.Field{Type: field.Decimal, Number: func(*field.Row) float64 { return at.number(i) }}
		if c.Kind == keyKind || c.isTime() {
			f = c.model(at.per()).Stored(func() ([]byte, bool) { return at.cell(i) })
		}
		f.Name = c.Name
		fields = append(fields, query.Column{Field: f, Text: c.Text})
	}
	return fields
}

// keyTypes is those that a key can have.
var keyTypes = []field.Type{field.Text, field.Integer, field.Decimal, field.Boolean, field.Time}

func (c column) keyType() (_ field.Type, ok bool) {
	i := slices.IndexFunc(keyTypes, func(t field.Type) bool { return t.String() == c.Type })
	return keyTypes[max(i, 0)], i >= 0
}

// model is a field whose values are in the same order as a key's.
func (c column) model(per field.Per) *field.Field {
	typ, _ := c.keyType()
	if f := per.Find(c.Text); f != nil && f.Type == typ {
		return f
	}
	return &field.Field{Type: typ, FromInput: typ == field.Text}
}

// order is what was asked for, then the commonest first, and then by the keys.
func (at *cursor) order(asked []string) (order sorting.Order, err error) {
	fields := at.fields()
	if asked != nil {
		if order, err = query.ParseOrder(asked, query.Scope{Columns: fields}); err != nil {
			return nil, fmt.Errorf("--sort: %w", err)
		}
	}
	order = append(order, query.SortKey{Expression: query.OfField(fields[at.keys].Field), IsDescending: true})
	for _, key := range fields[:at.keys] {
		order = append(order, query.SortKey{Expression: query.OfField(key.Field)})
	}
	return order, nil
}

func (c *counts) sortOf(o report.Options) []string {
	if o.Sort != nil {
		return o.Sort
	}
	return c.Sort
}

func (c *counts) CheckOptions(o report.Options) error {
	if o.Format == "epd" && (c.Columns.keys() != 1 || c.Columns[0].Text != "epd") {
		return errors.New("--format epd writes the positions of a count --by epd, with no other key")
	}
	_, err := c.newCursor().order(c.sortOf(o))
	return err
}

// sortingMemory is small beside a large table. The rest of a sort goes to a temporary file.
const sortingMemory = 8 << 20

func (c *counts) Arrange(o report.Options) error {
	c.Sort = c.sortOf(o)
	at := c.newCursor()
	order, err := at.order(c.Sort)
	if err != nil {
		return err
	}
	least, most := limits(o)
	sorter := sorting.New(sortingMemory, o.TempDir)
	defer sorter.Close()
	sorter.Wanted = int64(most)
	maker, noGame := order.NewKeyMaker(), field.NewRow(nil)
	var key []byte
	for row := range int32(c.table.Len()) {
		if at.seek(row); at.numbers[0] < least {
			continue
		}
		c.common++
		key = append(maker.Append(key[:0], noGame), at.key...) // spellings that rank alike go by their bytes
		if err := sorter.Add(key, binary.LittleEndian.AppendUint32(make([]byte, 0, 4), uint32(row))); err != nil {
			return err
		}
	}
	if most == 0 || most > c.common {
		most = c.common
	}
	c.shown = make([]int32, 0, most)
	return sorter.Each(func(row []byte) error {
		if len(c.shown) < most {
			c.shown = append(c.shown, int32(binary.LittleEndian.Uint32(row)))
		}
		return nil
	})
}

// pageRows is as many as a browser lays out at once.
const pageRows = 5000

// limits is the least count of a row that is shown, and the most rows, or 0 for all.
func limits(o report.Options) (least int64, most int) {
	switch {
	case o.Format == "json":
		return 0, 0
	case o.Format == "table" || o.HasTop:
		return o.MinGames, o.Top
	case o.Format == "html":
		return o.MinGames, pageRows
	}
	return o.MinGames, 0
}
