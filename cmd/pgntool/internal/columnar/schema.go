// Package columnar writes Parquet files on many cores. Workers fill [Rows] column by column,
// and a [Writer] takes those in order. The file depends on the rows alone, and not on how they
// were divided among the workers.
package columnar

import (
	"github.com/parquet-go/parquet-go"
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
	Word      // short text that repeats, which is worth a dictionary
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
	case Text:
		// The library's own choice for text is an encoding that many readers lack.
		return parquet.Encoded(parquet.Leaf(unboundedText{parquet.String().Type()}), &parquet.Plain)
	case Word:
		return parquet.Encoded(parquet.String(), &parquet.RLEDictionary)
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

// withoutTextBounds stops the library from noting the least and the greatest text of each page.
// It would hold them, however long, until the file ends, and they help no reader of unsorted text.
func withoutTextBounds(schema *parquet.Schema) (options []parquet.WriterOption) {
	for _, path := range schema.Columns() {
		leaf, _ := schema.Lookup(path...)
		if _, isText := leaf.Node.Type().(unboundedText); isText {
			options = append(options, parquet.SkipPageBounds(path...))
		}
	}
	return options
}

// unboundedText tells the page index that a page may hold any text. Without bounds the
// library would say there that it holds only empty text, and some readers would skip it.
type unboundedText struct{ parquet.Type }

func (t unboundedText) NewColumnIndexer(sizeLimit int) parquet.ColumnIndexer {
	return unboundedIndexer{t.Type.NewColumnIndexer(sizeLimit)}
}

type unboundedIndexer struct{ parquet.ColumnIndexer }

// lastCharacter is the end of Unicode, which is set aside so that no text has it.
var lastCharacter = parquet.ByteArrayValue([]byte("\U0010FFFF"))

func (i unboundedIndexer) IndexPage(values, nulls int64, least, greatest parquet.Value) {
	if nulls < values {
		greatest = lastCharacter
	}
	i.ColumnIndexer.IndexPage(values, nulls, least, greatest)
}
