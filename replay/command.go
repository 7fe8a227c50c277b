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
	end := 0
	for end < len(body) && body[end] > ' ' {
		end++
	}
	switch string(body[:end]) {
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
	return kind, bytes.TrimSpace(body[end:])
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

// fromSeconds rounds to milliseconds.
func fromSeconds(seconds float64) (d time.Duration, ok bool) {
	const most = float64(math.MaxInt64 / time.Second)
	if seconds >= most {
		return 0, false
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, true
}

// largestEval keeps centipawns within 32 bits.
const largestEval = 1e6

// parseEval reads "-0.31" as pawns and "#-3" as a mate. A depth may follow a comma.
func parseEval(text []byte) (Eval, bool) {
	score, depthText, hasDepth := bytes.Cut(text, []byte(","))
	score, isMate := bytes.CutPrefix(score, []byte("#"))
	n, ok := parseSigned(score)
	depth, depthOK := parseSigned(depthText)
	if !ok || hasDepth && !depthOK || isMate && n != math.Trunc(n) || math.Abs(n) > largestEval {
		return Eval{}, false
	}
	if isMate {
		return Eval{MateIn, int(n), int(depth)}, true
	}
	return Eval{Centipawns, int(math.Round(n * 100)), int(depth)}, true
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
