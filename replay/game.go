package replay

import (
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/judge"
	"github.com/pgntool/pgntool/rules"
)

// Game is a game with what reading it found. Of a rejected game only the tags, the text, the fault and the variant of Start mean anything.
//
// A Game comes from a reader, a [Builder] or [Game.SetMoves], which keep its moves and positions in step.
type Game struct {
	pgn.Game
	// Final is the position after the main line.
	Final rules.Position
	// Language is the one that the piece letters were read in.
	Language    *pgn.Language
	Diagnostics []Diagnostic
	// Original belongs to the game's reader. [Game.Text] gives the text in it.
	Original judge.Original
}

// Diagnostic is a game's fault, or a warning about it. It is an error, whose words are put together
// on request. It has a Kind, and an Offset in [Game.Text]. Its methods give the Move concerned,
// the Position before that, and the Suggestion of a language in which a rejected game is legal.
type Diagnostic = judge.Diagnostic

func (g *Game) judged() *judge.Game { return (*judge.Game)(g) }

// Clone is a copy that shares no memory with g or its reader, and so may be kept.
func (g *Game) Clone() *Game { return (*Game)(g.judged().Clone()) }

// Fault is why the game was rejected, or nil if it was accepted.
func (g *Game) Fault() *Diagnostic { return g.judged().Fault() }

// Correction says what [Options.Mend] would do for a rejected game, as in "6... b6 is
// read as b5", or is empty. It searches on each call, which takes a few milliseconds.
func (g *Game) Correction() string { return g.judged().Correction() }

// Text is the PGN that the game was read from, in UTF-8. It is nil for a game that was not.
func (g *Game) Text() []byte { return g.Original.Text }

// Unabridged is the game as it came, with the variations that [Options.SkipVariations] left out, or nil if one has a fault.
func (g *Game) Unabridged() *Game { return (*Game)(g.judged().Unabridged()) }

// Ending is what the final position says about the game's end.
func (g *Game) Ending() rules.Ending { return g.Final.Ending(&g.Start, g.Moves) }

// RulesOut reports whether the final position forbids a result, as a checkmate forbids a draw.
func (g *Game) RulesOut(result pgn.Result) bool {
	_, reason := g.judged().RuledOut(result, g.Final.IsWon())
	return reason != ""
}

// SetMoves gives the game a start and a copy of a main line in place of its own, and no notes. It keeps the
// result, and the tags but for those about the moves. If a move is not legal, the game is rejected, and that is the error.
func (g *Game) SetMoves(start rules.Position, moves []rules.Move) error {
	moves = slices.Clone(moves)
	g.judged().Forget()
	g.Start = start
	g.Set(moves, nil, nil)
	if !g.judged().Check(judge.Options{}) {
		return fmt.Errorf("%w: %w", rules.ErrIllegal, g.Fault())
	}
	g.updateEndTags()
	return nil
}

// knowsFinal is false for a game whose Moves were only filled in, and for a part that ends early.
func (g *Game) knowsFinal() bool {
	return g.Final.Ply() == g.Start.Ply()+len(g.Moves) && g.Final.Occupied() != 0
}
