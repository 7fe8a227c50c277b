package pgn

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
var resultSpellings = []struct {
	pattern string
	result  Result
}{
	{"1 - 0", WhiteWins}, {"0 - 1", BlackWins}, {"1/2 - 1/2", Draw}, {"*", Unfinished},
	{"1 : 0", WhiteWins}, {"0 : 1", BlackWins}, {"1/2 : 1/2", Draw}, {"1/2", Draw},
	{"½ - ½", Draw}, {"½ : ½", Draw}, {"½", Draw},
	{"0.5 - 0.5", Draw}, {"0,5 - 0,5", Draw}, {"0.5 : 0.5", Draw}, {"0,5 : 0,5", Draw},
}

// ParseResult reads a result in any usual spelling, such as "1-0", "½-½" or "0:1".
func ParseResult(text []byte) Result {
	if result, end := resultAt(text, skipBlanks(text, 0)); skipBlanks(text, end) == len(text) {
		return result
	}
	return NoResult
}

func resultAt(text []byte, i int) (result Result, end int) {
	if c := at(text, i); c != '1' && c != '0' && c != '*' && c < 0x80 {
		return NoResult, i
	}
	if c := at(text, i+1); text[i] == '1' && (c == '.' || isDigit(c)) {
		return NoResult, i // a move number
	}
	switch {
	case hasPrefixAt(text, i, "1-0") && at(text, i+3) <= ' ':
		return WhiteWins, i + 3
	case hasPrefixAt(text, i, "0-1") && at(text, i+3) <= ' ':
		return BlackWins, i + 3
	case hasPrefixAt(text, i, "1/2-1/2") && at(text, i+7) <= ' ':
		return Draw, i + 7
	}
	for _, spelling := range resultSpellings {
		if end := match(text, i, spelling.pattern); end > 0 && (!isDigit(at(text, end)) || spelling.result == Unfinished) {
			return spelling.result, end
		}
	}
	return NoResult, i
}

// scanResult reads a result at i, if there is one, and returns its end.
func (s *Scanner) scanResult(g *Game, text []byte, i int) int {
	result, end := resultAt(text, i)
	if result == NoResult {
		if end = s.forfeitEnd(g, text, i); end == i {
			return i
		}
		result = Unfinished
	}
	if len(s.nesting.open) > 0 {
		next, _ := skipSpace(text, end)
		s.starved = s.starved || s.open && next == len(text)
		if c := at(text, next); c == ')' || c == '{' || c == '(' || c == '$' {
			g.note(RepairedStructure, i, "a result inside a variation becomes a comment")
			g.addToken(Comment, i, end, 0)
			return end
		}
	}
	if g.Result = result; string(text[i:end]) != result.String() {
		g.note(RepairedStructure, i, "the result is not written as 1-0, 0-1, 1/2-1/2 or *")
	}
	s.addLayout(g, Marker, i, end, uint64(result))
	return end
}

// forfeitEnd is the end of a marker such as "0-0" or "+/-" at i, or else i. It is
// told from castling and from a sign by being last and repeating the Result tag.
func (s *Scanner) forfeitEnd(g *Game, text []byte, i int) int {
	if isDigit(text[i]) && (isDigit(at(text, i+1)) || at(text, i+1) == '.') {
		return i // a move number
	}
	tag := g.Tag("Result")
	if hasPrefixAt(text, i, "0-0") && i > 0 && g.Tag("FEN") == nil && len(g.Tags) > 0 {
		if before, _ := trimBefore(text, i); at(text, before-1) == ']' {
			tag = text[i : i+3] // nobody castles on move one
		}
	}
	if len(tag) < 2 || tag[0] != text[i] || !hasPrefixAt(text, i, string(tag[:min(len(tag), 16)])) || len(tag) > 16 {
		return i
	}
	next, _ := skipSpace(text, i+len(tag))
	s.starved = s.starved || s.open && next == len(text)
	if next < len(text) && text[next] != '[' {
		return i
	}
	return i + len(tag)
}
