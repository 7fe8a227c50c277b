// Package repair takes second readings of a transcript, where the first one may have lost moves
// or found a fault that is none: semicolons, lost braces, missing moves, cut games and lone letters.
// It edits the transcript, and asks a [Board] which reading is legal.
//
// A new repair is a sign that the scanner reports, a file here, and a line in [Game.Settle].
package repair

import "github.com/pgntool/pgntool/pgn"

// Board plays transcripts from the game's starting position.
type Board interface {
	// Play changes nothing. Where the moves are legal, it tells how long the main line is and whether it ends in mate.
	Play(*pgn.Transcript) (plies int, mate, legal bool)
}

// Game is the repair of one transcript.
type Game struct {
	text  *pgn.Transcript
	board Board
	// firstPly numbers the first move: 0 for "1.", 1 for "1...".
	firstPly int
	// assumed is how the reading that was adopted departs from the first.
	assumed pgn.Assumptions
	// allowance is the bytes that may still be read again.
	allowance int
	scanner   *pgn.Scanner
	numbers   []writtenNumber // memory for [Game.FindJump]
}

// A game is read again at most maxVersions times, and at most for searchBytes plus
// searchesOfLarge times its size. One that needs more is rejected.
const (
	maxVersions     = 1024
	searchBytes     = 64 << 20
	searchesOfLarge = 8
)

// Settle starts on another transcript, and gives it the reading that the board bears out. For most games it does nothing.
func (g *Game) Settle(text *pgn.Transcript, firstPly int, board Board) {
	size := len(text.Text)
	*g = Game{text: text, board: board, firstPly: firstPly, scanner: g.scanner, numbers: g.numbers}
	g.allowance = min(maxVersions*size, searchBytes+searchesOfLarge*size)
	if text.Signs.Semicolon {
		g.settleSemicolons()
	}
	if text.Signs.InnerBrace {
		g.settleBraces()
	}
	g.conclude()
}

// conclude judges what depends on the reading as a whole, and so comes after each change to it.
func (g *Game) conclude() {
	if g.text.Result == pgn.NoResult {
		g.settleEnd()
	}
	if g.text.Signs.LetterGlyph {
		g.settleLetters()
	}
}
