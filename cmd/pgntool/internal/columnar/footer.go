package columnar

import (
	"runtime/debug"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// node is a group or a leaf in the tree of a file's schema.
type node struct {
	format.SchemaElement
	children []node
}

func known[T any](value T) thrift.Null[T] { return thrift.Null[T]{V: value, Valid: true} }

func groupOf(children ...node) node {
	return node{format.SchemaElement{NumChildren: known(int32(len(children)))}, children}
}

// leafOf takes 0 bits for values that differ in length.
func leafOf(stored format.Type, bits int32) node {
	return node{SchemaElement: format.SchemaElement{Type: known(stored), TypeLength: thrift.Null[int32]{V: bits, Valid: bits > 0}}}
}

// meaning says how the stored values are read, in the way of today's readers and of older ones.
func (n node) meaning(logical format.LogicalTypeValue, converted deprecated.ConvertedType) node {
	n.LogicalType.Value = logical
	n.ConvertedType = known(converted)
	return n
}

func (n node) named(name string, repetition format.FieldRepetitionType) node {
	n.Name = name
	n.RepetitionType = known(repetition)
	return n
}

func (t Type) node() node {
	switch t {
	case Text, Word:
		return leafOf(format.ByteArray, 0).meaning(&format.StringType{}, deprecated.UTF8)
	case Bool:
		return leafOf(format.Boolean, 1)
	case Int32:
		return leafOf(format.Int32, 32).meaning(&format.IntType{BitWidth: 32, IsSigned: true}, deprecated.Int32)
	case Int64:
		return leafOf(format.Int64, 64).meaning(&format.IntType{BitWidth: 64, IsSigned: true}, deprecated.Int64)
	case Double:
		return leafOf(format.Double, 64)
	}
	instant := &format.TimestampType{IsAdjustedToUTC: true, Unit: format.TimeUnit{Value: &format.MilliSeconds{}}}
	return leafOf(format.Int64, 64).meaning(instant, deprecated.TimestampMillis)
}

func (c Column) node() node {
	value := c.Type.node()
	switch c.Shape {
	case List:
		return listOf(value, format.Required).named(c.Name, format.Required)
	case ListWithNulls:
		return listOf(value, format.Optional).named(c.Name, format.Required)
	case Map:
		pair := groupOf(Word.node().named("key", format.Required), value.named("value", format.Required))
		return groupOf(pair.named("key_value", format.Repeated)).meaning(&format.MapType{}, deprecated.Map).named(c.Name, format.Required)
	}
	return value.named(c.Name, format.Optional)
}

func listOf(value node, repetition format.FieldRepetitionType) node {
	list := groupOf(value.named("element", repetition)).named("list", format.Repeated)
	return groupOf(list).meaning(&format.ListType{}, deprecated.List)
}

// describe gives the file the footer that it has without rows, and its leaves.
func (f *file) describe(columns []Column) {
	root := format.SchemaElement{Name: "pgntool", NumChildren: known(int32(len(columns)))}
	f.footer = &format.FileMetaData{Version: 2, Schema: []format.SchemaElement{root}, KeyValueMetadata: []format.KeyValue{}, CreatedBy: creator()}
	for _, c := range columns {
		f.addToSchema(c.node(), nil)
	}
}

func (f *file) addToSchema(n node, parents []string) {
	path := slices.Concat(parents, []string{n.Name})
	f.footer.Schema = append(f.footer.Schema, n.SchemaElement)
	for _, child := range n.children {
		f.addToSchema(child, path)
	}
	if len(n.children) == 0 {
		f.leaves = append(f.leaves, leafSchema{path, n.Type.V})
		f.footer.ColumnOrders = append(f.footer.ColumnOrders, format.ColumnOrder{Value: &format.TypeDefinedOrder{}})
	}
}

// creator names the library that encodes the values, by which readers know what faults to expect.
func creator() string {
	const library = "github.com/parquet-go/parquet-go"
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			if module.Path == library {
				return library + " version " + strings.TrimPrefix(module.Version, "v") + "(build )"
			}
		}
	}
	return library
}
