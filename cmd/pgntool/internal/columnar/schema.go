// Package columnar writes Parquet files on many cores. Workers fill [Rows] column by column,
// and a [Writer] takes those in order. The file depends on the rows alone, and not on how they
// were divided among the workers.
//
// The encodings and the footer's form come from parquet-go. Its own writers take one boxed value at a time,
// which costs more than compressing them, and their package slows the start of every command.
package columnar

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
