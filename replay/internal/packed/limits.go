package packed

import (
	"errors"
	"slices"
)

// These bound what a few bytes of a block can stand for in one game. They leave room for any game that is read from PGN.
const (
	mostTags         = 4 << 20
	mostNotes        = 8 << 20
	mostCommentBytes = 32 << 20
)

var (
	errTooLarge = errors.New("it is far larger than the 16 MiB of PGN that a game may have")
	errTagName  = errors.New("a tag has a name that PGN cannot hold")
)

// extent is that of a game's notes so far.
type extent struct{ notes, commentBytes int }

// addNote reports whether the game is still within the limits.
func (e *extent) addNote(commentBytes int) bool {
	e.notes++
	e.commentBytes += commentBytes
	return e.isWithinLimits()
}

func (e *extent) isWithinLimits() bool {
	return e.notes <= mostNotes && e.commentBytes <= mostCommentBytes
}

// isTagName refuses what would end the name, or its tag, in PGN.
func isTagName(name []byte) bool {
	return len(name) > 0 && !slices.ContainsFunc(name, func(c byte) bool { return c <= ' ' || c == '"' || c == '[' || c == ']' })
}
