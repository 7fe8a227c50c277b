// Package replay plays the moves of scanned games on a board. It chooses each
// game's language, repairs what has one sensible reading, rejects the rest with a
// reason, and leaves the game ready for [pgn.Format] to write. Start with [NewReader],
// or with package batch for files and many cores. [Game.Plies] walks a game, and a [Builder] makes one.
//
// Guarantees:
//   - Every move of an accepted game was played and is legal, in variations too,
//     and its token holds canonical English SAN.
//   - A rejected game has exactly one [Diagnostic], its fault. An accepted game has
//     at most one warning of each kind, and has one if anything was repaired.
//   - A [Game] and its diagnostics borrow the reader's buffers, and are valid until
//     the next game is read into it. Its positions are values and may be copied,
//     and [Game.Clone] keeps the whole game.
//   - A [Reader], [Replayer] or [Detector] belongs to one goroutine at a time.
//     Give each goroutine its own; they share nothing that changes.
package replay
