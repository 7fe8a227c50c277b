package comment

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/pgn/descriptive"
	"github.com/pgntool/pgntool/pgn/internal/lex"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
)

// verdicts start what a match program adds to a game's last move.
var verdicts = []string{
	"White mates", "White wins", "White loses", "White resigns", "White disconnects", "White makes an illegal move", "White's connection",
	"Black mates", "Black wins", "Black loses", "Black resigns", "Black disconnects", "Black makes an illegal move", "Black's connection",
	"Draw by", "Drawn game", "No result", "Game interrupted",
}

func isVerdict(item []byte) bool {
	var buffer [64]byte
	return startsWithAny(appendWords(buffer[:0], item[:min(len(item), len(buffer)-1)]), verdicts)
}

// startsWithAny takes words that each follow a space.
func startsWithAny(words []byte, starts []string) bool {
	words = bytes.TrimPrefix(words, []byte(" "))
	return slices.ContainsFunc(starts, func(start string) bool { return bytes.HasPrefix(words, []byte(start)) })
}

// What makes a clause a report of the game's end, unlike "White wins a tempo" or "Black should have resigned".
var (
	// causeOpenings start the clause.
	causeOpenings = []string{
		"draw by ", "drawn by ", "game drawn ", "draw agreed", "agreed drawn", "game abandoned", "time forfeit", "lost on time", "won on time",
		"adjudicat", "arena adjudication",
	}
	// causeVerbs follow its first word, which names a player.
	causeVerbs = []string{
		"resigns", "resigned", "checkmated", "forfeits ", "forfeited ", "ran out of time", "disconnects", "lost connection", "left the game",
		"connection stalls", "makes an illegal move", "crashed", "crashes",
		"wins on time", "won on time", "loses on time", "lost on time",
		"wins by resignation", "won by resignation", "wins by adjudication", "won by adjudication", "wins by checkmate", "won by checkmate",
	}
	// forfeitPredicates are all that follows the player, since "Black forfeits the right to castle" ends no game.
	forfeitPredicates = []string{
		"forfeits", "forfeited", "forfeits the game", "forfeited the game",
		"wins by forfeit", "won by forfeit", "loses by forfeit", "lost by forfeit",
		"wins on forfeit", "won on forfeit", "wins by default", "won by default", "loses by default", "lost by default",
	}
	// results may stand before the clause.
	results = []string{"1-0", "0-1", "1:0", "0:1", "1/2-1/2", "½-½"}
)

// CauseIn is what a comment after a game's last move states of its end, as "White forfeits on time" does.
// The first sentence or clause that reports a cause counts.
func CauseIn(text []byte) tag.Cause {
	for len(text) > 0 {
		var clause []byte
		clause, text = lex.CutWhile(text, func(c byte) bool { return c != ',' && c != '.' && c != ';' && c != ']' })
		text = text[min(len(text), 1):]
		if cause := causeInClause(withoutResult(bytes.TrimSpace(clause))); cause != (tag.Cause{}) {
			return cause
		}
	}
	return tag.Cause{}
}

func causeInClause(clause []byte) tag.Cause {
	if len(clause) == 0 || clause[0] == '[' {
		return tag.Cause{}
	}
	var buffer [96]byte
	words := appendWords(buffer[:0], clause[:min(len(clause), len(buffer)-1)])
	for i, c := range words {
		if 'A' <= c && c <= 'Z' {
			words[i] = c + 'a' - 'A'
		}
	}
	words = bytes.TrimPrefix(bytes.TrimPrefix(words, []byte(" and")), []byte(" "))
	if startsWithAny(words, causeOpenings) {
		return tag.ParseCause(words)
	}
	player, predicate := cutWord(bytes.TrimRight(words, "!"))
	if cause := causeInPredicate(predicate); cause != (tag.Cause{}) {
		isWhite, isBlack := string(player) == "white", string(player) == "black"
		cause.Lost = [2]bool{rules.White: isWhite, rules.Black: isBlack}
		if startsWithAny(predicate, []string{"wins ", "won "}) {
			cause.Lost = [2]bool{rules.White: isBlack, rules.Black: isWhite}
		}
		return cause
	}
	if closing := descriptive.ParseClosing(clause); closing.Kind == descriptive.ByResignation {
		lost := [2]bool{rules.White: closing.Side == descriptive.White, rules.Black: closing.Side == descriptive.Black}
		return tag.Cause{Termination: tag.Resignation, Lost: lost}
	}
	return tag.Cause{}
}

// causeInPredicate reads what a clause says of a player.
func causeInPredicate(predicate []byte) tag.Cause {
	switch {
	case isAny(predicate, forfeitPredicates):
		return tag.Cause{Termination: tag.Forfeit}
	case !startsWithAny(predicate, causeVerbs):
		return tag.Cause{}
	case bytes.HasPrefix(predicate, []byte("resign")):
		return tag.Cause{Termination: tag.Resignation} // whatever reason follows
	}
	if cause := tag.ParseCause(predicate); cause.Termination != tag.Forfeit {
		return cause
	}
	return tag.Cause{}
}

func withoutResult(clause []byte) []byte {
	if word, rest := cutWord(clause); isAny(bytes.Trim(word, "():"), results) {
		return bytes.TrimLeft(rest, "- ")
	}
	return clause
}

func isAny(text []byte, choices []string) bool {
	return slices.ContainsFunc(choices, func(choice string) bool { return string(text) == choice })
}
