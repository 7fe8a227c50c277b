package pgn

import "strings"

// Result is how a game ended.
type Result uint8

// The results. NoResult stands for one that is missing or cannot be read.
const (
	NoResult Result = iota
	WhiteWins
	BlackWins
	Draw
	Unfinished
)

// String is the standard's spelling: "1-0", "0-1", "1/2-1/2" or "*".
func (r Result) String() string {
	return [...]string{"*", "1-0", "0-1", "1/2-1/2", "*"}[min(r, Unfinished)]
}

// Longer spellings stand before those that they start with.
var resultSpellings = []resultSpelling{
	{"1F - 0F", WhiteWins}, {"0F - 1F", BlackWins},
	{"1 - 0", WhiteWins}, {"0 - 1", BlackWins}, {"1/2 - 1/2", Draw}, {"*", Unfinished},
	{"1 : 0", WhiteWins}, {"0 : 1", BlackWins}, {"1/2 : 1/2", Draw}, {"1/2", Draw},
	{"½ - ½", Draw}, {"½ : ½", Draw}, {"½", Draw},
	{"0.5 - 0.5", Draw}, {"0,5 - 0,5", Draw}, {"0.5 : 0.5", Draw}, {"0,5 : 0,5", Draw},
}

// forfeitSpellings are results only where nothing else can be meant, since some are also signs after a move.
var forfeitSpellings = []resultSpelling{
	{"+ : -", WhiteWins}, {"+ / -", WhiteWins}, {"+ - -", WhiteWins}, {"+ -", WhiteWins},
	{"- : +", BlackWins}, {"- / +", BlackWins}, {"- - +", BlackWins}, {"- +", BlackWins},
	{"= : =", Draw}, {"= - =", Draw},
}

type resultSpelling struct {
	pattern string
	result  Result
}

// ParseResult reads a result in any usual spelling, such as "1-0", "½-½" or "0:1", or a
// forfeit, such as "+:-", "-/+" or "1-0 ff".
func ParseResult(text []byte) Result {
	value := closed(text)
	start := value.skipBlanks(0)
	if result, end := resultAt(value, start); result != NoResult {
		if end == len(text) || isForfeitWord(text[value.skipBlanks(end):]) {
			return result
		}
		return NoResult
	}
	for _, spelling := range forfeitSpellings {
		if end := value.match(start, spelling.pattern); end > 0 && !value.has(value.skipBlanks(end)) {
			return spelling.result
		}
	}
	return NoResult
}

// isForfeitWord reports whether text, which follows a result, is empty or only marks it as a forfeit.
func isForfeitWord(text []byte) bool {
	switch strings.ToLower(strings.Trim(string(text), " \t().")) {
	case "", "f", "ff", "forfeit", "def", "default", "w/o", "wo", "k", "kampflos":
		return true
	}
	return false
}

func resultAt(text cursor, i int) (result Result, end int) {
	if c := text.at(i); c != '1' && c != '0' && c != '*' && c < 0x80 {
		return NoResult, i
	}
	if c := text.at(i + 1); text.at(i) == '1' && (c == '.' || isDigit(c)) {
		return NoResult, i // a move number
	}
	switch {
	case text.hasPrefix(i, "1-0") && text.at(i+3) <= ' ':
		return WhiteWins, i + 3
	case text.hasPrefix(i, "0-1") && text.at(i+3) <= ' ':
		return BlackWins, i + 3
	case text.hasPrefix(i, "1/2-1/2") && text.at(i+7) <= ' ':
		return Draw, i + 7
	}
	for _, spelling := range resultSpellings {
		if end := text.match(i, spelling.pattern); end > 0 && (spelling.result == Unfinished || !scoreGoesOn(text, end)) {
			return spelling.result, end
		}
	}
	return NoResult, i
}

// scoreGoesOn reports whether more of a score stands at i, as after the "0-1" of "0-1/2".
func scoreGoesOn(text cursor, i int) bool {
	r, size := text.runeAt(i)
	return isDigit(text.at(i)) || strings.ContainsRune("-:/.,", r) && isDigit(text.at(i+size)) && !isFirstNumber(text, i+size)
}

func hasResult(text []byte) bool {
	for i := range text {
		if result, _ := resultAt(closed(text), i); result != NoResult {
			return true
		}
	}
	return false
}
