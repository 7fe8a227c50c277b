package field

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/pgntool/pgntool/stats"
)

// IsTagName reports whether a tag can have this name.
func IsTagName(name string) bool {
	isOdd := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("_+#=:.-", c)
	}
	return name != "" && !strings.ContainsFunc(name, isOdd)
}

// Tag is the field "tag.NAME". It is null where the tag is missing, or holds only question marks.
func Tag(name string) *Field {
	f := RawTag(name)
	get := f.Append
	f.Append = func(dst []byte, r *Row) ([]byte, bool) {
		text, _ := get(dst, r)
		return appendKnown(dst, text[len(dst):])
	}
	return f
}

// RawTag is as [Tag], but null only where the tag is missing.
func RawTag(name string) *Field {
	f := text(TagPrefix+name, "", func(dst []byte, r *Row) ([]byte, bool) {
		value := r.Game.Tag(name)
		r.Findings.noteTag(name, value != nil)
		return append(dst, value...), value != nil
	})
	if strings.HasSuffix(name, "Date") {
		f.Period = func(r *Row) Period {
			value := r.Game.Tag(name)
			r.Findings.noteTag(name, value != nil)
			year, month, day, readable := stats.ParseDate(value)
			if !readable {
				r.cannotRead(dates, 1)
			}
			return periodOf(year, month, day)
		}
	}
	return f.with(fromInput).mirrored(mirrorOfTag(name))
}

// tagColumn is a tag that has a field of its own.
func tagColumn(name, tag string) *Field {
	get := func(dst []byte, r *Row) ([]byte, bool) { return appendKnown(dst, r.Game.Tag(tag)) }
	return text(name, "the "+tag+" tag", get).with(fromInput)
}

func appendKnown(dst, value []byte) (_ []byte, known bool) {
	if len(bytes.Trim(value, "?. ")) == 0 {
		return dst, false
	}
	return append(dst, value...), true
}
