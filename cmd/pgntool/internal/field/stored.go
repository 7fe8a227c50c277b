package field

import (
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/pgn/tag"
)

// Stored is a field whose values come from text that [Field.AppendValue] wrote for f, and not from a game. They have the same order.
func (f *Field) Stored(get func() (text []byte, known bool)) *Field {
	stored := &Field{Name: f.Name, Type: f.Type, FromInput: f.FromInput, Choices: f.Choices, Tag: f.Tag}
	switch f.Type {
	case Boolean:
		stored.Truth = func(*Row) bool {
			text, _ := get()
			return string(text) == "true"
		}
	case Integer, Decimal:
		stored.Number = func(*Row) float64 {
			text, known := get()
			if !known {
				return Null
			}
			n, err := strconv.ParseFloat(string(text), 64)
			return orNull(n, err == nil)
		}
	default:
		stored.Type = Text
		stored.Append = func(dst []byte, _ *Row) ([]byte, bool) {
			text, known := get()
			return append(dst, text...), known
		}
	}
	if f.Choices != nil {
		stored.Choice = func(*Row) int {
			text, _ := get()
			return slices.Index(f.Choices, string(text))
		}
	}
	if f.Period != nil || f.Type == Time {
		stored.Period = func(*Row) Period {
			text, _ := get()
			if f.Type == Time {
				period, _ := ParsePeriod(string(text))
				return period
			}
			date, _ := tag.ParseDate(text)
			return periodOf(date)
		}
	}
	return stored
}
