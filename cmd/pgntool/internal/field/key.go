package field

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/suggest"
)

// Keys lists the fields that games can be sorted or split by, but for those of [Tag].
func Keys() []*Field {
	return slices.DeleteFunc(slices.Clone(GameFields()), func(f *Field) bool { return !f.IsScalar() })
}

// Key finds a field to sort or split games by. Its error says what is wrong with the name.
func Key(name string) (*Field, error) {
	f := OfGame(name)
	switch {
	case f != nil && f.IsScalar():
		return f, nil
	case f != nil:
		return nil, fmt.Errorf("%s is for export only", name)
	case OfPly(name) != nil:
		return nil, fmt.Errorf("%s is a field of a ply, not of a game", name)
	}
	return nil, Unknown(name, Keys())
}

// Unknown is the error for a name that is none of some fields.
func Unknown(name string, fields []*Field) error {
	return fmt.Errorf("no field is named %q (see pgntool fields)%s", name, Nearest(name, Names(fields)))
}

// otherWords are what people call some fields. Spelling would not lead from the one to the other.
var otherWords = map[string]string{"winner": "result", "length": "plies", "moves": "one of san and plies", "player": "one of white and black"}

// Nearest is a clause that offers the field which an unknown name may mean, or "".
func Nearest(typed string, names []string) string {
	if meant, known := otherWords[strings.ToLower(typed)]; known {
		return "; did you mean " + meant + "?"
	}
	return suggest.Nearest(typed, names)
}
