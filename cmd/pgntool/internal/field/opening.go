package field

import (
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/suggest"
	"github.com/pgntool/pgntool/stats"
)

// opening is a part of the name that the book gives a game.
func opening(name, meaning string, part func(*stats.Opening) string) *Field {
	f := text(name, meaning, func(dst []byte, r *Row) ([]byte, bool) {
		o := r.Opening()
		if o == nil {
			return dst, false
		}
		return append(dst, part(o)...), true
	})
	f.FromInput = true
	f.NeedsBook = true
	f.Check = func(text string, s *Settings) error {
		var known []string
		for o := range s.Book().All() {
			if part(o) == text {
				return nil
			}
			known = append(known, part(o))
		}
		return fmt.Errorf("the book has no such name, and ~ would match a part of one%s", suggest.Nearest(text, known))
	}
	return f
}
