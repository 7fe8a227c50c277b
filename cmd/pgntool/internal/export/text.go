package export

import (
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/cell"
)

var (
	jsonLayout = layout{start: "{", between: ",", end: "}\n", appendCell: appendJSONField}
	csvLayout  = layout{between: ",", end: "\n", appendCell: appendCSV}
)

func appendJSONField(dst []byte, c *column, v value) []byte {
	return appendJSON(append(append(append(dst, '"'), c.name...), '"', ':'), c.kind, v)
}

func appendJSON(dst []byte, kind kind, v value) []byte {
	switch {
	case v.null:
		return append(dst, "null"...)
	case kind == ownText:
		return append(append(append(dst, '"'), v.text...), '"')
	case kind == inputText:
		return appendJSONString(dst, v.text)
	case kind == integer:
		return strconv.AppendInt(dst, int64(v.number), 10)
	case kind == decimal:
		return strconv.AppendFloat(dst, v.number, 'f', -1, 64)
	case kind == integerList:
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

func appendList(dst []byte, list []int32, separator byte) []byte {
	for i, n := range list {
		if i > 0 {
			dst = append(dst, separator)
		}
		dst = strconv.AppendInt(dst, int64(n), 10)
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

func appendCSV(dst []byte, c *column, v value) []byte {
	switch {
	case v.null:
		return dst
	case c.kind == ownText:
		return append(dst, v.text...)
	case c.kind == inputText:
		return cell.AppendText(dst, v.text)
	case c.kind == integerList:
		return appendList(dst, v.list, ' ')
	case c.kind == tagMap:
		start := len(dst)
		dst = appendJSON(dst, tagMap, v)
		end := len(dst)
		dst = cell.AppendText(dst, dst[start:end])
		return append(dst[:start], dst[end:]...)
	}
	return appendJSON(dst, c.kind, v)
}
