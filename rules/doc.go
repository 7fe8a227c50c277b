// Package rules is chess itself: positions, legal moves, FEN, SAN, UCI and the
// ways a game ends, for ordinary chess, Chess960 and the variants of Lichess. It knows nothing of PGN.
//
// Guarantees:
//   - A [Position] is a plain value. Assigning it copies it, and the copy shares
//     nothing. One that is not being played on may be read by many goroutines.
//   - A Position from [Start], [Variant.Start] or a FEN stays valid for as long as it is given
//     its own legal moves. The zero Position is not valid.
//   - No function keeps a slice that it was given, and the Append methods
//     allocate only to grow their destination.
package rules
