package replay

import "github.com/pgntool/pgntool/pgn"

// Options says how games are judged. The zero Options detects the language,
// replays variations, and accepts repairs.
type Options struct {
	// Language is that of the piece letters. nil detects it game by game.
	Language *pgn.Language
	// SkipVariations removes the variations without replaying them.
	SkipVariations bool
	// Strict rejects a game that has a warning.
	Strict bool
	// Salvage keeps the legal part of a bad game, and says so in a comment.
	Salvage bool
	// Mend corrects a game that has one slip, where exactly one correction makes it legal.
	Mend bool
	// FixResults corrects a result that the final position rules out.
	FixResults bool
	// CheckPacks checks every move of a packed game again. Without it, a block whose checksum holds is trusted.
	CheckPacks bool
}
