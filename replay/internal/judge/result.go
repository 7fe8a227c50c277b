package judge

import (
	"bytes"
	"cmp"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/descriptive"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
)

var winFor = [2]pgn.Result{rules.White: pgn.WhiteWins, rules.Black: pgn.BlackWins}

// settleResult makes one result of the tag and the marker, and checks it against the board
// and against the spoken result, which a closing word gives.
func settleResult(g *Game, tags *tagSet, spoken pgn.Result, isWon, fix bool) {
	tagged := pgn.ParseResult(tags.result.Value)
	var odd []byte
	if value := tags.result.Value; string(value) != tagged.String() && !tag.IsBlank(value) {
		odd = value
		if tagged == pgn.NoResult {
			tagged = closingInTag(g, value).given(isWon && g.Final.InCheck())
		}
		g.warn(Diagnostic{Kind: pgn.RepairedTag, Offset: tags.result.Offset, reason: "the Result tag is not 1-0, 0-1, 1/2-1/2 or *"})
	}
	conflict := func(reason string) {
		g.warn(Diagnostic{Kind: pgn.ResultConflict, Offset: tags.result.Offset, reason: reason})
		g.Original.IsCurrent = g.Original.IsCurrent && !fix
	}
	switch marked := g.Result; {
	case tagged == pgn.NoResult || marked == pgn.NoResult || tagged == marked:
		g.Result = cmp.Or(tagged, marked, spoken, pgn.Unfinished)
	case tagged == pgn.Unfinished || marked == pgn.Unfinished:
		g.Result = min(tagged, marked)
		conflict("the Result tag and the result after the moves differ, and the one that is not * counts")
	case isWon && !isWonByVariant(&g.Final):
		g.Result = g.victory()
		conflict("the Result tag and the result after the moves differ, and the checkmate decides")
	case isWon:
		g.Result = g.victory()
		conflict("the Result tag and the result after the moves differ, and the board decides")
	default:
		g.Result = tagged
		conflict("the Result tag and the result after the moves differ, and the tag counts")
	}
	if right, reason := g.RuledOut(g.Result, isWon); reason != "" {
		conflict(reason)
		if fix {
			g.Result = right
		}
	}
	if spoken != pgn.NoResult && spoken != g.Result && g.Result != pgn.Unfinished {
		conflict("the word that closes the game and the written result differ, and the written one counts")
	}
	if odd != nil {
		keepTrace(g, odd)
	}
	if tags.result.Name != nil && string(tags.result.Value) != g.Result.String() {
		g.SetTag("Result", []byte(g.Result.String()))
	}
}

// keepTrace puts into the Termination tag what a result says beyond what PGN can write, ahead of what that tag has.
func keepTrace(g *Game, written []byte) {
	trace, old := traceOf(g, bytes.TrimSpace(written)), g.Tag("Termination")
	switch {
	case trace == "", bytes.HasPrefix(old, []byte(trace)), tag.CauseOf(g).Termination == tag.Forfeit:
		return
	case !tag.IsBlank(old):
		trace += ": " + string(old)
	}
	g.SetTag("Termination", []byte(trace))
}

// traceOf is empty for a result that is only spelt otherwise, as "½-½" and "remis" are.
func traceOf(g *Game, written []byte) string {
	isResult := pgn.ParseResult(written) != pgn.NoResult
	word := descriptive.ParseClosing(written).Kind
	switch {
	case isResult && pgn.IsForfeit(written):
		return tag.ForfeitWord
	case isResult, tag.IsBlankOrDash(written) && !pgn.IsForfeit(written), word != descriptive.NotClosed && word != descriptive.ByResignation:
		return ""
	case g.Result == pgn.Unfinished && (pgn.IsForfeit(written) || string(written) == "0-0" && len(g.Moves) == 0):
		return tag.DoubleForfeitWord
	}
	return string(written)
}

// victory is the result of a game that is won on the board.
func (g *Game) victory() pgn.Result {
	winner := g.Final.Turn().Other()
	if !g.Final.Variant().IsOrdinary() {
		winner, _ = g.Final.Winner()
	}
	return winFor[winner]
}

// RuledOut is why the final position forbids a result, and the right one. isWon is what [rules.Position.IsWon] says of it.
func (g *Game) RuledOut(result pgn.Result, isWon bool) (right pgn.Result, reason string) {
	winner := rules.White
	if result == pgn.BlackWins {
		winner = rules.Black
	}
	switch {
	case result == pgn.Unfinished, isWon && result == g.victory():
	case isWon && isWonByVariant(&g.Final):
		return g.victory(), "the game is won by the variant's rule, but that side is not the winner"
	case isWon:
		return g.victory(), "the game ends in checkmate, but the mating side is not the winner"
	case result == pgn.Draw:
	case g.Final.IsStalemate():
		return pgn.Draw, "the game ends in stalemate, but the result is not a draw"
	case g.Final.IsDrawnByVariant():
		return pgn.Draw, "both kings reach the last rank, but the result is not a draw"
	case !g.Final.CanMate(winner) && tag.CauseOf(g).Termination == tag.TimeForfeit:
		return pgn.Draw, "a side without the material to mate wins on time, which is a draw"
	}
	return result, ""
}
