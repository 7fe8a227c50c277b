// Package pgn is the text of chess games: where they start and end, their tags
// and tokens, the piece letters of other languages, and the export format. It
// knows no board; package replay checks the moves.
//
// Guarantees:
//   - The byte slices of a [Game] borrow the scanner's buffer. They are valid until
//     the next Scan of a stream, or for as long as a [Chunk]'s text is left alone.
//     [Game.Clone] makes a copy to keep.
//   - Scanning into a Game that is reused allocates nothing in the steady state,
//     and memory does not grow with the input.
//   - Nothing is skipped silently. Each repair and fault is in [Game.Problems], and
//     text between games is in [Game.Gap].
//   - A [Scanner], [Cutter] or Game belongs to one goroutine at a time. A [Format]
//     and a [Language] may be shared.
package pgn
