package replay

import (
	"bytes"
	"math"
	"time"
)

// command is a known [%name argument] in a comment.
type command struct {
	kind       Note
	argument   []byte
	start, end int // in the comment, with the brackets
}

// nextCommand finds a comment's first command from an offset on. Its kind is 0 if there is none.
func nextCommand(comment []byte, from int) command {
	open := -1
	for i := from; i < len(comment); i++ {
		if comment[i] == '[' {
			open = i
		} else if comment[i] == ']' && open >= 0 {
			kind, argument := splitCommand(comment[open+1 : i])
			if kind != 0 {
				return command{kind, argument, open, i + 1}
			}
			open = -1
		}
	}
	return command{}
}

func splitCommand(body []byte) (kind Note, argument []byte) {
	name, argument := cutWord(body)
	switch string(name) {
	case "%clk":
		kind = ClockNote
	case "%emt":
		kind = SpentNote
	case "%egt", "%mct", "%timestamp":
		kind = TimingNote
	case "%eval":
		kind = EvalNote
	case "%evp":
		kind = ProfileNote
	}
	return kind, argument
}

// parseClock reads "0:02:59.9" or "2:59".
func parseClock(text []byte) (time.Duration, bool) {
	var seconds float64
	for parts := 1; parts <= 3; parts++ {
		part, rest, more := bytes.Cut(text, []byte(":"))
		n, ok := parseUnsigned(part)
		if !ok || parts > 1 && n >= 60 || more && n != math.Trunc(n) {
			break
		}
		seconds = seconds*60 + n
		if !more && parts > 1 {
			return fromSeconds(seconds)
		}
		text = rest
	}
	return 0, false
}

// parseTime reads a clock, a number with the unit "s", or a bare number of units of so many seconds.
func parseTime(text []byte, unit float64) (time.Duration, bool) {
	if number, inSeconds := bytes.CutSuffix(text, []byte("s")); inSeconds {
		text = number
		unit = 1
	}
	if n, ok := parseUnsigned(text); ok {
		return fromSeconds(n * unit)
	}
	return parseClock(text)
}

// fromSeconds rounds to milliseconds.
func fromSeconds(seconds float64) (d time.Duration, ok bool) {
	const most = float64(math.MaxInt64 / time.Second)
	if seconds >= most {
		return 0, false
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, true
}

const (
	// largestEval keeps centipawns within 32 bits.
	largestEval = 1e6
	// chessBaseMate is the least number of centipawns that stands for a mate.
	chessBaseMate = 30000
)

// parseEval reads the argument of [%eval]: a score, and perhaps a depth after a comma.
func parseEval(text []byte) (Eval, bool) {
	score, depthText, hasDepth := bytes.Cut(text, []byte(","))
	depth, depthOK := parseWhole(bytes.TrimSpace(depthText))
	if hasDepth && !depthOK {
		return Eval{}, false
	}
	eval := parseScore(score, '#')
	// ChessBase writes centipawns, and always a depth.
	if n, ok := parseSigned(score); ok && hasDepth && bytes.IndexByte(score, '.') < 0 {
		eval = Eval{Kind: Centipawns, Value: int(n)}
		if math.Abs(n) >= chessBaseMate {
			eval = Eval{Kind: Mating, Value: int(math.Copysign(1, n))}
		}
	}
	if eval.Kind == NoEval {
		return Eval{}, false
	}
	eval.Depth = depth
	return eval, true
}

// parseScore reads pawns, or a mate whose number follows a mark, as in "#-3" and "-#3".
func parseScore(text []byte, mateMark byte) Eval {
	sign, distance, isMate := bytes.Cut(text, []byte{mateMark})
	if !isMate {
		pawns, ok := parseSigned(text)
		if !ok || math.Abs(pawns) > largestEval {
			return Eval{}
		}
		return Eval{Kind: Centipawns, Value: int(math.Round(pawns * 100))}
	}
	if len(sign) == 0 && len(distance) > 0 && distance[0] < '0' {
		sign = distance[:1]
		distance = distance[1:]
	}
	n, ok := parseWhole(distance)
	switch {
	case ok && string(sign) == "-":
		return Eval{Kind: MateIn, Value: -n}
	case ok && (len(sign) == 0 || string(sign) == "+"):
		return Eval{Kind: MateIn, Value: n}
	}
	return Eval{}
}

func parseWhole(text []byte) (int, bool) {
	n, ok := parseUnsigned(text)
	if !ok || n != math.Trunc(n) || n > largestEval {
		return 0, false
	}
	return int(n), true
}

func parseSigned(text []byte) (float64, bool) {
	if digits, negative := bytes.CutPrefix(text, []byte("-")); negative {
		n, ok := parseUnsigned(digits)
		return -n, ok
	}
	return parseUnsigned(bytes.TrimPrefix(text, []byte("+")))
}

// parseUnsigned reads plain decimal numbers only, not "NaN" or "1e9".
func parseUnsigned(text []byte) (float64, bool) {
	var digits int64
	scale, point := 1.0, false
	for _, c := range text {
		switch {
		case c == '.' && !point:
			point = true
		case c-'0' > 9:
			return 0, false
		default:
			digits = digits*10 + int64(c-'0')
			if point {
				scale *= 10
			}
		}
	}
	const longest = 16
	return float64(digits) / scale, len(text) > 0 && len(text) <= longest && string(text) != "."
}
