package field

import (
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/suggest"
)

// Keys lists the fields that games can be sorted or split by, but for those of [Tag].
func Keys() []*Field {
	return slices.DeleteFunc(slices.Clone(GameFields()), func(f *Field) bool { return !f.IsScalar() })
}

// otherWords are what people call some fields. Spelling would not lead from the one to the other.
var otherWords = map[string]string{"winner": "result", "length": "plies", "moves": "one of san and plies", "colour": "side", "color": "side"}

// Nearest is a clause that offers the field which an unknown name may mean, or "".
func Nearest(typed string, names []string) string {
	if meant, known := otherWords[strings.ToLower(typed)]; known {
		return "; did you mean " + meant + "?"
	}
	return suggest.Nearest(typed, names)
}
