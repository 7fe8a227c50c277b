// Package columnar writes Parquet files on many cores. Workers fill [Rows] column by column,
// and a [Writer] takes those in order. The file depends on the rows alone, and not on how they
// were divided among the workers.
//
// The schema, the encodings and the footer's form come from parquet-go. Its own writers take one
// boxed value at a time, which costs more than compressing them, so pages are put together here.
package columnar

import (
	"io"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
)

// Column describes a column of a file.
type Column struct {
	Name  string
	Type  Type
	Shape Shape
}

// Type is what a column's values are.
type Type uint8

// The types.
const (
	Text Type = iota
	Word      // text that repeats, which is worth a dictionary
	Bool
	Int32
	Int64
	Double
	Timestamp // milliseconds since 1970 in UTC
)

// Shape is how many values a cell has.
type Shape uint8

// The shapes.
const (
	Single        Shape = iota // one value, or null
	List                       // any number of values
	ListWithNulls              // any number of values and nulls
	Map                        // pairs of a text and a value
)

func (c Column) node() parquet.Node {
	value := c.Type.node()
	switch c.Shape {
	case List:
		return parquet.List(value)
	case ListWithNulls:
		return parquet.List(parquet.Optional(value))
	case Map:
		return parquet.Map(Word.node(), value)
	}
	return parquet.Optional(value)
}

func (t Type) node() parquet.Node {
	switch t {
	case Text, Word:
		return parquet.String()
	case Bool:
		return parquet.Leaf(parquet.BooleanType)
	case Int32:
		return parquet.Int(32)
	case Int64:
		return parquet.Int(64)
	case Double:
		return parquet.Leaf(parquet.DoubleType)
	}
	return parquet.Timestamp(parquet.Millisecond)
}

// orderedGroup keeps its fields in order, where a [parquet.Group] sorts them by name.
type orderedGroup struct {
	parquet.Group
	fields []parquet.Field
}

func (g orderedGroup) Fields() []parquet.Field { return g.fields }

func newSchema(columns []Column) *parquet.Schema {
	root := orderedGroup{Group: parquet.Group{}}
	for _, c := range columns {
		root.Group[c.Name] = c.node()
		root.fields = append(root.fields, parquet.Group{c.Name: root.Group[c.Name]}.Fields()...)
	}
	return parquet.NewSchema("pgntool", root)
}

// emptyFooter is the footer of a file with such columns and no rows.
func emptyFooter(schema *parquet.Schema) (*format.FileMetaData, error) {
	w := parquet.NewWriter(io.Discard, schema)
	err := w.Close()
	return w.File().Metadata(), err
}
