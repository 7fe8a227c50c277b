package tag

import (
	"bytes"
	"time"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

// A timeWord is the part that a word or sign plays in a time control.
type timeWord uint8

const (
	unknownWord timeWord = iota
	fillerWord
	wholeWord // before "moves", it makes a time that of all of them
	unitWord
	pauseWord
	movesWord   // after a count of moves
	perWord     // between a count of moves and a time, in either order
	fromWord    // before the number of the move where the increment starts
	plusWord    // before an increment or a further period
	barWord     // the same, after a base in minutes: "5|0"
	gameWord    // of US Chess, whose periods are in minutes: "G/75"
	untimedWord // the whole of a control without a clock
)

const oneDay = 24 * time.Hour

func meaningOf(word []byte) (_ timeWord, unit time.Duration) {
	switch string(word) {
	case "s", "sec", "secs", "second", "seconds", `"`, "''", "″", "”", "’’", "sek", "sekunden", "seg", "segundos", "secondes", "secondi", "сек":
		return unitWord, time.Second
	case "m", "min", "mins", "minute", "minutes", "'", "′", "’", "mn", "minuten", "minutos", "minuti", "мин":
		return unitWord, time.Minute
	case "h", "hr", "hrs", "hour", "hours":
		return unitWord, time.Hour
	case "day", "days":
		return unitWord, oneDay
	case "week", "weeks":
		return unitWord, 7 * oneDay
	case "moves", "move", "mv", "züge", "zug", "coups", "coup", "jugadas", "jugada", "mosse", "mossa":
		return movesWord, 0
	case "/", "in", "for":
		return perWord, 0
	case "from":
		return fromWord, 0
	case "+", "plus", "inc", "incr", "increment", "i", "delay", "d":
		return plusWord, 0
	case "|":
		return barWord, 0
	case "g", "sd", "game":
		return gameWord, 0
	case "unlimited", "untimed", "infinite", "inf", "∞":
		return untimedWord, 0
	case "all", "rest", "remaining":
		return wholeWord, 0
	case ",", ";":
		return pauseWord, 0
	case " ", ".", "(", ")", "per", "pro", "par", "por", "a", "an", "the", "of", "and", "with", "then", "followed", "by",
		"each", "every", "first", "next", "end", "player", "side", "starting", "added", "bonus", "fischer",
		"bullet", "blitz", "rapid", "classical", "standard":
		return fillerWord, 0
	}
	return unknownWord, 0
}

// A term is a number in a time control, with what the words around it say.
type term struct {
	digits    []byte
	unit      time.Duration // 0 if none is written
	before    timeWord      // the last word before it that is no filler
	isMoves   bool
	perMove   bool // "move" follows it without a number of its own
	afterFrom bool
}

// terms holds the numbers of a time control such as "90 min / 40 moves + 30 min + 30 sec".
type terms struct {
	list      [12]term
	count     int
	inMinutes bool // a base without a unit is minutes
	untimed   bool
}

func splitTerms(text []byte) (ts terms, ok bool) {
	previous, afterFrom := unknownWord, false
	forAllMoves := false
	open := -1 // the term that a unit would belong to
	for len(text) > 0 {
		var word []byte
		word, text = cutWord(text)
		if lex.IsDigit(word[0]) {
			if ts.count == len(ts.list) {
				return ts, false
			}
			open = ts.count
			ts.list[open] = term{digits: word, before: previous, afterFrom: afterFrom}
			ts.count++
			previous = unknownWord
			afterFrom, forAllMoves = false, false
			continue
		}
		meaning, unit := meaningOf(word)
		if string(word) == "d" && open == 0 && !ts.inMinutes && !bytes.ContainsAny(text, "0123456789") {
			meaning, unit = unitWord, oneDay // "3d", but not "G/75 d5"
		}
		switch {
		case meaning == unknownWord:
			return ts, false
		case meaning == fillerWord:
			continue
		case meaning == wholeWord:
			forAllMoves = true
			continue
		case meaning == unitWord && open >= 0:
			ts.list[open].unit = unit
		case meaning == movesWord && open >= 0:
			ts.list[open].isMoves = true
		case meaning == movesWord && ts.count > 0 && !forAllMoves && (previous == unitWord || previous == perWord):
			ts.list[ts.count-1].perMove = true
		}
		ts.inMinutes = ts.inMinutes || meaning == gameWord || meaning == barWord
		ts.untimed = ts.untimed || meaning == untimedWord
		afterFrom = afterFrom || meaning == fromWord
		if previous != gameWord || meaning != perWord { // "SD/30" counts no moves
			previous = meaning
		}
		open = -1
	}
	return ts, previous != plusWord || ts.count > 1 // "60+" is cut short, but "3+2 inc" is whole
}

// cutWord splits off a number, a run of letters or of apostrophes, or one sign.
func cutWord(text []byte) (word, rest []byte) {
	switch c := text[0]; {
	case lex.IsDigit(c):
		return lex.CutWhile(text, func(c byte) bool { return lex.IsDigit(c) || c == '.' })
	case isLetter(c):
		return lex.CutWhile(text, isLetter)
	case c == '\'':
		return lex.CutWhile(text, func(c byte) bool { return c == '\'' })
	}
	return text[:1], text[1:]
}
