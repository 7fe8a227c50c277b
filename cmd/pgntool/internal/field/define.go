package field

import (
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/pgntool/pgntool/rules"
)

// The functions here make the entries of the tables short.

func text(name, meaning string, get func([]byte, *Row) ([]byte, bool)) *Field {
	return &Field{Name: name, Meaning: meaning, Type: Text, Append: get}
}

func integer(name, meaning string, get func(*Row) float64) *Field {
	return &Field{Name: name, Meaning: meaning, Type: Integer, Number: get}
}

func decimal(name, meaning string, get func(*Row) float64) *Field {
	return &Field{Name: name, Meaning: meaning, Type: Decimal, Number: get}
}

func boolean(name, meaning string, get func(*Row) bool) *Field {
	return &Field{Name: name, Meaning: meaning, Type: Boolean, Truth: get}
}

func choice(name, meaning string, choices []string, get func(*Row) int) *Field {
	f := &Field{Name: name, Meaning: meaning, Type: Text, Choices: choices}
	f.setChoice(get)
	return f
}

func (f *Field) setChoice(get func(*Row) int) {
	choices := f.Choices
	f.Choice = get
	f.Append = func(dst []byte, r *Row) ([]byte, bool) {
		i := get(r)
		if i < 0 {
			return dst, false
		}
		return append(dst, choices[i]...), true
	}
}

// word is a choice whose getter gives the text. Any other text is a null.
func word(name, meaning string, choices []string, get func(*Row) string) *Field {
	return choice(name, meaning, choices, func(r *Row) int { return slices.Index(choices, get(r)) })
}

// position is text that describes one of the row's positions.
func position(name, meaning string, get func(*Row) *rules.Position, describe func([]byte, *Row, *rules.Position) []byte) *Field {
	f := text(name, meaning, func(dst []byte, r *Row) ([]byte, bool) { return describe(dst, r, get(r)), true })
	return f.mirrored(func(m *Field) {
		m.Append = func(dst []byte, r *Row) ([]byte, bool) {
			r.mirrored = get(r).Mirror()
			return describe(dst, r, &r.mirrored), true
		}
	})
}

// perPly is a list of a number of each ply.
func perPly(name, meaning string, kind Type, get func(*Row, int) float64) *Field {
	return &Field{Name: name, Meaning: meaning, Type: kind, Reads: ReadsNotes, HasGaps: true, ExportOnly: true, List: func(dst []float64, r *Row) []float64 {
		for i := range r.Game.Moves {
			dst = append(dst, get(r, i))
		}
		return dst
	}}
}

func (f *Field) changing(when Changes) *Field {
	f.Changes = when
	return f
}

func (f *Field) with(change func(*Field)) *Field {
	change(f)
	return f
}

func fromInput(f *Field) { f.FromInput = true }

// like says what form the field's text has.
func (f *Field) like(pattern, example string) *Field {
	form := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^(?:" + pattern + ")$") })
	f.Check = func(text string, _ *Settings) error {
		if !form().MatchString(text) {
			return fmt.Errorf("it is written like '%s'", example)
		}
		return nil
	}
	return f
}

func atStage(stage Stage, fields ...*Field) []*Field {
	for _, f := range fields {
		f.Stage = stage
	}
	return fields
}

// reading says how much of a game some fields read, unless one reads more.
func reading(reads Reads, fields ...*Field) []*Field {
	for _, f := range fields {
		f.Reads = max(f.Reads, reads)
	}
	return fields
}

func ofNotes(f *Field) { f.Reads = ReadsNotes }

func namesOf[T fmt.Stringer](values ...T) (names []string) {
	for _, value := range values {
		names = append(names, value.String())
	}
	return names
}

// orNull is n, or null unless it is known.
func orNull[T int | int64 | float64](n T, known bool) float64 {
	if !known {
		return Null
	}
	return float64(n)
}
