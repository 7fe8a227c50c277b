package batch

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/packed"
)

// Shortcuts tell the reader of a pack what it may leave undone. They select nothing: a worker
// must still refuse the games that it does not want, since text takes no shortcut.
type Shortcuts struct {
	// HidesUnwanted lets a game that would be filtered be counted and no more. The worker may
	// then never see it, or see only its tags. TagTests and MostPieces need this.
	HidesUnwanted bool
	// TagTests are passed by every game that the worker wants.
	TagTests []TagTest
	// MostPieces, unless 0, is no less than the pieces in some position of each such game's main line.
	MostPieces int
	// OnlyTags is set if the worker looks at nothing but a game's tags, result and start. Its moves may then be missing.
	OnlyTags bool
	// Plies, unless nil, sees a game's tags, and says how many of its first moves the worker looks at, and whether it
	// looks at notes. The game may then have no more than that, and lack its final position.
	Plies func(*pgn.Game) (plies int, withNotes bool)
	// TagsByName is set if the worker calls [pgn.Header.LoadTags] before it goes through a game's Tags. The others are then not unpacked.
	TagsByName bool
}

// TagTest is passed by a game that has a tag of one of the Names, with a value that the function Accepts.
type TagTest = packed.TagTest
