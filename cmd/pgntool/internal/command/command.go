// Package command reads the [%clk …] and [%eval …] commands in comments.
package command

import (
	"bytes"
	"math"
	"strconv"
)

// Kind is a set of kinds of command.
type Kind uint8

// The kinds.
const (
	// Clock is the time left, [%clk].
	Clock Kind = 1 << iota
	// Timing is the other commands about time: [%emt], [%egt], [%mct] and [%timestamp].
	Timing
	// Eval is [%eval].
	Eval
	// Profile is ChessBase's [%evp], which holds a whole game's evaluations.
	Profile
)

func kindOf(name []byte) Kind {
	switch string(name) {
	case "clk":
		return Clock
	case "emt", "egt", "mct", "timestamp":
		return Timing
	case "eval":
		return Eval
	case "evp":
		return Profile
	}
	return 0
}

// AppendWithout appends a comment, less the commands that take accepts. It reports whether it left any out.
func AppendWithout(dst, comment []byte, take func(kind Kind, argument []byte) bool) (_ []byte, changed bool) {
	copied := 0
	for open, i := -1, 0; i < len(comment); i++ {
		if comment[i] == '[' {
			open = i
		} else if comment[i] == ']' && open >= 0 {
			if body := comment[open+1 : i]; len(body) > 0 && body[0] == '%' {
				end := 1
				for end < len(body) && body[end] > ' ' {
					end++
				}
				if kind := kindOf(body[1:end]); kind != 0 && take(kind, bytes.TrimSpace(body[end:])) {
					// The space keeps the words on either side apart.
					dst, copied, changed = append(append(dst, comment[copied:open]...), ' '), i+1, true
				}
			}
			open = -1
		}
	}
	return append(dst, comment[copied:]...), changed
}

// Seconds reads a clock such as "0:02:59.9" or "2:59".
func Seconds(argument []byte) (seconds float64, ok bool) {
	var milliseconds float64
	parts := 0
	for part := range bytes.SplitSeq(argument, []byte(":")) {
		n, ok := decimal(part)
		if parts++; !ok || part[0] < '0' || parts > 3 || parts > 1 && n >= 60 || math.Mod(milliseconds, 1000) != 0 {
			return 0, false
		}
		milliseconds = milliseconds*60 + math.Round(n*1000)
	}
	return milliseconds / 1000, parts > 1
}

// Evaluation reads "-0.31" as centipawns and "#-3" as a mate. A depth may follow a comma.
func Evaluation(argument []byte) (value int64, mate, ok bool) {
	argument, depth, hasDepth := bytes.Cut(argument, []byte(","))
	argument, mate = bytes.CutPrefix(argument, []byte("#"))
	n, ok := decimal(argument)
	if _, depthOK := decimal(depth); !ok || hasDepth && !depthOK || mate && n != math.Trunc(n) || math.Abs(n) > 1e6 {
		return 0, false, false
	}
	if !mate {
		n *= 100
	}
	return int64(math.Round(n)), mate, true
}

// decimal reads plain decimal numbers only, not "NaN" or "1e9".
func decimal(text []byte) (float64, bool) {
	for _, c := range text {
		if c-'0' > 9 && c != '.' && c != '-' && c != '+' {
			return 0, false
		}
	}
	if len(text) == 0 || len(text) > 16 {
		return 0, false
	}
	n, err := strconv.ParseFloat(string(text), 64)
	return n, err == nil
}
