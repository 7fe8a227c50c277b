// Package packed is the binary form of games, which docs/pack-format.md specifies. Each file
// holds both the writing and the reading of one part of it.
//
// To write, any goroutine makes a record of each game with a [Recorder], and an [Encoder] turns a run of
// records into a block. To read, a [Block] unpacks each of its streams when it is first needed, and gives
// any of its games to any goroutine.
package packed
