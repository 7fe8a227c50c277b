package export

import (
	"math"
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/cell"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

var (
	jsonLayout = layout{start: "{", between: ",", end: "}\n", appendCell: appendJSONField}
	csvLayout  = layout{between: ",", end: "\n", appendCell: appendCSV}
)

func appendJSONField(dst []byte, c *field.Field, v *value) []byte {
	return appendJSON(append(append(append(dst, '"'), c.Name...), '"', ':'), c, v)
}

func appendJSON(dst []byte, c *field.Field, v *value) []byte {
	switch {
	case v.null:
		return append(dst, "null"...)
	case c.FromInput:
		return appendJSONString(dst, v.text)
	case c.Append != nil:
		return append(append(append(dst, '"'), v.text...), '"')
	case c.Type == field.Boolean:
		return strconv.AppendBool(dst, v.number != 0)
	case c.Number != nil:
		return appendNumber(dst, v.number)
	case c.List != nil:
		return append(appendList(append(dst, '['), v.list, ','), ']')
	}
	dst = append(dst, '{')
	for i, tag := range v.tags {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendJSONString(append(appendJSONString(dst, tag.Name), ':'), tag.Value)
	}
	return append(dst, '}')
}

func appendNumber(dst []byte, n float64) []byte {
	switch {
	case math.IsNaN(n):
		return append(dst, "null"...)
	case n == math.Trunc(n):
		return strconv.AppendInt(dst, int64(n), 10)
	}
	return strconv.AppendFloat(dst, n, 'f', -1, 64)
}

func appendList(dst []byte, list []float64, separator byte) []byte {
	for i, n := range list {
		if i > 0 {
			dst = append(dst, separator)
		}
		dst = appendNumber(dst, n)
	}
	return dst
}

// appendJSONString does what encoding/json would for valid UTF-8, without allocating.
func appendJSONString(dst, text []byte) []byte {
	const hex = "0123456789abcdef"
	dst = append(dst, '"')
	for _, c := range text {
		switch {
		case c == '"' || c == '\\':
			dst = append(dst, '\\', c)
		case c < ' ':
			dst = append(dst, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		default:
			dst = append(dst, c)
		}
	}
	return append(dst, '"')
}

func appendCSV(dst []byte, c *field.Field, v *value) []byte {
	switch {
	case v.null:
		return dst
	case c.FromInput:
		return cell.AppendText(dst, v.text)
	case c.Append != nil:
		return append(dst, v.text...)
	case c.List != nil:
		return appendList(dst, v.list, ' ')
	case c.Type == field.TagMap:
		start := len(dst)
		dst = appendJSON(dst, c, v)
		end := len(dst)
		dst = cell.AppendText(dst, dst[start:end])
		return append(dst[:start], dst[end:]...)
	}
	return appendJSON(dst, c, v)
}
