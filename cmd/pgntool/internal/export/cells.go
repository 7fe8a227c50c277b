package export

import (
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/cell"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn"
)

// The functions here choose once how a column's cells are written, so that no row has to.

func jsonCell(f *field.Field, row *field.Row, isFirst bool) (lead string, _ appender) {
	lead = "," + string(appendJSONString(nil, []byte(f.Name))) + ":"
	if isFirst {
		lead = "{" + lead[1:]
	}
	switch {
	case f.Append != nil:
		return lead, jsonText(f, row)
	case f.Number != nil:
		return lead, func(dst []byte) []byte { return field.AppendNumber(dst, f.Number(row), "null") }
	case f.Truth != nil:
		return lead, truth(f, row)
	case f.List != nil:
		appendItems := list(f, row, ',')
		return lead, func(dst []byte) []byte { return append(appendItems(append(dst, '[')), ']') }
	}
	return lead, func(dst []byte) []byte { return appendJSONTags(dst, row.Game.Tags) }
}

func jsonText(f *field.Field, row *field.Row) appender {
	var text []byte
	return func(dst []byte) []byte {
		var known bool
		text, known = f.Append(text[:0], row)
		switch {
		case !known:
			return append(dst, "null"...)
		case f.FromInput:
			return appendJSONString(dst, text)
		}
		return append(append(append(dst, '"'), text...), '"')
	}
}

func separatedCell(f *field.Field, row *field.Row, isFirst bool, separator byte) (lead string, _ appender) {
	if !isFirst {
		lead = string(separator)
	}
	var text []byte
	switch {
	case f.FromInput:
		return lead, func(dst []byte) []byte {
			text, _ = f.Append(text[:0], row)
			if len(text) == 0 {
				return dst
			}
			return cell.AppendSeparated(dst, text, separator)
		}
	case f.Append != nil:
		return lead, func(dst []byte) []byte {
			dst, _ = f.Append(dst, row)
			return dst
		}
	case f.Number != nil:
		return lead, func(dst []byte) []byte { return field.AppendNumber(dst, f.Number(row), "") }
	case f.Truth != nil:
		return lead, truth(f, row)
	case f.List != nil:
		return lead, list(f, row, ' ')
	}
	return lead, func(dst []byte) []byte {
		text = appendJSONTags(text[:0], row.Game.Tags)
		return cell.AppendSeparated(dst, text, separator)
	}
}

func truth(f *field.Field, row *field.Row) appender {
	return func(dst []byte) []byte { return strconv.AppendBool(dst, f.Truth(row)) }
}

func list(f *field.Field, row *field.Row, separator byte) appender {
	appendItems := f.ListAppender(separator)
	return func(dst []byte) []byte { return appendItems(dst, row) }
}

func appendJSONTags(dst []byte, tags []pgn.Tag) []byte {
	dst = append(dst, '{')
	for i, tag := range tags {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = append(appendJSONString(dst, tag.Name), ':')
		dst = appendJSONString(dst, tag.Value)
	}
	return append(dst, '}')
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
